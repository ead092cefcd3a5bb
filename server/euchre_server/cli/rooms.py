"""`euchre rooms list` and `euchre rooms erase`."""

import json
import re
from collections.abc import Awaitable, Callable
from typing import Annotated, TypeVar

import typer

from euchre_protocol.codes import LENGTH, read_code
from euchre_server.cli.failure import fail
from euchre_server.cli.operating import StoreFlag, counted, on_store
from euchre_server.formats.reading import TooNew
from euchre_server.moderation.moderator import Moderator, NotStored
from euchre_server.store import open_inventory

Result = TypeVar("Result")

_REPLAY_LINK = re.compile(r"\S*/g/(\w{24})\b\S*")

rooms = typer.Typer(help="List the rooms in a store, or erase one.")


@rooms.command("list")
def list_rooms(
    store: StoreFlag = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Print every room, the most recently active first."""
    listings = _moderate(store, Moderator.rooms)
    if as_json:
        typer.echo(json.dumps({"rooms": [listing._asdict() for listing in listings]}))
        return
    rows = [
        f"{code}  {kind or '':9} {status:9} {last_active or '':24}  {', '.join(people)}".rstrip()
        for code, status, kind, people, last_active, _ in listings
    ]
    typer.echo("\n".join([*rows, f"{counted(len(listings), 'room')}."]))


@rooms.command()
def erase(
    typed: Annotated[
        list[str], typer.Argument(metavar="CODE", help="A room's code or link, or a replay's link.")
    ],
    store: StoreFlag = None,
) -> None:
    """Erase a room and its replays, and send away whoever is in it. Or erase one replay."""
    text = " ".join(typed)  # The page shows a code with a space in the middle.
    if link := _REPLAY_LINK.fullmatch(text.lower()):
        _erase_replay(store, link[1])
    # Of two links, `read_code` would take the last alone.
    elif text.lower().count("/r/") <= 1 and (code := read_code(text)):
        _erase_room(store, code)
    else:
        raise typer.BadParameter(f"{text!r} is not one room's link, or its code of {LENGTH} signs.")
    if not _moderate(store, Moderator.scrub):
        typer.echo("The store could not clear it from its files yet.")


def _erase_room(store: str | None, code: str) -> None:
    try:
        replays = _moderate(store, lambda moderator: moderator.erase(code))
    except NotStored:
        fail(f"There is no room {code} in that store.")
    except TooNew:
        fail(f"A newer release saved room {code}. Erase it with that release.")
    typer.echo(f"Erased room {code} and {counted(replays, 'replay')}.")


def _erase_replay(store: str | None, replay: str) -> None:
    try:
        _moderate(store, lambda moderator: moderator.erase_replay(replay))
    except NotStored:
        fail(f"There is no replay {replay} in that store.")
    typer.echo(f"Erased replay {replay}.")


def _moderate(store: str | None, work: Callable[[Moderator], Awaitable[Result]]) -> Result:
    # Here, so that `--help` does not wait for the whole server to be imported.
    from euchre_server.app import MACHINES

    async def run(url: str) -> Result:
        async with open_inventory(url) as inventory:
            return await work(Moderator(url, inventory, MACHINES))

    return on_store(store, run)
