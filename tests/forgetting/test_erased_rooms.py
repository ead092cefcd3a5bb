"""`rooms erase` finds a room's names where nothing else of the room is left."""

from euchre_server.leagues import counting, decide
from euchre_server.profiles.scorer import LATEST_GAMES, Scorer
from euchre_server.store import open_store
from euchre_server.store.contract import now
from tests.forgetting.books import Books, to_the_end
from tests.forgetting.searching import items_holding
from tests.leagues.club import Club
from tests.support.commands import succeeds
from tests.support.evening import Evening


def game_with(name, seed):
    evening = Evening.of("Ann", name, rules={"players": 2, "deals": 1}, seed=seed)
    evening.now = now()
    evening.do("Ann", "start")
    return to_the_end(evening)[-1]


async def test_a_name_leaves_a_records_totals_after_the_room_and_its_replay_have_expired(tmp_path):
    async with open_store(url := f"sqlite:///{tmp_path / 'rooms.sqlite'}") as store:
        books = Books(store)
        books.now = now()
        await Scorer(books.profiles[0], books.archive).count("CDFG3467", game_with("Quixote", 0))
        await books.count(*(game_with("Bo", seed) for seed in range(1, LATEST_GAMES + 1)))
        before = await books.of("Ann")
        await succeeds("rooms", "erase", "CDFG3467", "--store", url)
        assert repr(await books.of("Ann")) == repr(before).replace("Quixote", "Former player")
        assert "Quixote" in repr(before)
        assert await items_holding(url, '"name":"Quixote"') == []


def test_a_league_keeps_the_names_that_it_has_from_other_rooms():
    club = Club()
    club.apply(counting.hear(club.state, "OTHER", club.report({"Ann@a": 9, "Bo": 4})))
    club.play({"Annabel@a": 1, "Bo": 2, "Quixote@q": 3, "Sancho": 5})
    club.apply(decide.forget_room(club.state, "ROOM"))
    assert club.column() == {"Ann": 10, "Bo": 6, "Former player 1": 3, "Former player 2": 5}
    assert not any(n in club.stored(checkpoint=True) for n in (b"Annabel", b"Quixote", b"Sancho"))
    assert decide.forget_room(club.state, "ROOM") == []
