"""A match passes from worker to worker, at the moments when that is hardest."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from support.arena import live, turn
from support.matches import wait_until
from support.tiny import FIXED, tiny_instance

from sparring.arena import Arena, Settings
from sparring.arena.hosting import MOST_LOSSES
from sparring.store import hosted
from sparring.store.engine import StoreError
from sparring.store.hold import Hold, TakenAway
from sparring.store.hosted_tables import hosted as hosted_table
from sparring.store.rows import Result
from sparring.trace.events import Submitted


@pytest.fixture
def arena(store):
    return Arena(store, Settings(slots=0))


@pytest.fixture
def started(arena):
    return arena.start_instance(None, "tester", tiny_instance())


@pytest.fixture
def client():
    with ThreadPoolExecutor(1) as thread:
        yield thread


def dying(hold, method):
    """From now on the store is out of this worker's reach, at this one step."""

    def fail(*_):
        raise StoreError("It is gone.")

    setattr(hold, method, fail)


def submitted(store, match_id):
    return [event.iteration for event in store.events(match_id) if isinstance(event, Submitted)]


def test_a_match_resumes_with_its_files_its_trace_and_its_time(arena, store, started):
    with turn(arena, started.id) as (hold, _):
        match = live(arena, started)
        arena.run(
            match, "rm -r test src/server.js; echo a >test; mkdir src/server.js; touch src/server.js/in"
        )
        changed = arena.run(match, "ln -s /etc/passwd link; echo true >tool; chmod +x tool; git status -s")
        before = arena.list_files(match)
    assert hold.release("Lost.")
    left = arena.state(match).seconds_left
    # The worker was last heard of an hour ago, which is long past the deadline.
    earlier = {name: hosted_table.c[name] - 3_600 for name in ("deadline", "paused_at")}
    with store.engine.begin() as connection:
        connection.execute(hosted_table.update().filter_by(id=match).values(earlier))
    assert arena.state(match).seconds_left == pytest.approx(left, abs=0.01)

    with turn(arena, match):
        assert arena.list_files(match) == before
        assert arena.run(match, "./tool && echo more >>test && git status -s").output == changed.output
        assert " D src/server.js" in changed.output
        assert 0 < arena.state(match).seconds_left < left
        assert arena.finish(match).status == "scored"
    assert [event.tool for event in store.events(match)[:5]] == ["bash", "bash", "list", "list", "bash"]


@pytest.mark.parametrize("step", ["add_submission", "record", "answer"])
def test_a_submission_is_made_once_wherever_its_worker_dies(arena, store, started, client, step):
    with turn(arena, started.id) as (hold, hosting):
        match = live(arena, started)
        dying(hold, step)
        reply = client.submit(arena.submit, match)
        assert isinstance(hosting.exception(240), StoreError)
    assert len(store.submissions(match)) == (step != "add_submission")
    assert not reply.done()
    hold.release()
    with turn(arena, match):
        assert (reply.result(240).iteration, reply.result().submissions_left) == (1, 2)
        arena.finish(match)
    assert (store.match(match).iterations, submitted(store, match)) == (1, [1])


def test_a_command_that_was_cut_off_is_not_run_again_and_what_it_submitted_stays(
    arena, store, started, client
):
    with turn(arena, started.id) as (hold, _):
        match = live(arena, started)
        ran = client.submit(
            arena.run, match, "cat >src/total.js; submit; sleep 600", stdin=FIXED, timeout=600
        )
        wait_until(lambda: store.submissions(match), 240)
        assert hold.release("Lost.")
    with turn(arena, match):
        assert ran.result(240).interrupted
        assert arena.read_file(match, "src/total.js") == FIXED
        arena.finish(match)
    assert (store.match(match).objective, submitted(store, match)) == (100, [1])


def test_a_match_lost_while_it_is_scored_takes_no_more_calls_and_is_scored_once(
    arena, store, started, client
):
    with turn(arena, started.id) as (hold, hosting):
        match = live(arena, started)
        dying(hold, "finish")
        ended = client.submit(arena.finish, match)
        assert isinstance(hosting.exception(240), StoreError)
    assert arena.state(match).phase == "scoring"
    hold.release()
    with turn(arena, match):
        assert ended.result(240).status == "scored"
    assert (store.match(match).ending, submitted(store, match)) == ("finished", [1])


def test_a_worker_that_comes_back_can_change_nothing(arena, store, started):
    with turn(arena, started.id) as (old, hosting):
        match = live(arena, started)
        assert Hold(store, match, old.epoch).release("It went quiet.")
        assert isinstance(hosting.exception(240), TakenAway)
    assert not old.release()
    assert not old.claim("the old one")
    new = Hold(store, match, old.epoch + 1)
    assert new.claim("one")
    assert not new.claim("another")

    baseline = store.baseline(store.match(match))
    writes = [
        lambda hold: hold.record(Submitted(iteration=1, objective=0)),
        lambda hold: hold.save_workspace({}),
        lambda hold: hold.go_live("", "", 3, time.time()),
        lambda hold: hold.add_submission(match, 1, None, baseline, 0),
        lambda hold: hold.finish(match, Result("void", "lost", "", None, (), None)),
        lambda hold: hold.close(),
    ]
    old.before_submission = lambda: None
    for write in writes:
        before = hosted.find(store, match)
        with pytest.raises(TakenAway):
            write(old)
        assert hosted.find(store, match) == before
        write(new)
        assert hosted.find(store, match).model_dump(exclude={"seen_at"}) != before.model_dump(
            exclude={"seen_at"}
        )


def test_a_match_that_keeps_losing_its_worker_is_void(arena, store, started):
    with turn(arena, started.id) as (hold, _):
        arena.write_file(live(arena, started), "notes.md", "So far.")
    for loss in range(MOST_LOSSES):
        assert Hold(store, started.id, hold.epoch + loss).release("A detail for the operator.")
    with turn(arena, started.id) as (_, hosting):
        hosting.result(240)
    state, stored = arena.state(started.id), store.match(started.id)
    assert (state.status, stored.ending) == ("void", "lost")
    assert "detail" not in state.problem
    assert store.tree(stored.tree_hash)["notes.md"].text == "So far."
