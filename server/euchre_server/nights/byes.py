"""Counts the deals that each person missed because the schedule made them sit out."""

from collections import Counter
from dataclasses import replace

from euchre_server.nights.night import Bye, Night
from euchre_server.rooms.room import Room


def begun(night: Night) -> Night:
    """Gives a bye to everyone on the roster who has no table as this round begins.

    Someone for whom a bot is covering gets none, or they could gain points by going home.
    """
    if night.bracket:
        return night
    seated, away = set(night.draw.seated), _away(night)
    waiting = (m for place, m in enumerate(night.roster) if m is not None and place not in seated)
    byes = (Bye(night.round, member, night.deals) for member in waiting if member not in away)
    return night._replace(byes=(*night.byes, *byes))


def ended(night: Night) -> Night:
    """Shortens this round's byes to the number of deals that each person really missed.

    Someone who has gone away since it began loses theirs.
    """
    if not night.tables:
        return night
    length = max(len(_dealt_in(table)) for table in night.tables)
    played = Counter(m for table in night.tables for deal in _dealt_in(table) for m in deal)
    away = _away(night)

    def missed(member: int) -> int:
        deals = max(0, length - played[member])
        return int(2 * deals > length) if night.plays_to_target else deals

    byes = (
        replace(bye, deals=missed(bye.member)) if bye.round == night.round else bye
        for bye in night.byes
        if bye.round != night.round or bye.member not in away
    )
    return night._replace(byes=tuple(byes))


def deals_sat_out(night: Night) -> Counter[int]:
    """Counts the deals that each person sat out. With real cards, only scored rounds count."""
    cards = night.scorecards
    unscored = {card.round for card in cards} - {card.round for card in cards if card.entries}
    played = {(card.round, member) for card in cards for member in card.members}
    deals = Counter[int]()
    # A claimed place can give one member two byes in a round.
    for bye in set(night.byes):
        if bye.round not in unscored and (bye.round, bye.member) not in played:
            deals[night.people.person(bye.member)] += bye.deals
    return deals


def _away(night: Night) -> set[int]:
    return {number for number, member in night.people.members.items() if member.covered}


def _dealt_in(table: Room) -> list[list[int | None]]:
    """Returns the members of each deal that scored."""
    scored = (deal for result, deal in table.sheet if result.contract)
    return [[sitter.member for sitter in deal.players] for deal in scored]
