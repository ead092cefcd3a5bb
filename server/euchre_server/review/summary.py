"""A whole game in a few figures: how it swung, how much was luck, and what cost the most."""

from collections import defaultdict
from collections.abc import Sequence

from euchre_protocol.review import GameSummary, Mistake, PlayerSummary, Verdict
from euchre_server.bots.chances import chance_of_winning
from euchre_server.engine.seats import team_of
from euchre_server.review.replay import Replay


def summarise(replay: Replay, analyses: Sequence[list[Verdict]]) -> GameSummary:
    """Play is what the flagged choices gave away. Luck is the rest of the margin."""
    judged: defaultdict[tuple[int, str], list[tuple[int, Verdict]]] = defaultdict(list)
    for number, (deal, verdicts) in enumerate(zip(replay.deals, analyses, strict=True)):
        for verdict in verdicts:
            judged[verdict["seat"], deal.names[verdict["seat"]]].append((number, verdict))
    players = [_player(seat, name, judged[seat, name]) for seat, name in sorted(judged)]
    play = round(sum(p["loss"] if team_of(p["seat"]) else -p["loss"] for p in players), 2)
    gained = [now - before for now, before in zip(replay.score, replay.score_before, strict=True)]
    margin = gained[0] - gained[1]
    return {
        "chances": _chances(replay),
        "margin": margin,
        "luck": round(margin - play, 2),
        "play": play,
        "players": players,
    }


def _player(seat: int, name: str, verdicts: list[tuple[int, Verdict]]) -> PlayerSummary:
    mistakes: list[Mistake] = [
        {
            "deal": deal,
            "step": verdict["step"],
            "action": verdict["action"],
            "better": verdict["options"][0]["action"],
            "loss": verdict["loss"],
            "why": why,
        }
        for deal, verdict in verdicts
        if (why := verdict["why"])
    ]
    return {
        "seat": seat,
        "name": name,
        "choices": len(verdicts),
        "flagged": len(mistakes),
        "loss": round(sum(mistake["loss"] for mistake in mistakes), 2),
        "costliest": sorted(mistakes, key=lambda mistake: -mistake["loss"])[:3],
    }


def _chances(replay: Replay) -> list[float]:
    if not replay.deals:
        return []
    moments = [
        (deal.playthrough.start, deal.playthrough.start.deal.board.dealer) for deal in replay.deals
    ]
    moments.append((replay.deals[-1].playthrough.end, moments[-1][1] + 1))
    return [
        round(chance_of_winning(replay.rules, game.score, game.deals_played, team_of(dealer)), 3)
        for game, dealer in moments
    ]
