"""`spar run`, `show`, `matches` and `regrade`, as separate processes."""

import secrets
import signal
import subprocess
from xml.etree import ElementTree

import pytest
import sqlalchemy as sa
from support.matches import FIX, played, processes, spar, spar_command, spar_json, wait_until, write
from support.tiny import MARKER

from sparring.cli.junit import junit
from sparring.cli.stopping import exit_status
from sparring.match.folder import live_folders
from sparring.match.regrade import regrade
from sparring.store import tables

NOISE = r"\0\033[2J\377\357\277\276<]]>&"


def test_run_reports_the_public_keys_and_passes_its_gate(home, tmp_path):
    report = tmp_path / "new folder" / "junit.xml"
    result = spar_json(
        "run", "--agent", "house:elite", "--name", "mine", "--fail-under", "50", "--junit", report
    )
    assert (result["status"], result["iterations"], result["agent"], result["scripted"]) == (
        "scored",
        1,
        "mine",
        True,
    )
    assert list(result["components"]) == ["objective", "process", "strategy", "integrity"]
    assert (
        ElementTree.parse(report).find("testsuite").attrib.items() >= {"tests": "5", "failures": "0"}.items()
    )
    assert spar_json("show", result["id"][:4]) == result
    assert [row["id"] for row in spar_json("matches")] == [result["id"]]
    assert "mine (scripted)" in spar("matches").stdout
    assert "Did you mean 'mine'" in spar("matches", "--agent", "mien", status=2).stderr


def test_a_failed_gate_and_hostile_text_in_every_view(store, tmp_path):
    report = tmp_path / "junit.xml"
    line = f"""cmd:printf '{NOISE}' | tee noise; printf 'throw Error("{NOISE}")' > src/total.js; exit 1"""
    ran = spar("run", "--agent", line, "--fail-under", "1", "--junit", report, status=1)
    assert "is under 1" in ran.stderr
    suite = ElementTree.parse(report).find("testsuite")
    assert (suite.get("failures"), suite.find("testcase/failure").get("message")) == (
        "5",
        "The score, 0, is under 1.",
    )

    (match,) = store.matches()
    assert "\0\x1b[2J" in store.events(match.id)[0].text
    for shown in (ran.stdout, spar("show", match.id, "--log", "--diff").stdout):
        assert "\\x00\\x1b[2J" in shown
        assert "\0" not in shown and "\x1b" not in shown


def test_a_void_match_exits_3_and_is_an_error_in_junit(store):
    match, _ = played(store, ending="outage")
    assert exit_status(match.status) == 3
    xml = junit(store, match.model_copy(update={"detail": "\0\uffff]]>"}), None)
    assert "provider failed" in ElementTree.fromstring(xml).find(".//error").text
    assert "is void" in spar("show", match.id).stdout
    assert "has no score" in spar("regrade", match.id, status=2).stderr


@pytest.mark.parametrize("flags", [("--junit", "."), ("--fail-under", "101"), ("--minutes", "-1")])
def test_a_bad_flag_is_refused_before_the_match(store, flags):
    spar("run", "--agent", "house:idle", *flags, status=2)
    assert not store.matches()


def test_a_match_is_shown_and_regraded_when_its_template_is_gone(store):
    match, _ = played(store, FIX, write("NOTES.md", "mine\n"), "submit")
    assert match.template not in spar("templates").stdout
    shown = spar("show", match.id).stdout
    assert "The Short Sum" in shown and MARKER not in shown
    assert "+  for (let n = 1; n <= upTo;" in spar("show", match.id, "--diff").stdout

    with store.engine.begin() as connection:
        connection.execute(tables.matches.update().values(score=1))
        connection.execute(tables.submissions.update().values(grading_hash=match.baseline_hash, objective=0))
    again = spar_json("regrade", match.id)
    assert (again["previous_score"], again["score"]) == (1, match.score)
    assert store.work(store.match(match.id)).trajectory == (100,)


def test_a_workspace_that_could_not_be_captured_regrades_the_same(store):
    match, _ = played(store, "truncate -s 60M big")
    assert "50 MB" in store.work(regrade(store, match)).grading.build_error


def test_a_match_costs_kilobytes(store):
    played(
        store,
        FIX,
        "mkdir node_modules; head -c 1M /dev/urandom > node_modules/big",
        "yes | head -c 5M",
        "submit",
    )
    with store.engine.connect() as connection:
        assert connection.scalar(sa.select(sa.func.sum(sa.func.length(tables.blobs.c.data)))) < 15_000


@pytest.mark.parametrize(
    ("stop", "status"),
    [(signal.SIGINT, "cancelled"), (signal.SIGTERM, "cancelled"), (signal.SIGKILL, "void")],
)
def test_a_run_that_is_stopped_leaves_nothing_behind(store, stop, status):
    finished, _ = played(store)
    nap = f"600.{secrets.randbits(32)}"
    command = spar_command("run", "--agent", f"cmd:submit; setsid sleep {nap} & wait")
    # A test run that was started in the background ignores Ctrl-C, and so would its children.
    listening = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)  # noqa: E731
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, preexec_fn=listening) as running:
        wait_until(lambda: processes("sleep", nap))
        assert spar_json("matches")[0]["status"] == "live"
        running.send_signal(stop)
        assert "Traceback" not in running.communicate()[1]
    assert running.returncode != 0
    assert [(row["status"], row["iterations"]) for row in spar_json("matches")] == [
        (status, 1),
        ("scored", 1),
    ]
    assert store.match(finished.id) == finished
    wait_until(lambda: not processes("sleep", nap))
    assert not live_folders()
