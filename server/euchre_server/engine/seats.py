"""Seats are 0 to 3, clockwise. Seats 0 and 2 are team 0."""

from collections.abc import Container

SEATS = range(4)


def left_of(seat: int, skipping: Container[int] = ()) -> int:
    following = (seat + 1) % 4
    return left_of(following, skipping) if following in skipping else following


def partner_of(seat: int) -> int:
    return (seat + 2) % 4


def team_of(seat: int) -> int:
    return seat % 2
