"""bytes -> Replay. Every deal is replayed by the engine, so a replay that is read is legal."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime

from euchre_protocol.review import MAX_FILE_BYTES
from euchre_server.engine import Rules
from euchre_server.engine.scoring import Score
from euchre_server.engine.seats import SEATS
from euchre_server.review.egn.alternatives import spliced
from euchre_server.review.egn.document import DealText, parse_deal, parse_document
from euchre_server.review.egn.errors import EgnError, illegal, located, unsupported
from euchre_server.review.egn.filling import playthrough_of
from euchre_server.review.egn.hands import Hands
from euchre_server.review.egn.ruleset import rules_of
from euchre_server.review.egn.script import Script
from euchre_server.review.egn.spelling import Pattern, only
from euchre_server.review.replay import Comment, Replay, ReplayDeal


def check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise EgnError("too_large", "This file is over 1 MB, which is more than a game needs.")


def read_egn(data: bytes) -> Replay:
    check_size(len(data))
    document = parse_document(data)
    about = document.metadata
    rules = rules_of(about.ruleset)
    if len(about.players) > 4:
        raise unsupported(f"This game has {len(about.players)} players. Only four are supported.")
    given = [_one_line(name, 64) for name in (*about.players, "", "", "", "")]
    reader = _Reader(rules, [given[seat] or f"Seat {seat}" for seat in SEATS], about.initial_score)
    texts = [parse_deal(fields, number) for number, fields in enumerate(document.deals, start=1)]
    for text, following in zip(texts, [*texts[1:], None], strict=False):
        reader.read(text, following)
    if about.final_score and tuple(about.final_score) != reader.score:
        claimed, (ours, theirs) = " to ".join(map(str, about.final_score)), reader.score
        reader.notes.append(f"The file says {claimed}, but its deals come to {ours} to {theirs}.")
    return Replay(
        rules,
        reader.names,
        about.initial_score,
        tuple(reader.deals),
        _one_line(about.title, 128),
        _one_line(about.description, 1024),
        _time_of(about.date),
        tuple(reader.notes),
    )


class _Reader:
    def __init__(self, rules: Rules, names: Sequence[str], score: Score) -> None:
        self.names = tuple(names)
        self.score = score
        self.deals: list[ReplayDeal] = []
        self.notes: list[str] = []
        self._rules = rules
        self._deals_played = 0

    def read(self, text: DealText, following: DealText | None) -> None:
        label = f"Deal {len(self.deals) + 1}"
        script = Script(text, self._rules, self.names, label)
        if following and following.initial_state.dealer == script.board.dealer:
            script.claim_redeal()
        hands = Hands(script, _listed_hands(text, script))
        deal = self._deal(script, hands)
        known = [[slot.may_be for slot in hand if slot.card] for hand in hands.dealt]
        alternatives = []
        for number, alternative in enumerate(text.alternative_lines, start=1):
            # An illegal alternative is only a comment, so the game itself is still read.
            try:
                name = f"{label}, alternative {number}"
                other = Script(spliced(text, alternative), self._rules, self.names, name)
                alternatives.append(self._deal(other, Hands(other, known)))
            except EgnError as error:
                self.notes.append(f"{error} That line is left out.")
        self.deals.append(replace(deal, alternatives=tuple(alternatives)))
        end = deal.playthrough.end
        self.score, self._deals_played = end.score, end.deals_played
        self._note_gaps(label, deal, finished=end.result is not None)

    def _deal(self, script: Script, hands: Hands) -> ReplayDeal:
        comments = (
            Comment(step, _one_line(text, 1024))
            for step, cue in enumerate(script.cues)
            for text in cue.comments
            if text.strip()
        )
        playthrough = playthrough_of(script, hands, self.score, self._deals_played)
        return ReplayDeal(playthrough, self.names, tuple(comments))

    def _note_gaps(self, label: str, deal: ReplayDeal, finished: bool) -> None:
        plays = deal.playthrough.end.deal.board.plays
        if not finished:
            self.notes.append(f"{label} is not recorded to its end, so it scores nothing.")
        if any(play.card in deal.playthrough.guessed for play in plays):
            self.notes.append(f"{label} has unknown plays, taken to lose wherever they could.")


def _listed_hands(text: DealText, script: Script) -> list[list[Pattern]]:
    board, hands = script.board, []
    for seat, cards in zip(SEATS, [*text.initial_state.player_cards, *[[]] * 4], strict=False):
        with located(f"{script.label}, the hand of seat {seat}"):
            hand = [script.pattern(card) for card in cards if card]
            if seat == board.dealer and board.upcard_taken:
                # Some recorders list the dealer's hand as it was after the pickup.
                hand = [pattern for pattern in hand if only(pattern) != board.upcard]
            if len(hand) > board.rules.hand_size:
                raise illegal(f"It has {len(hand)} cards, and a hand has five.")
        hands.append(hand)
    return hands


def _one_line(text: str, limit: int) -> str:
    """Without the controls that would let a file write to a terminal, or turn text around."""
    printed = (char if char.isprintable() or char == "\u200d" else " " for char in text)
    return " ".join("".join(printed).split())[:limit]


def _time_of(date: str) -> int | None:
    with suppress(ValueError):
        moment = datetime.fromisoformat(date)
        if moment.year in range(1900, 3000):
            return round(moment.replace(tzinfo=moment.tzinfo or UTC).timestamp() * 1000)
    return None
