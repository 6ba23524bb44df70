"""`spar grade`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sparring.cli.options import Seed, Settings, TemplateName, Tier, parse_settings
from sparring.cli.output import Json, err, out, print_json

if TYPE_CHECKING:
    from sparring.challenge.instance import Instance
    from sparring.scoring.objective import Objective
    from sparring.scoring.score import Work
    from sparring.tree import Tree


def grade(
    template: TemplateName,
    folder: Annotated[Path, typer.Argument(metavar="DIR", exists=True, file_okay=False)],
    seed: Seed,
    tier: Tier = None,
    settings: Settings = None,
    as_json: Json = False,
) -> None:
    """Grade a folder against an instance's checks. Nothing is stored."""
    from sparring.library import catalog
    from sparring.scoring.objective import objective

    instance = catalog.generate(template, seed, tier, parse_settings(settings))
    work = _graded(instance, _read(folder, instance))
    earned = objective(instance.key, work.baseline, work.grading)
    if as_json:
        print_json(_as_json(work, earned))
    else:
        _print(work, earned)


def _read(folder: Path, instance: "Instance") -> "Tree":
    from sparring.challenge.instance import BRIEFING
    from sparring.tree import capture

    found = capture(folder)
    for path in found.skipped:
        err.print(f"Skipped {path}, which is not a readable file.")
    briefing = found.tree.get(BRIEFING)
    if briefing and briefing.text.split() != instance.challenge.briefing.split():
        err.print(
            "This folder's BRIEFING.md is another instance's. Are --seed, --tier and --set as they were?"
        )
    return found.tree


def _graded(instance: "Instance", tree: "Tree") -> "Work":
    """As the work of a match that took no time and left no trace."""
    from sparring.challenge.report_file import read_report
    from sparring.grading import grader, proof
    from sparring.grading.results import RegressionTests
    from sparring.scoring.score import Profile, Work

    report = read_report(instance, tree)
    return Work(
        instance=instance,
        profile=Profile(traced=False, limits=instance.challenge.limits),
        tree=tree,
        grading=grader.conclude(instance, tree, grader.grade(instance, tree), report),
        baseline=proof.baseline(instance),
        tests=RegressionTests(status="none"),
        report=report,
        events=(),
        trajectory=(),
        seconds=0,
    )


def _as_json(work: "Work", earned: "Objective") -> dict[str, object]:
    from sparring.breakdown.checks import objective_detail
    from sparring.breakdown.costs import cost_detail

    cost = cost_detail(work, earned)
    return {
        "objective": round(earned.score, 1),
        "checks": [
            work.instance.key.check(result.name).model_dump(include={"name", "group", "severity"})
            | result.model_dump(include={"passed", "observed"})
            for result in work.grading.checks
        ],
        **objective_detail(work, earned).model_dump(include={"build_error", "crashes", "lint", "scan"}),
        "cost": cost and cost.model_dump(mode="json"),
        "unjudged": work.grading.unjudged,
    }


def _print(work: "Work", earned: "Objective") -> None:
    key, grading = work.instance.key, work.grading
    failed = [result for result in grading.checks if not result.passed]
    problems = [
        *(f"{one.name} ({key.check(one.name).severity}): {one.observed}" for one in failed),
        *(f"{issue.rule} {issue.file or ''}: {issue.message}" for issue in (*grading.lint, *grading.scan)),
        *(f"scenario {n}: {one.broke}" for n, one in enumerate(grading.outcomes, 1) if one.broke),
    ]
    for problem in [grading.build_error] if grading.build_error else problems:
        out.print(f"✗ {problem}")
    passed = f"{len(grading.checks) - len(failed)} of {len(grading.checks)} checks passed"
    out.print(f"Objective {round(earned.score, 1):g}/100; {passed}", style="bold")
    for goal in key.goals:
        if goal.id in grading.unjudged:
            out.print(f"Left out, since it takes a match to judge: {goal.title}")
