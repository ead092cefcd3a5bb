"""How every command fails: one line on standard error, and a non-zero exit."""

from typing import NoReturn

import typer


def fail(message: str) -> NoReturn:
    typer.echo(f"euchre: {message}", err=True)
    raise typer.Exit(1)
