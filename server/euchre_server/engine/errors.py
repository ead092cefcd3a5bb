"""The ways in which the engine says no."""


class EngineError(ValueError):
    """Carries a stable `code` for programs and a `message` that a player understands."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message


class Malformed(EngineError):
    """The text is not a card, an action or a deal at all."""


class IllegalAction(EngineError):
    """A well-formed action that the rules do not allow now."""


class InvalidRules(EngineError):
    """An option has no such value, or two options cannot be combined."""
