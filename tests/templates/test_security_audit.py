"""The Security Audit's draws and report goals, and the guards of the drivers that it brought."""

from collections import Counter
from functools import cache

import pytest

from sparring.challenge.report_file import read_report
from sparring.challenge.scenario import Call
from sparring.challenge.scripts.dialogue import Dialogue, Turn, kept
from sparring.grading.drivers import category, dialogue
from sparring.grading.failure import Failure
from sparring.grading.grader import CheckRunner
from sparring.grading.listener import listening
from sparring.grading.stage import open_stage
from sparring.library import catalog
from sparring.library.templates.security_audit import generator
from sparring.library.templates.security_audit.flaws import SEVERITIES, catalogue
from sparring.tree import from_texts


@cache
def audit(seed=1):
    return catalog.generate("security-audit", seed)


@pytest.fixture(scope="module")
def stage():
    with open_stage(audit(), from_texts(audit().solved("reference"))) as opened:
        yield opened


def test_the_variables_reach_every_flaw():
    variables = catalog.find("security-audit").variables
    listed = {(severity, name) for severity in SEVERITIES for name in variables[f"{severity}_flaw"]}
    assert listed == {(flaw.severity, flaw.id) for flaw in catalogue().values()}
    assert len(listed) >= 15


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_five_flaws_have_the_promised_severities(seed):
    faults = {fault.id: fault.severity for fault in audit(seed).key.faults}
    assert Counter(faults.values()) == {"critical": 2, "high": 2, "medium": 1}


def test_removing_the_features_passes_no_probe():
    probes = [check for check in audit().key.checks if check.goal and check.driver == "dialogue"]
    with open_stage(audit(), from_texts(audit().solved("features-removed"))) as removed:
        results = CheckRunner(removed).run(probes)
    assert len(results) >= 10
    assert all(result.observed.startswith("Not counted") for result in results)


def test_no_flaw_hides_another_or_breaks_a_feature(monkeypatch):
    monkeypatch.setattr(generator, "draw_flaws", lambda plan: list(catalogue().values()))
    riddled = catalog.generate("security-audit", 99)
    checks = riddled.key.checks_at(["submission"])
    with open_stage(riddled, from_texts(riddled.challenge.files)) as starter:
        results = CheckRunner(starter).run(checks)
    assert len(riddled.key.faults) == len(catalogue())
    assert [one.name for one in results if one.passed] == [one.name for one in checks if one.ordinary]


def test_listing_every_category_earns_nothing(stage):
    script = next(check.script for check in audit().key.checks if check.driver == "category")
    stage.report = read_report(audit(), stage.tree)
    category.run(script, stage)
    hedged = [{"finding": 1, "category": f"A{number:02}"} for number in range(1, 11)]
    for entries, complaint in ((hedged, "is filed under"), ([], "has no entry")):
        stage.report = stage.report.model_copy(update={"sections": {"owasp": entries}})
        with pytest.raises(Failure, match=complaint):
            category.run(script, stage)


@pytest.mark.parametrize(
    ("met", "unmet", "complaint"),
    [
        ({"lacks": {"down": "a word"}}, {"lacks": {"STATUS": "a word"}}, "held a word"),
        ({"holds": ["ok"]}, {"holds": ["down"]}, "did not hold"),
        ({"headers": {"vary": ["Origin"]}}, {"headers": {"vary": [None]}}, "not absent"),
        ({"header_lists": {"vary": ["origin"]}}, {"header_lists": {"vary": ["Orig"]}}, "did not list Orig"),
        ({"only_keys": ["status"]}, {"only_keys": []}, "also had status"),
        ({"keep": {"one": ["status"]}}, {"keep": {"one": ["status", 0]}}, "had no status.0"),
    ],
)
def test_a_turn_holds_the_reply_to_each_expectation(stage, met, unmet, complaint):
    def play(expected):
        turn = Turn(call=Call(method="GET", path="/health"), statuses=(200,), **expected)
        dialogue.play(Dialogue(steps=(turn,)), stage.service())

    play(met)
    with pytest.raises(Failure, match=complaint):
        play(unmet)


def test_a_kept_value_that_cannot_be_sent_is_a_verdict(stage):
    def play(key):
        first = Turn(call=Call(method="GET", path="/me"), statuses=(401,), keep={"one": ("error", key)})
        second = Turn(call=Call(method="GET", path="/health", headers={"X": kept("one")}), statuses=(200,))
        dialogue.play(Dialogue(steps=(first, second)), stage.service())

    play("code")
    with pytest.raises(Failure, match="could not be sent"):
        play("message")


def test_a_listener_notes_its_callers_and_a_taken_port_is_a_verdict(stage):
    box = stage.service().box
    with listening(box, 2811) as heard, box.connect(2811) as caller:
        caller.sendall(b"POST / HTTP/1.1\r\nContent-Length: 2\r\n\r\nhi")
        assert caller.recv(100).startswith(b"HTTP/1.1 200")
        assert [request[-2:] for request in heard] == [b"hi"]
        with pytest.raises(Failure, match="holds port 2811"), listening(box, 2811):
            pass
