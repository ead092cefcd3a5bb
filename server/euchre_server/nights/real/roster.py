"""Who is on the roster. Once the night has begun, a change takes effect from the next round."""

from collections.abc import Collection

from euchre_protocol.night import MAX_PLAYERS
from euchre_sentences import Sentence
from euchre_server.nights import events as n
from euchre_server.nights import playoff
from euchre_server.nights.night import Members, Night
from euchre_server.nights.pairing_up import roster_with_pair
from euchre_server.nights.phoneless import is_phoneless
from euchre_server.nights.places import closed_up, first_of
from euchre_server.nights.roster import check_not_over, places_on_return
from euchre_server.nights.standings import usual_partner
from euchre_server.rooms import events as e
from euchre_server.rooms.membership import require_person
from euchre_server.venue.refusal import Refusal


def enrol(night: Night, member: int) -> list[n.Event]:
    if member in night.roster:
        return []
    check_not_over(night)
    place = playoff.place_for(night, member) if night.bracket else _place_for(night, member)
    return [_revised(night, {place: member})]


def _place_for(night: Night, member: int) -> int:
    """Picks their own place, or else a free one that has no table.

    With fixed pairs, two who come one after the other are put together. Whoever is still alone
    when the next round is drawn is paired with anyone else who is.
    """
    roster, seated = dict(enumerate(night.roster)), night.draw.seated
    own = [place for place, sitter in night.sitters.items() if sitter.member == member]
    unused = [place for place in range(MAX_PLAYERS) if place not in seated]
    if night.has_pairs and night.is_under_way:
        played = {each for card in night.scorecards for each in card.members}
        partner = usual_partner(night.ledger, member)

        def preference(place: int) -> tuple[bool, bool]:
            beside = roster.get(place ^ 1)
            is_wanted = beside is not None and (beside == partner or beside not in played)
            return is_wanted, beside is None

        unused.sort(key=preference, reverse=True)
    return first_of(place for place in own + unused if roster.get(place) is None)


def pair_up(night: Night, one: int, other: int) -> list[n.Event]:
    check_not_over(night)
    roster = roster_with_pair(night, one, other)
    if roster == night.roster:
        return []
    if any({one, other} & {*card.members} for card in night.open_scorecards):
        raise Refusal("already_seated", Sentence("refusal-roster-has-table"))
    return [_revised(night, dict(enumerate(roster)))]


def give_place(night: Night, member: int, was: int) -> list[n.Event]:
    places = places_on_return(night, member, was)
    return [_revised(night, places)] if places else []


def drop(night: Night, member: int) -> list[n.Event]:
    return [*after_leaving(night, [member]), *_leaves_if_phoneless(night, member)]


def after_leaving(night: Night, gone: Collection[int]) -> list[n.Event]:
    places = [place for place, member in enumerate(night.roster) if member in gone]
    return [_revised(night, dict.fromkeys(places))] if places else []


def substitute(night: Night, place: int, member: int | None) -> list[n.Event]:
    """Seats someone at once. If they were sitting out, whoever had the seat now sits out."""
    check_not_over(night)
    roster, draw = night.roster, night.draw
    if place >= len(roster):
        raise Refusal("no_place", Sentence("refusal-roster-no-such-place"))
    replaced = roster[place]
    if member is None:
        return [] if replaced is None else drop(night, replaced)
    require_person(night.people, member)
    if any(member in card.members for card in night.open_scorecards):
        raise Refusal("already_seated", Sentence("refusal-roster-has-table"))
    if any(card.entries and place in draw.tables[card.table] for card in night.open_scorecards):
        raise Refusal("no_place", Sentence("refusal-roster-table-finished"))
    if member in roster:
        return [_revised(night, {roster.index(member): replaced, place: member})]
    return [_revised(night, {place: member}), *_leaves_if_phoneless(night, replaced)]


def _leaves_if_phoneless(night: Night, member: int | None) -> list[n.Event]:
    """Takes someone with no phone out of the room once they have no place. Their results stay."""
    return [e.Left(member, "left")] if member and is_phoneless(night, member) else []


def _revised(night: Night, places: dict[int, int | None]) -> n.Event:
    held = dict(enumerate(night.roster)) | places
    roster: Members = tuple(held.get(place) for place in range(max(held) + 1))
    if night.phase == "lobby":
        return n.RosterChanged(closed_up(roster, night.has_pairs))
    return n.RosterRevised(roster)
