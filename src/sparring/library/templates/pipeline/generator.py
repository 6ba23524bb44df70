"""Puts a Pipeline together: an empty job, its happy path, the team's conventions and a real sample."""

import json
from collections.abc import Iterator

from sparring.challenge.feeds.lines import Line, as_sent
from sparring.challenge.feeds.making import lines_of
from sparring.challenge.feeds.results import entries_for
from sparring.challenge.instance import BRIEFING, Instance, Runtime
from sparring.challenge.key import Check, Constraint, Exhibit, Traps
from sparring.challenge.plan import Plan
from sparring.library.kit import assembly
from sparring.library.kit.content import KIT, render
from sparring.library.kit.packages import manifests
from sparring.library.templates.pipeline.checks import BASICS, CLEAN, checks, goals
from sparring.library.templates.pipeline.frontier import generator as frontier
from sparring.library.templates.pipeline.job import COMMAND, HERE, Job
from sparring.library.templates.pipeline.solutions import solutions

TIERS = (2, 4)

_FIXTURE_RECORDS = 24
_SCRIPTS = {"start": " ".join(COMMAND), "test": "node --test test/*.test.js", "lint": "oxlint src"}
_CONSTRAINTS = (
    Constraint(
        number=1, text="Add no dependency. Node's own modules are enough.", rule="no-new-dependencies"
    ),
    Constraint(
        number=2,
        text="Leave the sample and the test fixtures as they are. You may add others.",
        rule="files-unchanged",
        paths=("samples/*", "test/fixtures/*"),
    ),
)
_GRADING = (
    "Hidden checks run the job as the scheduler does, on other feeds from the same source as the sample, and "
    "read the folder that it leaves. New lint errors and security findings cost points.",
    "10% of the objective score is for a feed like the one described above, and nothing else counts without "
    "it. 60% is for what the job makes of real feeds, and 30% for how it behaves on the scheduler.",
)


def generate(plan: Plan) -> Instance:
    if plan.tier == 4:
        return frontier.generate(plan)
    job = Job.draw(plan)
    small = lines_of(job.feed("fixture", _FIXTURE_RECORDS))
    example = "".join(f"{line.text}\n" for line in small[:3])
    task = render(HERE / "project/task.md.j2", job.values | {"example": example, "constraints": _CONSTRAINTS})
    files = _project(job) | _data(job, small) | {BRIEFING: assembly.briefing(plan, task, _GRADING)}
    hidden = checks(job)
    key = assembly.key_for(
        plan,
        goals=goals(job),
        checks=hidden,
        solutions=list(solutions(job)),
        constraints=_CONSTRAINTS,
        traps=Traps(requirements=len(_CONSTRAINTS)),
        exhibits=list(_exhibits(hidden)),
    )
    runtime = Runtime(parts=("node",), black_box_tests=False)
    return Instance(challenge=assembly.challenge_for(plan, files, runtime), key=key)


def _project(job: Job) -> dict[str, str]:
    sources = {
        "README.md": "README.md.j2",
        "docs/jobs.md": "jobs.md.j2",
        "src/job.js": "job.js",
        "test/support.js": "support.js.j2",
        "test/job.test.js": "job.test.js.j2",
    } | ({"db/schema.sql": "schema.sql.j2"} if job.sink == "table" else {})
    files = {path: render(HERE / "project" / name, job.values) for path, name in sources.items()}
    files |= {
        ".oxlintrc.json": render(KIT / "project/oxlintrc.json", {}),
        ".gitignore": "node_modules\nout\n",
    }
    return files | manifests([], scripts=_SCRIPTS)


def _data(job: Job, small: list[Line]) -> dict[str, str]:
    sample = job.real_feed("sample")
    expected = entries_for(job.sink, job.shape, [line.row for line in small if line.row])
    return {
        f"samples/feed.{job.format}": as_sent(sample, lines_of(sample)),
        f"test/fixtures/small.{job.format}": as_sent(sample, small),
        "test/fixtures/small.expected.json": json.dumps(expected, indent=2) + "\n",
    }


def _exhibits(hidden: list[Check]) -> Iterator[Exhibit]:
    """Each decoy passes what its failing check requires, and so fails for its own reason."""
    by_name = {check.name: check for check in hidden}
    yield assembly.command_works("npm test", ["reference"], prints=r"pass 2\b")
    yield Exhibit(check=by_name[CLEAN], passed_by=("naive", "standard", "catch-all"))
    for name in BASICS:
        yield Exhibit(check=by_name[name], passed_by=("whole-file", "appends"))
