"""The `euchre` command."""

import typer

from euchre_server.cli.serve import serve

app = typer.Typer(
    help="Play Euchre with friends from a room link.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.callback()(lambda: None)
app.command()(serve)


def main() -> None:
    app()
