"""`euchre arena`"""

import json
import signal
import sys
import time
from collections.abc import Sequence
from dataclasses import asdict
from typing import Annotated

from rich.console import Console
from rich.table import Table
from rich.text import Text
from typer import Argument, Option, echo

from euchre_sentences import verbatim
from euchre_server.arena.outside import BotFailed
from euchre_server.arena.report import Report, run_match
from euchre_server.arena.teams import enter_team
from euchre_server.bots.levels import NAMES
from euchre_server.bots.spelling import typed_name
from euchre_server.cli.failure import fail
from euchre_server.cli.progress import progress_bar
from euchre_server.engine import InvalidRules, Rules
from euchre_server.engine.rules import PRESETS

_BOT = f"{', '.join(NAMES)} or exec:COMMAND."
_RULES = f"""Like '{{"joker": true}}', or one of {", ".join(PRESETS)}."""
_TIMEOUT = "Seconds for an exec: bot's answer, its first included."
_GAMES = "Whole games to play as well. By default, one a side for every hundred deals."
_RATES = {  # By game.
    "euchre": ("Hands called", "Calls euchred", "Calls alone"),
    "bid": ("Auctions won", "Bids set", "Moons bid"),
}


def arena(
    a: Annotated[str, Argument(help=_BOT)],
    b: Annotated[str, Argument(help=_BOT)],
    deals: Annotated[int, Option(min=1, help="Each is played with A on every side.")] = 1000,
    seed: Annotated[int, Option(help="The same seed gives the same cards.")] = 0,
    rules: Annotated[str, Option(help=_RULES)] = "standard",
    games: Annotated[int | None, Option(min=0, help=_GAMES)] = None,
    partner: Annotated[str | None, Option(help="A's partner, if not another A.")] = None,
    timeout: Annotated[float, Option(min=0.001, max=86_400, help=_TIMEOUT)] = 10.0,
    cpu: Annotated[bool, Option("--cpu", help="Report built-in bots' CPU time.")] = False,
    as_json: Annotated[bool, Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Measure bot A against bot B on duplicate deals."""
    # Left to its default, SIGTERM would skip the `with` below, and leave exec: bots running.
    before = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        in_force = _parse_rules(rules)
        shape = in_force.shape
        games = len(shape.sides) * max(deals // 100, 1) if games is None else games
        with (
            enter_team(a, partner, timeout, shape) as team_a,
            enter_team(b, None, timeout, shape) as team_b,
            progress_bar("Playing", deals + games) as advance,
        ):
            if cpu:  # This clock is slow to read on some systems.
                team_a.clock = team_b.clock = time.process_time
            report = run_match(
                team_a, team_b, in_force, seed=seed, deals=deals, games=games, on_progress=advance
            )
    except (BotFailed, InvalidRules) as error:
        fail(str(error))
    finally:
        signal.signal(signal.SIGTERM, before)
    names = (f"{a} with {partner}" if partner else a, b)
    if as_json:
        _print_json(report, names, cpu)
    else:
        _print_table(report, names, cpu, _RATES[in_force.game])


def _parse_rules(text: str) -> Rules:
    if (name := typed_name(text)) in PRESETS:
        return PRESETS[name]
    try:
        options = json.loads(text)
    except (ValueError, RecursionError):
        options = None
    if not isinstance(options, dict):
        raise InvalidRules("invalid_rules", verbatim(f"--rules cannot be {text!r}. {_RULES}"))
    return Rules.parse(options)


def _print_json(report: Report, names: tuple[str, str], cpu: bool) -> None:
    fields = asdict(report)
    for side, name in zip("ab", names, strict=True):
        fields[side] = {"name": name, **fields[side]}
        if not cpu:
            del fields[side]["ms_per_seat_per_deal"], fields[side]["ms_per_choice"]
    echo(json.dumps(fields))


def _print_table(report: Report, names: tuple[str, str], cpu: bool, rates: Sequence[str]) -> None:
    interval = "" if report.ci95 is None else f" ± {report.ci95:.3f} (95%)"
    echo(
        f"{names[0]} against {names[1]}: {report.points_per_hand:+.3f}{interval} points per hand "
        f"over {report.deals:,} duplicate deals"
    )
    sides = (report.a, report.b)
    table = Table("", box=None)
    for name in names:
        table.add_column(Text(name), justify="right")
    table.add_row(f"Games won, of {report.games}", *(str(side.games_won) for side in sides))
    table.add_row(rates[0], *(f"{side.call_rate:.1%}" for side in sides))
    table.add_row(rates[1], *(f"{side.euchre_rate:.1%}" for side in sides))
    table.add_row(rates[2], *(f"{side.loner_rate:.1%}" for side in sides))
    if cpu:
        times = (f"{side.ms_per_seat_per_deal:.2f} ms" for side in sides)
        table.add_row("CPU per seat per deal", *times)
        table.add_row("CPU per choice", *(f"{side.ms_per_choice:.2f} ms" for side in sides))
    Console().print(table)
