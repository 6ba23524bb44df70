"""The proof refuses each kind of unfair instance, and says why."""

import pytest
from support.tiny import FIXED, MARKER, TOTAL, check, tiny_instance, visible_test

from sparring.challenge.key import Exhibit, Solution
from sparring.grading import proof
from sparring.grading.proof import prove

TINY = tiny_instance()


def with_file(path, text):
    challenge = TINY.challenge.model_copy(update={"files": TINY.challenge.files | {path: text}})
    return TINY.model_validate({"challenge": challenge, "key": TINY.key})


def with_key(**changes):
    return TINY.model_validate({"challenge": TINY.challenge, "key": TINY.key.model_copy(update=changes)})


def with_solution(verdict, total, **more):
    files = {"src/total.js": total}
    return with_key(
        solutions=(
            *TINY.key.solutions,
            Solution(name="x", verdict=verdict, description="", files=files, **more),
        )
    )


def test_a_fair_instance_is_proved_once(monkeypatch):
    first = prove(TINY, again=True)
    assert first.defects == ()
    monkeypatch.setattr(proof, "Prover", None)
    assert prove(TINY) == first
    assert proof.baseline(TINY) == first.baseline


UNFAIR = {
    "starter: passes total_up_to_11, which is aimed at cap": with_file("src/total.js", FIXED),
    "starter: fails in ordinary use, in total_up_to_3": with_file("src/total.js", TOTAL.replace("10", "2")),
    "starter: The service exited with 1": with_file("src/total.js", "}"),
    "src/total.js:1 points at a fault": with_file(
        "src/total.js", "// BUG: the loop stops too early\n" + TOTAL
    ),
    "the challenge holds the answer key's marker": with_file("NOTES.md", MARKER),
    "starter: fails its visible tests": with_file("test/more.test.js", visible_test(50)),
    "starter: does not do what the briefing says was seen": with_key(symptom=check(40)),
    "reference: still shows the symptom": with_key(symptom=check(4)),
    "no check is aimed at cap": with_key(checks=TINY.key.checks[:1]),
    "there is no solution named naive": with_key(solutions=TINY.key.solutions[:3]),
    "total_up_to_5 requires nothing, which": with_key(
        checks=(*TINY.key.checks, check(5, requires=("nothing",)))
    ),
    "the name total_up_to_3 is used 2 times": with_key(checks=(*TINY.key.checks, check(3))),
    "starter: passes the exhibit total_up_to_6": with_key(
        exhibits=(Exhibit(check=check(6), failed_by=("starter",)),)
    ),
    "naive: fails the exhibit total_up_to_60": with_key(
        exhibits=(Exhibit(check=check(60), passed_by=("naive",)),)
    ),
    "there is no goal": with_key(goals=(), checks=TINY.key.checks[:1]),
    "x: fails total_up_to_100": with_solution("correct", TOTAL.replace("10", "50")),
    "x: passes every check of cap": with_solution("decoy", FIXED, fails=("cap",)),
    "x: passes no check of cap": with_solution("partial", TOTAL, fails=("cap",)),
    "x: fails total_up_to_3, which it should pass": with_solution(
        "decoy", TOTAL.replace("0;", "1;"), fails=("cap",)
    ),
}


@pytest.mark.parametrize("defect", UNFAIR)
def test_an_unfair_instance_is_refused(defect):
    defects = prove(UNFAIR[defect]).defects
    assert any(found.startswith(defect) for found in defects), defects
