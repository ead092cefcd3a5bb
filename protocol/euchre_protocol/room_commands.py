"""The commands that change an ordinary room. A game night takes most of them too."""

from typing import Annotated, Literal

from pydantic import Field

from euchre_protocol.options import Rules, Settings
from euchre_protocol.returning import AnswerReturn, AskToReturn
from euchre_protocol.vocabulary import (
    ChatText,
    Command,
    Face,
    Hex256,
    MemberId,
    Name,
    Reaction,
    Seat,
)


class Leave(Command):
    """Gives up the seat and the room for good."""

    type: Literal["leave"] = "leave"


class Rename(Command):
    """Changes the sender's name. One that the room already has gets a number, as in "Bob (2)"."""

    type: Literal["rename"] = "rename"
    name: Name


class ChooseFace(Command):
    """Changes the picture beside the sender's name."""

    type: Literal["choose_face"] = "choose_face"
    face: Face | None


class Sit(Command):
    """Takes an empty or a bot's seat: at once, or during a game from the next deal."""

    type: Literal["sit"] = "sit"
    seat: Seat


class Stand(Command):
    """Gives up the seat, or the one that the sender was to take at the next deal, and watches."""

    type: Literal["stand"] = "stand"


class Cover(Command):
    """Any player, or the host. Lets a bot play for someone who is away, until they return."""

    type: Literal["cover"] = "cover"
    seat: Seat


class SwapSeats(Command):
    """Host only. Exchanges two seats: at once, or during a game from the next deal."""

    type: Literal["swap_seats"] = "swap_seats"
    first: Seat
    second: Seat


class DrawPartners(Command):
    """Host only. Seats the players at random: at once, or during a game from the next deal."""

    type: Literal["draw_partners"] = "draw_partners"


class HandSeat(Command):
    """Host only. Gives a spectator the seat of a bot or of someone away; nil frees the seat."""

    type: Literal["hand_seat"] = "hand_seat"
    seat: Seat
    member: MemberId | None


class SamePerson(Command):
    """Host only. Counts a member's results with those of the member `was`; nil undoes it.

    Two members who play at the same time are refused with `different_people`.
    """

    type: Literal["same_person"] = "same_person"
    member: MemberId
    was: MemberId | None


class MakeHost(Command):
    """Host only. Passes the role to someone who is here."""

    type: Literal["make_host"] = "make_host"
    member: MemberId


class Remove(Command):
    """Host only. Sends someone out of the room, erases their chat, and keeps their token out.

    Their screens go too. It also works on someone who has left, while the chat has a line of
    theirs. Someone who stands in for the host cannot remove the host.
    """

    type: Literal["remove"] = "remove"
    member: MemberId


class Readmit(Command):
    """Host only. Undoes a `remove`. `member` is as in the view's `removed`.

    That person may then come back, even into a closed room.
    """

    type: Literal["readmit"] = "readmit"
    member: MemberId | None


class AdmitScreen(Command):
    """Host only. Lets in whoever was told this code by `screen_not_admitted` or `room_closed`."""

    type: Literal["admit_screen"] = "admit_screen"
    code: Annotated[str, Field(pattern="^[0-9]{6}$")]


class Configure(Command):
    """Host only. `rules` replaces the rules, between games. `settings` changes the fields given.

    Another `game` or number of `players` returns a finished game's room to the lobby, and whoever
    no longer has a seat watches. Turning `listed` on erases the chat and turns `chat` off, whatever
    the same command says.
    """

    type: Literal["configure"] = "configure"
    rules: Rules | None = None
    settings: Settings | None = None


class PinCall(Command):
    """Host only. Pins the link to a voice or video call, as the view's `call`; nil removes it.

    The server takes the link out of any text around it, and refuses all but https with `bad_link`.
    A listed table refuses it with `listed`, and listing a table removes its call.
    """

    type: Literal["pin_call"] = "pin_call"
    link: Annotated[str, Field(max_length=1000)] | None = Field(repr=False)


class Start(Command):
    """Host only. Deals the first cards, with bots in the empty seats."""

    type: Literal["start"] = "start"


class Rematch(Command):
    """Any player, or the host. Starts another game."""

    type: Literal["rematch"] = "rematch"
    rotate: bool = Field(default=False, description="Changes everyone's partner.")
    losers_out: bool = Field(
        default=False, description="The losers give their seats to those who have waited longest."
    )


class Abandon(Command):
    """Host only. Returns to the lobby, from a game in play or a finished one."""

    type: Literal["abandon"] = "abandon"


class Act(Command):
    """Makes a move. `turn` is the view's, so that a late move cannot land on a later turn."""

    type: Literal["act"] = "act"
    turn: int
    action: Annotated[str, Field(max_length=64)]


class Claim(Command):
    """Takes the remaining tricks, if the view says `can_claim`. The server plays the cards out."""

    type: Literal["claim"] = "claim"
    turn: int


class Skip(Command):
    """Ends this turn's pause, for the only person at a table, once they have no card to play."""

    type: Literal["skip"] = "skip"
    turn: int


class Contribute(Command):
    """Adds the sender's own randomness to the shuffle that `next_commitment` stands for."""

    type: Literal["contribute"] = "contribute"
    commitment: Hex256
    contribution: Hex256


class Chat(Command):
    """Says one line to the room. It needs `settings.chat`."""

    type: Literal["chat"] = "chat"
    text: ChatText


class React(Command):
    """Shows a quick reaction, which is not kept."""

    type: Literal["react"] = "react"
    reaction: Reaction


RoomCommand = (
    Leave
    | Rename
    | ChooseFace
    | Sit
    | Stand
    | Cover
    | SwapSeats
    | DrawPartners
    | HandSeat
    | SamePerson
    | AskToReturn
    | AnswerReturn
    | MakeHost
    | Remove
    | Readmit
    | AdmitScreen
    | Configure
    | PinCall
    | Start
    | Rematch
    | Abandon
    | Act
    | Claim
    | Skip
    | Contribute
    | Chat
    | React
)
