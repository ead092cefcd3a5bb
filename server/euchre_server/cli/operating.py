"""What the commands that work on a store share."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Annotated, Any, TypeVar

import typer

from euchre_server.cli.failure import fail
from euchre_server.cli.flags import read_config
from euchre_server.store import StoreUnavailable
from euchre_server.store.backup_file import BackupRefused

Result = TypeVar("Result")

StoreFlag = Annotated[
    str | None,
    typer.Option("--store", metavar="URL", help="As for `serve`, with the same default."),
]


def on_store(flag: str | None, work: Callable[[str], Coroutine[Any, Any, Result]]) -> Result:
    """`work` is given the store's URL."""
    try:
        return asyncio.run(work(read_config({"store": flag}).store))
    except (StoreUnavailable, BackupRefused) as failure:
        fail(str(failure))


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
