"""Replays everything that Redis ever stored, and compares it with what was acknowledged."""

from collections import Counter, defaultdict
from typing import NamedTuple

import hiredis

from euchre_server.app import MACHINES
from euchre_server.nights.events import AtTable
from euchre_server.profiles.repository import ProfileRepository
from euchre_server.profiles.saved import PROFILES
from euchre_server.rooms.events import Acted
from euchre_server.skill.grader import WAITING
from euchre_server.store import redis_keys
from tests.support.evening import CODEC


class Move(NamedTuple):
    room: str
    name: str
    turn: int
    action: str


def writes(redises, *names):
    """Yields the key and the arguments of each such command, from Redis's append-only files."""
    for redis in redises:
        parser = hiredis.Reader()
        [path] = redis.folder.glob("appendonlydir/*.incr.aof")
        with path.open("rb") as file:
            while part := file.read(65536):
                parser.feed(part)
                while command := parser.gets():
                    if command[0] in names:
                        yield command[1].decode(), command[2:]


def whole_logs(redises):
    """Logs are trimmed as they grow, but the append-only file has every record ever stored."""
    logs = defaultdict(list)
    for key, records in writes(redises, b"RPUSH"):
        logs[key.rpartition(":")[2]] += records
    return logs


def moves_in(code, log):
    """People's moves, and the kind of room. A lost or doubled record would break the replay."""
    records = CODEC.decode(log)
    kind = records[0]["kind"]
    venue = MACHINES[kind]
    state, receipts = venue.blank, Counter()
    for version, record in enumerate(records, start=1):
        assert record["version"] == version
        receipt = record.get("receipt")
        receipts.update([(receipt.member, receipt.digest)] if receipt else [])
        for event in record["events"]:
            table, happened = _table_of(state, event)
            if isinstance(happened, Acted) and receipt:
                name = state.people.members[receipt.member].name
                yield kind, Move(code, name, table.turn, happened.action)
            elif isinstance(happened, Acted):
                assert table.people.bot_plays(table.to_act)
            state = venue.evolve(state, [event], record["at"]).state
        assert "checkpoint" not in record or venue.restore(record["checkpoint"]["state"]) == state
    assert set(receipts.values()) <= {1}


def audit_moves(redises, people):
    """Counts the acknowledged moves by kind of room, and those that went wrong by how."""
    acknowledged = {
        Move(room, person.name, turn, action)
        for person in people
        for (room, turn), action in person.acknowledged.items()
    }
    stored, kinds = Counter(), Counter()
    for code, log in whole_logs(redises).items():
        for kind, move in moves_in(code, log):
            stored[move] += 1
            kinds[kind] += move in acknowledged
    wrong = {
        "lost": len(acknowledged - stored.keys()),
        "stored twice": stored.total() - len(stored),
        "never acknowledged": len(stored.keys() - acknowledged),
    }
    return kinds, wrong


def audit_grades(redises):
    """Counts the grades that were ever given, and those that went wrong by how."""
    profiles, given, finished = {}, defaultdict(dict), set()
    for key, (value, *_) in writes(redises, b"SET", b"ZREM"):
        if key.startswith(redis_keys.claim(ProfileRepository.prefix)):
            player = key.rpartition(":")[2]
            profiles[player] = PROFILES.validate_json(value)
            given[player] |= {replay: g for replay, g in _grades(profiles[player]).items() if g}
        elif key == redis_keys.collection(WAITING)[0]:
            _, replay, _, player = value.decode().split()
            finished.add((player, replay))
    wrong = {"lost": 0, "miscounted": 0}
    for player, profile in profiles.items():
        latest = _grades(profile)
        wrong["lost"] += sum(
            (player, replay) in finished for replay in latest if not latest[replay]
        )
        counted = [profile.earlier.skill.grade, *filter(None, latest.values())]
        wrong["miscounted"] += _deals_in(counted) != _deals_in(given[player].values())
    return sum(map(len, given.values())), wrong


def _grades(profile):
    return {game.replay: game.played.grade for game in profile.latest if game.played}


def _deals_in(grades):
    return sum(grade.total.deals for grade in grades)


def _table_of(state, event):
    if isinstance(event, AtTable):
        return state.tables[event.table], event.event
    return getattr(state, "room", state), event  # An attempt holds an ordinary room.
