"""`euchre advise`"""

import json
import sys
from random import Random
from typing import Annotated

from typer import Option

from euchre_server.bots import parse_position
from euchre_server.bots.levels import NAMES, decide
from euchre_server.cli.failure import fail
from euchre_server.engine import EngineError


def advise(
    bot: Annotated[str, Option(help=f"One of {', '.join(NAMES)}.")] = "expert",
    seed: Annotated[int, Option(help="The same seed and position give the same answer.")] = 0,
) -> None:
    """Read one JSON position a line, and write a bot's action and reason for each.

    A bad line is answered with an "error", so that answers stay in step with positions.
    """
    if bot.lower() not in NAMES:
        fail(f"There is no bot called {bot!r}. Use one of {', '.join(NAMES)}.")
    errors = []
    for number, raw in enumerate(sys.stdin.buffer, start=1):
        line = raw.decode("utf-8-sig", errors="replace")
        if not line.strip():
            continue
        try:
            position = parse_position(line)
        except EngineError as error:
            errors.append(f"Line {number}: {error}")
            answer = {"error": error.message, "code": error.code, "line": number}
        else:
            action, reason = decide(bot.lower(), position, Random(seed))
            answer = {"action": str(action), "reason": reason}
        print(json.dumps(answer), flush=True)
    if errors:
        fail(errors[0] + (f" ({len(errors)} lines were refused.)" if errors[1:] else ""))
