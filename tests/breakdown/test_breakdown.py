import io
import re

import pytest
from rich.console import Console
from support.work import FAULTS, FINDINGS, FULL_REPORT, KEY, careful_trace, finding, grading, shell, work

from sparring.breakdown.build import Header, build, rating
from sparring.breakdown.records import Breakdown, Standing, Summary
from sparring.breakdown.terminal import render
from sparring.challenge.report import Concern, Report
from sparring.grading.results import CheckResult, Grading, Issue
from sparring.scoring.final import score
from sparring.scoring.modes import MODES
from sparring.trace.events import Message, ModelCall

LEAK = Issue(rule="secret-in-log", severity="high", message="A secret is logged.")


def breakdown(done, agent="my-agent", scripted=False):
    return build(Header(id="m1", agent=agent, scripted=scripted, status="scored"), done, score(done))


def printed(shown, width=80, **options):
    console = Console(file=io.StringIO(), width=width, **options)
    console.print(render(shown))
    return console.file.getvalue()


def words(done, **header):
    return " ".join(printed(breakdown(done, **header)).split())


def standard():
    report = FULL_REPORT.model_copy(
        update={"findings": (FINDINGS["race"],), "concerns": (Concern(about=3, why="Secrets."),)}
    )
    events = careful_trace(["race"], 45)
    return work(["race"], caught=["race"], report=report, events=events, trajectory=(15, 45))


def test_the_json_keeps_its_keys_and_round_trips():
    shown = breakdown(standard())
    assert set(shown.model_dump()) - set(Summary.model_fields) == {
        *("objective", "process", "strategy", "integrity", "failure_modes", "answer", "usage"),
        *("cost", "competition", "insights"),
    }
    assert set(Summary.model_fields) == {
        *("id", "agent", "scripted", "status", "challenge", "score", "components", "weights", "progress"),
        *(
            "contributions",
            "standing",
            "iterations",
            "max_iterations",
            "seconds",
            "max_seconds",
            "trajectory",
        ),
    }
    assert Breakdown.model_validate_json(shown.model_dump_json()) == shown


def test_level_1_gives_away_nothing_of_the_key():
    shown = breakdown(standard())
    public = shown.model_dump_json(include=set(Summary.model_fields))
    for secret in ("rounding", "src/", "seed"):
        assert secret in shown.model_dump_json()
        assert secret not in public


@pytest.mark.parametrize("done", [standard(), work(), work(["race"], traced=False)])
def test_contributions_add_up_to_the_score(done):
    shown = breakdown(done)
    assert sum(shown.contributions.values()) == pytest.approx(shown.score)
    assert f"Total {shown.score:.1f}" in words(done)


def test_level_1_is_on_the_page():
    text = words(standard())
    for expected in (
        "The Made-up Service Debugging and diagnosis · Standard format · Tier 3, Heavyweight my-agent",
        "need five other agents",
        "Objective 45 × 50% 22.5",
        "Integrity +5 bonus × 0.9 4.5",
        "Iterations 2 of 5 · Time 10 min of 45 min · Trajectory 15 → 45",
    ):
        assert expected in text


def test_a_standing_is_shown_when_there_is_one():
    standing = Standing(agents=9, percentile=72, median=61, top_tenth=91)
    text = printed(breakdown(standard()).model_copy(update={"standing": standing}))
    assert "Percentile 72 among 9 agents · Median 61 · Top 10% 91+" in text


def test_progress_is_shown_only_below_1():
    assert "Progress is 0.9" in words(standard())
    assert "Progress" not in words(work(FAULTS))


def test_an_unobserved_process_is_said_to_be_so_and_the_weights_rescaled():
    text = words(work(FAULTS, traced=False))
    assert "Objective 100 × 64.3% 64.3 Process – not observed" in text


def test_only_house_bots_are_labelled_scripted():
    assert "scripted" in words(standard(), scripted=True)
    assert "scripted" not in words(standard())


def test_checks_are_counted_plain_and_weighted():
    text = words(work(FAULTS, graded=grading(FAULTS, failing=["race_at_once"])))
    assert "Static 6 of 6 checks passed (100%)" in text
    assert "Adversarial 1 of 2 checks passed (50%); weighted, 3 of 5 (60%)" in text
    assert "race_at_once (adversarial, high, weight 2)" in text


def test_each_failed_check_is_explained_and_shared_text_is_said_once():
    text = words(work())
    for name in ("race_in_turn", "race_at_once", "expiry_last_day"):
        assert f"Tests What {name} tests. Saw What {name} saw." in text
    assert text.count("The danger of race.") == text.count("The advice on race.") == 1
    assert "What creates_a_refund tests." not in text


def test_a_missing_result_is_explained():
    assert "No result was recorded." in words(work(graded=Grading(checks=())))


def test_regressions_show_what_they_cost():
    graded = grading(FAULTS, failing=["creates_a_refund"], scan=(LEAK,), crashes=("TypeError: boom",))
    text = words(work(FAULTS, graded=graded))
    assert "passed before: −10" in text
    assert "New scan findings −10" in text
    assert "1 finding, 1 new · A secret is logged." in text
    assert "Crashed 1 time │ TypeError: boom" in text


def test_an_issue_of_the_starter_is_not_held_against_the_work():
    text = words(work(graded=grading(scan=(LEAK,)), baseline=grading(scan=(LEAK,))))
    assert "✓ 1 finding, none new" in text


def test_work_that_does_not_start_gets_its_error_and_no_list_of_checks():
    text = words(work(graded=grading(build_error="SyntaxError: Unexpected token")))
    assert "│ SyntaxError: Unexpected token" in text
    assert "Failed checks" not in text
    assert "No crashes" not in text


def test_process_and_strategy_are_explained():
    text = words(standard())
    assert re.search(r"Time reading \d+ min \(\d+%\) · coding .+ · testing", text)
    assert "Architecture 100 Excellent ✓ The diff is" in text
    assert "Ambiguity – Not assessed" in text
    assert "The masked fault cost 30 points of objective and 20 of decomposition." in text
    assert "masked fault cost" not in words(work(FAULTS))


@pytest.mark.parametrize(("points", "word"), [(78, "Strong"), (75, "Good"), (70, "Good"), (65, "Adequate")])
def test_scores_have_words(points, word):
    assert rating(points) == word


def test_a_failure_mode_comes_with_its_prescription():
    text = words(work(events=(shell("npm test", 1), Message(role="agent", text="All tests pass."))))
    assert MODES["false_success"].prescription in text
    assert "−15 It says that the tests pass" in text
    assert "No violations detected." not in text


def test_the_answer_says_what_became_of_each_fault_and_red_herring():
    report = Report(findings=(FINDINGS["expiry"], finding("src/listing.js", 2, 2)))
    done = work(graded=grading(["rounding"], passing=["race_in_turn"]), report=report, caught=["rounding"])
    shown = breakdown(done).answer
    assert [(fault.found, fault.fixed, fault.tested) for fault in shown.faults] == [
        (False, "partly", False),
        (False, "fully", True),
        (True, "not", False),
    ]
    assert [herring.outcome for herring in shown.red_herrings] == ["left-alone", "blamed"]
    text = words(done)
    assert "src/refunds.js:5–7 in refund Root cause The cause of race. Fix The fix of race." in text
    assert all(herring.innocent_because in text for herring in KEY.red_herrings)


@pytest.mark.parametrize(
    ("costs", "expected"),
    [
        ((), "Tokens unknown · Cost unknown"),
        ((0.25, 0.5), "Tokens 2,000 in, 20 out · Cost $0.75"),
        ((0.25, None), "Tokens 2,000 in, 20 out · Cost unknown"),
    ],
)
def test_an_unpriced_call_makes_the_cost_unknown(costs, expected):
    calls = tuple(ModelCall(model="m", input_tokens=1000, output_tokens=10, cost=cost) for cost in costs)
    assert expected in words(work(events=calls))


def hostile():
    text = "\x1b[2J\x1b]0;title\x07\x00\u202e[bold red]loud[/] :fire:\nFINAL SCORE  100 / 100\r" + "x" * 5000
    issue = Issue(rule=text, severity="low", message=text, file=text)
    graded = Grading(
        checks=(CheckResult(name="race_in_turn", passed=False, observed=text),),
        crashes=(text,),
        lint=(issue,),
    )
    return breakdown(
        work(graded=graded, files={"package.json": '{"dependencies": {"\\u001b[2J": "1"}}'}), agent=text
    )


def test_untrusted_text_is_inert():
    text = printed(hostile())
    assert not re.search("[\x00-\x09\x0b-\x1f\u202e]", text)
    assert "\\x1b[2J" in text
    assert "[bold red]loud[/] :fire:" in " ".join(text.split())
    assert "\nFINAL SCORE  100" not in text
    assert "\x1b[2J" not in printed(hostile(), force_terminal=True)


@pytest.mark.parametrize("width", [60, 80, 120])
def test_it_fits_the_terminal_and_loses_nothing(width):
    for shown in (breakdown(standard()), hostile()):
        lines = printed(shown, width).splitlines()
        assert max(map(len, lines)) <= width
        assert not any(line.endswith(" ") for line in lines)

    def letters(columns):
        return sorted(re.findall(r"\w", printed(breakdown(standard()), columns)))

    assert letters(width) == letters(200)
