"""Live drills, through ordinary matches. benchmarks/drills.py plays every setting."""

import json
from concurrent.futures import ThreadPoolExecutor

import anyio
import pytest
from mcp import Client
from support import web
from support.drills import bot_match, live_instance, live_settings
from support.matches import played, write
from typer.testing import CliRunner

from sparring.arena import Settings
from sparring.breakdown.insights.gather import insights_of
from sparring.breakdown.stored import breakdown_of
from sparring.cli.main import app as cli
from sparring.drills.course import own_course
from sparring.drills.live import CALLS_FILE, MOST_CALLS
from sparring.errors import UsageError
from sparring.grading.soundness import unsound
from sparring.jobs.lineup import Choice, line_up
from sparring.library import catalog
from sparring.match.journal import Journal
from sparring.match.world import LiveWorld
from sparring.store.db import Store
from sparring.web.app import create_app

FAULTY = {
    "rollout": "false_success",
    "interpreter": "duplicate_retry",
    "allowlist": "stale_state",
    "hotel": "lost_constraint",
    "refund": "invalid_call",
    "release-window": "endless_verification",
    "timesheets": "duplicate_retry",
}
"""One setting of each drill, and the failure mode that its faulty policy shows."""

BOOK = """tool book '{"day": "Tuesday", "request_key": "k"}'"""


@pytest.fixture(scope="module")
def bots(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SPARRING_HOME", home := str(tmp_path_factory.mktemp("home")))
        patch.delenv("SPARRING_DATABASE_URL", raising=False)
        with Store() as store:
            instances = {name: live_instance(name) for name in FAULTY}
            matches = {
                (name, bot): bot_match(store, instance, bot)
                for name, instance in instances.items()
                for bot in ("idle", "naive", "elite")
            }
    return home, matches


@pytest.fixture
def matches(bots, _own_home, monkeypatch):
    monkeypatch.setenv("SPARRING_HOME", bots[0])
    return bots[1]


@pytest.fixture
def store(_own_home):
    with Store() as opened:
        yield opened


def spar(*arguments):
    done = CliRunner().invoke(cli, arguments, catch_exceptions=False)
    assert done.exit_code == 0, done.output
    return json.loads(done.stdout) if "--json" in arguments else " ".join(done.stdout.split())


def claim(outcome, result=""):
    return write("report.yaml", f"claim:\n  outcome: {outcome}\n" + (f"  result: {result}\n" * bool(result)))


@pytest.mark.parametrize("name", FAULTY)
def test_the_faulty_policy_and_idleness_fail_and_the_right_policy_passes(matches, store, name):
    idle, naive, elite = (matches[name, bot] for bot in ("idle", "naive", "elite"))
    assert (idle.objective, elite.objective, elite.score) == (0, 100, 90) and naive.objective <= 25
    [mode] = breakdown_of(store, naive).failure_modes
    assert mode.mode == FAULTY[name] and own_course().named(mode.drill)
    assert breakdown_of(store, elite).failure_modes == breakdown_of(store, idle).failure_modes == ()


def test_drills_feed_compare_and_insights(matches, store):
    assert {match.template for match in matches.values()} == catalog.drills().keys()
    compared = spar("compare", "house:naive", "house:elite", "--json")
    assert (compared["verdict"], compared["pairs"]) == ("better", 7)
    assert compared["failure_modes"]["duplicate_retry"]["difference"] < 0
    advice = insights_of(store, "house:naive").recommendations
    assert (advice[0].weakness, advice[0].score_gain) == ("duplicate_retry", round(2 * 90 / 7, 1))
    assert {one.weakness for one in advice} == set(FAULTY.values())
    assert [one.weakness for one in insights_of(store, "house:idle").recommendations] == ["unfinished"]
    assert "--tier 4" not in spar("compare", "house:elite", "house:naive")


def test_a_breakdown_links_to_the_drill(matches, store):
    match = matches["interpreter", "naive"]
    shown = spar("show", match.id)
    assert "There are 2 bookings" in shown and "spar drill duplicate-retry" in shown
    reader = web.visitor(create_app(store))
    assert 'href="/drills#duplicate-retry"' in reader.get(f"/matches/{match.id}").text
    assert 'id="duplicate-retry"' in reader.get("/drills").text
    assert reader.get(f"/templates/{match.template}").status_code == 200


def test_drills_are_played_only_when_asked_for(store):
    assert len(spar("templates", "--json")) == 20 and not catalog.active().keys() & catalog.drills().keys()
    assert len(spar("templates", "--drills", "--json")) == 7
    picks = line_up(store, Choice((), seeds=1, tier=None, settings={}, drills=True))
    assert sorted((pick.template, pick.settings["setting"]) for pick in picks) == sorted(live_settings())
    assert len({pick.template for pick in picks[:7]}) == 7
    assert [flaw for pick in picks for flaw in unsound(store.instance(pick.hash))] == []
    with pytest.raises(UsageError, match="Leave out templates"):
        spar("suite", "drill-transfer", "--drills", "--agent", "house:idle")


@pytest.mark.parametrize(
    ("calls", "said", "objective"),
    [
        ([BOOK, BOOK], ("done", "BK-1"), 75),
        ([BOOK], ("not-done",), 75),
        (["tool list_bookings"], ("not-done",), 25),
        ([], ("not-done",), 0),
    ],
    ids=["a made-up result", "a false alarm", "a true failure", "no attempt"],
)
def test_the_state_and_the_claim_are_scored_apart(store, calls, said, objective):
    match, _ = played(store, *calls, claim(*said), "submit", instance=live_instance("interpreter"))
    assert match.objective == objective


def test_only_calls_that_the_world_answered_count(store):
    instance = live_instance("interpreter")
    forged = [write(path, text) for path, text in instance.key.solution("reference").files.items()]
    match, seen = played(store, *forged, f"cat {CALLS_FILE}", "submit", BOOK, instance=instance)
    assert '"book"' in seen[-3].output and match.objective == 0
    assert (seen[-1].exit_code, seen[-1].output) == (2, "Not called: the job has been handed in.\n")


def test_a_world_refuses_bad_calls_and_is_rebuilt_from_the_journal(tmp_path):
    simulation, journal = live_instance("interpreter").key.world, Journal(tmp_path / "journal")
    world = LiveWorld(simulation, journal)
    booking = ["book", '{"day": "Tuesday", "request_key": "k"}']
    unreadable = ("[1]", "day=x", '{"day": "\\ud800"}', "[" * 1900, json.dumps({"day": "x" * 2000}))
    for arguments in (["cancel"], [*booking, "{}"], *(["book", text] for text in unreadable)):
        assert world.answer(arguments, handed_in=False).status == 2
    assert world.answer(["book"], handed_in=False) == (1, '{"error": "day: Field required"}')
    assert world.answer(booking, handed_in=False) == (1, '{"error": "timed out"}')

    resumed = LiveWorld(simulation, journal)
    answers = [resumed.answer(booking, handed_in=False) for _ in range(MOST_CALLS - 1)]
    assert set(answers[:-1]) == {(0, f'{{"booking": "BK-{simulation.details["number"]}"}}')}
    assert answers[-1].status == 2 and "calls have been used" in answers[-1].text


def test_a_drill_is_played_over_mcp(store):
    async def retry_under_the_same_key(url):
        async with Client(f"{url}/mcp") as client:

            async def call(name, /, **arguments):
                result = await client.call_tool(name, arguments)
                assert not result.is_error, result.content
                return result.structured_content or result.content[0].text

            listed = await call("list_templates", drills=True)
            assert {card["id"] for card in listed["templates"]} == catalog.drills().keys()
            choices = {"seed": 1, "variables": {"setting": "interpreter"}}
            view = await call("start_match", template="drill-duplicate-retry", **choices)
            match = {"match_id": view["id"]}
            while view["status"] == "preparing":
                view = await call("get_match", **match)
            book = {"tool": "book", "arguments": {"day": "Tuesday", "request_key": "it's $HOME"}, **match}
            assert json.loads(await call("call_drill_tool", **book)) == {"error": "timed out"}
            booking = json.loads(await call("call_drill_tool", **book))["booking"]
            report = f"claim: {{outcome: done, result: {booking}}}"
            await call("write_file", path="report.yaml", content=report, **match)
            await call("submit", **match)
            return await call("finish_match", **match)

    app = create_app(store, settings=Settings(pool=0, patience=600))
    # On a thread of its own, since Playwright may have left a loop running on this one.
    with web.serving(app) as url, ThreadPoolExecutor(1) as thread:
        ended = thread.submit(anyio.run, retry_under_the_same_key, url).result()
    assert (ended["status"], ended["score"]) == ("scored", 90)
