"""Has the bots play, for the commands that calibrate the grades and draw the puzzles."""

from collections.abc import Sequence

from euchre_server.bots.levels import decide
from euchre_server.bots.position import position_in
from euchre_server.engine import Game, Phase
from euchre_server.review.replay import Playthrough


def play_deal(
    start: Game, levels: Sequence[str], seed: int, until: Phase = Phase.OVER
) -> Playthrough:
    """Plays one deal, or its start, with a level for each seat."""
    game, actions = start, []
    while (seat := game.deal.to_act) is not None and game.deal.board.phase is not until:
        actions.append(decide(levels[seat], position_in(game), seed))
        game = game.apply(actions[-1])
    return Playthrough(start, tuple(actions))
