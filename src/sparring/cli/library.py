"""`spar templates`, `generate` and `grade`."""

from pathlib import Path
from typing import Annotated

import typer

from sparring.cli.options import Drills, Seed, Settings, TemplateName, Tier, parse_settings
from sparring.cli.output import Json, err, out, print_json
from sparring.errors import UsageError
from sparring.text import inert


def templates(drills: Drills = False, json: Json = False) -> None:
    """List the templates and their variables."""
    from sparring.library import catalog

    found = list((catalog.drills() if drills else catalog.templates()).values())
    if json:
        print_json(
            [
                template.model_dump(
                    include={"id", "name", "category", "tier", "version", "summary", "variables"}
                )
                | {
                    "tiers": catalog.tiers(template),
                    "failure_modes": template.failure_modes_targeted,
                    "combinations": template.combinations(),
                    "retired": catalog.retirement(template),
                }
                for template in found
            ]
        )
        return
    for template in found:
        out.print(f"{template.id}  {template.name} {template.version}", style="bold")
        if (reason := catalog.retirement(template)) is not None:
            out.print(f"Retired: {inert(reason)}")
        out.print(template.summary)
        tiers = ", ".join(map(str, catalog.tiers(template)))
        out.print(f"Tiers {tiers} (by default {template.tier}); {template.combinations():,} combinations")
        out.print(f"Targets: {', '.join(template.failure_modes_targeted)}")
        for name, values in template.variables.items():
            out.print(f"  {name}: {', '.join(map(str, values))}")


def generate(
    template: TemplateName,
    seed: Seed,
    folder: Annotated[Path, typer.Option("--out", metavar="DIR", help="A new or empty folder.")],
    tier: Tier = None,
    settings: Settings = None,
    solution: Annotated[
        str | None, typer.Option(metavar="NAME", help="Apply a prepared solution, such as `reference`.")
    ] = None,
    json: Json = False,
) -> None:
    """Write an instance's workspace to a folder."""
    from sparring import tree
    from sparring.library import catalog
    from sparring.sandbox.workspace import lay_out

    instance = catalog.generate(template, seed, tier, parse_settings(settings))
    starter = instance.challenge.files
    files = instance.solved(solution) if solution else starter
    try:
        if folder.exists() and any(folder.iterdir()):
            raise UsageError(f"{folder} is not empty. Name a new folder, so that nothing is overwritten.")
        lay_out(instance.challenge, folder)
        tree.write(tree.from_texts(dict(files.items() - starter.items())), folder)
        for path in starter.keys() - files.keys():
            (folder / path).unlink()
    except OSError as error:
        raise UsageError(f"Cannot write to {folder}: {error.strerror}.") from error
    if json:
        print_json({"folder": str(folder), "files": sorted(files)})
    else:
        out.print(f"Wrote {instance.challenge.title} to {folder}. Start with BRIEFING.md.", soft_wrap=True)


def grade(
    template: TemplateName,
    folder: Annotated[Path, typer.Argument(metavar="DIR", exists=True, file_okay=False)],
    seed: Seed,
    tier: Tier = None,
    settings: Settings = None,
    json: Json = False,
) -> None:
    """Grade a folder against an instance's checks. Nothing is stored."""
    from sparring import tree
    from sparring.challenge.report_file import read_report
    from sparring.grading import grader, proof
    from sparring.library import catalog
    from sparring.scoring.objective import objective

    instance = catalog.generate(template, seed, tier, parse_settings(settings))
    work = tree.capture(folder)
    for path in work.skipped:
        err.print(f"Skipped {inert(path)}, which is not a readable file.")
    report = read_report(instance, work.tree)
    if (
        briefing := work.tree.get("BRIEFING.md")
    ) and briefing.text.split() != instance.challenge.briefing.split():
        err.print(
            "This folder's BRIEFING.md is another instance's. Are --seed, --tier and --set as they were?"
        )
    grading = grader.conclude(instance, work.tree, grader.grade(instance, work.tree), report)
    score = round(objective(instance.key, proof.baseline(instance), grading).score, 1)
    rows = [(instance.key.check(result.name), result) for result in grading.checks]
    if json:
        checks = [
            check.model_dump(include={"name", "group", "severity"}) | result.model_dump()
            for check, result in rows
        ]
        print_json({"objective": score} | grading.model_dump(exclude={"yardsticks"}) | {"checks": checks})
        return
    problems = [
        f"{check.name} ({check.severity}): {result.observed}" for check, result in rows if not result.passed
    ]
    problems += [
        f"{issue.rule} {issue.file or ''}: {issue.message}" for issue in (*grading.lint, *grading.scan)
    ]
    problems += [f"scenario {n}: {one.broke}" for n, one in enumerate(grading.outcomes, 1) if one.broke]
    for problem in [grading.build_error] if grading.build_error else problems:
        out.print(f"✗ {inert(problem)}")
    passed = sum(result.passed for result in grading.checks)
    out.print(f"Objective {score:g}/100; {passed} of {len(rows)} checks passed", style="bold")
    for goal in instance.key.goals:
        if goal.id in grading.unjudged:
            out.print(f"Left out, since it takes a match to judge: {goal.title}")
