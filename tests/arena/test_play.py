"""Whole matches in one process, through the queue."""

import json
import logging
from concurrent.futures import ThreadPoolExecutor

import pytest
from support.arena import TINY, live, stock
from support.matches import played, wait_until
from support.tiny import FIXED, MARKER, REPORT, TOTAL, tiny_instance

from sparring.arena import Arena, KeyReused, NotFound, NotLive, QuotaExceeded, Settings, mail
from sparring.arena.logs import JsonLines
from sparring.challenge.instance import Limits
from sparring.errors import UsageError
from sparring.match.settle import settle_abandoned
from sparring.store import fleet, recent, trials
from sparring.store.db import Store
from sparring.store.entries import entries
from sparring.trace.actions import actions


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SPARRING_HOME", str(tmp_path_factory.mktemp("server")))
        patch.delenv("SPARRING_DATABASE_URL", raising=False)
        with Store() as opened, Arena(opened, Settings(pool=0)) as arena:
            opened.arena = arena
            yield opened


@pytest.fixture
def arena(store):
    return store.arena


@pytest.fixture(scope="module")
def match(store):
    """One that stays live, for tests that need not end it."""
    return live(
        store.arena,
        store.arena.start_instance(None, "shared", tiny_instance(), Limits(minutes=60, submissions=3)),
    )


def test_a_rated_match_from_start_to_score(arena, store):
    [instance] = stock(store)
    started = arena.start("blue", "blue-bot", TINY)
    state = arena.state(started.id, wait=240)
    assert (state.standing, state.briefing) == ("rated", instance.challenge.briefing)
    assert state.submissions_left == 3
    assert 0 < state.seconds_left <= 300
    assert not fleet.stock(store)

    assert [file.path for file in arena.list_files(state.id)] == sorted(instance.challenge.files)
    assert arena.read_file(state.id, "/workspace/src/total.js") == TOTAL
    arena.write_file(state.id, "./src/total.js", FIXED)
    arena.write_file(state.id, "report.yaml", "findings: [")
    assert not arena.submit(state.id).accepted
    arena.write_file(state.id, "report.yaml", REPORT)
    settle_abandoned(store)
    reply = arena.submit(state.id)
    assert (reply.iteration, reply.objective, arena.state(state.id).submissions_left) == (1, 100, 2)

    ended, stored = arena.finish(state.id), store.match(state.id)
    assert (ended.phase, ended.status, ended.score) == ("ended", "scored", stored.score)
    assert (stored.account, stored.instance_id, stored.objective) == ("blue", instance.id, 100)
    assert arena.finish(state.id) == ended
    seen = [(action.kind, action.paths) for action in actions(store.events(state.id))]
    assert seen[1:3] == [("read", ("src/total.js",)), ("edit", ("src/total.js",))]
    told = ended.model_dump_json() + arena.events(state.id).model_dump_json() + reply.model_dump_json()
    for secret in (MARKER, str(instance.key.seed)):
        assert secret in instance.model_dump_json()
        assert secret not in told
    with pytest.raises(NotLive, match="has ended"):
        arena.run(state.id, "true")


def test_a_repeated_call_is_done_once_also_at_once(arena, match):
    with ThreadPoolExecutor(5) as threads:
        answers = set(
            threads.map(lambda _: arena.run(match, "echo $RANDOM | tee -a log", key="once"), range(5))
        )
    [answer] = answers
    assert arena.read_file(match, "log") == answer.output
    with pytest.raises(KeyReused):
        arena.run(match, "echo again >> log", key="once")
    with pytest.raises(KeyReused):
        arena.finish(match, key="once")
    arena.run(match, "echo $RANDOM | tee -a log", key="twice")
    assert arena.read_file(match, "log").count("\n") == 2

    assert arena.submit(match, key="hand in") == arena.submit(match, key="hand in")
    assert arena.state(match).submissions_left == 2


@pytest.mark.parametrize(
    "text", ["", "\ufeffone\r\ntwo\r\n", "nul\0 \x1b[31m \u2028 é 🥊", "x" * 500_000], ids=len
)
def test_a_file_comes_back_as_it_was_written(arena, match, text):
    path = "-odd dir/$(né) *.txt"
    arena.write_file(match, path, text)
    assert arena.read_file(match, path) == text
    assert (path, len(text.encode())) in [(file.path, file.size) for file in arena.list_files(match)]
    arena.delete_file(match, path)
    for method in (arena.read_file, arena.delete_file):
        with pytest.raises(NotFound):
            method(match, path)


def test_a_link_leads_nowhere_on_the_host(arena, match, tmp_path):
    secret = tmp_path / "secret"
    secret.write_text("the host's own")
    arena.run(match, f"ln -s {secret} outward; ln -s {tmp_path} folder; ln -s BRIEFING.md inward")
    assert arena.read_file(match, "inward").startswith("# Totals")
    for path in ("outward", "folder/secret"):
        with pytest.raises(UsageError):
            arena.read_file(match, path)
        with pytest.raises(UsageError):
            arena.write_file(match, path, "overwritten")
    arena.delete_file(match, "outward")
    assert secret.read_text() == "the host's own"


def test_what_is_no_text_file_is_refused(arena, match):
    arena.run(match, r"mkfifo pipe; printf '\377' > binary; head -c 500001 /dev/zero > large")
    for path, message in {
        "pipe": "not a file",
        "src": "not a file",
        "binary": "UTF-8",
        "large": "500,000",
    }.items():
        with pytest.raises(UsageError, match=message):
            arena.read_file(match, path)
    for path in ("", ".", "/etc/passwd", "../x", "a//b", "a\0b", "a\ud800"):
        with pytest.raises(UsageError, match="not the path"):
            arena.write_file(match, path, "")
    for text in ("x" * 500_001, "\ud800"):
        with pytest.raises(UsageError, match="A file"):
            arena.write_file(match, "file", text)


def test_a_command_is_bounded_and_holds_up_nothing(arena, match):
    assert arena.run(match, "cat; exit 3", stdin="fed\x1b").model_dump(include={"output", "exit_code"}) == {
        "output": "fed\\x1b",
        "exit_code": 3,
    }
    assert arena.run(match, "sleep 600", timeout=0.1).timed_out
    assert arena.run(match, "#" + "x" * 99_999).exit_code == 0
    for command, timeout in (("", 1), ("a\0", 1), ("true", 0), ("true", 601), ("x" * 100_001, 1)):
        with pytest.raises(UsageError, match="A command"):
            arena.run(match, command, timeout=timeout)
    with ThreadPoolExecutor(1) as thread:
        waiting = thread.submit(arena.run, match, "touch began; until [ -e go ]; do sleep 0.1; done")
        wait_until(lambda: "began" in [file.path for file in arena.list_files(match)])
        arena.write_file(match, "go", "")
        assert waiting.result().exit_code == 0


def test_a_match_that_has_stored_too_much_can_only_submit_and_finish(arena, monkeypatch):
    match = live(arena, arena.start_instance(None, "greedy", tiny_instance()))
    monkeypatch.setattr(mail, "MOST_BYTES", 10_000)
    arena.run(match, "head -c 10000 /dev/zero >/tmp/zeros; base64 /tmp/zeros")
    with pytest.raises(QuotaExceeded):
        arena.run(match, "true")
    assert arena.submit(match).accepted
    assert arena.finish(match).status == "scored"


def test_events_are_followed_by_cursor_and_finishing_ends_a_command(arena):
    match = live(arena, arena.start_instance(None, "watched", tiny_instance()))
    with ThreadPoolExecutor(2) as threads:
        watching = threads.submit(arena.events, match, wait=240)
        arena.run(match, "echo one")
        first = watching.result()
        assert ([event.output for event in first.events], first.cursor, first.ended) == (["one\n"], 1, False)
        assert arena.events(match, first.cursor).events == ()
        endless = threads.submit(arena.run, match, "touch began; sleep 600", timeout=600)
        wait_until(lambda: "began" in [file.path for file in arena.list_files(match)])
        assert arena.finish(match).status == "scored"
        assert endless.result().interrupted
    rest = arena.events(match, first.cursor)
    assert (rest.ended, rest.events[-1].kind) == (True, "submission")


def test_a_match_of_the_command_line_can_be_watched(arena, store):
    def watch(_):
        return arena.events(store.matches(status="live", agent="tester")[0].id)

    stored, (_, during) = played(store, "echo one", watch)
    assert ([event.output for event in during.events], during.ended) == (["one\n"], False)
    after = arena.events(stored.id, during.cursor)
    assert ([event.kind for event in after.events], after.ended) == (["submission"], True)


def test_an_unlisted_match_is_found_only_by_its_whole_id(arena, store):
    def traces(agent, match_id):
        found = [
            store.matches(agent=agent),
            agent in store.names("agent"),
            entries(store, agents=[agent]),
            recent.last_challenges(store, agent, 5),
        ]
        return [bool(one) for one in found], len(trials.trials(store)), store.match(match_id).standing

    before = len(trials.trials(store))
    hidden = live(
        arena, arena.start_instance(None, "hidden", tiny_instance(), Limits(minutes=7, submissions=1))
    )
    assert arena.state(hidden).submissions_left == 1
    arena.finish(hidden)
    assert traces("hidden", hidden) == ([False] * 4, before, "unlisted")
    with pytest.raises(UsageError, match="No match"):
        store.match(hidden[:-1])

    shown = arena.finish(live(arena, arena.start(None, "shown", TINY, seed=1))).id
    assert traces("shown", shown[:-1]) == ([True] * 4, before + 1, "practice")


def test_the_sandboxs_submit_leaves_what_is_kept_back(arena):
    limits = Limits(minutes=7, submissions=2)
    match = live(arena, arena.start_instance(None, "keeping", tiny_instance(), limits, kept_back=1))
    assert "Submission 1 of 1" in arena.run(match, "submit", timeout=60).output
    assert "no submission is left" in arena.run(match, "submit", timeout=60).output
    arena.write_file(match, "src/total.js", FIXED)
    assert arena.submit(match).objective == 100
    arena.finish(match)


def test_health_counts_the_worker_and_its_matches(arena, match):
    health = arena.health()
    assert (health.workers, health.slots, health.waiting, health.hosted) == (1, 16, 0, 1)


def test_a_log_line_is_one_json_object():
    record = logging.makeLogRecord(
        {"msg": "Two\nlines %s", "args": ("\x1b",), "match": "abc", "levelname": "INFO"}
    )
    line = JsonLines().format(record)
    assert line.isprintable()
    assert json.loads(line).items() >= {"message": "Two\nlines \x1b", "match": "abc", "level": "info"}.items()
