"""Records for tests: one small file, and random games."""

import json

from euchre_server.bots import Position, expert
from euchre_server.engine import Deal, Game, observe
from euchre_server.review.replay import Playthrough, Replay, ReplayDeal
from tests.support.deals import random_action

NAMES = ("Ann", "Bo", "Cy", "Di")
# Di deals and calls hearts, trumps her partner's ace of spades, and still takes four tricks.
HANDS = ["9s Qs Kh Tc Qc", "As Ks 9h Jc Qd", "Ts Js Th Kc 9d", "Ah Jh 9c Ad Kd"]
TRICKS = ["9s As Ts Ah", "Jh Kh 9h Th", "Ad Tc Qd 9d", "Kd Qs Ks Js", "9c Qc Jc Kc"]


def egn(tricks=TRICKS, hands=(), calls=("Pass",) * 7 + ("h",), upcard="Td", deal=None, **about):
    play = {"type": "TRICK_PLAY", "tricks": [trick.split() for trick in tricks]}
    play["playAnnotations"] = {"3": ["<b>Why</b> trump that?"]}
    state = {"dealer": 3, "upCard": upcard, "playerCards": [hand.split() for hand in hands]}
    phases = [{"type": "EUCHRE_BIDDING", "calls": calls}, play]
    return json.dumps(
        {
            "fileType": "Euchre Game Notation",
            "version": "1.4",
            "metadata": {"players": NAMES, "initialScore": [0, 0], **about},
            "deals": [{"dealNumber": 0, "initialState": state, "phases": phases, **(deal or {})}],
        },
        ensure_ascii=False,
    ).encode()


def as_expert(random, game):
    return expert.choose(Position(observe(game.deal, game.deal.to_act), game.score), random)


def random_replay(random, rules, choose=lambda random, game: random_action(random, game.deal)):
    game, deals = Game.opening(Deal.shuffled(random.randrange(4), random, rules)), []
    while True:
        start, actions = game, []
        while game.deal.to_act is not None:
            actions.append(choose(random, game))
            game = game.apply(actions[-1])
        deals.append(ReplayDeal(Playthrough(start, tuple(actions)), NAMES))
        if game.is_over:
            return Replay(rules, NAMES, (0, 0), tuple(deals), started=1_800_000_000_000)
        game = game.next_deal(random.sample(rules.pack, len(rules.pack)))


def document(**options):
    return json.loads(egn(**options))


def with_deals(count, **options):
    """The same deal over and over, in as few bytes as JSON allows."""
    fields = document(**options)
    return json.dumps({**fields, "deals": fields["deals"] * count}, separators=",:").encode()


def commented(comments):
    fields = document()
    fields["deals"][0]["phases"][1]["playAnnotations"] = {"3": comments}
    return json.dumps(fields, separators=",:").encode()


def alternative(card):
    """To Di's first card."""
    return {"branchIndex": 11, "phases": [{"type": "TRICK_PLAY", "tricks": [[card]]}]}


def emn(*games, seats_key="playersOverride"):
    """A match, in each game of which everyone has moved one seat on."""
    ids = [f"p-{number}" for number in range(4)]
    players = [{"id": each, "name": name} for each, name in zip(ids, NAMES, strict=True)]
    entries = [
        {"gameIndex": index, seats_key: ids[index:] + ids[:index], "gameData": json.loads(game)}
        for index, game in enumerate(games)
    ]
    about = {"title": "Finals", "players": players}
    fields = {"fileType": "Euchre Match Notation", "metadata": about, "games": entries[::-1]}
    return json.dumps(fields).encode()
