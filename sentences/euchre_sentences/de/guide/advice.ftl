tip-title = Ratschläge
tip-discard = Drücke als Geber so, dass du in einer Farbe frei bist. Dann kannst du sie stechen.
tip-no-partner = Du hast keinen Partner, also zähle nur die Stiche in deinem Blatt.
tip-undealt = Viele Karten bleiben liegen, daher gewinnt ein König oder kleiner Trumpf öfter als zu viert.
tip-dealer = Achte darauf, wer gibt. Aufnehmen lassen schenkt dem Geber einen Trumpf.
tip-lead = Hast du angesagt, spiel früh Trumpf. Das zieht die Trümpfe, die deine Asse stechen würden.
tip-count = Zähle deine sicheren Stiche, rechne ein oder zwei für dein Team dazu, und reize nicht mehr als nötig.
tip-run = Wer am höchsten reizt, spielt aus; eine Reihe hoher Karten einer Farbe ist also eine Reihe Stiche.
tip-low = Asse sind gut ohne Trumpf, und ein Blatt aus Neunen und Zehnen kann in Tief gut sein.
tip-bid-lead = Hat deine Seite das Gebot, spiel früh Trumpf. Das zieht die Trümpfe, die deine Asse stechen würden.
tip-defend = Die Gegner zählen jeden ihrer Stiche, also spiel weiter, auch wenn das Gebot erfüllt ist.

guide-house-title = Hausregeln
guide-house = Jeder Ort spielt etwas anders. Der Gastgeber kann jede dieser Regeln ändern.
guide-example = Zum Beispiel: { $meaning }
guide-either = { $first } Oder: { $second }

guide-night = 4 bis 64 Leute spielen über einen Link. Jede Runde ist eine Partie, und jeder Punkt deiner Seite kommt zu deiner Summe. Feste Paare werden als Teams gewertet. Zwischen den Runden siehst du die Tabelle, und die Seite bringt dich zu deinem nächsten Tisch und Partner.
guide-night-late = Kommst du zu spät, löst du einen Bot ab; musst du gehen, löst ein Bot dich ab.

question-title = Häufige Fragen
question-peek = Schummeln die Bots?
question-peek-answer = Nein. Ein Bot weiß nur, was ein Mensch auf seinem Platz wüsste. Auch Zuschauer sehen kein Blatt.
question-lock = Was, wenn sich mein Handy sperrt oder ich die Seite schließe?
question-lock-answer = Dein Platz bleibt dir. Öffne denselben Link im selben Browser und spiel weiter. Warten andere, spielt vielleicht ein Bot für dich, bis du zurück bist.
