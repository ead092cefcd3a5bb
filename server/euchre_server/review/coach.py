"""Judges each choice by what its player could know. It loads numba, so only workers import it."""

from dataclasses import replace
from random import Random

from euchre_protocol.review import Option, Verdict
from euchre_sentences import Sentence, all_on_wire, paragraph
from euchre_server.bots import Position
from euchre_server.bots.chances import stakes_scale
from euchre_server.bots.expert import numbers_of
from euchre_server.bots.game.encoding import encode
from euchre_server.bots.hindsight import hindsight
from euchre_server.bots.levels import decide, has_solver, try_legal_actions
from euchre_server.bots.reasons import Contest, reason
from euchre_server.bots.reasons.speech import arguments_for
from euchre_server.bots.trials import Trials, gaps
from euchre_server.engine import Action, Deal, Game, Phase, Verb, observe
from euchre_server.engine.ranking import strength, suit_of
from euchre_server.engine.scoring import no_score
from euchre_server.review.replay import Playthrough

WORLDS = 600
SECOND_LOOK = 1800  # More worlds, for a choice that looks like a mistake in the first ones.
CLEAR_ERRORS = 3.0
# In points. A smaller gap may come from how the search models players, however many worlds it has.
SMALLEST_LOSS = 0.12


def analyse(playthrough: Playthrough) -> list[Verdict]:
    """Judges each real choice. The same playthrough always gets the same verdicts."""
    verdicts = []
    for step, (game, action) in enumerate(
        zip(playthrough.games(), playthrough.actions, strict=False)
    ):
        position = position_of(game, playthrough)
        if action.verb is Verb.PLAY and action.card in playthrough.guessed:
            break
        verdict = _judge_all(_positions_that_fit(playthrough, position), action, step)
        if verdict is None:
            continue
        if has_solver(game.rules) and playthrough.guessed.isdisjoint(_cards_that_matter(game.deal)):
            solved = hindsight(game.deal, position.score)
            for option in verdict["options"]:
                option["hindsight"] = solved[Action.parse(option["action"])]
        verdicts.append(verdict)
    return verdicts


def judge(position: Position, action: Action, step: int = 0) -> Verdict | None:
    """Values every legal action, or returns None if no deal fits what the seat has seen."""
    random = Random(f"{position.hand} {position.observation.history}")
    legal, chosen = position.legal, position.legal.index(action)
    looks: list[Trials] = []
    for worlds in (WORLDS, SECOND_LOOK):
        looks.append(try_legal_actions(position, worlds, random))
        if not looks[-1].worlds:
            return None
        trials = Trials.joined(looks)
        means = trials.points.mean(axis=0)
        best = chosen if means[chosen] >= means.max() - 1e-9 else int(means.argmax())
        if (loss := float(means[best] - means[chosen])) < _smallest_loss(position) / 2:
            break
    _, errors = gaps(trials.points, best)
    # Near the end of a game, giving up points can be the way to win it.
    hurts_chances = trials.payoffs[:, best].sum() > trials.payoffs[:, chosen].sum()
    why = []
    if (
        is_clear(position, loss, errors[chosen])
        and hurts_chances
        and not _is_the_hint(position, action)
    ):
        contest = Contest(trials.prospect(best), action, trials.prospect(chosen))
        why = why_better(position, legal[best], contest)
    options: list[Option] = [
        {
            "action": str(legal[column]),
            "points": round(float(means[column]), 2),
            "error": round(float(errors[column]), 3),
            "hindsight": None,
        }
        for column in sorted(range(len(legal)), key=lambda column: (column != best, -means[column]))
    ]
    return {
        "step": step,
        "seat": position.seat,
        "action": str(action),
        "options": options,
        "loss": round(loss, 2),
        "why": paragraph(why) or None,
        "why_sentences": all_on_wire(why),
    }


def is_clear(position: Position, loss: float, error: float) -> bool:
    """Whether a loss is too large to come from chance, or from how the search models players."""
    return loss >= max(_smallest_loss(position), CLEAR_ERRORS * error)


def _smallest_loss(position: Position) -> float:
    return SMALLEST_LOSS * stakes_scale(position.board.rules)


def why_better(position: Position, better: Action, contest: Contest) -> list[Sentence]:
    advice = Sentence("coach-better", **arguments_for(better, position.board))
    return [advice, *reason(position, better, contest)]


def play_out(start: Game, actions: tuple[Action, ...]) -> Playthrough:
    """After these actions experts finish the deal in every seat, each seeing only its own cards."""
    begun = Playthrough(start, actions)
    game = begun.end
    while game.deal.to_act is not None:
        actions += (decide("expert", position_of(game, begun)),)
        game = game.apply(actions[-1])
    return Playthrough(start, actions)


def position_of(game: Game, playthrough: Playthrough) -> Position:
    seen = observe(game.deal, game.deal.to_act)
    recorded = tuple(s for s in seen.secrets if playthrough.guessed.isdisjoint(s.action.cards))
    # A file may go on after its game is won, or start below zero, where only a set can lead.
    in_play = not game.is_over and (min(game.score) >= 0 or game.rules.game == "bid")
    score, deals_played = (game.score, game.deals_played) if in_play else (no_score(game.rules), 0)
    return Position(seen._replace(secrets=recorded), score, deals_played)


def _positions_that_fit(playthrough: Playthrough, position: Position) -> list[Position]:
    """Returns the seat's position, if it had a choice and its hand is known.

    Most files leave out the discard, and so one card of the hand on which a dealer bid. Then
    there is a position for each card that it could be, the weakest first.
    """
    board, unknown = position.board, playthrough.guessed.intersection(position.hand)
    unsure = position.seat in playthrough.unsure_bidders and board.phase is not Phase.PLAY
    if unsure or len(position.legal) == 1 or board.phase is Phase.BLIND_CALL:
        return []
    if not unknown:
        return [position]
    discards = {action.card for action in playthrough.actions if action.verb is Verb.DISCARD}
    is_dealers_bid = board.phase is Phase.ORDER and position.seat == board.dealer
    if not is_dealers_bid or len(unknown) > 1 or not unknown <= discards:
        return []
    trump, known = board.turned_up.suit, [card for card in position.hand if card not in unknown]
    cards = sorted(
        playthrough.guessed, key=lambda c: (suit_of(c, trump) == trump, strength(c, trump), c)
    )
    seen = (position.observation._replace(hand=(*known, card)) for card in cards)
    positions = (replace(position, observation=each) for each in seen)
    # A guessed card must not turn the hand into a farmer's hand, which has other choices.
    return [p for p in positions if {a.verb for a in p.legal} <= {Verb.PASS, Verb.ORDER}]


def _judge_all(positions: list[Position], action: Action, step: int) -> Verdict | None:
    """Returns the first position's verdict, flagged only if every position flags the action."""
    verdicts = (judge(position, action, step) for position in positions)
    verdict = next(verdicts, None)
    if verdict and verdict["why"] and not all(other and other["why"] for other in verdicts):
        verdict["why"], verdict["why_sentences"] = None, []
    return verdict


def _is_the_hint(position: Position, action: Action) -> bool:
    """Whether a hint gives this action. A hint also asks the net, so the search may disagree."""
    hint, made = numbers_of(encode(position), [decide("expert", position), action])
    return hint == made


def _cards_that_matter(deal: Deal) -> list[str]:
    board = deal.board
    idle = board.sitting_out if board.phase is Phase.PLAY else ()
    return [card for seat, hand in enumerate(deal.hands) if seat not in idle for card in hand]
