"""Duplicate play: the same cards with A on each side in turn, so that luck mostly cancels."""

from collections.abc import Iterator
from random import Random

from euchre_server.arena.teams import Team
from euchre_server.bots.position import position_in
from euchre_server.engine import Deal, DealResult, Game, Rules

# Two bots that never call would go on for ever where the dealer is not stuck.
_LONGEST_GAME = 500  # Deals.


def duplicate_deals(
    a: Team, b: Team, rules: Rules, seed: int, count: int
) -> Iterator[list[DealResult]]:
    """Each at no score. Its results are by the side that `a` played, with `b` on the others."""
    cards = Random(f"deals {seed}")
    for number in range(count):
        game = Game.opening(Deal.shuffled(number % rules.players, cards, rules))
        plays = (
            _play_deal(game, _by_side(a, b, rules, side), Random(f"bots {seed} {number}"))
            for side in rules.shape.sides
        )
        yield [play.result for play in plays if play.result]


def duplicate_games(a: Team, b: Team, rules: Rules, seed: int, count: int) -> Iterator[Team | None]:
    """Each winner, or None for a tie. Games share their shuffles until A has had each side."""
    for number in range(count):
        series, side = divmod(number, len(rules.shape.sides))
        teams = _by_side(a, b, rules, side)
        cards, random = Random(f"game {seed} {series}"), Random(f"game bots {seed} {series}")
        game = Game.opening(Deal.shuffled(series % rules.players, cards, rules))
        for _ in range(_LONGEST_GAME):
            game = _play_deal(game, teams, random)
            if game.is_over:
                break
            game = game.next_deal(cards.sample(rules.pack, len(rules.pack)))
        yield None if game.winner is None else teams[game.winner]


def _by_side(a: Team, b: Team, rules: Rules, side_of_a: int) -> list[Team]:
    return [a if side == side_of_a else b for side in rules.shape.sides]


def _play_deal(game: Game, teams: list[Team], random: Random) -> Game:
    while game.deal.to_act is not None:
        position = position_in(game)
        game = game.apply(teams[position.side].choose(position, random))
    return game
