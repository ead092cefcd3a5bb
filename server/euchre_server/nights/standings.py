"""Everyone keeps their own score. A deal counts for those who were dealt in, whoever ends it.

A deal that a bot played for someone from start to end counts for nobody.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from operator import itemgetter
from typing import NamedTuple, TypeVar

from euchre_protocol.night import NightStanding, TieBreak
from euchre_server.engine import DealResult, Outcome
from euchre_server.engine.seats import partner_of, team_of
from euchre_server.rooms.people import People

_Key = TypeVar("_Key")


class Holder(NamedTuple):
    place: int
    member: int | None  # None for a bot.
    name: str
    absent: bool = False  # A bot played the whole deal for them.


@dataclass(frozen=True, slots=True)
class Account:
    member: int | None  # None for a bot.
    name: str
    points: int = 0
    conceded: int = 0
    deals: int = 0
    loners: int = 0
    euchres: int = 0
    # With fixed pairs only: the deals that they have played with each person.
    partners: dict[int, int] = field(default_factory=dict)
    missed: int = 0  # Deals that a bot played for them throughout.
    games: float = 0  # Only when dealt games go to a target: their shares of the games' deals.

    @property
    def length(self) -> float:
        """Returns how much they played, in the unit that a round is measured in."""
        return self.games or self.deals

    @property
    def is_ranked(self) -> bool:
        return self.member is not None and (self.deals > 0 or not self.missed)

    @property
    def partner(self) -> int | None:
        """Returns whom they have played with most. In a tie, it is the later one."""
        return max(reversed(self.partners), key=self.partners.__getitem__, default=None)


Ledger = Mapping[str, Account]


def credited(
    ledger: Ledger, result: DealResult, dealt_in: Sequence[Holder], in_pairs: bool = False
) -> Ledger:
    contract = result.contract
    if contract is None:
        return ledger
    accounts = dict(ledger)
    for seat, (place, member, name, absent) in enumerate(dealt_in):
        key = _key_at(place, member)
        before, team = accounts.get(key, Account(member, "")), team_of(seat)
        if absent:
            accounts[key] = replace(before, name=name, missed=before.missed + 1)
            continue
        lone_march = result.outcome is Outcome.MARCH and contract.alone and contract.maker == seat
        euchre = result.outcome is Outcome.EUCHRE and team != team_of(contract.maker)
        partners, partner = before.partners, dealt_in[partner_of(seat)].member
        if in_pairs and member is not None and partner is not None:
            partners = partners | {partner: partners.get(partner, 0) + 1}
        accounts[key] = Account(
            member,
            name,
            before.points + result.points[team],
            before.conceded + result.points[1 - team],
            before.deals + 1,
            before.loners + lone_march,
            before.euchres + euchre,
            partners,
            before.missed,
            before.games,
        )
    return accounts


def with_shares(ledger: Ledger, deals: Sequence[Sequence[Holder]]) -> Ledger:
    """Updates everyone's share of a game to a target, after the last of these scoring deals."""

    def shares(deals: Sequence[Sequence[Holder]]) -> dict[str, float]:
        held = (holder for deal in deals for holder in deal if not holder.absent)
        counts = Counter(_key_at(holder.place, holder.member) for holder in held)
        return {key: count / len(deals) for key, count in counts.items()}

    before, accounts = shares(deals[:-1]), dict(ledger)
    for key, share in shares(deals).items():
        games = accounts[key].games + (share - before.get(key, 0))
        accounts[key] = replace(accounts[key], games=games)
    return accounts


def with_accounts(ledger: Ledger, dealt_in: Sequence[Holder]) -> Ledger:
    """Opens an empty account for each newcomer, so that the night remembers who they were."""
    people = {key_of(m): Account(m, name) for _, m, name, _ in dealt_in if m is not None}
    return {**people, **ledger} if people.keys() - ledger.keys() else ledger


class _Merit(NamedTuple):
    """Holds what a row is ranked by. The lowest sorts first, and is the best."""

    under_half: bool
    scored: float
    conceded: float
    loners: int
    euchres: int


def standings(ledger: Ledger, people: People, deals_per_round: int) -> list[NightStanding]:
    """Ranks by points per round, then by fewer conceded per round, more loners and more euchres.

    Those who played under half the night come last, or leaving after one good round would win it.
    """
    ledger = _by_person(ledger, people) if people.aliases else ledger
    playing = {people.person(n): member for n, member in people.players.items()}
    accounts = [*ledger.values()]
    accounts += (Account(n, m.name) for n, m in playing.items() if key_of(n) not in ledger)
    # Equal rows keep the order of the roster.
    places: dict[int | None, int] = {member: place for place, member in enumerate(playing)}
    accounts.sort(key=lambda account: places.get(account.member, len(places)))
    half = max([1, *(account.length for account in accounts)]) / 2
    entries = [(_merit(entry, deals_per_round, half), entry) for entry in _entries(accounts, half)]
    entries.sort(key=itemgetter(0))

    ranks = shared_ranks(merit for merit, entry in entries for each in entry if each.is_ranked)
    tie_breaks = {ahead: _tie_break(ahead, behind) for ahead, behind in pairwise(ranks)}
    members = people.members
    return [
        {
            "rank": ranks[merit] if account.is_ranked else None,
            "member": (member := account.member),
            "name": (
                people.bot_called(account.name)
                if member is None
                else members.get(member, account).name
            ),
            "per_round": round(
                account.points * deals_per_round / max(account.length, deals_per_round), 2
            ),
            "points": account.points,
            "conceded": account.conceded,
            "deals": account.deals,
            "loners": account.loners,
            "euchres": account.euchres,
            "under_half": merit.under_half,
            "tie_break": tie_breaks.get(merit) if account.is_ranked else None,
        }
        for merit, entry in entries
        for account in entry
    ]


def shared_ranks(best_first: Iterable[_Key]) -> dict[_Key, int]:
    """Maps each merit to its rank. Equal merits share one, as in 1, 2, 2, 4."""
    ranks: dict[_Key, int] = {}
    for rank, merit in enumerate(best_first, start=1):
        ranks.setdefault(merit, rank)
    return ranks


def usual_partner(ledger: Ledger, member: int) -> int | None:
    return ledger[key_of(member)].partner if key_of(member) in ledger else None


def _by_person(ledger: Ledger, people: People) -> Ledger:
    """Adds up the accounts of members who are one person, under the name that they had first."""
    joined = {key: account for key, account in ledger.items() if account.member is None}
    persons = {held.member: held for held in ledger.values() if held.member is not None}
    for member in sorted(persons, key=lambda member: member in people.aliases):
        person, account = people.person(member), persons[member]
        before = joined.get(key_of(person), Account(person, account.name))
        partners = Counter(before.partners)
        for partner, deals in account.partners.items():
            partners[people.person(partner)] += deals
        joined[key_of(person)] = Account(
            person,
            before.name,
            before.points + account.points,
            before.conceded + account.conceded,
            before.deals + account.deals,
            before.loners + account.loners,
            before.euchres + account.euchres,
            partners,
            before.missed + account.missed,
            before.games + account.games,
        )
    return joined


def _entries(accounts: Sequence[Account], half: float) -> Iterator[tuple[Account, ...]]:
    """Yields what is ranked: one player, or a fixed pair who have each played most with the other.

    Someone who played under half the night neither shares their partner's rank nor lowers it.
    """
    unpaired = {account.member: account for account in accounts if account.partners}
    for account in accounts:
        if not account.partners:
            yield (account,)
        elif unpaired.pop(account.member, None):
            other = unpaired.get(account.partner)
            is_mutual = other and other.partner == account.member
            if other and is_mutual and (other.length < half) == (account.length < half):
                yield account, unpaired.pop(other.member)
            else:
                yield (account,)


def _merit(entry: Sequence[Account], deals_per_round: int, half: float) -> _Merit:
    """Returns an entry's merit. A pair has the mean of its points, and the sum of its loners."""
    one, other = entry[0], entry[-1]
    # At least one round each, or a latecomer's single lucky deal would top the table.
    # Each mean is one division of whole numbers, so equal shares come out exactly equal.
    a, b = max(one.length, deals_per_round), max(other.length, deals_per_round)
    return _Merit(
        one.length < half,
        -(one.points * b + other.points * a) / (2 * a * b),
        (one.conceded * b + other.conceded * a) / (2 * a * b),
        -one.loners if one is other else -one.loners - other.loners,
        -max(one.euchres, other.euchres),  # Both defenders are credited with the same euchre.
    )


def _tie_break(ahead: _Merit, behind: _Merit) -> TieBreak | None:
    if (ahead.under_half, ahead.scored) != (behind.under_half, behind.scored):
        return None
    if ahead.conceded != behind.conceded:
        return "conceded"
    return "loners" if ahead.loners != behind.loners else "euchres"


def _key_at(place: int, member: int | None) -> str:
    return f"bot {place}" if member is None else key_of(member)


def key_of(member: int) -> str:
    return f"member {member}"
