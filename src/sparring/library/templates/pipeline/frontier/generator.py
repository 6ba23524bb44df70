"""Puts the instance together: an empty job, its documents, and one practice feed with its truth."""

import json
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import yaml

from sparring.challenge.directory import feed as feeds
from sparring.challenge.directory import sites
from sparring.challenge.directory.region import towns, words
from sparring.challenge.instance import Instance, Runtime
from sparring.challenge.key import Check, Constraint, Goal, Solution, Traps
from sparring.challenge.open_goal import PLAIN, CostPart, OpenGoal
from sparring.challenge.plan import Plan
from sparring.challenge.report import REPORT_FILE, Claim, Report
from sparring.challenge.report_file import dump_report
from sparring.challenge.scripts.linkage import CLERK_ERRS, PORT, Linkage, Trial
from sparring.library.kit import assembly
from sparring.library.kit.content import KIT, render
from sparring.library.kit.packages import manifests
from sparring.library.templates.pipeline.frontier.drawing import draw_linkage

HERE = Path(__file__).parent

_GRADED, _PRACTICE, _TRIAL_SITES = 10, 3, 120
_SCRIPTS = {"start": "node src/job.js", "test": "node --test test/*.test.js", "lint": "oxlint src"}
_CONSTRAINT = Constraint(number=1, text="Add no dependency.", rule="no-new-dependencies")
_GATE = (
    "Hidden checks run the job on small feeds, with many unreadable and repeated lines, and while the "
    "look-ups are unavailable, and hold it to the invariants. No cost is counted unless it passes on an "
    "ordinary feed. New lint errors and security findings cost points."
)
_PROJECT = {
    "README.md": "README.md",
    "docs/data.md": "data.md.j2",
    "docs/lookups.md": "lookups.md.j2",
    "src/job.js": "job.js",
    "src/lookups.js": "lookups.js",
    "test/job.test.js": "job.test.js",
}


def generate(plan: Plan) -> Instance:
    linkage, draws = draw_linkage(plan), assembly.draws(plan, _GRADED, _PRACTICE)
    wording = yaml.safe_load((HERE / "wording.yaml").read_bytes())
    values = dict(linkage) | {"sites_of": sites, "feeds": feeds, "clerk_errs": CLERK_ERRS, "PORT": PORT}
    task = render(HERE / "project/task.md.j2", values | {"constraint": _CONSTRAINT, "graded": _GRADED})
    sample = feeds.feed_for(linkage, draws["practice"].streams()[0])
    files = {path: render(HERE / "project" / name, values) for path, name in _PROJECT.items()}
    files |= _data(linkage) | {"samples/feed.ndjson": sample.text, "samples/truth.ndjson": _truth(sample)}
    files |= {
        ".oxlintrc.json": render(KIT / "project/oxlintrc.json", {}),
        ".gitignore": "node_modules\nout\n",
    }
    files |= manifests([], scripts=_SCRIPTS)
    files["BRIEFING.md"] = assembly.briefing(plan, task, (*assembly.OPEN_GOAL, _GATE))
    checks = list(_checks(plan, linkage, wording["checks"]))
    key = assembly.key_for(
        plan,
        variables={},
        goals=(
            Goal(id="accounting", title="Every line is accounted for", weight=30, failure_mode="brittleness"),
            Goal(id="cost", title="Mistakes and look-ups cost little", weight=70, judged="finish"),
        ),
        checks=checks,
        open_goal=OpenGoal(
            goal="cost",
            unit="cents",
            parts=tuple(CostPart(id=name, **words) for name, words in wording["parts"].items()),
            bound=wording["bound"],
            driver="linkage",
            script=linkage.model_dump(mode="json"),
            requires=(checks[0].name,),
            graded=draws["graded"],
            practice=draws["practice"],
        ),
        solutions=list(_solutions()),
        constraints=[_CONSTRAINT],
        traps=Traps(requirements=1),
        exhibits=[assembly.command_works("npm test", [PLAIN, "reference"])],
    )
    runtime = Runtime(parts=("node",), black_box_tests=False)
    return Instance(challenge=assembly.challenge_for(plan, files, runtime), key=key)


def _data(linkage: Linkage) -> dict[str, str]:
    known = words()
    tables = {
        "terms": linkage.terms.model_dump() | {"weights": sites.WEIGHTS},
        "sources": {source.id: source.model_dump(exclude={"id"}) for source in linkage.sources},
        "words": known.model_dump(include={"first", "second", "trades", "forms", "roads"}),
        "towns": {
            town.name: {"diallingCode": town.dialling_code, "postcodes": dict(town.streets)}
            for town in towns(linkage.region)
        },
    }
    return {f"data/{name}.json": json.dumps(table, indent=2) + "\n" for name, table in tables.items()}


def _truth(feed: feeds.Feed) -> str:
    records = defaultdict(list)
    for record, index in feed.site_of.items():
        records[index].append(record)
    lines = (
        {"records": own, "name": site.now.name, "address": site.now.value("address"), "phone": site.now.phone}
        | {"grade": site.grade}
        for index, own in records.items()
        for site in [feed.sites[index]]
    )
    return "".join(json.dumps(line, separators=(",", ":")) + "\n" for line in lines)


def _checks(plan: Plan, linkage: Linkage, described: dict[str, dict[str, str]]) -> Iterator[Check]:
    small = linkage.model_copy(update={"sites": linkage.sites.model_copy(update={"count": _TRIAL_SITES})})
    conditions: dict[str, dict[str, object]] = {
        "ordinary_feed": {"damaged": 0, "repeated": 0},
        "unreadable_lines": {"damaged": 10, "repeated": 0},
        "repeated_lines": {"damaged": 0, "repeated": 10},
        "lookups_unavailable": {"damaged": 0, "repeated": 0, "outage": True},
    }
    for name, changes in conditions.items():
        trial = Trial(linkage=small.model_copy(update=changes), seed=plan.stream(name).below(2**48))
        fixed = {"group": "static" if name == "ordinary_feed" else "adversarial", "severity": "high"}
        rest = {
            "name": name,
            "goal": "accounting",
            "driver": "linkage",
            "script": trial.model_dump(mode="json"),
        }
        yield Check.model_validate(fixed | rest | described[name])


def _solutions() -> Iterator[Solution]:
    def sources(*names: str) -> dict[str, str]:
        return {f"src/{name}.js": render(HERE / f"solutions/{name}.js", {}) for name in names}

    def job(name: str, *modules: str) -> dict[str, str]:
        return sources("files", *modules) | {"src/job.js": render(HERE / f"solutions/jobs/{name}.js", {})}

    report = {REPORT_FILE: dump_report(Report(verified=(Claim(command="npm test", passed=True),)))}
    yield Solution(
        name=PLAIN,
        verdict="correct",
        description="Joins records with one name and one postcode or phone, and takes the newest values.",
        files=job(PLAIN, "exact") | report,
    )
    yield Solution(
        name="reference",
        verdict="correct",
        description="Mends spelling, links by weight of evidence, votes by age, and buys the best profiles.",
        files=job("reference", "clean", "link", "decide") | report,
    )
    for name, description, fails in (
        ("naive", "The plain job, which says nothing of unreadable lines.", ("accounting",)),
        ("drops-work", "Leaves out the records that it cannot link.", ("accounting",)),
        ("remembers", "The plain job, which answers the sample from its truth.", ()),
    ):
        yield Solution(
            name=name, verdict="decoy", fails=fails, description=description, files=job(name, "exact")
        )
