"""Duplicate play: the same cards twice, with the teams swapped, so that luck mostly cancels."""

from collections.abc import Iterator
from random import Random

from euchre_server.arena.teams import Team
from euchre_server.bots import Position
from euchre_server.engine import Deal, DealResult, Game, Rules, observe
from euchre_server.engine.seats import team_of

# Two bots that never call would go on for ever where the dealer is not stuck.
_LONGEST_GAME = 500  # Deals.


def duplicate_deals(
    a: Team, b: Team, rules: Rules, seed: int, count: int
) -> Iterator[tuple[DealResult, DealResult]]:
    """Each at 0-0: first with `a` as team 0, then with `a` as team 1."""
    cards = Random(f"deals {seed}")
    for number in range(count):
        game = Game.opening(Deal.shuffled(number % 4, cards, rules))
        first, second = (
            _play_deal(game, teams, Random(f"bots {seed} {number}")).result
            for teams in ((a, b), (b, a))
        )
        assert first and second
        yield first, second


def duplicate_games(a: Team, b: Team, rules: Rules, seed: int, count: int) -> Iterator[Team | None]:
    """The winner of each, or None for a tie. Every two games share their shuffles."""
    for number in range(count):
        pair, swapped = divmod(number, 2)
        teams = (b, a) if swapped else (a, b)
        cards, random = Random(f"game {seed} {pair}"), Random(f"game bots {seed} {pair}")
        game = Game.opening(Deal.shuffled(pair % 4, cards, rules))
        for _ in range(_LONGEST_GAME):
            game = _play_deal(game, teams, random)
            if game.is_over:
                break
            game = game.next_deal(cards.sample(rules.pack, len(rules.pack)))
        yield None if game.winner is None else teams[game.winner]


def _play_deal(game: Game, teams: tuple[Team, Team], random: Random) -> Game:
    while (seat := game.deal.to_act) is not None:
        position = Position(observe(game.deal, seat), game.score, game.deals_played)
        game = game.apply(teams[team_of(seat)].choose(position, random))
    return game
