"""A bot in any language: a program that reads a position a line and writes an action a line."""

import json
import os
import shlex
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue
from random import Random
from threading import Thread

from euchre_server.bots import Position, format_position
from euchre_server.engine import Action

_LONGEST_ANSWER = 10_000  # Bytes.
_SECONDS_TO_EXIT = 1.0


class BotFailed(Exception):
    """The message names the bot and says what it did."""


class OutsideBot:
    """One process, for one seat, so that it never sees another seat's cards."""

    def __init__(self, command: str, timeout: float) -> None:
        self._name, self._timeout = f"exec:{command}", timeout
        try:
            words = shlex.split(command)
            if not words:
                raise ValueError("there is no command")
            self._process = subprocess.Popen(
                command if sys.platform == "win32" else words,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                start_new_session=True,  # So that whatever it starts can be ended with it.
            )
        except (OSError, ValueError) as error:
            raise BotFailed(f"{self._name} could not be started: {error}") from None
        self._questions: SimpleQueue[str | None] = SimpleQueue()
        self._answers: SimpleQueue[str] = SimpleQueue()
        # Pipes have no portable timeout, so a thread does the waiting. Nothing waits for the
        # thread, since a process that the bot started may hold the pipes open for ever.
        Thread(target=self._converse, daemon=True).start()

    def __call__(self, position: Position, random: Random) -> Action:
        line = format_position(position)
        self._questions.put(line)
        try:
            answer = self._answers.get(timeout=self._timeout)
        except Empty:
            raise self._failure(
                f"did not answer within {self._timeout:g} s (does it flush its output?)", line
            ) from None
        if not answer:
            raise self._failure(self._how_it_ended(), line)
        action = _read_action(answer)
        if action is None:
            raise self._failure(f"answered {answer.strip()[:80]!r}, which is not an action", line)
        if action not in position.legal:
            raise self._failure(f"answered {str(action)!r}, which is illegal", line)
        return action

    def end_input(self) -> None:
        self._questions.put(None)

    def stop(self, grace: float) -> None:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(grace)
        with suppress(OSError):
            if sys.platform == "win32":
                self._process.kill()
            else:
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()

    def _converse(self) -> None:
        stdin, stdout = self._process.stdin, self._process.stdout
        assert stdin and stdout
        with suppress(OSError), stdout:
            with stdin:
                while (line := self._questions.get()) is not None:
                    with suppress(OSError):  # If it has exited, the read says so.
                        stdin.write(line.encode() + b"\n")
                        stdin.flush()
                    answer = stdout.readline(_LONGEST_ANSWER)
                    self._answers.put(answer.decode("utf-8-sig", errors="replace"))
            self._process.wait()  # It may still have something to print.

    def _how_it_ended(self) -> str:
        try:
            return f"exited with status {self._process.wait(_SECONDS_TO_EXIT)} before answering"
        except subprocess.TimeoutExpired:
            return "closed its output before answering"

    def _failure(self, what: str, line: str) -> BotFailed:
        return BotFailed(f"{self._name} {what}. The position was {line}")


@contextmanager
def outside_bots() -> Iterator[list[OutsideBot]]:
    """A list to add them to. At the end they share one moment to exit, and are then stopped."""
    bots: list[OutsideBot] = []
    try:
        yield bots
    finally:
        for bot in bots:
            bot.end_input()
        deadline = time.monotonic() + _SECONDS_TO_EXIT
        for bot in bots:
            bot.stop(grace=max(deadline - time.monotonic(), 0))


def _read_action(answer: str) -> Action | None:
    """The bare notation, or an object with an "action" as `euchre advise` writes."""
    with suppress(ValueError, KeyError, RecursionError):
        text = json.loads(answer)["action"] if answer.lstrip().startswith("{") else answer
        return Action.parse(str(text))
    return None
