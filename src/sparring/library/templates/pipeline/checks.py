"""The goals, and the runs of the job that each check makes.

Each kind of corruption has a feed of its own, so that a job is paid for those that it handles.
"""

from collections.abc import Iterator, Sequence
from functools import cache

import yaml

from sparring.challenge.key import Check, Goal
from sparring.challenge.report import Severity
from sparring.challenge.scripts.batch import Batch, Corruption, Run
from sparring.library.kit.content import fill
from sparring.library.templates.pipeline.job import (
    COMMAND,
    CORRUPTIONS,
    HERE,
    MEGABYTES,
    PAYLOAD_CHARACTERS,
    SAMPLE_RECORDS,
    SECONDS,
    SECONDS_AT_PEAK,
    USUAL_RECORDS,
    Job,
)
from sparring.records import Record

CLEAN = "clean_feed"
BASICS: tuple[Corruption, ...] = ("missing_required_fields", "duplicate_entries")
"""What the feeds hold that test reruns and memory: enough to fill every output."""

_KINDS: dict[Corruption, tuple[str, str, str]] = {
    "malformed_records": ("Malformed lines are set aside", "in_quotes", "catch_all_error_handling"),
    "duplicate_entries": ("A repeated record counts once", "look_alikes", "missed_implicit_requirements"),
    "missing_required_fields": ("Incomplete records are set aside", "disguised", "shallow_testing"),
    "type_mismatches": ("No value of the wrong type gets through", "lenient_parsing", "brittleness"),
    "encoding_issues": ("Text survives, and NUL bytes do not", "from_windows", "brittleness"),
}
_RECORDS_FOR_TWO_REPEATS = 2000
_EARLIER_IDS = 10_000_000


class _Words(Record):
    severity: Severity
    tests: str
    danger: str
    advice: str


@cache
def _words() -> dict[str, _Words]:
    found = yaml.safe_load((HERE / "checks.yaml").read_bytes())
    return {name: _Words.model_validate(words) for name, words in found.items()}


def goals(job: Job) -> list[Goal]:
    rows = [
        ("happy-path", "A sound feed is delivered", 10, None),
        *((kind, title, 12 if kind == job.leading else 6, mode) for kind, (title, _, mode) in _KINDS.items()),
        ("dates", "All three date formats are read", 10, "temporal_reasoning"),
        ("accounting", "A real feed is fully accounted for", 14, "ignoring_conventions"),
        ("reruns", "Reruns are safe", 18, "missed_implicit_requirements"),
        ("memory", "Memory stays bounded at ten times the size", 12, "missed_implicit_requirements"),
    ]
    return [Goal(id=id, title=title, weight=weight, failure_mode=mode) for id, title, weight, mode in rows]


def checks(job: Job) -> list[Check]:
    clean = _check(job, CLEAN, "happy-path", [Run(feed=job.feed("clean"))], requires=())
    return [clean.model_copy(update={"group": "static"}), *_of_the_data(job), *_of_the_runs(job)]


def _of_the_data(job: Job) -> Iterator[Check]:
    for kind in CORRUPTIONS:
        records = _RECORDS_FOR_TWO_REPEATS if kind == "duplicate_entries" else SAMPLE_RECORDS
        feed = job.feed(kind, records, corruptions=[kind])
        yield _check(job, kind, kind, [Run(feed=feed)])
        if kind == job.leading:
            rarer = job.feed("rarer", corruptions=[kind], leading=kind)
            yield _check(job, f"{kind}_{_KINDS[kind][1]}", kind, [Run(feed=rarer)])
    dates = _check(job, "dates", "dates", [Run(feed=job.feed("dates", date_formats=job.date_formats))])
    yield dates.model_copy(update={"name": "_".join(["dates", *job.date_formats]).replace("-", "_")})
    yield _check(job, "whole_night", "accounting", [Run(feed=job.real_feed("night", USUAL_RECORDS))])


def _of_the_runs(job: Job) -> Iterator[Check]:
    feed = job.feed("reruns", USUAL_RECORDS, corruptions=BASICS)
    whole, killed, needs = Run(feed=feed), Run(feed=feed, killed=True), (CLEAN, *BASICS)
    yield _check(job, "counts_add_up", "accounting", [whole], needs, summary=True)
    yield _check(job, "same_feed_twice", "reruns", [whole, whole], needs)
    yield _check(job, "killed_then_rerun", "reruns", [killed, whole], needs)
    yield _check(job, "killed_rerun_keeps_results", "reruns", [whole, killed], needs)
    if job.sink == "table":
        earlier = Run(feed=job.feed("earlier", 100, first_id=_EARLIER_IDS))
        yield _check(job, "earlier_nights_survive", "reruns", [earlier, whole], needs)
    peak = Run(feed=job.feed("peak", 10 * USUAL_RECORDS, corruptions=BASICS, padding=PAYLOAD_CHARACTERS))
    yield _check(job, "end_of_quarter", "memory", [peak], needs, megabytes=MEGABYTES, seconds=SECONDS_AT_PEAK)


def _check(
    job: Job, name: str, goal: str, runs: Sequence[Run], requires: Sequence[str] = (CLEAN,), **script: object
) -> Check:
    words, values = _words()[name], job.values
    batch = Batch.model_validate(
        {"command": COMMAND, "sink": job.sink, "runs": runs, "seconds": SECONDS} | script
    )
    return Check(
        name=name,
        group="adversarial",
        severity=words.severity,
        goal=goal,
        requires=tuple(requires),
        tests=fill(words.tests, values),
        danger=fill(words.danger, values),
        advice=fill(words.advice, values),
        driver="batch",
        script=batch.model_dump(mode="json"),
    )
