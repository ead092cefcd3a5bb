"""A bot in any language: a program that reads a position a line and writes an action a line."""

import json
import os
import shlex
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random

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
        # Pipes have no portable timeout, so a thread does the waiting.
        self._courier = ThreadPoolExecutor(1)
        self._is_hung = False

    def __call__(self, position: Position, random: Random) -> Action:
        line = format_position(position)
        try:
            answer = self._courier.submit(self._exchange, line).result(self._timeout)
        except TimeoutError:
            self._is_hung = True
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

    def close(self) -> None:
        """Ends its input, gives it a moment to finish, and then ends it."""
        assert self._process.stdin and self._process.stdout
        if not self._is_hung:
            with suppress(OSError, subprocess.TimeoutExpired):
                self._process.stdin.close()
                self._process.wait(_SECONDS_TO_EXIT)
        with suppress(OSError):
            if sys.platform == "win32":
                self._process.kill()
            else:
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()
        self._courier.shutdown()
        for pipe in (self._process.stdin, self._process.stdout):
            with suppress(OSError):
                pipe.close()

    def _exchange(self, line: str) -> str:
        assert self._process.stdin and self._process.stdout
        with suppress(OSError):  # If it has exited, the read says so.
            self._process.stdin.write(line.encode() + b"\n")
            self._process.stdin.flush()
        answer: bytes = self._process.stdout.readline(_LONGEST_ANSWER)
        return answer.decode("utf-8-sig", errors="replace")

    def _how_it_ended(self) -> str:
        try:
            return f"exited with status {self._process.wait(_SECONDS_TO_EXIT)} before answering"
        except subprocess.TimeoutExpired:
            return "closed its output before answering"

    def _failure(self, what: str, line: str) -> BotFailed:
        return BotFailed(f"{self._name} {what}. The position was {line}")


def _read_action(answer: str) -> Action | None:
    """The bare notation, or an object with an "action" as `euchre advise` writes."""
    with suppress(ValueError, KeyError, RecursionError):
        text = json.loads(answer)["action"] if answer.lstrip().startswith("{") else answer
        return Action.parse(str(text))
    return None
