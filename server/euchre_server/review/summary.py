"""A whole game in a few figures: how it swung, how much was luck, and what cost the most."""

from collections import Counter
from collections.abc import Sequence

from euchre_protocol.review import GameSummary, Mistake, PlayerSummary, Verdict
from euchre_server.bots.chances import chance_of_winning
from euchre_server.bots.reasons.speech import spoken
from euchre_server.engine import Action
from euchre_server.review.replay import Replay, ReplayDeal

# A reply has to fit well inside what a connection may leave unsent.
LISTED_MISTAKES = 150

_Player = tuple[int, str]  # A seat and a name.


def summarise(replay: Replay, analyses: Sequence[list[Verdict]]) -> GameSummary:
    """Splits the margin into play, which is what flagged choices gave away, and luck.

    The margin is side 0's over its rival: in cutthroat, whichever of the other two gained more.
    """
    choices: Counter[_Player] = Counter()
    mistakes: list[tuple[_Player, Mistake]] = []
    for number, (deal, verdicts) in enumerate(zip(replay.deals, analyses, strict=True)):
        for verdict in verdicts:
            if verdict["step"] in deal.covered:
                continue  # It was not that person's choice.
            player = verdict["seat"], deal.names[verdict["seat"]]
            choices[player] += 1
            if verdict["why"]:
                mistakes.append((player, _mistake(number, deal, verdict)))
    mistakes.sort(key=lambda each: -each[1]["loss"])
    players = [_player(player, choices[player], mistakes) for player in sorted(choices)]
    gained = [now - before for now, before in zip(replay.score, replay.score_before, strict=True)]
    shape = replay.rules.shape
    rival = max(shape.sides[1:], key=gained.__getitem__)
    signs = {0: -1, rival: 1}
    play = round(sum(signs.get(shape.side_of(p["seat"]), 0) * p["loss"] for p in players), 2)
    margin = gained[0] - gained[rival]
    return {
        "chances": _chances(replay),
        "margin": margin,
        "luck": round(margin - play, 2),
        "play": play,
        "players": players,
    }


def _mistake(number: int, deal: ReplayDeal, verdict: Verdict) -> Mistake:
    board = deal.playthrough.games()[verdict["step"]].deal.board
    words = spoken(Action.parse(verdict["action"]), board)
    return {
        "deal": number,
        "step": verdict["step"],
        "action": verdict["action"],
        "words": str(words),
        "words_sentence": words.on_wire(),
        "better": verdict["options"][0]["action"],
        "loss": verdict["loss"],
        "why": verdict["why"] or "",
    }


def _player(player: _Player, choices: int, ranked: list[tuple[_Player, Mistake]]) -> PlayerSummary:
    own = [mistake for maker, mistake in ranked if maker == player]
    return {
        "seat": player[0],
        "name": player[1],
        "choices": choices,
        "flagged": len(own),
        "loss": round(sum(mistake["loss"] for mistake in own), 2),
        "costliest": own[:3],
        "mistakes": [mistake for maker, mistake in ranked[:LISTED_MISTAKES] if maker == player],
    }


def _chances(replay: Replay) -> list[float]:
    if not replay.deals:
        return []
    moments = [
        (deal.playthrough.start, deal.playthrough.start.deal.board.dealer) for deal in replay.deals
    ]
    moments.append((replay.deals[-1].playthrough.end, moments[-1][1] + 1))
    side_of = replay.rules.shape.side_of
    return [
        round(chance_of_winning(game.rules, game.score, game.deals_played, side_of(dealer)), 3)
        for game, dealer in moments
    ]
