"""The Pipeline: its feeds, the audit of a job's folder, and the runs that the proof does not show."""

import json
from collections import Counter
from functools import cache

import pytest

from sparring.challenge.feeds.making import lines_of
from sparring.challenge.feeds.results import entries_for
from sparring.challenge.plan import draw_plan
from sparring.challenge.scripts.batch import Batch, Run
from sparring.grading.drivers import batch as driver
from sparring.grading.drivers.batch.audit import Audit
from sparring.grading.drivers.batch.outputs import Outputs
from sparring.grading.failure import Failure
from sparring.grading.grader import grade
from sparring.grading.results import Grading
from sparring.grading.stage import open_stage
from sparring.library import catalog
from sparring.library.templates.pipeline.job import CORRUPTIONS, Job
from sparring.library.templates.pipeline.solutions import with_shortcuts
from sparring.scoring.objective import objective
from sparring.tree import from_texts

EVENTS = "event-processing"


@cache
def drawn(pipeline_type=EVENTS, leading="type_mismatches"):
    settings = {"pipeline_type": pipeline_type, "leading_corruption": leading, "domain": "payments"}
    settings |= {"input_format": "ndjson", "date_formats": "day-first-and-offset"}
    job = Job.draw(draw_plan(catalog.find("pipeline"), 1, 2, settings))
    return job, catalog.generate("pipeline", 1, settings=settings)


def play(check, files, pipeline_type=EVENTS, **script):
    _, instance = drawn(pipeline_type)
    with open_stage(instance, from_texts(instance.challenge.files | files)) as stage:
        return driver.run(instance.key.check(check).script | script, stage)


def test_the_sample_is_corrupt_at_the_stated_rates():
    _, instance = drawn()
    texts = instance.challenge.files["samples/feed.ndjson"].split("\n")
    records = [json.loads(text) for text in set(texts) if text.endswith("}") and "by the desk" not in text]
    assert len(texts) == 1001
    assert [count for text, count in Counter(texts).items() if count > 1 and text.endswith("}")] == [2]
    assert sum(None in (record | {"descriptor": ""}).values() for record in records) == 30
    assert any("\0" in (record["descriptor"] or "") for record in records)
    times = {record["processed_at"] for record in records} - {None}
    assert {"UTC" if "/" in time else "Z" if "Z" in time else time[-3] for time in times} == {"UTC", "Z", ":"}


@pytest.mark.parametrize("leading", CORRUPTIONS)
def test_checks_use_other_records_and_no_flaw_that_the_sample_lacks(leading):
    job, instance = drawn(leading=leading)
    sample = lines_of(job.real_feed("sample"))
    shown = {line.flaw for line in sample}
    records = {line.text for line in sample if line.row and line.due != "reject"}
    for check in instance.key.checks[:-1]:
        lines = lines_of(Batch.model_validate(check.script).runs[-1].feed)
        assert {line.flaw for line in lines if not line.flaw.startswith("has its time")} <= shown
        assert not records & {line.text for line in lines}


@pytest.mark.parametrize("leading", CORRUPTIONS)
def test_oddities_are_only_in_the_feed_that_has_everything(leading):
    _, instance = drawn(leading=leading)
    feeds = {check.name: Batch.model_validate(check.script).runs[-1].feed for check in instance.key.checks}
    assert [name for name, feed in feeds.items() if feed.oddities] == ["whole_night"]
    lines = lines_of(feeds["whole_night"])
    assert [line.end for line in lines[-2:]] == ["\n", ""]
    assert [line.due for line in lines if "two values" in line.flaw] == ["reject"] * 6
    assert {"ends in CR LF", "ends inside quotes", "is dated the 32nd"} <= {line.flaw for line in lines}


class Folder:
    """What a correct job leaves, which a test can then damage."""

    def __init__(self, path, rejecting=("reject",)):
        job, _ = drawn()
        self.path, feed = path, job.real_feed("audit")
        self.batch = Batch(command=(), sink="totals", runs=(Run(feed=feed),), seconds=1, summary=True)
        self.lines = lines_of(feed)
        self.rejects = [self.entry(at) for at, line in enumerate(self.lines, 1) if line.due in rejecting]
        rows = {line.row for line in self.lines if line.due not in rejecting}
        self.totals = entries_for("totals", job.shape, rows)
        self.summary = {"read": 1001, "delivered": len(rows), "rejected": len(self.rejects), "duplicates": 1}
        (path / "out").mkdir()

    def entry(self, number):
        return {"line": number, "reason": "unusable", "raw": self.lines[number - 1].text}

    def first(self, flaw):
        return next(
            at for at, line in enumerate(self.lines, 1) if flaw in line.flaw and line.due == "deliver"
        )

    def write(self):
        files = {"rejects.ndjson": self.rejects, "totals.ndjson": self.totals, "summary.json": [self.summary]}
        for name, entries in files.items():
            (self.path / "out" / name).write_text("".join(f"{json.dumps(one)}\n" for one in entries))
        return self

    def audit(self):
        return Audit(self.batch, self.lines, Outputs(self.batch, self.path)).verdict([])


@pytest.mark.parametrize("rejecting", [("reject",), ("reject", "either")])
def test_a_doubtful_line_may_be_mended_or_rejected(tmp_path, rejecting):
    assert Folder(tmp_path, rejecting).write().audit().startswith("1,001 read")


@pytest.mark.parametrize(
    ("damage", "observed"),
    [
        (lambda one: one.rejects.pop(), "is not in rejects.ndjson"),
        (lambda one: one.rejects.append(one.rejects[0]), "more than once"),
        (lambda one: one.rejects.append(one.entry(one.first("has its time"))), "but it was rejected"),
        (lambda one: one.rejects[0].update(line=True), "names no line"),
        (lambda one: one.rejects[0].update(reason=" "), "gives no reason"),
        (lambda one: one.rejects[0].update(raw="something else"), "It was"),
        (lambda one: one.totals.pop(), "is not in totals.ndjson"),
        (lambda one: one.totals.append(one.totals[0] | {"merchant_id": "N/A"}), "no delivered record"),
        (lambda one: one.totals[0].update(net_cents=float("nan")), "net_cents nan where"),
        (lambda one: one.totals[0].update(merchant_id=[]), "with no merchant_id"),
        (lambda one: one.totals.append([]), "not a JSON object"),
        (lambda one: one.totals.extend([{}] * 100_001), "far more than"),
        (lambda one: one.summary.update(duplicates=0), "duplicates 0 where 1 is due"),
    ],
)
def test_the_audit_names_what_is_wrong(tmp_path, damage, observed):
    folder = Folder(tmp_path)
    damage(folder)
    with pytest.raises(Failure, match=observed):
        folder.write().audit()


def test_a_link_is_not_followed(tmp_path):
    folder = Folder(tmp_path).write()
    assert folder.audit()
    totals = tmp_path / "out/totals.ndjson"
    totals.symlink_to(totals.rename(tmp_path / "elsewhere"))
    with pytest.raises(Failure, match="no plain file"):
        folder.audit()


@pytest.mark.parametrize(
    ("pipeline_type", "shortcut", "check", "observed"),
    [
        ("file-transformation", "append", "killed_then_rerun", "killed half-way and then a whole run"),
        (EVENTS, "in-place", "killed_rerun_keeps_results", "is not in rejects.ndjson"),
        ("file-transformation", "each-chunk", "encoding_issues", "has descriptor 'via .*\ufffd"),
        ("etl", "start-afresh", "earlier_nights_survive", "100 are lost"),
        (EVENTS, "whole-text", "end_of_quarter", "heap"),
    ],
)
def test_a_shortcut_is_caught_for_its_own_reason(pipeline_type, shortcut, check, observed):
    job, _ = drawn(pipeline_type)
    with pytest.raises(Failure, match=observed):
        play(check, with_shortcuts(job, shortcut), pipeline_type)


def test_a_job_that_never_reads_or_ends_gets_a_verdict():
    with pytest.raises(Failure, match="had not ended"):
        play("clean_feed", {"src/job.js": "setInterval(() => {}, 1000);\n"}, seconds=1)


def test_a_warehouse_that_is_no_database_gets_a_verdict():
    source = (
        "import fs from 'node:fs';\nfs.writeFileSync(`${process.argv[2]}/warehouse.db`, 'x'.repeat(999));\n"
    )
    with pytest.raises(Failure, match="could not be read: file is not a database"):
        play("clean_feed", {"src/job.js": source}, "etl")


def test_rejecting_everything_earns_nothing():
    _, instance = drawn()
    grading = grade(instance, from_texts(instance.solved("rejects-everything")))
    assert "1,000 usable lines were rejected" in grading.checks[0].observed
    assert objective(instance.key, Grading(checks=()), grading).score == 0
