"""Finds the choices that a player made for themselves in a finished game."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from euchre_server.bots.position import Position, position_in
from euchre_server.engine import Action, Phase
from euchre_server.review.replay import Playthrough, replay_of
from euchre_server.rooms.claims import can_claim, played_out
from euchre_server.venue.transcript import Transcript


class Choice(NamedTuple):
    step: int
    position: Position
    action: Action


class OwnDeal(NamedTuple):
    number: int
    playthrough: Playthrough
    choices: list[Choice]


def own_deals(transcript: Transcript, members: Collection[int]) -> list[OwnDeal]:
    """Returns the deals that these members were dealt into, unless a bot made all their choices."""
    deals = []
    for number, deal in enumerate(replay_of(transcript).deals):
        for seat, sitter in enumerate(transcript.deals[number].players):
            if sitter.credited.member in members:
                choices = [*choices_in(deal.playthrough, seat)]
                own = [choice for choice in choices if choice.step not in deal.covered]
                if own or not choices:
                    deals.append(OwnDeal(number, deal.playthrough, own))
    return deals


def choices_in(playthrough: Playthrough, seat: int) -> Iterator[Choice]:
    """Leaves out forced moves, a call made blind, and the cards that a claim played out."""
    actions = playthrough.actions
    for step, (game, action) in enumerate(zip(playthrough.games(), actions, strict=False)):
        position = position_in(game)
        if can_claim(position.observation) and actions[step:] == tuple(played_out(game.deal)):
            return
        is_blind = position.board.phase is Phase.BLIND_CALL
        if position.seat == seat and len(position.legal) > 1 and not is_blind:
            yield Choice(step, position, action)
