"""Everyone keeps their own score. A deal counts for those who were dealt in, whoever ends it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from operator import itemgetter
from typing import NamedTuple

from euchre_protocol.night import NightStanding
from euchre_server.engine import DealResult, Outcome
from euchre_server.engine.seats import team_of
from euchre_server.rooms.people import People


class Holder(NamedTuple):
    place: int
    member: int | None  # None for a bot.
    name: str


@dataclass(frozen=True, slots=True)
class Account:
    member: int | None  # None for a bot.
    name: str
    points: int = 0
    conceded: int = 0
    deals: int = 0
    loners: int = 0
    euchres: int = 0


Ledger = Mapping[str, Account]


def credited(ledger: Ledger, result: DealResult, dealt_in: Sequence[Holder]) -> Ledger:
    contract = result.contract
    if contract is None:
        return ledger
    accounts = dict(ledger)
    for seat, (place, member, name) in enumerate(dealt_in):
        key = f"bot {place}" if member is None else _key(member)
        before, team = accounts.get(key, Account(member, "")), team_of(seat)
        lone_march = result.outcome is Outcome.MARCH and contract.alone and contract.maker == seat
        euchre = result.outcome is Outcome.EUCHRE and team != team_of(contract.maker)
        accounts[key] = Account(
            member,
            name,
            before.points + result.points[team],
            before.conceded + result.points[1 - team],
            before.deals + 1,
            before.loners + lone_march,
            before.euchres + euchre,
        )
    return accounts


def standings(ledger: Ledger, people: People, deals_per_round: int) -> list[NightStanding]:
    """By points per round; then by fewer conceded per round, more loners, and more euchres.

    Those who played under half the night come last, or leaving after one good round would win it.
    """
    most_deals = max((account.deals for account in ledger.values()), default=0)

    def per_round(points: int, account: Account) -> float:
        # At least one round, or a latecomer's single lucky deal would top the table.
        # It is one division of whole numbers, so equal shares come out exactly equal.
        return points * deals_per_round / max(account.deals, deals_per_round)

    def order(account: Account) -> tuple[bool, float, float, int, int]:
        scored, conceded = per_round(account.points, account), per_round(account.conceded, account)
        brief = not account.deals or 2 * max(account.deals, deals_per_round) < most_deals
        return (brief, -scored, conceded, -account.loners, -account.euchres)

    accounts = [*ledger.values()]
    accounts += (Account(n, m.name) for n, m in people.players.items() if _key(n) not in ledger)
    # Equal rows keep the order of the roster.
    places: dict[int | None, int] = {member: place for place, member in enumerate(people.players)}
    accounts.sort(key=lambda account: places.get(account.member, len(places)))
    rows: list[NightStanding] = []
    ranks: dict[object, int] = {}
    persons = 0
    for standing, account in sorted(
        zip(map(order, accounts), accounts, strict=True), key=itemgetter(0)
    ):
        rank, name = None, account.name
        if account.member is not None:
            persons += 1
            rank = ranks.setdefault(standing, persons)
            if account.member in people.members:
                name = people.members[account.member].name
        rows.append(
            {
                "rank": rank,
                "member": account.member,
                "name": name,
                "per_round": round(-standing[1], 2),
                "points": account.points,
                "conceded": account.conceded,
                "deals": account.deals,
                "loners": account.loners,
                "euchres": account.euchres,
            }
        )
    return rows


def _key(member: int) -> str:
    return f"member {member}"
