"""`euchre review`: replays a game record, and coaches it."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.progress import track

from euchre_protocol.review import MAX_FILE_BYTES, GameSummary, Verdict
from euchre_server.cli.failure import fail
from euchre_server.engine import Action
from euchre_server.review import jobs
from euchre_server.review.egn import RecordError, read_egn
from euchre_server.review.explanations import spoken
from euchre_server.review.moments import result_of
from euchre_server.review.record import Record, RecordedDeal
from euchre_server.review.summary import summarise


def review(
    file: Annotated[Path, typer.Argument(help="A game in Euchre Game Notation (.egn).")],
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    analysis: Annotated[bool, typer.Option(help="Coach it, or only replay and score.")] = True,
) -> None:
    """Replay a recorded game, and show what each mistake cost."""
    try:
        with file.open("rb") as opened:
            record = read_egn(opened.read(MAX_FILE_BYTES + 1))
    except OSError as error:
        fail(f"{file}: {error.strerror}.")
    except RecordError as error:
        fail(f"{file}: {error}")
    console = Console(stderr=True)
    hidden = not (analysis and console.is_terminal)
    deals = track(record.deals, "Analysing", console=console, transient=True, disable=hidden)
    analyses = [jobs.analyse(deal.line) if analysis else [] for deal in deals]
    summary = summarise(record, analyses) if analysis else None
    if as_json:
        typer.echo(json.dumps(_as_json(record, analyses, summary)))
        return
    typer.echo(record.title or file.name)
    for number, (deal, verdicts) in enumerate(zip(record.deals, analyses, strict=True), start=1):
        _print_deal(number, deal, verdicts)
    _print_ending(record, summary)


def _as_json(
    record: Record, analyses: list[list[Verdict]], summary: GameSummary | None
) -> dict[str, Any]:
    deals = [
        {
            "dealer": deal.line.start.deal.board.dealer,
            "points": [0, 0],
            "score": deal.line.start.score,
            "outcome": "unfinished",
            **(result_of(deal.line) or {}),
            "actions": [str(deal.line.shown(action)) for action in deal.line.actions],
            "comments": [comment._asdict() for comment in deal.comments],
            **({"verdicts": verdicts} if summary else {}),
        }
        for deal, verdicts in zip(record.deals, analyses, strict=True)
    ]
    about = {"title": record.title, "players": record.names, "notes": record.notes}
    return {"score": record.score, "deals": deals, **about, "summary": summary}


def _print_deal(number: int, deal: RecordedDeal, verdicts: list[Verdict]) -> None:
    games, names = deal.line.games(), deal.names
    end, board = games[-1], games[-1].deal.board
    called = "nobody called"
    if contract := board.contract:
        trump = contract.trump.plural if contract.trump else "no trump"
        called = f"{names[contract.maker]} called {trump}{' alone' * contract.alone}"
    outcome = end.result.outcome if end.result else "unfinished"
    typer.echo(f"\nDeal {number}: {called}; {outcome}. Score {end.score[0]}-{end.score[1]}.")
    remarks = [(step, f'"{text}"') for step, text in deal.comments]
    remarks += [(v["step"], f"Costs {v['loss']:.2f}. {v['why']}") for v in verdicts if v["why"]]
    for step, remark in sorted(remarks, key=lambda remark: remark[0]):
        before, action = games[step].deal.board, deal.line.shown(deal.line.actions[step])
        stage = f"Trick {len(before.tricks) + 1}" if before.phase == "play" else "Bidding"
        typer.echo(f"  {stage}, {names[before.steps[0].seat]}, {spoken(action)}: {remark}")


def _print_ending(record: Record, summary: GameSummary | None) -> None:
    names, score = record.names, record.score
    typer.echo(f"\n{names[0]} and {names[2]} {score[0]}, {names[1]} and {names[3]} {score[1]}.")
    for note in record.notes:
        typer.echo(f"Note: {note}")
    if summary is None:
        return
    typer.echo(
        f"The first team's margin: luck {summary['luck']:+.1f}, play {summary['play']:+.1f}."
    )
    typer.echo(f"Its chance of winning: {' '.join(f'{c:.0%}' for c in summary['chances'])}")
    for player in summary["players"]:
        typer.echo(f"{player['name']}: {player['flagged']} of {player['choices']} choices flagged.")
        for mistake in player["costliest"]:
            action = spoken(Action.parse(mistake["action"]))
            typer.echo(f"  Deal {mistake['deal'] + 1}, {action}: costs {mistake['loss']:.2f}.")
