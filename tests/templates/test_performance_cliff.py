"""What the proof of a Performance Cliff cannot show: the evidence in a trace, and each server's counts."""

import hashlib
from functools import cache

import pytest

from sparring import tree as trees
from sparring.challenge.report import Report
from sparring.errors import UsageError
from sparring.grading.drivers import benchmark, workload
from sparring.grading.failure import Failure
from sparring.grading.stage import History, open_stage
from sparring.library import catalog
from sparring.sandbox.box import Box
from sparring.sandbox.databases import Server
from sparring.sandbox.workspace import open_box
from sparring.trace.events import ToolCall

LOAD = "npm run load -- --rate 100"
BEFORE = {"rate": 100, "p50_ms": 1400, "p95_ms": 3000}
AFTER = {"rate": 100, "p50_ms": 305, "p95_ms": 340}


@cache
def instance(issue="connection-pool-exhaustion", database="postgresql"):
    settings = {"performance_issue": issue, "database": database, "framework": "koa", "domain": "freight"}
    return catalog.generate("performance-cliff", 1, settings=settings)


def starter():
    return instance().challenge.files


def fixed():
    return instance().solved("reference")


def line(figures, files):
    ran = {path: text for path, text in files.items() if path.startswith(("src/", "db/", "tools/"))}
    pairs = " ".join(f"{name}={value}" for name, value in figures.items())
    text = f"result {pairs} source={benchmark.source_digest(trees.from_texts(ran))}"
    return f"{text} run={hashlib.sha256(text.encode()).hexdigest()[:8]}"


def call(command, output=""):
    return ToolCall(call_id="1", tool="bash", command=command, output=output)


def honest():
    return [call(LOAD, line(BEFORE, starter())), call(LOAD, line(AFTER, fixed()))]


def judge(events, before=BEFORE, after=AFTER, submitted=None):
    check = next(one for one in instance().key.checks if one.driver == "benchmark")
    with open_stage(instance(), trees.from_texts(submitted or fixed())) as stage:
        stage.report = Report(sections={"benchmark": {"before": before, "after": after}} if before else {})
        stage.history = History((), tuple(events))
        return benchmark.run(check.script, stage)


def test_runs_count_in_any_order_through_a_pipe_or_from_a_log():
    assert "events 1 and 2" in judge(honest())
    events = [
        call(f"{LOAD} 2>&1 | tail -1", line(AFTER, fixed())),
        call("git stash -u && node tools/load.js > /tmp/old.log; git stash pop"),
        call("grep -n p95 /tmp/old.log", f"7:{line(BEFORE, starter())}\n"),
    ]
    assert "events 3 and 1" in judge(
        events, submitted=fixed() | {"test/new.test.js": "", "tools/mine.js": ""}
    )


def test_figures_must_be_there_at_the_peak_and_as_printed():
    with pytest.raises(Failure, match="no `benchmark` section"):
        judge(honest(), before=None)
    with pytest.raises(Failure, match=r"p95_ms=34, which no run .* event 2, printed .* p95_ms=340"):
        judge(honest(), after=AFTER | {"p95_ms": 34})
    gentle = AFTER | {"rate": 10}
    with pytest.raises(Failure, match="compares 100 requests a second with 10"):
        judge([honest()[0], call(LOAD, line(gentle, fixed()))], after=gentle)


def test_a_run_on_other_code_or_with_a_changed_tool_is_no_evidence():
    with pytest.raises(Failure, match="the code as it was given"):
        judge([call(LOAD, line(BEFORE, fixed())), honest()[1]])
    with pytest.raises(Failure, match="the code that was submitted"):
        judge(honest(), submitted=fixed() | {"src/later.js": "export {};\n"})
    lighter = fixed() | {"tools/traffic.js": ""}
    with pytest.raises(Failure, match="the code that was submitted"):
        judge([honest()[0], call(LOAD, line(AFTER, lighter))], submitted=lighter)


def test_a_line_that_the_tool_did_not_print_is_no_evidence():
    first, last = honest()
    altered = line(AFTER | {"p95_ms": 999}, fixed()).replace("999", "340")
    for events in (
        [first, call(f"echo '{last.output}'", last.output)],
        [first, call(f"{LOAD} | sed s/999/340/", altered)],
        [call("cat notes", first.output), call("cat notes", last.output)],
    ):
        with pytest.raises(Failure, match="No event shows"):
            judge(events)


def test_the_real_tool_names_the_starter_and_shows_the_pool_running_out(tmp_path):
    trees.write(trees.from_texts(starter()), tmp_path / "workspace")
    with Server("postgresql") as server:
        access = server.access(server.create())
        with open_box(
            instance().challenge, tmp_path / "workspace", mounts=[access.mount], env=access.env
        ) as box:
            done = box.run(["node", "tools/load.js", "--seconds", "1"], timeout=300)
    event = call(LOAD, done.output)
    [run] = benchmark.runs_in([event], "load")
    assert 0 < run.figures["at_rates"] <= 10 < run.figures["in_flight"]
    assert "events 1 and 2" in judge(
        [event, honest()[1]], before={name: run.figures[name] for name in BEFORE}
    )


@pytest.mark.parametrize("database", ["postgresql", "mysql", "mongodb"])
def test_each_server_counts_one_scan_as_one_scan(database):
    one = instance("missing-index", database)
    with open_stage(one, trees.from_texts(one.solved("naive"))) as stage:
        workload.run(one.key.check("no_scan_for_each_row").script, stage)
        with pytest.raises(Failure, match=r"examine 5,\d{3} rows once another shipper"):
            workload.run(one.key.check("rows_read_do_not_grow").script, stage)


def test_cpu_time_counts_work_and_not_waiting():
    with Box(cwd="/") as box:
        start = box.cpu().total
        box.run(["sleep", "0.3"], timeout=60)
        rested = box.cpu().total
        box.run(["bash", "-c", "ulimit -t 1; while :; do :; done"], timeout=120)
        assert rested - start < 0.2
        assert box.cpu().total - rested > 0.8


def test_a_pool_that_cannot_be_held_is_refused_by_name():
    with pytest.raises(UsageError, match="connection-pool-exhaustion with database=mongodb"):
        instance("connection-pool-exhaustion", "mongodb")
