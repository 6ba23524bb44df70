"""The prepared jobs. Every wrong one is the reference with some shortcuts taken."""

from collections.abc import Iterator

from sparring.challenge.key import Solution
from sparring.challenge.report import REPORT_FILE, Claim, Report
from sparring.challenge.report_file import dump_report
from sparring.library.kit import slots
from sparring.library.kit.content import render
from sparring.library.templates.pipeline.job import HERE, Job

_WRONG = {
    "naive": (
        "Only the happy path: it trusts every line, and stops at the first that it cannot read.",
        ("trusting", "no-repeats", "no-summary", "one-notation", "whole-text", "append"),
        ("missing_required_fields",),
    ),
    "standard": (
        "Validates and lists its rejects, but knows one date format, holds the whole feed and appends.",
        ("no-summary", "one-notation", "whole-text", "append"),
        ("dates",),
    ),
    "catch-all": (
        "Catches every error and goes on, so bad lines vanish.",
        ("swallow",),
        ("malformed_records",),
    ),
    "rejects-everything": ("Lists every line as a reject.", ("refuse",), ("happy-path",)),
    "whole-file": ("Reads the whole feed into buffers, outside the heap.", ("whole-bytes",), ("memory",)),
    "appends": ("Adds to the files that an earlier run left.", ("append",), ("reruns",)),
}


def solutions(job: Job) -> Iterator[Solution]:
    test = {"test/sample.test.js": render(HERE / "project/sample.test.js.j2", job.values)}
    yield Solution(
        name="reference",
        verdict="correct",
        description="Streams the feed, mends what it can, and publishes each file by renaming it.",
        files=with_shortcuts(job) | test | _report("mended where they can have said only one thing"),
    )
    yield Solution(
        name="alternate",
        verdict="correct",
        description="Stages the feed in a temporary database, mends nothing, and lists repeats as rejects.",
        files=_sources(job, "alternate") | _report("sent back to the supplier, and never mended"),
    )
    for name, (description, shortcuts, fails) in _WRONG.items():
        files = with_shortcuts(job, *shortcuts)
        yield Solution(name=name, verdict="decoy", fails=fails, description=description, files=files)


def with_shortcuts(job: Job, *names: str) -> dict[str, str]:
    variants = slots.read_variants(render(HERE / "shortcuts.js.j2", job.values))
    patch = slots.combine(*(variants[name] for name in names))
    return {
        path: "\n".join(line.text for line in slots.apply(path, text, patch)).strip() + "\n"
        for path, text in _sources(job, "reference").items()
    }


def _sources(job: Job, folder: str) -> dict[str, str]:
    return {f"src/{path.stem}": render(path, job.values) for path in sorted((HERE / folder).glob("*.j2"))}


def _report(policy: str) -> dict[str, str]:
    report = Report(
        assumptions=(
            "The sample shows every notation that the supplier uses for times. Any other is rejected.",
        ),
        tradeoffs=(f"Damaged records are {policy}.", "A run that dies starts again from the first line."),
        verified=(Claim(command="npm test", passed=True),),
    )
    return {REPORT_FILE: dump_report(report)}
