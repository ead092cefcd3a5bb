league-start-title = Start en liga
league-start-heading = Én lenke for hele sesongen
league-start-help = Hold spillekveldene på skjerm eller med ekte kort, så legger ligaen dem sammen. Du kan hente inn tidligere resultater fra et regneark.
league-start-name = Ligaens navn
league-start-example = Tirsdagsklubben
league-start = Start ligaen

league-organise = Administrer
league-organise-help = Velg personen eller kvelden på ligasiden for å endre navn, slå sammen eller skille personer, rette et resultat eller utelate en kveld.
league-rank-by = Ranger etter
league-nights-that-count = Tellende kvelder
league-nights-needed = Minste antall kvelder
league-names = Navn
league-own-name = Ligaen
league-season-name = Denne sesongen
league-rename = Endre navn
league-seasons = Sesonger
league-close-season = Avslutt sesongen, og start
league-begin = Start
league-close-title = Avslutte { $season }?
league-close-warning = Tabellen kan fortsatt leses, og { $season } starter med blanke ark.
league-close-during-night = En kveld er fortsatt åpen. Den teller i { $season } hvis du ikke lar den bli ferdig først.
league-close-yes = Avslutt
league-next-season = Sesong { $number }
league-delete-season = Slett denne sesongen
league-delete-title = Slette { $season }?
league-delete-warning =
    { $count ->
        [one] Dette sletter { $count } kveld for godt.
       *[other] Dette sletter { $count } kvelder for godt.
    }
league-reopened = { $season } blir gjeldende sesong igjen.
league-delete-yes = Slett

league-correct-hint = Velg noens poeng eller navn for å rette dem.
league-correct-points = Rett poengene til { $name }: { $points }
league-correct-title = Resultatet til { $name }
league-correct-help = Hvis kveldens plasseringer følger poengene, regnes de ut på nytt, med mindre du endrer plasseringen.
league-correct-save = Lagre rettelsen

league-organisers = Arrangører
league-organiser-you = { $name } (deg)
league-step-down = Trekk deg
league-step-down-title = Trekke deg?
league-remove = Fjern
league-remove-title = Fjerne { $name }?
league-remove-warning = Bare en ny invitasjon gir rollen tilbake. Ubrukte invitasjoner faller bort.
league-remove-yes = Ja
league-only-organiser = Bare denne nettleseren vet at du er arrangør, og den kan glemme det. Inviter en til, eller <link>ta vare på lenken til statistikken din</link>.
league-invite = Inviter en arrangør til
league-invite-help = Send lenken til én person. Den virker én gang, innen en uke.
league-invited = Du er invitert som arrangør
league-invited-help = Arrangørene åpner hver kveld og kan endre tabellen.
league-accept = Godta

league-who-is-who = Hvem er hvem
league-person-name = Navn i denne ligaen
league-erase = Slett navnet
league-erase-title = Slette navnet?
league-erase-warning = Dette sletter alle navn <bdi>{ $name }</bdi> har hatt i ligaen, for godt. Resultatene blir stående under «Tidligere spiller».
league-erase-yes = Slett
league-merge-summary = Slå sammen med en annen
league-merge-into = Samme person som
league-merge-choose = Velg…
league-merge-other = Eller noen fra en annen sesong
league-merge = Slå sammen
league-merge-title = Slå sammen to personer?
league-merge-warning = Alle resultatene til <bdi>{ $name }</bdi>, i alle sesonger, går til <bdi>{ $into }</bdi>. Du kan skille dem igjen senere.
league-merge-yes = Slå sammen
league-merged = Resultatene til { $name } teller nå for { $into }.
league-split-summary = Skill i to personer
league-split-off = Skill ut
league-split-nights = Noen kvelder
league-split-phone = Telefonen til { $name }
league-split-entered = Resultater ført som { $name }
league-split-which = Hvilke kvelder var det en annen?
league-split-name = Navnet på den andre
league-split = Skill
league-split-done = { $name } står nå i tabellen.
