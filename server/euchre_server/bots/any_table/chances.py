"""The chance of winning a game from a score, between equal sides. It loads no numba."""

from math import exp, sqrt

from euchre_server.engine import Rules
from euchre_server.engine.scoring import Score, ends_game

_EUCHRE_SWING = 1.5
_LOGISTIC = 1.7  # Makes the logistic curve follow the normal one.


def chance_of_winning(rules: Rules, score: Score, deals_played: int, dealing_side: int) -> float:
    """For side 0, before a deal. The deal passes round, so who has it is left out."""
    return chances(rules, score, deals_played)[0]


def chances(rules: Rules, score: Score, deals_played: int) -> list[float]:
    """By side. A lead is weighed against how far the deals that remain could swing it."""
    if ends_game(rules, score, deals_played):
        odds = [float(points == max(score)) for points in score]
    else:
        if rules.deals is None:
            deals_left = max((rules.target - max(score)) / _pace(rules), 1)
        else:
            deals_left = rules.deals - deals_played
        swing = deal_swing(rules) * sqrt(deals_left)
        odds = [exp(_LOGISTIC * (points - max(score)) / swing) for points in score]
    return [each / sum(odds) for each in odds]


def deal_swing(rules: Rules) -> float:
    """Roughly, the standard deviation of the gap between two sides' points for a deal."""
    return 2 + rules.tricks / 2 if rules.game == "bid" else _EUCHRE_SWING


def stakes_scale(rules: Rules) -> float:
    """How many of this game's points matter as much as one does in four-handed Euchre."""
    return deal_swing(rules) / _EUCHRE_SWING


def _pace(rules: Rules) -> float:
    """Roughly, the leading side's points for a deal."""
    return 0.45 * rules.tricks if rules.game == "bid" else 0.85
