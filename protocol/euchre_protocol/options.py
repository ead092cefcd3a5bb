"""What a host chooses: the rules of the game, and how the table runs."""

from typing import Annotated, Literal

from pydantic import ConfigDict, Field

from euchre_protocol.vocabulary import BotLevel, Model


class Rules(Model):
    """The rules of play. A field left out has its default."""

    # A misspelt rule must not quietly start a different game.
    model_config = ConfigDict(extra="forbid")

    game: Literal["euchre", "bid"] = "euchre"
    players: Literal[2, 3, 4, 6] = 4
    target: Literal[5, 7, 10, 11, 15, 20, 25, 32, 52] = 10
    stick_the_dealer: bool = True
    canadian_loner: bool = False
    loner_lead: Literal["left_of_dealer", "left_of_loner"] = "left_of_dealer"
    deck: Literal[24, 28, 32, 48] = 24
    hand_size: Literal[5, 7] = 5
    must_hold_trump: bool = False
    no_trump: bool = False
    farmers_hand: Literal["none", "redeal", "swap"] = "none"
    joker: bool = False
    partners_best: bool = False
    defend_alone: bool = False
    loner_euchred_points: Literal[2, 4] = 2
    win_by_two: bool = False
    deals: Annotated[int, Field(ge=1, le=32)] | None = None

    @property
    def is_four_handed(self) -> bool:
        return self.game == "euchre" and self.players == 4


Seconds = Annotated[int, Field(ge=1, le=600)]


class Settings(Model):
    """How the table runs. Unlike the rules, these may change during a game."""

    speed: Literal["relaxed", "normal", "fast"] = "normal"
    hints: bool = True
    bots: Annotated[list[BotLevel], Field(min_length=2, max_length=6)] = Field(
        default=["expert"] * 4,
        description="By seat: the level of a bot that plays there. The server cuts the list to "
        "the table's size, or repeats its last level.",
    )
    cover_after: Seconds | None = Field(
        default=60,
        description="Seconds that another player waits for someone who is away before a bot "
        "covers. Nil: only when asked.",
    )
    turn_clock: Seconds | None = Field(
        default=None, description="Seconds for a move, after which a bot makes it. Nil: no clock."
    )
    newcomers: bool = Field(default=True, description="May people who are not here yet join?")
    spectators: bool = Field(default=True, description="May people without a seat watch a game?")
    listed: bool = Field(
        default=False, description="Is the table offered to strangers? Listing it turns `chat` off."
    )
    chat: bool = Field(default=True, description="May people type lines? Reactions are always on.")
