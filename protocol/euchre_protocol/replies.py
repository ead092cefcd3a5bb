"""Everything that the server may send."""

from typing import Annotated, Any, Literal

from pydantic import Field, OnErrorOmit

from euchre_protocol.challenge import ChallengeReply
from euchre_protocol.devices import DeviceReply
from euchre_protocol.editor import EditorReply
from euchre_protocol.events import TableEvent
from euchre_protocol.league import LeagueReply
from euchre_protocol.lesson import Lesson
from euchre_protocol.open_tables import Tables
from euchre_protocol.profile import Profile
from euchre_protocol.puzzle import PuzzleReply
from euchre_protocol.review import ReviewReply
from euchre_protocol.schedule import Schedule
from euchre_protocol.sentence import Sentence
from euchre_protocol.view import Fields, View
from euchre_protocol.vocabulary import MemberId, Model, Time


class Welcome(Model):
    """Answers `hello`."""

    type: Literal["welcome"] = "welcome"
    protocol: int
    token: str = Field(description="The player's secret identity. Send it in every later hello.")
    public_url: str | None = Field(description="Where room links should point, if it is set.")
    build: str = Field(description="Changes whenever the web page does.")
    time: Time
    wrong_passphrase: bool = Field(
        default=False, description="The hello's was wrong. Each use of it counts as a guess."
    )
    signed_out: bool = Field(
        default=False, description="The hello's token was signed out, so this is a new player's."
    )
    bots_warming_up: bool = Field(
        default=False, description="This node is compiling its bots, so `casual` stands in."
    )


class Pong(Model):
    """Answers `ping`."""

    type: Literal["pong"] = "pong"
    version: int | None = Field(description="Of the room that this connection is in.")
    available: bool = Field(description="False while the server cannot store moves.")
    time: Time
    public_url: str | None = Field(default=None, description="As in `welcome`. It may change.")
    bots_warming_up: bool = Field(default=False, description="As in `welcome`.")
    bots_hurried: bool = Field(
        default=False, description="This node lately had a cheaper level move a bot in this room."
    )


class Snapshot(Model):
    """The whole view. It may come at any time, and replaces what the client holds."""

    type: Literal["snapshot"] = "snapshot"
    room: str
    version: int
    member: MemberId = Field(description="Who the viewer is in this room.")
    view: View


class Patch(Model):
    """Applies to the view at version `since`. On any other version, join again."""

    type: Literal["patch"] = "patch"
    since: int
    version: int
    changes: Fields = Field(description="The fields of the view that differ, each whole.")
    edits: Fields = Field(
        default={},
        description="Only if `hello` asked for them: an edit for `night` or `night_games`, which "
        "are large. A move to another table then comes as a patch too. The edit `[value]` replaces "
        "the old value, and a whole number is added to it. For a map, `{key: edit}` edits those "
        "keys. For a list, `{pieces}` are joined: `[start, count]` copies old items, "
        "`[start, count, edit]` also edits each of them, and `[value]` is one new item.",
    )
    events: list[OnErrorOmit[TableEvent]]


class Advice(Model):
    """Answers `hint`. Nothing has been played."""

    type: Literal["advice"] = "advice"
    id: str
    turn: int
    action: str
    reason: str
    reason_sentences: list[Sentence]


class Position(Model):
    """Answers `position`."""

    type: Literal["position"] = "position"
    id: str
    turn: int = Field(description="For the `act` that follows.")
    position: dict[str, Any] = Field(description="As in the manual's Writing a bot.")


class Identity(Model):
    """What another device left with `offer_identity`."""

    type: Literal["identity"] = "identity"
    id: str
    token: str | None = Field(description="For later hellos. Nil if the sender is that player.")
    parcel: str


class Ack(Model):
    """The command is stored. This follows the patch that shows its effect."""

    type: Literal["ack"] = "ack"
    id: str


class Error(Model):
    """Refused, and nothing changed; but after `unavailable`, send the same command again."""

    type: Literal["error"] = "error"
    id: str | None = None
    code: str
    message: str = Field(description="In English.")
    sentence: Sentence | None = Field(default=None, description="Nil if only programs cause it.")


Dismissal = Literal["replaced", "removed", "left", "closed"]


class Dismissed(Model):
    """This connection is out of the room. Do not join again unless the person asks to.

    The reason `replaced` means that a newer connection of the same player has entered the room.
    """

    type: Literal["dismissed"] = "dismissed"
    reason: Dismissal
    message: str = Field(description="In English.")
    sentence: Sentence


ServerMessage = Annotated[
    Welcome
    | Pong
    | Snapshot
    | Patch
    | Advice
    | Position
    | Ack
    | Error
    | Dismissed
    | Identity
    | DeviceReply
    | ChallengeReply
    | Profile
    | Tables
    | LeagueReply
    | Lesson
    | Schedule
    | EditorReply
    | PuzzleReply
    | ReviewReply,
    Field(discriminator="type"),
]
