"""`euchre review`"""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from euchre_protocol.review import MAX_FILE_BYTES, GameSummary, Verdict
from euchre_server.cli.failure import fail
from euchre_server.cli.progress import progress_bar
from euchre_server.engine import Action, observe
from euchre_server.review import jobs
from euchre_server.review.egn import EgnError, read_egn
from euchre_server.review.explanations import spoken
from euchre_server.review.replay import Replay, ReplayDeal
from euchre_server.review.summary import summarise
from euchre_server.rooms.card_views import deal_view


def review(
    file: Annotated[Path, typer.Argument(help="A game in Euchre Game Notation (.egn).")],
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    no_analysis: Annotated[
        bool, typer.Option("--no-analysis", help="Only replay and score it.")
    ] = False,
) -> None:
    """Replay a recorded game, and show what each mistake cost."""
    try:
        with file.open("rb") as opened:
            replay = read_egn(opened.read(MAX_FILE_BYTES + 1))
    except OSError as error:
        fail(f"{file}: {error.strerror}.")
    except EgnError as error:
        fail(f"{file}: {error}")
    analyses = [[] for _ in replay.deals] if no_analysis else _analyse(replay)
    summary = None if no_analysis else summarise(replay, analyses)
    if as_json:
        typer.echo(json.dumps(_as_json(replay, analyses, summary)))
        return
    typer.echo(replay.title or file.name)
    for number, (deal, verdicts) in enumerate(zip(replay.deals, analyses, strict=True), start=1):
        _print_deal(number, deal, verdicts)
    _print_ending(replay, summary)


def _analyse(replay: Replay) -> list[list[Verdict]]:
    analyses = []
    with progress_bar("Analysing", len(replay.deals)) as advance:
        for deal in replay.deals:
            analyses.append(jobs.analyse(deal.playthrough))
            advance()
    return analyses


def _as_json(
    replay: Replay, analyses: list[list[Verdict]], summary: GameSummary | None
) -> dict[str, Any]:
    return {
        "score": replay.score,
        "deals": list(map(_deal_as_json, replay.deals, analyses)),
        "title": replay.title,
        "names": replay.names,
        "notes": replay.notes,
        "summary": summary,
    }


def _deal_as_json(deal: ReplayDeal, verdicts: list[Verdict]) -> dict[str, Any]:
    end = deal.playthrough.end
    table = deal_view(observe(end.deal, None))
    return {
        "dealer": table["dealer"],
        "contract": table["contract"],
        "outcome": _outcome(deal),
        "tricks": [sum(table["tricks_won"][team::2]) for team in (0, 1)],
        "points": end.deal.points,
        "score": end.score,
        "actions": [str(deal.playthrough.shown(action)) for action in deal.playthrough.actions],
        "comments": [comment._asdict() for comment in deal.comments],
        "verdicts": verdicts,
    }


def _outcome(deal: ReplayDeal) -> str:
    result = deal.playthrough.end.result
    return result.outcome if result else "unfinished"


def _print_deal(number: int, deal: ReplayDeal, verdicts: list[Verdict]) -> None:
    games, names = deal.playthrough.games(), deal.names
    end, board = games[-1], games[-1].deal.board
    called = "nobody called"
    if contract := board.contract:
        trump = contract.trump.plural if contract.trump else "no trump"
        called = f"{names[contract.maker]} called {trump}{' alone' * contract.alone}"
    typer.echo(f"\nDeal {number}: {called}; {_outcome(deal)}. Score {end.score[0]}-{end.score[1]}.")
    remarks = [(step, f'"{text}"') for step, text in deal.comments]
    remarks += [(v["step"], f"Costs {v['loss']:.2f}. {v['why']}") for v in verdicts if v["why"]]
    for step, remark in sorted(remarks, key=lambda remark: remark[0]):
        before, action = (
            games[step].deal.board,
            deal.playthrough.shown(deal.playthrough.actions[step]),
        )
        stage = f"Trick {len(before.tricks) + 1}" if before.phase == "play" else "Bidding"
        typer.echo(f"  {stage}, {names[before.steps[0].seat]}, {spoken(action)}: {remark}")


def _print_ending(replay: Replay, summary: GameSummary | None) -> None:
    names, score = replay.names, replay.score
    first, second = (" and ".join(names[team::2]) for team in (0, 1))
    typer.echo(f"\n{first} {score[0]}, {second} {score[1]}.")
    for note in replay.notes:
        typer.echo(f"Note: {note}")
    if summary is None:
        return
    margin = f"{summary['luck']:+.1f} from the cards, {summary['play']:+.1f} from the play"
    typer.echo(f"The margin of {first}: {margin}.")
    typer.echo(f"Their chance of winning: {' '.join(f'{c:.0%}' for c in summary['chances'])}")
    for player in summary["players"]:
        typer.echo(f"{player['name']}: {player['flagged']} of {player['choices']} choices flagged.")
        for mistake in player["costliest"]:
            action = spoken(Action.parse(mistake["action"]))
            typer.echo(f"  Deal {mistake['deal'] + 1}, {action}: costs {mistake['loss']:.2f}.")
