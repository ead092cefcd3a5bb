"""Euchre Game Notation, as published by NextSuit-Labs/euchre-game-notation."""

from euchre_server.review.egn.errors import EgnError
from euchre_server.review.egn.reading import check_size, read_egn
from euchre_server.review.egn.writing import write_egn

__all__ = ["EgnError", "check_size", "read_egn", "write_egn"]
