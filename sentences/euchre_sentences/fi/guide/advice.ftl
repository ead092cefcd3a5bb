tip-title = Vinkkejä
tip-discard = Poista jakajana kortti niin, että jokin maa loppuu kädestäsi. Silloin voit lyödä siihen valtin.
tip-no-partner = Sinulla ei ole paria, joten laske vain oman kätesi tikit.
tip-undealt = Moni kortti jää jakamatta, joten kuningas tai pieni valtti voittaa useammin kuin neljän pelissä.
tip-dealer = Huomaa, kuka jakaa. Kun määräät valtin, jakaja saa valttikortin.
tip-lead = Jos huusit, aja valttia ajoissa. Näin vedät pois valtit, jotka löisivät ässäsi.
tip-count = Laske varmat tikkisi, lisää yksi tai kaksi joukkueesi varaan, äläkä tarjoa enempää kuin pelin saamiseen tarvitaan.
tip-run = Korkeimman tarjouksen tekijä aloittaa, joten sarja saman maan huippukortteja on sarja tikkejä.
tip-low = Ässät sopivat sangiin, ja yseillä ja kympeillä voi kannattaa tarjota matalaa.
tip-bid-lead = Jos joukkueesi sai pelin, aja valttia ajoissa. Näin vedät pois valtit, jotka löisivät ässäsi.
tip-defend = Puolustajat saavat pisteen joka tikistään, joten pelaa loppuun asti, vaikka tarjous olisi jo kotona.

guide-house-title = Kotisäännöt
guide-house = Joka kylässä pelataan vähän eri tavalla. Isäntä voi muuttaa mitä tahansa näistä.
guide-example = Esimerkiksi: { $meaning }
guide-either = { $first } Tai: { $second }

guide-night = Yhdellä linkillä pelaa 4–64 hengen seurue. Kierros on yksi peli, ja joukkueesi jokainen piste lisätään omaan summaasi. Kiinteät parit sijoittuvat joukkueina. Kierrosten välissä näet tilanteen, ja sivu vie sinut seuraavaan pöytään ja seuraavan parisi luo.
guide-night-late = Jos tulet myöhässä, otat botin paikan, ja jos joudut lähtemään, botti ottaa sinun paikkasi.

question-title = Usein kysyttyä
question-peek = Kurkkivatko botit?
question-peek-answer = Eivät. Botti tietää vain sen, minkä ihminen tietäisi sen paikalla. Katsojatkaan eivät näe käsiä.
question-lock = Entä jos puhelimeni lukittuu tai suljen sivun?
question-lock-answer = Paikkasi säilyy. Avaa sama linkki samassa selaimessa ja jatka. Jos muut odottavat, botti voi pelata puolestasi, kunnes palaat.
