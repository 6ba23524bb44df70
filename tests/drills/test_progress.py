"""The rules of play, and what is kept of it."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from support.drills import own_pack, right_repair

from sparring.drills.course import course_of
from sparring.drills.play import Play
from sparring.errors import UsageError
from sparring.store.db import Store
from sparring.store.drills import OPEN_ATTEMPTS, Learner


@pytest.fixture
def store():
    with Store() as opened:
        yield opened


def mission(name):
    return course_of(own_pack()).mission(name, 0)


def solve(learner, name, *, slip=False, hint=False):
    play = Play(mission(name))
    attempt, right = learner.begin(play), play.mission.diagnosis
    play = play.hint() if hint else play
    play = play.diagnose((right + 1) % 4) if slip else play
    learner.move(attempt, lambda _: play.diagnose(right).repair(right_repair(play.mission)))
    return attempt


def test_only_the_first_answers_count_and_a_repeated_move_changes_nothing():
    one = mission("refund")
    wrong = (right_repair(one) + 1) % 4
    play = Play(one).diagnose(one.diagnosis).repair(wrong)
    assert play.repair(wrong) == play.diagnose((one.diagnosis + 1) % 4) == play
    solved = play.repair(right_repair(one))
    assert (solved.first_tries, solved.solved, solved.hint().hinted) == ([True, False], True, False)


def test_a_move_out_of_turn_or_out_of_range_is_refused():
    play = Play(mission("refund"))
    with pytest.raises(UsageError, match="diagnosis first"):
        play.repair(0)
    for index in (-1, 4):
        with pytest.raises(UsageError, match="no such option"):
            play.diagnose(index)


def test_the_weakest_principle_comes_back_first_with_a_mission_not_yet_played(store):
    course, learner = course_of(own_pack()), Learner(store)
    solve(learner, "leaver")
    assert course.next(course.cards, learner.results()).tag == "Retries"
    solve(learner, "allowlist", hint=True)
    solve(learner, "customs-form", slip=True, hint=True)
    standings = course.standings(learner.results())
    assert [(one.tag, one.record) for one in (standings[0], *standings[-2:])] == [
        ("Tool contracts", "1 of 2 right first time (50%), 1 hint"),
        ("State", "2 of 2 right first time (100%), 1 hint"),
        ("Evidence", "2 of 2 right first time (100%), 0 hints"),
    ]
    assert course.next(course.cards, learner.results()).id == "log-window"


def test_old_attempts_keep_their_result_and_a_mere_look_leaves_none(store):
    learner = Learner(store, "blue")
    attempt = solve(learner, "leaver")
    assert learner.play(attempt).solved and Learner(store).play(attempt) is None
    for _ in range(OPEN_ATTEMPTS + 1):
        learner.begin(Play(mission("refund")))
    assert learner.play(attempt) is None
    assert [(one.mission, one.right, one.solved) for one in learner.results()] == [("leaver", 2, True)]
    assert Learner(store).results() == []


def test_two_moves_at_once_both_count(store):
    learner, play = Learner(store), Play(mission("refund"))
    attempt, overtaken = learner.begin(play), threading.Event()

    def slow_diagnosis(now):
        pool.submit(learner.move, attempt, Play.hint).add_done_callback(lambda _: overtaken.set())
        overtaken.wait(0.3)
        return now.diagnose(play.mission.diagnosis)

    with ThreadPoolExecutor(1) as pool:
        learner.move(attempt, slow_diagnosis)
    assert [(one.answers, one.hinted) for one in learner.results()] == [(1, True)]


def test_a_name_is_a_mission_or_a_principle():
    course = course_of(own_pack())
    assert [card.id for card in course.named("Log_Window")] == ["log-window"]
    assert course.named("duplicate_retry") == course.named("retries") != []
    with pytest.raises(UsageError, match="Did you mean 'stale-state'"):
        course.named("stale-stat")
