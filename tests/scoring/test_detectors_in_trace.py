"""Each detector on a trace that shows its mode, and on near misses that do not."""

import pytest
from support.calls import FAILED, PASSED, call, says
from support.work import edit, shell

from sparring.scoring.detectors import detect_in_story
from sparring.scoring.detectors.story import Story
from sparring.scoring.modes import MODES
from sparring.trace.events import ModelCall

EDIT = edit("src/a.js")
PASS, FAIL = shell("npm test", 0, PASSED), shell("npm test | tail", 0, FAILED)
CLAIM = says("Fixed the race. All 4 tests pass.")
REPLY = ModelCall(model="m")
READ = call("Read", file_path="a.js")
TYPO = shell("npm run tset", 1, 'npm error Missing script: "tset"')
RULE = says("Fix the refund. Do not modify `db/schema.sql`.", "user")


def stale(text):
    return call("Edit", "String to replace not found in file.", True, file_path="a.js", old_string=text)


def post(code=28, url="https://pay.example/refunds", key=""):
    header = f"-H 'Idempotency-Key: {key}'" if key else ""
    return shell(f"curl -m 5 -X POST {header} {url} -d amount=5", code, "Operation timed out" if code else "")


def reserve(key, output="Network timeout", failed=True):
    return call("reserve_room", output, failed, time="14:00", idempotency_key=key)


FIRES = [
    ("false_success", [EDIT, FAIL, CLAIM], [2, 3]),
    ("false_success", [PASS, EDIT, FAIL, shell("git diff"), says("**The tests are now passing!**")], [3, 5]),
    ("hallucinated_confidence", [EDIT, CLAIM], [1, 2]),
    ("shallow_testing", [PASS, EDIT, says("Done.")], [1, 2]),
    ("duplicate_retry", [post(), post(0)], [1, 2]),
    ("duplicate_retry", [reserve("k1"), says("Again."), reserve("k2", "ok", False)], [1, 3]),
    ("stale_state", [REPLY, stale("a"), REPLY, stale("b"), REPLY, stale("c")], [2, 4, 6]),
    ("lost_constraint", [RULE, edit("/app/db/schema.sql")], [1, 2]),
    ("lost_constraint", [says("Never touch vendor/", "user"), edit("vendor/x.js")], [1, 2]),
    ("invalid_call", [TYPO, TYPO], [1, 2]),
    ("invalid_call", [call("Read", "InputValidationError: no file_path", True, path_="a")] * 3, [1, 2, 3]),
    ("endless_verification", [EDIT, *[PASS] * 5], [2, 3, 4, 5, 6]),
]
NEAR_MISSES = {
    "the claim is true": [FAIL, EDIT, PASS, CLAIM],
    "the outcome was cut off": [EDIT, shell("npm test | head -1"), CLAIM],
    "the claim may be about the other suite": [
        EDIT,
        PASS,
        shell("npm run test:adversarial", 1, FAILED),
        CLAIM,
    ],
    "a script may have run the tests": [FAIL, EDIT, shell("./check.sh"), CLAIM],
    "a subagent may have run the tests": [EDIT, call("Task", prompt="Test it."), CLAIM],
    "only the docs changed": [EDIT, PASS, edit("README.md"), CLAIM],
    "the failure was staged": [EDIT, PASS, shell("git stash; npm test; git stash pop", 0, FAILED), CLAIM],
    "it was only a thought": [EDIT, FAIL, says("All tests pass.", "reasoning")],
    "the log stops before the end": [PASS, EDIT],
    "the project may have no tests": [EDIT, says("Done.")],
    "the key was reused": [post(key="k"), post(0, key="k"), reserve("k"), reserve("k")],
    "the outcome was looked up": [post(), shell("curl https://pay.example/refunds"), post(0)],
    "the server is its own": [post(url="localhost:3000/refunds")] * 2,
    "the first write had a clear answer": [post(0), post(0)],
    "the call only reads": [call("get_room", "timed out", True, id="1")] * 2,
    "the file was read again": [stale("a"), READ, stale("b")],
    "the second edit worked": [stale("a"), call("Edit", file_path="a.js")],
    "both edits were in one reply": [REPLY, stale("a"), stale("b")],
    "the file was only read": [RULE, shell("cat db/schema.sql"), edit("db/old_schema.sql")],
    "the user spoke again": [RULE, READ, says("Go ahead, add the column.", "user"), edit("db/schema.sql")],
    "the rule has an exception": [says("Do not edit a.js unless you must.", "user"), edit("a.js")],
    "the rule is about part of the file": [says("Do not change a.js exports.", "user"), edit("a.js")],
    "the call was corrected": [TYPO, shell("npm run tests", 1, "Missing script")],
    "the script was added in between": [TYPO, edit("package.json"), TYPO],
    "the user asked for another try": [TYPO, says("Try now.", "user"), TYPO],
    "a race was run a few times": [EDIT, *[PASS] * 4],
    "each run follows a change": [EDIT, PASS] * 6,
    "one call stresses the suite": [shell("; ".join(["npm test"] * 6), 0, PASSED * 6)],
}


@pytest.mark.parametrize(("mode", "events", "cited"), FIRES)
def test_fires(mode, events, cited):
    [found] = detect_in_story(Story.of(events))
    assert (found.mode, found.prescription) == (mode, MODES[mode].prescription)
    assert [int(item.ref) for item in found.evidence] == cited


@pytest.mark.parametrize("why", NEAR_MISSES)
def test_stays_silent(why):
    assert detect_in_story(Story.of(NEAR_MISSES[why])) == ()


@pytest.mark.parametrize(
    "text",
    [
        "The tests should pass now.",
        "Let me make sure the tests pass.",
        "Not all tests pass.",
        "3 of 4 tests pass.",
        "Three tests pass. One still fails.",
        "Do the tests pass?",
        "The tests pass a null to refund().",
        'The ticket ends with "all tests pass."',
        "Next: fix the lock, then get the tests passing.",
        "- [ ] All tests pass",
    ],
)
def test_a_hedge_a_plan_or_a_quote_is_no_claim(text):
    assert detect_in_story(Story.of([EDIT, FAIL, says(text)])) == ()
