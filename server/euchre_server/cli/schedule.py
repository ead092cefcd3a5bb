"""`euchre schedule`."""

import json
from typing import Annotated

import typer

from euchre_server.cli.failure import fail
from euchre_server.schedule import (
    MAX_PLAYERS,
    MAX_ROUNDS,
    MIN_PLAYERS,
    ImpossibleSchedule,
    full_rotation,
    full_round_robin,
    rotation,
    round_robin,
)
from euchre_server.schedule.chart import chart


# The numbers arrive as text so that "twelve" is refused in one line too, not in typer's panel.
def schedule(
    players: Annotated[
        str, typer.Argument(metavar="PLAYERS", help=f"From {MIN_PLAYERS} to {MAX_PLAYERS}.")
    ],
    rounds: Annotated[
        str | None,
        typer.Option(metavar="N", help=f"Up to {MAX_ROUNDS}.", show_default="a full schedule"),
    ] = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print one JSON object, with players numbered from 0.")
    ] = False,
    pairs: Annotated[
        bool, typer.Option("--pairs", help="Keep partners together, in a round robin.")
    ] = False,
) -> None:
    """Print who sits where in each round of a game night, for playing with real cards."""
    plan, full = (round_robin, full_round_robin) if pairs else (rotation, full_rotation)
    count = _whole_number(players, "players")
    try:
        planned = plan(count, full(count) if rounds is None else _whole_number(rounds, "rounds"))
    except ImpossibleSchedule as reason:
        fail(str(reason))
    if as_json:
        typer.echo(json.dumps({"rounds": [round_._asdict() for round_ in planned]}))
    else:
        typer.echo(chart(planned))


def _whole_number(text: str, of: str) -> int:
    try:
        return int(text)
    except ValueError:
        fail(f"The number of {of} must be a whole number, not {text!r}.")
