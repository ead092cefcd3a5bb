tip-title = Astuces
tip-discard = Quand vous donnez, écartez de façon à vider une couleur. Vous pourrez alors la couper.
tip-no-partner = Vous n’avez pas de partenaire; ne comptez que les levées de votre main.
tip-undealt = Bien des cartes ne sont pas données; un roi ou un petit atout gagne plus souvent qu’à quatre.
tip-dealer = Voyez qui donne. Faire ramasser offre un atout au donneur.
tip-lead = Si vous avez pris, jouez atout tôt. Cela fait tomber les atouts qui couperaient vos as.
tip-count = Comptez vos levées sûres, ajoutez-en une ou deux pour l’équipe, et n’annoncez pas plus qu’il ne faut.
tip-run = Le plus offrant entame; une suite de cartes maîtresses est donc une suite de levées.
tip-low = Les as sont faits pour le sans atout, et une main de neuf et de dix peut valoir une annonce à la basse.
tip-bid-lead = Si votre camp a le contrat, jouez atout tôt. Cela fait tomber les atouts qui couperaient vos as.
tip-defend = La défense marque chacune de ses levées; continuez même si le contrat est fait.

guide-house-title = Règles maison
guide-house = Chaque village joue un peu à sa façon. L’hôte peut changer chacune de ces règles.
guide-example = Par exemple : { $meaning }
guide-either = { $first } Ou : { $second }

guide-night = De 4 à 64 personnes jouent avec un seul lien. Chaque ronde est une partie, et chaque point de votre camp s’ajoute à votre total. Les équipes fixes sont classées par équipe. Entre les rondes, vous voyez le classement, et la page vous mène à votre table et à votre partenaire.
guide-night-late = En retard, vous prenez la place d’un robot; si vous devez partir, un robot prend la vôtre.

question-title = Questions fréquentes
question-peek = Les robots trichent-ils?
question-peek-answer = Non. Un robot ne sait que ce qu’une personne saurait à sa place. Le public ne voit pas les mains non plus.
question-lock = Et si mon téléphone se verrouille, ou si je ferme la page?
question-lock-answer = Votre place est gardée. Ouvrez le même lien dans le même navigateur, et continuez. Si on vous attend, un robot peut jouer pour vous jusqu’à votre retour.
