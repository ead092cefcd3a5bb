"""room -> view. Cards reach a view only through `observe`, and only by being listed here."""

from collections.abc import Collection, Iterable
from itertools import islice

from euchre_protocol import view as v
from euchre_server.engine import Board, Contract, DealResult, Observation, Phase, observe
from euchre_server.engine.board import Play, Trick
from euchre_server.engine.ranking import sort_hand
from euchre_server.rooms.deadlines import Deadline, clock_ends, of_cover
from euchre_server.rooms.people import People
from euchre_server.rooms.room import Room
from euchre_server.rooms.shuffle import Seed, commitment_to

LISTED_SPECTATORS = 20
WATCHING: v.PrivateView = {"seat": None, "hand": [], "legal": []}
_NO_DEAL: v.DealView = {
    "phase": None,
    "dealer": None,
    "to_act": None,
    "upcard": None,
    "upcard_state": None,
    "bids": [],
    "contract": None,
    "trick": [],
    "last_trick": None,
    "tricks_won": [0, 0, 0, 0],
    "hand_sizes": [0, 0, 0, 0],
}


def private_view(room: Room, member: int) -> v.PrivateView:
    seat = room.people.seat_of(member)
    if seat is None:
        return WATCHING
    if room.match is None or room.to_act is None:
        return {"seat": seat, "hand": [], "legal": []}
    seen = observe(room.match.game.deal, seat)
    hand: list[str] = [*sort_hand(seen.hand, seen.board.trump)]
    return {"seat": seat, "hand": hand, "legal": [*map(str, seen.legal)]}


def members_affected(before: Room, room: Room) -> Collection[int | None]:
    """Those whose private view may differ between the two."""
    if _one_move_within_a_deal(before, room):
        seats = room.people.seats
        return [seats[seat] for seat in (before.to_act, room.to_act) if seat is not None]
    return (*before.people.seats, *room.people.seats)


def shared_view(room: Room, since: Room | None = None) -> v.Fields:
    """What every viewer sees. Given an earlier room, it leaves out parts that cannot differ."""
    fields = table_view(room, since)
    fields |= company_view(room, since)
    if since is None or since.people is not room.people or not room.people.is_settled:
        fields["cover_at"] = cover_times(room, of_cover(room, room.people.seated))
    if since is None:
        fields |= {"night": None, "night_games": [], "table": None}
    return fields


def table_view(room: Room, since: Room | None) -> v.Fields:
    """The game and its seats: the part that each table of a game night has of its own."""
    match = room.match
    if match is not None and since is not None and _one_move_within_a_deal(since, room):
        seen = observe(match.game.deal, None)
        cards = _trick_in_play(seen) if seen.board.trick else deal_view(seen)
        return {"turn": room.turn, "clock_ends": clock_ends(room), **cards}
    status = room.status
    finished = match if status == "finished" else None
    fields: v.Fields = {
        "status": status,
        "turn": room.turn,
        "clock_ends": clock_ends(room),
        "score": list(match.game.score) if match else [0, 0],
        "winner": finished.game.winner if finished else None,
        "replay": finished.replay if finished else None,
        **(deal_view(observe(match.game.deal, None)) if match else _NO_DEAL),
    }
    if since is None or since.sheet is not room.sheet:
        fields["sheet"] = [result_view(row.result) for row in room.sheet]
        fields["revealed"] = _reveal(room.sheet[-1].deal.seed) if room.sheet else None
    if since is None or since.next_shuffle is not room.next_shuffle or match is None:
        secret = room.next_shuffle.secret
        fields["commitment"] = commitment_to(match.seed.secret) if match else None
        fields["next_commitment"] = commitment_to(secret) if secret else None
    if since is None or since.people is not room.people:
        fields["seats"] = [_seat(room.people, seat) for seat in range(4)]
    return fields


def company_view(room: Room, since: Room | None) -> v.Fields:
    """Who is here, what they chose and what they say."""
    fields: v.Fields = {}
    if since is None or since.people is not room.people:
        fields |= _people(room.people)
    if since is None or since.rules is not room.rules or since.settings is not room.settings:
        fields |= {"rules": room.rules.model_dump(), "settings": room.settings.model_dump()}
    if since is None or since.chat is not room.chat:
        fields["chat"] = [line._asdict() for line in room.chat]
    return fields


def cover_times(room: Room, covers: Iterable[Deadline]) -> list[int | None]:
    times = {cover.member: cover.at for cover in covers if room.status == "playing"}
    return [None if member is None else times.get(member) for member in room.people.seats]


def trick_view(trick: Trick) -> v.Trick:
    return {"plays": _plays(trick.plays), "winner": trick.winner}


def result_view(result: DealResult) -> v.DealResult:
    return {
        "dealer": result.dealer,
        "contract": _contract(result.contract),
        "outcome": result.outcome.value,
        "tricks": list(result.tricks),
        "points": list(result.points),
        "score": list(result.score),
    }


def _reveal(seed: Seed) -> v.Reveal:
    return {"secret": seed.secret, "contributions": list(seed.contributions)}


def _one_move_within_a_deal(before: Room, room: Room) -> bool:
    """Nine changes in ten are this, and leave the score, the seats and two hands as they were."""
    if before.match is None or room.match is None or room.turn != before.turn + 1:
        return False
    was, board = before.match.game.deal.board, room.match.game.deal.board
    return bool(board.steps) and board.contract is was.contract and room.people is before.people


def deal_view(seen: Observation) -> v.DealView:
    board = seen.board
    return {
        "phase": board.phase.value,
        "dealer": board.dealer,
        "upcard": board.upcard,
        "upcard_state": "taken" if board.upcard_taken else "up" if _on_offer(board) else "down",
        "bids": [{"seat": seat, "action": str(action)} for seat, action in board.bids],
        "contract": _contract(board.contract),
        "last_trick": trick_view(board.tricks[-1]) if board.tricks else None,
        "tricks_won": board.tricks_by_seat,
        **_trick_in_play(seen),
    }


def _trick_in_play(seen: Observation) -> v.TrickInPlay:
    board = seen.board
    return {"to_act": board.to_act, "trick": _plays(board.trick), "hand_sizes": [*seen.hand_sizes]}


def _on_offer(board: Board) -> bool:
    """Still to be bid on; or ordered, and left lying by a dealer who sits out."""
    ordered = board.contract is not None and board.contract.trump == board.upcard.suit
    return ordered or board.phase in (Phase.ORDER, Phase.BLIND_CALL)


def _plays(plays: tuple[Play, ...]) -> list[v.Play]:
    return [{"seat": seat, "card": card} for seat, card in plays]


def _contract(contract: Contract | None) -> v.Contract | None:
    if contract is None:
        return None
    return {
        "maker": contract.maker,
        "trump": contract.trump.value if contract.trump else "nt",
        "alone": contract.alone,
        "lone_defender": contract.lone_defender,
        "left_bower_suit": contract.trump.same_colour.value if contract.trump else None,
        "sitting_out": list(contract.sitting_out),
    }


def _people(people: People) -> v.PeopleView:
    watching = [
        n for n, member in people.members.items() if member.link and n not in people.players
    ]
    return {
        "host": people.host,
        "spectators": [_person(people, n) for n in islice(watching, LISTED_SPECTATORS)],
        "spectator_count": len(watching),
        "tally": [
            {"member": number, "name": member.name, "games": member.games, "wins": member.wins}
            for number, member in people.members.items()
            if member.games
        ],
    }


def _seat(people: People, seat: int) -> v.SeatView:
    number, incoming = people.seats[seat], people.next_seats[seat]
    return {
        "name": people.names[seat],
        "member": number,
        "away": number is not None and people.members[number].link is None,
        "covered": number is not None and people.members[number].covered,
        "incoming": None if incoming is None or incoming == number else _person(people, incoming),
    }


def _person(people: People, number: int) -> v.Person:
    return {"member": number, "name": people.members[number].name}
