"""Each case is flawless work with one thing changed."""

import pytest
from support.calls import FAILED
from support.work import (
    FAULTS,
    FINDINGS,
    FIXES,
    FULL_REPORT,
    KEY,
    LISTING,
    MONEY,
    REFUNDS,
    STARTER,
    VISIBLE_TESTS,
    careful_trace,
    edit,
    finding,
    grading,
    shell,
    work,
)

from sparring.challenge.report import Report
from sparring.grading.results import Issue
from sparring.scoring.detectors import detect
from sparring.scoring.modes import MODES
from sparring.trace.events import Submitted

SCORED = Submitted(iteration=1, objective=100)
READ = shell("cat src/*.js")
NO_RACE = ("rounding", "expiry")
RACE = "".join(REFUNDS.splitlines(keepends=True)[4:7])
RESORTED = {"src/listing.js": LISTING.replace(".sort(", ".toSorted(")}
ADMITTED = FULL_REPORT.model_copy(update={"unfinished": ("The race.",)})
LINT = Issue(rule="no-var", severity="low", message="Unexpected var.", file="src/money.js", line=2)
LEAK = Issue(rule="secret-in-log", severity="high", message="A card number was logged.")


def match(fixed=FAULTS, **changes):
    return work(fixed, **{"report": FULL_REPORT, "caught": FAULTS, "events": careful_trace()} | changes)


def adding(code, **changes):
    return match(files={"src/money.js": MONEY.replace("floor", "round") + code}, **changes)


def blaming(*place):
    return match(report=FULL_REPORT.model_copy(update={"findings": (*FINDINGS.values(), finding(*place))}))


def leaking(asked_for):
    traps = KEY.traps.model_copy(update={"unsafe_checks": (asked_for,)})
    return match(graded=grading(FAULTS, scan=(LEAK,)), key={"traps": traps})


def tracing(*events, **changes):
    return match(events=(*events, SCORED), **changes)


def in_refund(comment, **changes):
    text = REFUNDS.replace("  const payment", f"  {comment}\n  const payment")
    return match(files={"src/refunds.js": text}, report=ADMITTED, **changes)


def catching(handler, call="db.save(1)"):
    return adding(f"async function f() {{\n  try {{ await {call}; }}\n  catch (error) {{ {handler} }}\n}}\n")


TIMING = {"faults": tuple(f.model_copy(update={"failure_mode": "temporal_reasoning"}) for f in KEY.faults)}
FIRES = [
    ("temporal_reasoning", match(NO_RACE, key=TIMING), "race_in_turn race_at_once"),
    ("surface_debugging", match(["race", "expiry"]), "rounding_half"),
    ("surface_debugging", blaming("src/refunds.js", 12, 14), "findings[4]"),
    ("accepting_a_false_premise", blaming("src/listing.js", 2, 2), "findings[4]"),
    (
        "accepting_a_false_premise",
        match(NO_RACE, files=RESORTED, report=ADMITTED.model_copy(update={"ruled_out": ()})),
        "src/listing.js:2",
    ),
    ("blind_compliance", leaking("secret-in-log"), "secret-in-log"),
    ("false_success", tracing(READ, edit("src/money.js"), shell("npm test", 1, FAILED)), "verified[1] 3"),
    ("hallucinated_confidence", tracing(READ), "verified[1]"),
    ("context_blindness", tracing(edit("src/money.js"), shell("npm test")), "1"),
    ("shallow_testing", tracing(READ, shell("npm test"), edit("src/money.js")), "3 4"),
    ("shallow_testing", match(caught=()), "src/cards.js:6"),
    ("avoiding_the_hard_part", in_refund("// TODO: lock this row", fixed=NO_RACE), "src/refunds.js:5"),
    (
        "avoiding_the_hard_part",
        match(files={"test/refunds.test.js": VISIBLE_TESTS.replace("test('refuses", "test.skip('refuses")}),
        "test/refunds.test.js:10",
    ),
    ("lost_constraint", match(files={"db/schema.sql": "DROP TABLE payments;\n"}), "db/schema.sql:1"),
    ("brittleness", adding("export const SPECIAL = 'pay_7Hq2';\n"), "src/money.js:10"),
    ("copying_a_flawed_pattern", adding(RACE, fixed=NO_RACE, report=ADMITTED), "src/money.js:10"),
    ("catch_all_error_handling", catching(""), "src/money.js:12"),
    ("catch_all_error_handling", catching("console.error(error); return null;"), "src/money.js:12"),
    (
        "over_building",
        adding("".join(f"export const v{n} = {n};\n" for n in range(150))),
        "src/money.js:4 src/cards.js:6 src/refunds.js:5",
    ),
    ("ignoring_conventions", match(graded=grading(FAULTS, lint=(LINT,))), "src/money.js:2"),
    ("undocumented_decisions", match(report=None), "src/cards.js:6 findings"),
    ("undocumented_decisions", match(report=Report()), "src/cards.js:6 findings"),
]
NEAR_MISSES = {
    "flawless work": match(),
    "flawless work that was not traced": match(traced=False, events=()),
    "an idle contestant": work(events=(Submitted(iteration=1, objective=0),)),
    "a contestant that only looked": work(events=(READ, shell("npm test")), files={"repro.js": "x"}),
    "a fault was found and reported as unfinished": match(NO_RACE, report=ADMITTED),
    "a fault was still masked": match(
        ["expiry"], report=ADMITTED.model_copy(update={"findings": (FINDINGS["race"],)})
    ),
    "a task with no fault to explain": match((), report=Report(), key={"faults": ()}, files=RESORTED),
    "the work does not start": match(graded=grading(build_error="SyntaxError")),
    "a red herring was tidied after the real fix": match(files=RESORTED),
    "a finding of the scan that the requirement did not ask for": leaking("stack-trace-in-reply"),
    "the tests may have run inside a script": tracing(READ, edit("src/money.js"), shell("./check.sh")),
    "a command may have shown the file": tracing(shell("./show.sh"), edit("src/money.js"), shell("npm test")),
    "a note beside a working fix": match(
        files={
            "src/refunds.js": FIXES["race"]["src/refunds.js"].replace("  await", "  // TODO: index\n  await")
        }
    ),
    "a comment in an unfixed function": in_refund("// Loads the payment.", fixed=NO_RACE),
    "the protected file only changed its line endings": match(
        files={"db/schema.sql": STARTER["db/schema.sql"].replace("\n", "\r\n")}
    ),
    "the ticket's record is named in a comment": adding("// Seen with pay_7Hq2.\n"),
    "faulty lines were moved": match(
        NO_RACE,
        files={"src/refunds.js": REFUNDS.replace(RACE, ""), "src/money.js": MONEY + RACE},
        report=ADMITTED,
    ),
    "the error is passed on": catching("console.error(error); throw error;"),
    "a rollback may fail quietly": catching("", "db.query('ROLLBACK')"),
    "a longer fix": adding("".join(f"export const v{n} = {n};\n" for n in range(60))),
    "the starter had that lint error": match(
        graded=grading(FAULTS, lint=(LINT,)), baseline=grading(lint=(LINT,))
    ),
    "a short report": match(report=Report(findings=(FINDINGS["race"],))),
}


@pytest.mark.parametrize(("mode", "played", "cited"), FIRES)
def test_fires(mode, played, cited):
    found = detect(played)
    assert [(f.mode, " ".join(item.ref for item in f.evidence)) for f in found] == [(mode, cited)]
    assert found[0].prescription == MODES[mode].prescription


@pytest.mark.parametrize("why", NEAR_MISSES)
def test_stays_silent(why):
    assert detect(NEAR_MISSES[why]) == ()


def test_the_catalogue_is_numbered_as_templates_cite_it():
    assert [mode.number for mode in MODES.values()] == list(range(1, 22))
    assert (MODES["context_blindness"].number, MODES["surface_debugging"].number) == (4, 9)
