"""The one way in which a room says no."""


class Refusal(Exception):
    """Nothing changed. `code` is stable; `message` tells a person what to do next."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code)
        self.code = code
        self.message = message
