### The pages behind the home page's "Learn" and "Run an event".

directory-lesson-help = Never played? Learn at the table, in ten minutes.
directory-guide-help = The rules of every game, and house rules.
directory-puzzles-help = Find the one best move.
directory-mistakes-help = Try your own costly moves again.
directory-hand-help = Tap in any hand, and ask the coach.
directory-review = Review a game file
directory-review-help = Go through a saved game with the coach.
directory-no-games = Finish a game, and it will be here to review with the coach.
directory-night-help = A tournament for 4 to 64 players, online or with real cards.
directory-league = Start a league
directory-league-help = Add up your game nights over a season.
directory-print = Tally cards
directory-print-help = Print a card for each player, and a chart for the wall.
