"""Everything that a client may send."""

from typing import Annotated, Literal

from pydantic import Field

from euchre_protocol.challenge import ChallengeCode, ChallengeCommand
from euchre_protocol.devices import DeviceCommand
from euchre_protocol.editor import EditorCommand
from euchre_protocol.league import LeagueCode
from euchre_protocol.league_commands import LeagueCommand
from euchre_protocol.lesson import AskLesson
from euchre_protocol.night import Plan
from euchre_protocol.night_commands import NightCommand
from euchre_protocol.open_tables import ListTables
from euchre_protocol.options import Rules, Settings
from euchre_protocol.profile import AskProfile, Forget
from euchre_protocol.puzzle import PuzzleCommand
from euchre_protocol.review import ReviewCommand
from euchre_protocol.room_commands import RoomCommand
from euchre_protocol.schedule import AskSchedule
from euchre_protocol.vocabulary import (
    MAX_PASSPHRASE_LENGTH,
    Command,
    Model,
    Name,
)


class Hello(Model):
    """The first message of every connection. Answered by `welcome`.

    A token that no server could have issued is replaced by a new one. While the store is down, an
    added device's token gets `unavailable`, and the socket is closed.

    In a room that knows the player, `name` replaces only a name that the same device's earlier
    `hello` gave. Otherwise use `rename`.

    A `screen` leaves its player their seat. It can only `join`, `leave` and look, and is kept out
    if its player was removed. A room holds eight.
    """

    type: Literal["hello"] = "hello"
    protocol: int
    name: Name | None = None
    token: Annotated[str, Field(max_length=128)] | None = None
    passphrase: Annotated[str, Field(max_length=MAX_PASSPHRASE_LENGTH)] | None = Field(
        default=None, repr=False, description="The server's, if it has one."
    )
    screen: bool = Field(default=False, description="A television of this token's player.")
    program: bool = Field(
        default=False, description="Marks this member's seat for good, and keeps them off boards."
    )
    edits: bool = Field(
        default=False,
        description="This client can apply a patch's `edits`, and read a night's patches as "
        "`{type: 'deflated', patch, own?}`. The bytes of each `patch` continue one raw DEFLATE "
        "stream, which lasts as long as the connection, and inflate to one `patch` message. "
        "`own` holds more of its `changes`: those that only this viewer is sent.",
    )
    tab: Annotated[str, Field(max_length=64)] | None = Field(
        default=None, description="Random, and the same on each of this client's connections."
    )


class Ping(Model):
    """Asks for a `pong`, to tell a quiet table from a dead connection."""

    type: Literal["ping"] = "ping"


class Create(Command):
    """Opens a room, with the sender as its host in seat 0; or with `night`, a game night.

    It sends a `snapshot`. A repeat finds the same room for ten minutes. With `night`, `rules.deals`
    is the length of a round: eight, unless they give only a `target`. An organiser may add a
    `league`.

    With `challenge`, the game has already begun, and someone who began earlier gets that room back.
    Of `settings`, only `speed` is used. `rules` are read only for a `new` challenge: they must be
    four-handed, and mean eight deals if they name neither `deals` nor `target`. An attempt takes
    `act`, `claim`, `skip`, `rename`, `choose_face`, a `configure` of `speed`, and `leave`, which
    keeps the seat. It refuses the rest with `wrong_kind_of_room`.
    """

    type: Literal["create"] = "create"
    rules: Rules | None = None
    settings: Settings | None = None
    night: Plan | None = None
    challenge: ChallengeCode | None = Field(
        default=None,
        description="Begins an attempt at this one, or with `new` at one with `rules`.",
    )
    off_board: bool = Field(default=False, description="Keeps that attempt off the board.")
    league: LeagueCode | None = None


class Join(Command):
    """Enters a room, or asks for a fresh snapshot of it.

    `room` is a code in any case or spacing, or a link. A player gets their seat back, and anyone
    else watches. With `spectators` off, a newcomer may join while a bot has a seat, and is
    `outside` until they are dealt in.

    With `spectators` or `newcomers` off, a screen is refused with `screen_not_admitted`, unless its
    player is the host. So is a ninth screen, or a removed one. That error's message has six digits.
    Join again every few seconds, until the host has sent them in `admit_screen`.
    """

    type: Literal["join"] = "join"
    room: Annotated[str, Field(max_length=300)]
    resume: bool = Field(
        default=False, description="An automatic return, which gives way to a newer `tab`."
    )


class Hint(Command):
    """Asks what a bot would do in the sender's place. Answered by `advice`."""

    type: Literal["hint"] = "hint"


class AskPosition(Command):
    """Asks, for the seat to act, what a bot in the arena would be sent. Answered by `position`."""

    type: Literal["position"] = "position"


ClientMessage = Annotated[
    Hello
    | Ping
    | Create
    | Join
    | Hint
    | AskPosition
    | ListTables
    | AskLesson
    | AskSchedule
    | AskProfile
    | Forget
    | RoomCommand
    | NightCommand
    | ChallengeCommand
    | LeagueCommand
    | ReviewCommand
    | EditorCommand
    | PuzzleCommand
    | DeviceCommand,
    Field(discriminator="type"),
]
