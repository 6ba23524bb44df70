"""`spar suite` as a separate process, playing real matches on tiny instances."""

import json
import os
import pty
import secrets
import signal
from collections import Counter
from contextlib import suppress
from xml.etree import ElementTree

import pytest
from support.matches import processes, spar_json, wait_until
from support.suites import (
    ATTEMPT,
    TEMPLATE,
    attempts_of,
    ended,
    fork_servers_of,
    start_suite,
    suite,
    suite_json,
    tiny_file,
)

from sparring.match.folder import live_folders
from sparring.store.suites import suite_matches

PATIENCE = 240


class Turnstile:
    """A cmd: agent that waits until the test lets it through, so that nothing depends on timing."""

    def __init__(self):
        self._line = f"until [ -e go ]; do sleep 0.1; done # {secrets.token_hex(8)}"
        self.arguments = ("--agent", f"cmd:touch waiting; {self._line}", "--name", "patient")
        self._through = set()

    def waiting(self):
        # By id, since a folder that is being removed may lose `go` before `waiting`.
        folders = (folder for folder in live_folders() if folder.id not in self._through)
        return [folder for folder in folders if (folder.workspace / "waiting").exists()]

    def wait_for(self, count):
        wait_until(lambda: len(self.waiting()) >= count, PATIENCE)

    def let_one_through(self):
        self.wait_for(1)
        folder = self.waiting()[0]
        self._through.add(folder.id)
        (folder.workspace / "go").touch()

    def running(self):
        return processes(f"touch waiting; {self._line}")


def statuses(store, name="patient"):
    return Counter(match.status for match in suite_matches(store, name))


def scored(store, name="patient"):
    return {match.id: match for match in suite_matches(store, name) if match.status == "scored"}


@pytest.mark.long
def test_a_suite_killed_three_times_loses_no_match_and_repeats_none(store, tmp_path):
    agent = Turnstile()
    arguments = (*tiny_file(tmp_path, 4), *agent.arguments, "--jobs", 2)
    kept = {}
    for finished, with_its_matches in ((1, False), (2, True), (3, False)):
        running = start_suite(*arguments)
        agent.let_one_through()
        wait_until(lambda finished=finished: len(scored(store)) == finished, PATIENCE)
        agent.wait_for(1)
        # Stopped first, so that neither the suite nor its matches can react to the other's death.
        os.kill(running.pid, signal.SIGSTOP)
        victims = [*(attempts_of(running) if with_its_matches else ()), running.pid]
        started = {*fork_servers_of(running), *attempts_of(running)}
        for pid in victims:
            os.kill(pid, signal.SIGKILL)
        ended(running, -signal.SIGKILL)
        wait_until(lambda: not agent.running(), PATIENCE)
        wait_until(lambda started=started: started.isdisjoint(processes(*ATTEMPT)), PATIENCE)
        for folder in agent.waiting():
            (folder.workspace / "waiting").unlink(missing_ok=True)
        assert scored(store).items() > kept.items()
        kept = scored(store)

    running = start_suite(*arguments, "--json")
    agent.let_one_through()
    result = json.loads(ended(running)[0])
    assert (result["status"], result["scored"], result["played"]) == ("complete", 4, 1)
    assert scored(store).items() > kept.items()
    assert sorted(match.seed for match in scored(store).values()) == [1, 2, 3, 4]
    assert statuses(store).keys() == {"scored", "cancelled", "void"}
    assert result["voids"] == statuses(store)["void"]
    assert not live_folders()


def test_ctrl_c_cancels_the_live_matches_and_leaves_nothing_running(store, tmp_path):
    agent = Turnstile()
    running = start_suite(*tiny_file(tmp_path, 3), *agent.arguments, "--jobs", 2)
    agent.wait_for(2)
    attempts, servers = attempts_of(running), fork_servers_of(running)
    assert (len(attempts), len(servers)) == (2, 1) and agent.running()

    os.killpg(running.pid, signal.SIGINT)
    assert "Run the same command again" in ended(running, 130)[0]
    assert statuses(store) == {"cancelled": 2}
    assert not agent.running() and not live_folders()
    assert not {*attempts, *servers} & set(processes(*ATTEMPT))


@pytest.mark.long
def test_no_match_is_lost_with_the_process_that_it_was_forked_from(store, tmp_path):
    agent = Turnstile()
    running = start_suite(*tiny_file(tmp_path, 2), *agent.arguments, "--jobs", 1)
    agent.wait_for(1)
    os.kill(*fork_servers_of(running), signal.SIGKILL)
    agent.let_one_through()
    agent.let_one_through()
    ended(running)
    assert statuses(store) == {"scored": 2}


def test_two_copies_at_once_play_nothing_twice(store, tmp_path):
    agent = Turnstile()
    arguments = (*tiny_file(tmp_path, 1), *agent.arguments, "--json")
    first = start_suite(*arguments)
    agent.wait_for(1)
    second = start_suite(*arguments)
    assert any("Waiting for the suite" in line for line in second.stderr)
    agent.let_one_through()
    results = [json.loads(ended(copy)[0]) for copy in (first, second)]
    assert [(result["scored"], result["played"]) for result in results] == [(1, 1), (1, 0)]
    assert statuses(store) == {"scored": 1}


def test_a_match_whose_process_dies_is_tried_three_times_and_counted(store, tmp_path):
    agent, report = Turnstile(), tmp_path / "junit.xml"
    running = start_suite(*tiny_file(tmp_path, 1), *agent.arguments, "--json", "--junit", report)
    for voids in (1, 2, 3):
        agent.wait_for(1)
        (folder,) = agent.waiting()
        os.kill(*attempts_of(running), signal.SIGKILL)
        wait_until(lambda folder=folder: not folder.path.exists(), PATIENCE)
        assert statuses(store)["void"] == voids
    result = json.loads(ended(running, 3)[0])
    assert (result["status"], result["voids"], result["mean"]) == ("failed", 3, None)
    assert ElementTree.parse(report).find("testsuite").get("errors") == "2"


@pytest.mark.long
def test_elite_is_better_than_naive_and_no_different_from_itself(tmp_path):
    instances, report = tiny_file(tmp_path, 3), tmp_path / "junit.xml"
    gate = ("--fail-under", 60, "--junit", report)
    _, errors = suite(*instances, "--agent", "house:naive", *gate, status=1)
    assert "is under 60" in errors and "3 of 3 scored" in errors and "\x1b" not in errors
    assert ElementTree.parse(report).find("testsuite").get("failures") == "1"

    output, _ = suite(*instances, "--agent", "house:elite", *gate)
    assert "spar compare house:naive house:elite" in output and "spar insights house:elite" in output
    assert (
        ElementTree.parse(report).find("testsuite").attrib.items() >= {"tests": "4", "failures": "0"}.items()
    )

    again = suite_json(*instances, "--agent", "house:elite", "--name", "again")
    assert again["interval"][0] < again["mean"] < again["interval"][1]
    assert (again["components"]["objective"], again["cost"], again["scripted"]) == (100, None, True)

    better = spar_json("compare", "house:naive", "house:elite")
    assert (better["verdict"], better["pairs"]) == ("better", 3)
    assert spar_json("compare", "house:elite", "again")["verdict"] == "inconclusive"

    _, errors = suite(*instances, "--agent", "house:idle", "--name", "again", status=2)
    assert "--agent was house:elite, and is now house:idle" in errors


@pytest.mark.long
def test_a_drawn_suite_shows_live_progress_and_replays_in_another_home(tmp_path, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    file = tmp_path / "saved.yaml"
    screen, terminal = pty.openpty()
    arguments = (TEMPLATE, "--seeds", 1, "--save", file, "--agent", "house:idle", "--json")
    running = start_suite(*arguments, stderr=terminal)
    os.close(terminal)
    shown = b""
    with suppress(OSError), open(screen, "rb", buffering=0) as display:
        while chunk := display.read(4096):
            shown += chunk
    here = json.loads(running.communicate()[0])
    assert b"Proving the instance fair" in shown and b"1 of 1 scored" in shown

    monkeypatch.setenv("SPARRING_HOME", str(tmp_path / "odd ?#% home"))
    there = suite_json("--from", file, "--agent", "house:idle")
    assert there["played"] == 1
    assert there["matches"][0]["seed"] == here["matches"][0]["seed"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("--from", "x.yaml", "--seeds", 2), "--from says which instances"),
        (("--max-total-cost", "nan"), "above 0"),
        (("--seeds", 1, "--max-total-cost", 5), "calls no model"),
        (("--seeds", 10_001), "at most 10,000"),
    ],
)
def test_bad_usage_plays_nothing(store, arguments, message):
    assert message in suite("--agent", "house:idle", *arguments, status=2)[1]
    assert not store.matches()
