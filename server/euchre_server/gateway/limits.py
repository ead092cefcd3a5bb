"""Every limit on clients. The defaults leave room for a whole club behind one address."""

from ipaddress import IPv4Network, IPv6Network, ip_network
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, Field
from pydantic_settings import NoDecode

from euchre_protocol.codec import MAX_BYTES, MAX_DEPTH


def _networks(given: object) -> object:
    if not isinstance(given, str):
        return given
    return [ip_network(part, strict=False) for part in given.replace(",", " ").split()]


Networks = Annotated[list[IPv4Network | IPv6Network], NoDecode, BeforeValidator(_networks)]


class Limits(BaseModel):
    no_rate_limits: bool = Field(
        default=False,
        description="Lift the limits on rates, on each address and on lag, for load tests.",
    )
    trusted_proxies: Networks = Field(
        default=[], description="Addresses or networks whose X-Forwarded-For is believed."
    )
    max_frame_bytes: int = Field(default=MAX_BYTES, ge=1024, description="Bytes in one message.")
    max_nesting: int = Field(
        default=MAX_DEPTH, ge=3, le=256, description="Depth of lists and maps."
    )
    max_buffered_bytes: int = Field(
        default=131072, ge=16384, description="Unsent bytes before a slow reader is dropped."
    )
    hello_seconds: float = Field(default=10, gt=0, description="Time allowed to say hello.")
    messages_per_minute: int = Field(default=600, ge=1, description="On one connection.")
    chats_per_minute: int = Field(
        default=20, ge=1, description="Chat lines and reactions, on one connection."
    )
    room_chats_per_minute: int = Field(
        default=120, ge=1, description="Chat lines and reactions, in one room on one node."
    )
    connections_per_address: int = Field(default=500, ge=1, description="Open at once.")
    rooms_per_hour: int = Field(default=300, ge=1, description="New rooms from one address.")
    guesses_per_hour: int = Field(default=200, ge=1, description="Wrong codes from one address.")
    passphrases_per_hour: int = Field(
        default=30, ge=1, description="Wrong passphrases from one address."
    )
    lists_per_minute: int = Field(
        default=1200, ge=1, description="Requests for the open tables, from one address."
    )
    analyses_per_hour: int = Field(
        default=600, ge=1, description="Deals coached and files opened, from one address."
    )
    work_ms_per_second: float = Field(
        default=100, gt=0, description="Server time for one address's commands, moves excepted."
    )
    max_spectators: int = Field(default=2000, ge=0, description="In one room.")
    max_rooms: int = Field(default=10000, ge=1, description="In use on one node.")
    max_lag_ms: float = Field(
        default=50, gt=0, description="Lasting event-loop lag at which new rooms are turned away."
    )
