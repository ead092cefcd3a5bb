"""A replay as the server holds it: pickled, so that its size is known and deals unpack singly."""

import pickle
from collections.abc import Callable
from typing import Any, NamedTuple, Self, TypeVar

from euchre_protocol.review import Outline
from euchre_server.review.egn import read_egn
from euchre_server.review.replay import ReplayDeal, replay_of
from euchre_server.review.views import outline_view
from euchre_server.venue.refusal import Refusal
from euchre_server.venue.transcript import Transcript

_Result = TypeVar("_Result")


class PackedReplay(NamedTuple):
    outline: Outline
    whole: bytes
    deals: list[bytes]

    @classmethod
    def read(cls, source: bytes | Transcript, key: str) -> Self:
        """For the worker: it replays every deal."""
        replay = read_egn(source) if isinstance(source, bytes) else replay_of(source)
        deals = [pickle.dumps(deal) for deal in replay.deals]
        return cls(outline_view(replay, key), pickle.dumps(replay), deals)

    @property
    def size(self) -> int:
        """In bytes, with an estimate for the outline."""
        return len(self.whole) + sum(len(deal) + 2000 for deal in self.deals) + 8000

    def deal(self, number: int, alternative: int | None = None) -> ReplayDeal:
        try:
            deal: ReplayDeal = pickle.loads(self.deals[number])
            return deal if alternative is None else deal.alternatives[alternative]
        except IndexError:
            raise Refusal("no_such_deal", "This game has no such deal.") from None

    def apply(self, function: Callable[..., _Result], *args: Any) -> _Result:
        """For the worker: calls `function` with the whole `Replay`, and then `args`."""
        return function(pickle.loads(self.whole), *args)
