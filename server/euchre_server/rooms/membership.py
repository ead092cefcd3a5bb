"""Coming into a room and going out of it."""

from euchre_sentences import Sentence
from euchre_server.rooms import events as e
from euchre_server.rooms import host, naming, screens
from euchre_server.rooms.people import Member, People
from euchre_server.rooms.room import Room
from euchre_server.venue.context import Context
from euchre_server.venue.presence import Guest
from euchre_server.venue.refusal import Refusal

NAMED_SPECTATORS = 100  # Any more are the crowd.


def arrive(room: Room, guest: Guest, context: Context) -> list[e.Event]:
    people = room.people
    number = people.find(guest.player)
    if number is not None and people.members[number].link == guest.link:
        return []
    if number is not None and guest.is_resuming and _is_elsewhere(people.members[number], guest):
        raise Refusal("replaced", Sentence("refusal-open-elsewhere"))
    if (guest.screen_of or guest.player) in people.banned:
        raise Refusal("removed", Sentence("dismissed-removed"))
    if guest.screen_of is not None:
        return screens.connect(room, guest)
    events: list[e.Event] = [*map(e.InvitationUsed, screens.invitations_for(people, guest))]
    if not people.has_place(number):
        _admit_spectator(room, number, guest, context)

    if number is None:
        number = room.departed.get(guest.player)
        if number is None and people.host is not None and not space_for(room):
            return [*events, e.JoinedCrowd(guest.link.node)]
        number = people.next_member if number is None else number
    events += naming.arrival(room, number, guest)
    events += host.on_arrival(people, number, guest.is_program)
    if room.status == "playing" and not people.is_attended:
        events.append(e.ClockRestarted())
    return events


def space_for(room: Room) -> int:
    """Returns how many more spectators the log will name.

    A room that is closed to newcomers names everyone, so that it knows them when they come back.
    """
    if not room.settings.newcomers:
        return NAMED_SPECTATORS
    return max(0, NAMED_SPECTATORS - len(room.people.spectators))


def leave(room: Room, sender: int) -> list[e.Event]:
    events: list[e.Event] = [e.Left(sender, "left")]
    rest = room.people.without(sender)
    if sender == room.people.host and (heir := host.next_host(rest)) is not None:
        events.append(host.pass_on(rest, heir))
    return events


def require_person(people: People, number: int) -> None:
    """Refuses to give a seat, a place or the host's role to a screen, or to someone gone."""
    if number not in people.members:
        raise Refusal("no_such_member", Sentence("refusal-person-gone"))
    if number in people.screens:
        raise screens.only_a_screen()


def dismiss_spectators(room: Room) -> list[e.Event]:
    """Sends out those without a seat, if the room is closed to spectators."""
    if room.settings.spectators:
        return []
    people = room.people
    seatless = (n for n in people.members if not people.has_place(n) and n not in people.screens)
    events: list[e.Event] = [e.Left(number, "closed") for number in seatless]
    return [*events, e.CrowdDismissed()] if people.crowd else events


def refuse_unless_returning(people: People, guest: Guest, why: Sentence) -> None:
    """Keeps a stranger out of a closed room, unless they may be one of its missing people.

    The host lets them in by a code. If a new address has locked the host out, the passphrase does.
    """
    if not people.missing:
        raise Refusal("room_closed", why)
    hosts = people.missing.keys() & {people.host, people.returning_host}
    is_locked_out = any(people.members[n].present_since < guest.address_made for n in hosts)
    has_asked = any(
        m.player == guest.player and m.claims is not None for m in people.members.values()
    )
    if not (is_locked_out or has_asked or screens.invitations_for(people, guest)):
        code = screens.spaced_code_of(guest.player)
        raise Refusal("room_closed", Sentence("refusal-closed-ask-host", code=code))


def _is_elsewhere(member: Member, guest: Guest) -> bool:
    """Says whether the member is connected from another client, which they opened more recently."""
    return member.link is not None and guest.link.tab not in (member.link.tab, member.tab)


def _admit_spectator(room: Room, number: int | None, guest: Guest, context: Context) -> None:
    people = room.people
    is_invited = bool(screens.invitations_for(people, guest))
    if number is None and not (room.settings.newcomers or is_invited or people.host is None):
        refuse_unless_returning(people, guest, Sentence("refusal-closed-to-newcomers"))
    if not room.settings.spectators and None not in people.next_seats:
        refuse_unless_returning(people, guest, Sentence("refusal-no-seat-or-spectators"))
    can_sit = room.status != "playing" and None in people.seats
    watching = len(people.spectators) - (number in people.spectators) + sum(people.crowd.values())
    if people.host is not None and watching >= context.policy.max_spectators + can_sit:
        raise Refusal("room_full", Sentence("refusal-room-full"))
