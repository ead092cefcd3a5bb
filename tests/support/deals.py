"""Deals for tests: written by hand in the game's notation, or random from a seed."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace

from euchre_server.engine import Action, Deal, InvalidRules, Phase, Rules
from euchre_server.engine.cards import parse_cards
from euchre_server.engine.variants import FOUR_HANDED, VARIANTS


def dealt(hands=None, kitty="9d", dealer=3, **options):
    """A deal with these cards in these places. The rest of the pack fills the gaps, low first."""
    rules = Rules(**options)
    given = [parse_cards((hands or {}).get(seat, "")) for seat in rules.shape.seats]
    shown = parse_cards(kitty) if rules.game == "euchre" else ()
    rest = list(rules.pack)
    for card in (*sum(given, ()), *shown):
        if card in rest:
            rest.remove(card)
    pack = []
    for cards in given:
        pack += [*cards, *(rest.pop(0) for _ in range(rules.tricks - len(cards)))]
    return Deal.from_pack(dealer, [*pack, *shown, *rest], rules)


def after(deal, *actions):
    for action in actions:
        deal = deal.apply(Action.parse(action))
    return deal


def legal(deal):
    return {str(action) for action in deal.legal_actions()}


def random_rules(random):
    """Any valid combination of the core options and the house rules."""
    while True:
        options = {
            option: random.choice(choices) for option, choices in FOUR_HANDED.choices.items()
        }
        options["deals"] = random.choice([None, None, options["deals"]])
        # Going under survives few draws by chance.
        if random.random() < 0.15:
            options |= {"farmers_hand": "swap", "deck": 24, "hand_size": 5, "joker": False}
        try:
            return Rules(**options)
        except InvalidRules:
            continue


def random_other_game(random):
    """Two-, three- or six-handed, or Bid Euchre, with any of its options."""
    others = [item for item in VARIANTS.items() if item[1] is not FOUR_HANDED]
    (game, players), variant = random.choice(others)
    while True:
        options = {option: random.choice(choices) for option, choices in variant.choices.items()}
        options["deals"] = random.choice([None, None, options["deals"]])
        with suppress(InvalidRules):
            return Rules(game=game, players=players, **options)


def random_action(random, deal):
    """Passes more often than chance would, so that round two is reached."""
    actions = deal.legal_actions()
    if Action.parse("pass") in actions and random.random() < 0.6:
        return Action.parse("pass")
    return random.choice(actions)


def random_walk(random, rules):
    """Every state of one randomly played deal, from the first to the last."""
    deal = Deal.shuffled(random.randrange(rules.players), random, rules)
    yield deal
    while deal.to_act is not None:
        deal = deal.apply(random_action(random, deal))
        yield deal


def reshuffle_hidden(deal, seat, random):
    """The same deal, with every card that `seat` has never seen exchanged at random.

    It works from the deal's own fields and not from `observe`, which is what it is used to test.
    """
    board = deal.board
    if board.upcard is None:
        return _redeal_other_hands(deal, seat, random)
    seen = {board.upcard, *(play.card for play in board.plays)}
    if seat is not None and not (seat == board.dealer and board.phase is Phase.BLIND_CALL):
        seen.update(deal.hands[seat])
    for secret in deal.secrets:
        actor = board.bids[secret.bid].seat
        if seat == actor or (secret.action.verb == "give" and seat == (actor + 2) % 4):
            seen.update(secret.action.cards)
    hidden = [card for card in board.rules.pack if card not in seen]
    exchange = dict(zip(hidden, random.sample(hidden, len(hidden)), strict=True))

    def exchanged(cards):
        return tuple(exchange.get(card, card) for card in cards)

    return replace(
        deal,
        hands=tuple(map(exchanged, deal.hands)),
        kitty=exchanged(deal.kitty),
        secrets=tuple(
            secret._replace(action=Action(secret.action.verb, exchanged(secret.action.cards)))
            for secret in deal.secrets
        ),
    )


def _redeal_other_hands(deal, seat, random):
    """For Bid Euchre, which has no kitty and no secrets, and may have each card twice."""
    hidden = Counter(deal.board.rules.pack) - Counter(play.card for play in deal.board.plays)
    hidden = list((hidden - Counter(() if seat is None else deal.hands[seat])).elements())
    random.shuffle(hidden)
    hands = [
        hand if holder == seat else tuple(hidden.pop() for _ in hand)
        for holder, hand in enumerate(deal.hands)
    ]
    return replace(deal, hands=tuple(hands))
