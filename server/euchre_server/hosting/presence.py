"""Keeps who the log says is connected in line with who really is."""

from collections.abc import Collection, Set

from euchre_server.hosting.audience import Viewer
from euchre_server.nights.events import Event
from euchre_server.rooms import events as e
from euchre_server.rooms.people import People


def corrections(
    people: People, viewers: Collection[Viewer], node: str, dead_nodes: Set[str]
) -> list[Event]:
    """Worked out from the present alone, so a goodbye that was never stored is made good later."""
    members = people.members
    events: list[Event] = []
    for viewer in viewers:
        number, guest = viewer.member, viewer.guest
        if members[number].link is None:  # Given up for dead while this node was cut off.
            events.append(e.Arrived(number, guest.player, members[number].name, guest.link))
    here = {viewer.guest.link for viewer in viewers}
    for number, member in members.items():
        link = member.link
        if link and (link.node in dead_nodes or (link.node == node and link not in here)):
            events.append(e.Disconnected(number))
    return events
