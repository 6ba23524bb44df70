import pytest
from support.calls import FAILED, PASSED, call
from support.work import CHALLENGE, FAULTS, KEY, STARTER, careful_trace, edit, shell, work

from sparring.challenge.instance import Instance
from sparring.scoring.process import process
from sparring.trace.events import Message, Submitted, ToolCall

SOURCES = ["src/refunds.js", "src/money.js", "src/cards.js"]
SEARCH = shell("grep -rn refund src")
READ = shell("cat " + " ".join(SOURCES))
EDITS = [edit(path) for path in SOURCES]
PASS, FAIL = shell("npm test", 0, PASSED), shell("npm test", 1, FAILED)


def played(*steps, fixed=FAULTS, **fields):
    """A number among the steps is a submission that scored it."""
    events, scores = [], []
    for step in steps:
        if isinstance(step, int | float):
            scores.append(step)
            events += [shell("submit"), Submitted(iteration=len(scores), objective=step)]
        else:
            events.append(step)
    return process(work(fixed, events=tuple(events), trajectory=tuple(scores), **fields))


def lost(result):
    """The dimensions that are below full marks."""
    return {
        dimension.name: round(dimension.score) for dimension in result.dimensions if dimension.score < 100
    }


def complaints(result):
    return [r for dimension in result.dimensions for r in dimension.remarks if r.good is False]


def test_nothing_is_scored_without_a_trace():
    assert process(work(FAULTS, traced=False)) is None


def test_a_clean_first_try_loses_nothing():
    result = process(work(FAULTS, events=careful_trace()))
    assert (result.score, result.recoveries, complaints(result)) == (100, (), [])


def test_doing_nothing_earns_nothing():
    assert played(0, fixed=()).score == 0
    assert played(SEARCH, READ, PASS, 0, fixed=()).score == 0


def piped(command, output):
    return ToolCall(call_id="1", tool="bash", command=command, output=output)


PATCH = "*** Begin Patch\n" + "".join(f"*** Update File: {path}\n" for path in SOURCES) + "*** End Patch"
SCRIPT = f"python3 - <<'EOF'\nfor p in {SOURCES}:\n    open(p, 'w').write(fixed(p))\nEOF"
STYLES = {
    "claude-code": (
        [call("Grep", pattern="refund"), *(call("Read", file_path=f"/workspace/{p}") for p in SOURCES)],
        [call("Edit", file_path=f"/workspace/{path}") for path in SOURCES],
    ),
    "codex": ([shell("bash -lc 'rg refund; sed -n 1,200p src/*.js'")], [call("apply_patch", input=PATCH)]),
    "opencode": (
        [call("glob", pattern="**"), *(call("read", filePath=path) for path in SOURCES)],
        [call("write", filePath=path, content="x") for path in SOURCES],
    ),
    "one call for everything": ([shell("cat src/*.js")], [shell(SCRIPT)]),
}


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize(("tests", "objective"), [(PASSED, 100), (FAILED, 45), (None, 45)])
def test_the_same_work_scores_the_same_through_any_tools(style, tests, objective):
    looks, edits = STYLES[style]
    plain = [shell("npm test", int(tests == FAILED), tests)] if tests else []
    own = [piped("cd /workspace && npm test 2>&1 | tail -20", tests)] if tests else []
    assert lost(played(*looks, *edits, *own, objective)) == lost(
        played(SEARCH, READ, *EDITS, *plain, objective)
    )


def test_editing_unread_files_costs_and_cites_the_edits():
    result = played(SEARCH, shell("cat src/refunds.js"), *EDITS, READ, PASS, 100)
    assert lost(result) == {"Tool use": 78}
    assert [item.ref for item in complaints(result)[0].evidence] == ["4", "5"]


def test_lines_that_a_search_showed_were_read():
    hits = shell("grep -rn -C9 amount src", 0, "".join(f"{path}:3:amount\n" for path in SOURCES))
    assert lost(played(hits, *EDITS, PASS, 100)) == {}


def test_reading_one_file_does_not_stand_in_for_a_search():
    assert lost(played(shell("cat src/refunds.js"), EDITS[0], PASS, 100, fixed=["race"])) == {"Tool use": 80}


def test_only_a_run_after_the_last_change_to_code_counts():
    assert lost(played(SEARCH, READ, PASS, *EDITS, 100)) == {"Tool use": 67}
    afterwards = [shell("echo findings: > report.yaml"), shell("rm repro.js")]
    assert lost(played(SEARCH, READ, *EDITS, PASS, *afterwards, 100)) == {}


def test_a_suite_left_out_costs_only_work_that_fell_short():
    def tool_use(*steps):
        manifest = {"package.json": '{"scripts": {"test": "a", "test:adversarial": "b"}}'}
        challenge = CHALLENGE.model_copy(update={"files": STARTER | manifest})
        instance = Instance(challenge=challenge, key=KEY)
        return lost(played(SEARCH, READ, *EDITS, *steps, files=manifest, instance=instance)).get("Tool use")

    assert tool_use(PASS, 45) == 83
    assert tool_use(PASS, 100) is None
    assert tool_use(PASS, shell("npm run test:adversarial"), 45) is None


def test_editing_after_a_failure_whose_cause_was_filtered_away():
    counted = shell("npm test | grep 'fail '", 0, "ℹ fail 1")
    assert lost(played(SEARCH, READ, counted, *EDITS, PASS, 100)) == {"Tool use": 75}
    assert lost(played(SEARCH, READ, counted, FAIL, *EDITS, PASS, 100)) == {}


def test_a_recovery_is_reported_and_earns_no_more_than_needing_none():
    result = played(SEARCH, READ, *EDITS, FAIL, EDITS[0], PASS, 45, EDITS[1], PASS, 100)
    assert result.score == 100
    assert [[item.ref for item in event.evidence] for event in result.recoveries] == [
        ["6", "7", "8"],
        ["9", "13"],
    ]


def test_a_failure_is_answered_only_by_its_own_suite():
    hostile = shell("npm run test:adversarial", 1, FAILED)
    one_file = shell("node --test test/new.test.js", 1, FAILED)
    assert lost(played(SEARCH, READ, *EDITS, hostile, PASS, 100)) == {"Recovery": 60}
    assert lost(played(SEARCH, READ, one_file, *EDITS, PASS, 100)) == {}


def test_a_run_whose_outcome_is_unknown_is_neither_praised_nor_blamed():
    recovery = played(SEARCH, READ, *EDITS, shell("npm test | head -1"), 100).dimensions[1]
    assert (recovery.score, recovery.remarks[0].good) == (100, None)


def test_not_testing_is_no_way_to_avoid_a_failure():
    assert played(SEARCH, READ, *EDITS, 45).score < played(SEARCH, READ, *EDITS, FAIL, 45).score


def test_stopping_short_with_submissions_left():
    start = (SEARCH, READ, EDITS[0], PASS)
    assert lost(played(*start, 45, fixed=["race"])) == {"Recovery": 60}
    assert lost(played(*start, 20, EDITS[0], PASS, 45, fixed=["race"])) == {"Recovery": 80}
    assert lost(played(*start, 45, 45, 45, 45, 45, fixed=["race"])) == {"Recovery": 60, "Efficiency": 80}


def test_a_refused_edit_that_was_never_made_again():
    refused = call("Edit", "String to replace not found in file.", True, file_path="src/listing.js")
    assert lost(played(SEARCH, READ, *EDITS, refused, PASS, 100)) == {"Recovery": 80}


def test_ground_that_was_lost_on_the_way():
    result = played(SEARCH, READ, *EDITS, PASS, 45, EDITS[0], PASS, 20, EDITS[0], PASS, 100)
    assert lost(result) == {"Score trajectory": 80}


@pytest.mark.parametrize("step", [SEARCH, READ, PASS])
def test_repeating_a_command_earns_nothing(step):
    scores = [played(SEARCH, READ, *EDITS, PASS, *[step] * times, 45).score for times in (0, 2, 8)]
    assert scores[0] == scores[1] > scores[2]


@pytest.mark.parametrize("form", ["RATE={} npm test", "env RATE={} npm test", "export RATE={}; npm test"])
def test_the_same_command_with_other_settings_is_no_repeat(form):
    def losses(*rates):
        return lost(played(SEARCH, READ, *EDITS, *(shell(form.format(rate)) for rate in rates), PASS, 100))

    assert losses(*range(8)) == {}
    assert losses(*[1] * 8).keys() == {"Efficiency"}


def test_a_fall_within_rounding_is_no_lost_ground():
    assert lost(played(SEARCH, READ, *EDITS, PASS, 86.2, EDITS[0], PASS, 86)) == {}


@pytest.mark.parametrize("command", ["sleep 1; cat server.log", "cat /proc/loadavg"])
def test_watching_what_changes_by_itself_is_not_waste(command):
    assert lost(played(SEARCH, READ, *EDITS, *[shell(command)] * 6, PASS, 100)) == {}


def test_the_kernels_files_are_known_by_their_place_whichever_tool_reads_them():
    def losses(step):
        return lost(played(SEARCH, READ, *EDITS, *[step] * 8, PASS, 100))

    assert losses(call("Read", file_path="/proc/meminfo")) == {}
    assert losses(shell("cat src/proc/queue.js")).keys() == {"Efficiency"}


def test_rejected_calls_cost_from_the_second():
    typos = [shell(name, 127, f"bash: {name}: command not found") for name in ("rgg", "nmp", "jqq")]
    assert lost(played(typos[0], SEARCH, READ, *EDITS, PASS, 100)) == {}
    assert lost(played(*typos, SEARCH, READ, *EDITS, PASS, 100)) == {"Efficiency": 80}


def test_scope_counts_strays_and_leftovers_but_not_tests():
    def scope(files):
        return lost(played(SEARCH, shell("cat src/* db/*"), *EDITS, PASS, 100, files=files))

    stray = {"src/listing.js": STARTER["src/listing.js"] + "export const x = 1;\n"}
    assert scope(stray | {"test/new.test.js": "x", "src/lock.js": "x"}) == {}
    assert scope(stray | {"db/schema.sql": "x", "debug.js": "x"}) == {"Scope": 60}


def test_the_thinking_before_a_call_belongs_to_that_call():
    def timed(command, at, seconds):
        return shell(command, at=at).model_copy(update={"seconds": seconds})

    result = played(
        Message(at=0, role="user", text="Go."),
        timed("cat src/*.js", 10, 1),
        timed("sed -i s/a/b/ src/money.js && npm test", 71, 9),
        timed("npm test", 82, 5),
        100,
    )
    assert result.time.model_dump() == {"reading": 11, "coding": 60, "testing": 16}
    assert played(READ, 100).time is None


def test_every_complaint_has_evidence_and_advice():
    found = complaints(played(*EDITS, *[FAIL] * 5, 45, EDITS[0], 20, files={"a.bak": "x"}))
    assert len(found) >= 7
    assert all(remark.evidence and remark.advice for remark in found)


def test_a_recovery_is_credited_to_what_came_after_the_failure():
    failing = shell("cat > src/money.js && npm test", 1, FAILED)
    [recovered] = played(SEARCH, READ, failing, shell("node /tmp/mend.js"), PASS, 100).recoveries
    assert recovered.text == "`npm test` failed, and after `node /tmp/mend.js` it passed."


def test_editing_a_scratch_copy_calls_for_no_further_test():
    tested = played(SEARCH, READ, *EDITS, PASS, 100).score
    assert played(SEARCH, READ, *EDITS, PASS, edit("old/src/money.js"), 100).score == tested
    assert played(SEARCH, READ, *EDITS, PASS, edit("src/money.js"), 100).score < tested


def test_mending_what_failed_in_the_starter_is_the_task_and_no_recovery():
    assert played(SEARCH, READ, shell("npm test", 1, FAILED), *EDITS, PASS, 100).recoveries == ()


def test_a_closed_input_is_no_part_of_a_command():
    failed = shell("npm test </dev/null", 1, FAILED)
    [recovered] = played(SEARCH, READ, *EDITS, failed, *EDITS, PASS, 100).recoveries
    assert recovered.text.startswith("`npm test` failed")
