"""The legal actions that are worth a thought.

Leaving out the rest saves search, and keeps a bot from the kinds of mistake that make a person lose
faith in a partner, however the play-outs happen to fall.
"""

from euchre_server.bots.any_table.bidding import is_plausible
from euchre_server.bots.any_table.cards import TRUMPS, beating, lowest, suit_of
from euchre_server.bots.any_table.encoding import encode_action
from euchre_server.bots.any_table.play import lowest_equal, opponents_waiting, should_hold, threats
from euchre_server.bots.any_table.state import DISCARD, PLAY, State, allies
from euchre_server.bots.position import Position
from euchre_server.engine import Action, Verb
from euchre_server.engine.actions import ALONE


def options(position: Position, state: State) -> list[Action]:
    is_sensible = {PLAY: _is_sensible_card, DISCARD: _is_sensible_discard}.get(
        state.phase, is_plausible
    )
    return [
        action
        for action in position.legal
        if is_sensible(state, encode_action(state, action))
        and not is_needless_loner(position, action)
    ]


def is_needless_loner(position: Position, action: Action) -> bool:
    """A march with partners would win the game too."""
    is_loner = action == ALONE or (action.alone and action.verb is not Verb.BID)
    return is_loner and position.wins_game(position.board.rules.variant.march)


def _is_sensible_discard(state: State, card: int) -> bool:
    hand = state.hands[state.seat]
    return card == lowest(hand & (hand if card & TRUMPS else suit_of(card)))


def _is_sensible_card(state: State, card: int) -> bool:
    if not state.led:
        return card == lowest_equal(state, card)
    hand, winners = state.hands[state.seat], beating(state.best, state.copies)
    cards = hand & state.led or hand
    if not card & winners:
        # Of a suit's losing cards only the lowest, and a trump only when there is nothing else.
        losers = cards & ~winners
        return card == lowest(losers & (losers if card & TRUMPS else suit_of(card)))
    is_allys = allies(state) >> state.winner & 1
    if is_allys and cards & ~winners and _has_won(state):
        return False
    if not threats(state) & beating(lowest(cards & winners), state.copies) & suit_of(card):
        return card == lowest(cards & winners)
    return card == lowest_equal(state, card)


def _has_won(state: State) -> bool:
    """The best card so far cannot be beaten, or tops its suit on the first trick."""
    out = threats(state)
    if not opponents_waiting(state) or not out & beating(state.best, state.copies):
        return True
    is_top = not out & beating(state.best, state.copies) & suit_of(state.best)
    return is_top and not state.tricks_played and should_hold(state, state.best, out)
