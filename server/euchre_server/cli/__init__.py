"""The `euchre` command."""

import typer

from euchre_server.cli.advise import advise
from euchre_server.cli.arena import arena
from euchre_server.cli.review import review
from euchre_server.cli.schedule import schedule
from euchre_server.cli.serve import serve
from euchre_server.cli.train import train

app = typer.Typer(
    help="Play Euchre with friends from a room link.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(serve)
# So that "-3" is refused as a number of players, and not as a flag.
app.command(context_settings={"ignore_unknown_options": True})(schedule)
for command in (review, arena, advise, train):
    app.command()(command)


def main() -> None:
    app()
