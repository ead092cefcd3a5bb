"""The `euchre` command."""

import io
import sys
from importlib import metadata
from typing import Annotated

import typer

from euchre_server.cli.advise import advise
from euchre_server.cli.arena import arena
from euchre_server.cli.backup import backup, restore
from euchre_server.cli.boards import boards
from euchre_server.cli.failure import OneLineFailures
from euchre_server.cli.review import review
from euchre_server.cli.rooms import rooms
from euchre_server.cli.schedule import schedule
from euchre_server.cli.serve import serve
from euchre_server.cli.train import train

app = typer.Typer(cls=OneLineFailures, add_completion=False, pretty_exceptions_enable=False)
app.command()(serve)
# So that "-3" is refused as a number of players, and not as a flag.
app.command(context_settings={"ignore_unknown_options": True})(schedule)
for command in (review, arena, advise, train, backup, restore):
    app.command()(command)
app.add_typer(rooms, name="rooms")
app.add_typer(boards, name="boards")


@app.callback(invoke_without_command=True)
def euchre(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the release and exit.")] = False,
) -> None:
    """Play Euchre with friends from a room link."""
    if version or context.invoked_subcommand is None:
        typer.echo(f"euchre {metadata.version('euchre-server')}" if version else context.get_help())
        raise typer.Exit
    # A name need not fit the console's encoding. `serve` leaves out a QR code that does not.
    if context.invoked_subcommand != "serve" and isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")


def main() -> None:
    app()
