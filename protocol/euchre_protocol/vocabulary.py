"""The small values that messages and views are made of."""

import unicodedata
from typing import Annotated, Final, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field
from pydantic_core import PydanticCustomError

PROTOCOL: Final = 2
MAX_NAME_LENGTH: Final = 24
MAX_CHAT_LENGTH: Final = 200
MAX_PASSPHRASE_LENGTH: Final = 256

Seat = Annotated[int, Field(ge=0, le=5, description="From 0, clockwise.")]
Side = Annotated[int, Field(ge=0, le=2, description="Whoever scores together.")]
MemberId = Annotated[int, Field(ge=0, description="Stands for one person within one room.")]
Card = Annotated[str, Field(description="A rank of 789TJQKA and a suit of cdhs, or B, the joker.")]
BySide = Annotated[list[int], Field(min_length=2, max_length=3)]
Face = Annotated[int, Field(ge=0, le=255, description="The number of one of the page's portraits.")]
BySeat = Annotated[list[int], Field(min_length=2, max_length=6)]
Time = Annotated[int, Field(description="Milliseconds since 1970, by the server's clock.")]

Hex256 = Annotated[str, Field(pattern="^[0-9a-f]{64}$", description="32 bytes, in hex.")]

Status = Literal["lobby", "playing", "finished"]
Suit = Literal["c", "d", "h", "s"]
Trump = Literal["c", "d", "h", "s", "nt", "low"]
BotLevel = Literal["casual", "strong", "expert"]
Reaction = Literal["nice", "thanks", "oops", "wow", "laugh", "good_game"]


class Model(BaseModel):
    """Unknown fields are ignored, so that either side can be newer than the other."""

    model_config = ConfigDict(frozen=True, strict=True)


class Command(Model):
    """A request that ends in exactly one `ack` or `error` with the same `id`."""

    id: Annotated[str, Field(max_length=64)]


# Controls, and the marks that would reverse the text around a name. Joiners stay: emoji and
# several scripts need them.
_UNPRINTED = dict.fromkeys(
    [*range(0x20), *range(0x7F, 0xA0), *range(0x202A, 0x202F), *range(0x2066, 0x206A)], " "
)


def one_line(limit: int) -> AfterValidator:
    def tidy(text: str) -> str:
        line = " ".join(unicodedata.normalize("NFC", text).translate(_UNPRINTED).split())
        if len(line) > limit:
            raise PydanticCustomError("too_long", "Use at most {n} characters", {"n": limit})
        visible = any(
            unicodedata.category(character) != "Cf" for character in line.replace(" ", "")
        )
        return line if visible else ""

    return AfterValidator(tidy)


Name = Annotated[
    str, one_line(MAX_NAME_LENGTH), Field(json_schema_extra={"maxLength": MAX_NAME_LENGTH})
]
ChatText = Annotated[
    str, one_line(MAX_CHAT_LENGTH), Field(json_schema_extra={"maxLength": MAX_CHAT_LENGTH})
]
