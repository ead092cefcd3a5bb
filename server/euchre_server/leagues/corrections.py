"""Lets an organiser correct a score after its night has been counted."""

from dataclasses import replace

from euchre_protocol.league_commands import CorrectScore
from euchre_sentences import Sentence
from euchre_server.leagues import ranks
from euchre_server.leagues.league import Correction, League, Line, PastNight, Sheet
from euchre_server.venue.refusal import Refusal


def correct(league: League, night: PastNight, command: CorrectScore) -> PastNight:
    lines = [*night.sheet]
    own = [line for line in lines if league.handles[line.handle].person == command.person]
    if not own:
        raise Refusal("no_such_person", Sentence("refusal-league-no-score"))
    # Someone who was merged may have several lines, which add up. The best takes the difference.
    line = min(own, key=lambda each: each.rank)
    points = line.points + command.points - sum(each.points for each in own)
    conceded = line.conceded
    if command.conceded is not None:
        conceded += command.conceded - sum(each.conceded for each in own)
    corrections = {each.member: each for each in night.corrections}
    earlier = corrections.pop(line.member, None)
    reported = earlier.reported if earlier else (line.points, line.conceded)
    correction = Correction(line.member, reported, points, conceded, command.rank)
    sheet = Sheet.of(_applied(night, lines, correction))
    if earlier and command.rank is None:
        correction = replace(correction, rank=earlier.rank)
    return replace(night, sheet=sheet, corrections=(*corrections.values(), correction))


def apply_again(night: PastNight) -> PastNight:
    """Corrects a night that has reported again. A score that the night has changed since stands."""
    lines = [*night.sheet]
    reported = {line.member: (line.points, line.conceded) for line in lines}
    standing = [each for each in night.corrections if reported.get(each.member) == each.reported]
    for correction in standing:
        lines = _applied(night, lines, correction)
    return replace(night, sheet=Sheet.of(lines), corrections=tuple(standing))


def _applied(night: PastNight, lines: list[Line], correction: Correction) -> list[Line]:
    points, conceded, rank = correction.points, correction.conceded, correction.rank
    corrected = [
        line._replace(
            points=points,
            conceded=conceded,
            rank=rank or line.rank,
            bye_points=min(line.bye_points, max(points, 0)),
        )
        if line.member == correction.member
        else line
        for line in lines
    ]
    if rank is not None or night.ranks_by_games or not ranks.follow_points(lines):
        return corrected
    # The night's own tie-breaks are not known here, so other ties keep the order that it gave them.
    return ranks.ranked(
        corrected,
        tie_break=lambda line: line.conceded if line.points == points else line.rank,
        as_teams=night.ranks_teams,
    )
