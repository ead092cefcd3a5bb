"""From a finished game to its players' grades, on a real store and with no sockets."""

import asyncio
from dataclasses import replace
from types import SimpleNamespace

import pytest

from euchre_server.bots.position import position_in
from euchre_server.engine import Action
from euchre_server.hosting.hints import note_hint
from euchre_server.profiles.scorer import LATEST_GAMES
from euchre_server.review import coach
from euchre_server.review.replay import replay_of
from euchre_server.rooms.claims import can_claim, played_out
from euchre_server.skill import grader
from euchre_server.skill.choices import choices_in, own_deals
from euchre_server.store import StoreUnavailable, open_store
from euchre_server.venue.transcript import Embargo
from tests.forgetting.books import NOW, YEAR, results_until, to_the_end
from tests.skill.grading import GradedBooks, random_game
from tests.support.evening import Evening

DAY = 24 * 3600 * 1000


@pytest.fixture
async def books(tmp_path):
    async with open_store(f"sqlite:///{tmp_path / 'rooms.sqlite'}") as store:
        yield GradedBooks(store)


@pytest.fixture(scope="module")
def game():
    return random_game()


async def test_the_parts_add_up_and_the_mistakes_are_those_that_a_review_flags(books, game):
    await books.enqueue(game)
    assert await books.skill() is None
    await books.grader.grade_waiting()
    skill, mistakes = await books.skill(), await books.mistakes()
    assert (skill.deals, len(skill.kinds)) == (4, 6)
    assert skill.loss > 0.1 and skill.error > 0
    assert sum(kind.loss for kind in skill.kinds) == pytest.approx(skill.loss, abs=1e-3)
    assert [(week.deals, week.loss) for week in skill.weeks] == [(4, skill.loss)]
    assert skill.habit.mistakes and mistakes

    deals = replay_of(game.transcript).deals
    for mistake in mistakes:
        played, step = deals[mistake.source.deal].playthrough, mistake.source.step
        position = position_in(played.games()[step])
        assert position.seat == 0
        assert coach.judge(position, played.actions[step])["why"]
        assert position_in(mistake.problem.playthrough().end) == position
        [made] = [each for each in mistake.problem.options if each.action == mistake.problem.rival]
        assert Action.parse(made.action) == played.actions[step] and not made.is_sound


async def test_a_mistake_from_any_seat_is_turned_to_seat_0_with_its_score(books):
    result = random_game("Ann", "Bo", joker=True, defend_alone=True, partners_best=True)
    await books.grade(result)
    deals, mistakes = replay_of(result.transcript).deals, await books.mistakes("Bo")
    assert mistakes
    for mistake in mistakes:
        was = position_in(deals[mistake.source.deal].playthrough.games()[mistake.source.step])
        now = position_in(mistake.problem.playthrough().end)
        assert (was.seat, now.seat) == (1, 0)
        assert (now.hand, now.legal, now.score) == (was.hand, was.legal, was.score[::-1])


@pytest.mark.parametrize("failing", ["practice", "profile", "queue"])
async def test_a_grade_counts_once_wherever_grading_is_cut_off(books, game, monkeypatch, failing):
    async def unavailable(*_):
        raise StoreUnavailable

    step = {
        "practice": (books.practice, "change"),
        "profile": (books.profiles[0], "change"),
        "queue": (books.store, "remove"),
    }[failing]
    await books.enqueue(game)
    with monkeypatch.context() as patch, pytest.raises(StoreUnavailable):
        patch.setattr(*step, unavailable)
        await books.grader.grade_waiting()
    await books.grader.grade_waiting()
    first = await books.skill(), await books.mistakes()
    assert first[0].deals == 4 and first[1]
    await books.grade(game, game)
    assert (await books.skill(), await books.mistakes()) == first
    assert await books.store.range(grader.WAITING, 0, 1) == []


async def test_moves_after_a_hint_are_not_graded(books, game):
    first, *others = own_deals(game.transcript, [0])
    for choice in (choice for deal in others for choice in deal.choices):
        await note_hint(books.store, "ROOM", choice.position, YEAR)
    await books.grade(game)
    assert first.choices
    assert (await books.skill()).deals == 1 + sum(not deal.choices for deal in others)
    assert {each.source.deal for each in await books.mistakes()} <= {0}


async def test_a_bot_that_covers_is_not_graded_in_the_persons_name():
    evening = Evening.of("Ann", "Bo", rules={"deals": 4})
    evening.do("Ann", "start")
    evening.next_deal()
    evening.drop("Bo")
    evening.do("Ann", "cover", seat=1)
    [result] = to_the_end(evening)
    assert [deal.number for deal in own_deals(result.transcript, [1]) if deal.choices] == [0]


def test_forced_moves_and_cards_that_a_claim_played_are_not_choices():
    claims = 0
    for deal in replay_of(random_game(deals=32).transcript).deals:
        played = deal.playthrough
        assert all(len(choice.position.legal) > 1 for choice in choices_in(played, 0))
        for step, game in enumerate(played.games()[:-1]):
            if can_claim(position_in(game).observation):
                claimed = replace(played, actions=(*played.actions[:step], *played_out(game.deal)))
                assert all(each.step < step for s in range(4) for each in choices_in(claimed, s))
                claims += 1
    assert claims


@pytest.mark.parametrize("rules", [{"players": 3}, {"game": "bid", "target": 32}])
async def test_other_games_are_not_graded(books, rules):
    await books.grade(random_game(**rules))
    assert (await books.games("Ann"), await books.skill(), books.jobs) == ([1], None, 0)


async def test_a_nights_game_is_graded_for_each_player(books):
    names = ("Ann", "Bo", "Cy", "Di")
    evening = Evening.of(*names, night={"rounds": 1}, rules={"deals": 2})
    evening.do("Ann", "start")
    await books.grade(*results_until(evening, lambda: evening.state.status == "finished"))
    assert [(await books.skill(name)).deals for name in names] == [2] * 4


@pytest.mark.parametrize("is_cleared", [True, False])
async def test_cards_under_embargo_reach_only_a_player_who_may_see_them(books, game, is_cleared):
    embargo = Embargo("daily", NOW + DAY)
    if is_cleared:
        await books.archive.clear(embargo, "Ann", NOW)
    await books.grade(replace(game, transcript=replace(game.transcript, embargo=embargo)))
    assert bool(await books.skill()) == bool(await books.mistakes()) == is_cleared


async def test_a_player_who_is_forgotten_during_grading_gets_nothing_back(books, game, monkeypatch):
    add = books.practice.add_mistakes

    async def forget_first(player, mistakes):
        assert mistakes
        await books.forget(player)
        await add(player, mistakes)

    monkeypatch.setattr(books.practice, "add_mistakes", forget_first)
    await books.grade(game)
    assert (await books.skill(), await books.store.recall("practice:Ann")) == (None, None)


async def test_forgetting_a_player_takes_only_them_off_the_queue(books):
    await books.enqueue(random_game("Ann", "Bo", deals=1))
    await books.grader.forget("Ann")
    assert [each.name[-3:] for each in await books.store.range(grader.WAITING, 0, 9)] == [" Bo"]


async def test_a_full_queue_skips_games_and_grades_outlast_their_games(books, game, monkeypatch):
    monkeypatch.setattr(grader, "MOST_WAITING", 2)
    games = [
        replace(game, replay=f"{number:024}", ended=NOW + 8 * DAY * number)
        for number in range(LATEST_GAMES + 5)
    ]
    await books.grade(*games[:5])
    skill = await books.skill()
    assert (skill.deals, [week.deals for week in skill.weeks]) == (8, [4, 4])
    await books.count(*games[5:])
    assert await books.skill() == skill


async def test_grading_waits_while_the_coach_has_work(books, game, monkeypatch):
    waits, sleep = [], asyncio.sleep

    async def counted(seconds):
        waits.append(books.jobs)
        books.coach.is_busy = len(waits) < 3
        await sleep(0)

    await books.enqueue(game)
    books.coach.is_busy = True
    monkeypatch.setattr(grader, "asyncio", SimpleNamespace(sleep=counted, gather=asyncio.gather))
    await books.grader.grade_waiting()
    assert waits == [0, 0, 0]
    assert (await books.skill()).deals == 4
