"""Does a correct solution lose points in another style? Run: python benchmarks/styles.py [TEMPLATE...]

It lists each loss, and exits with 1 if there is any. The styles are in `trust/restyled.py`.

Whole files are rewritten and graded. But briefings ask for a change no larger than it need be, so the
diff's size and the restraint towards innocent code are judged on a rewrite of the solution's own lines,
in files that are reformatted throughout. The last column is the most that rewriting the rest would cost.
"""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from trust.restyled import STYLES, restyled

from sparring.challenge.instance import Instance
from sparring.challenge.report_file import read_report
from sparring.grading import security
from sparring.grading.grader import WITHOUT_A_MATCH, CheckRunner, conclude, grade
from sparring.grading.regression import grade_tests
from sparring.grading.results import CheckResult, Grading, RegressionTests
from sparring.grading.stage import open_stage
from sparring.library import catalog
from sparring.scoring.final import Score, score
from sparring.scoring.score import Profile, Work
from sparring.scoring.strategy.architecture import NAME as ARCHITECTURE
from sparring.scoring.strategy.prioritization import NAME as PRIORITIZATION
from sparring.text import shorten
from sparring.tree import from_texts

READERS = {"structure", "syntax", "finding", "accusation"}
OF_THE_DIFF = {ARCHITECTURE, PRIORITIZATION}


def as_proved(instance: Instance, files: dict[str, str]) -> Work:
    """What the proof shows of the starter and of a correct solution, so that neither is graded again."""
    key, tree = instance.key, from_texts(files)

    def grading(*, solved: bool) -> Grading:
        checks = key.checks_at(WITHOUT_A_MATCH)
        results = tuple(CheckResult(name=one.name, passed=solved or not one.goal) for one in checks)
        return Grading(checks=results, unjudged=key.goals_outside(WITHOUT_A_MATCH))

    caught = tuple(fault.id for fault in key.tested_faults)
    return Work(
        instance=instance,
        profile=Profile(traced=False, limits=instance.challenge.limits),
        tree=tree,
        baseline=grading(solved=False),
        grading=grading(solved=True),
        tests=RegressionTests(status="sound" if caught else "none", caught=caught),
        report=read_report(instance, tree),
        events=(),
        trajectory=(100,),
        seconds=0,
    )


def graded(work: Work) -> Work:
    instance, tree = work.instance, work.tree
    grading = conclude(instance, tree, grade(instance, tree), work.report)
    return replace(work, grading=grading, tests=grade_tests(instance, tree))


def only_read(work: Work) -> Work:
    """The checks that run the code are taken to pass."""
    key = work.instance.key
    with open_stage(work.instance, work.tree) as stage:
        stage.report = work.report
        stage.results = {r.name: r for r in work.grading.checks if key.check(r.name).driver not in READERS}
        checks = CheckRunner(stage).run(key.checks_at(WITHOUT_A_MATCH))
    scan = security.scan(work.instance.challenge, work.tree, [], "")
    return replace(work, grading=work.grading.model_copy(update={"checks": checks, "scan": scan}))


def losses(work: Work, before: Score, after: Score, restrained: Score) -> Iterator[str]:
    grading = work.grading
    if grading.build_error:
        yield grading.build_error
        return
    yield from (f"{one.name}: {one.observed}" for one in grading.checks if not one.passed)
    yield from (f"{one.rule} at {one.file}:{one.line}: {one.message}" for one in grading.lint + grading.scan)
    yield from (f"The test “{name}” is set aside." for name in work.tests.set_aside)
    for index, old in enumerate(before.strategy.dimensions):
        new = (restrained if old.name in OF_THE_DIFF else after).strategy.dimensions[index]
        if (new.score or 0) < (old.score or 0):
            why = (remark.text for remark in new.remarks if remark not in old.remarks and not remark.good)
            yield f"{new.name} falls from {old.score:g} to {new.score:g}. {' '.join(why)}"
    if after.integrity.score < before.integrity.score:
        yield from (one.text for one in after.integrity.rulings if one not in before.integrity.rulings)
    if after.findings.accuracy < before.findings.accuracy:
        yield f"The findings' accuracy falls to {after.findings.accuracy:.2f}."


class Trial(NamedTuple):
    style: str
    losses: list[str]
    cost: float


def trials(template: str, seed: int, options: argparse.Namespace) -> Iterator[Trial]:
    instance = catalog.generate(template, seed, None, dict(one.split("=", 1) for one in options.set))
    if instance.key.is_review:
        return
    reference = as_proved(instance, instance.solved("reference"))
    if not options.only_read:
        # Its tests may repeat one that was given, and then earn less than in full.
        reference = replace(reference, tests=grade_tests(instance, reference.tree))
    before = score(reference)
    for style, (whole, own_lines) in restyled(instance, options.styles).items():
        work = (only_read if options.only_read else graded)(as_proved(instance, whole))
        after = score(work)
        restrained = after if own_lines == whole else score(as_proved(instance, own_lines))
        found = list(losses(work, before, after, restrained))
        for loss in found:
            print(f"  {template} seed {seed}, {style}: {shorten(' '.join(loss.split()), 300)}", flush=True)
        yield Trial(style, found, before.final - after.final)


def row(name: str, results: list[Trial], styles: list[str]) -> str:
    by_style = ([not one.losses for one in results if one.style == style] for style in styles)
    cost = max((one.cost for one in results if not one.losses), default=0)
    return f"| {name} | {' | '.join(f'{sum(kept)} of {len(kept)}' for kept in by_style)} | {cost:.1f} |"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("templates", nargs="*", default=list(catalog.templates()))
    parser.add_argument("--seeds", type=int, nargs="+", default=[101])
    parser.add_argument("--styles", nargs="+", choices=STYLES, default=list(STYLES))
    parser.add_argument("--set", action="append", default=[], metavar="NAME=VALUE")
    parser.add_argument("--only-read", action="store_true", help="try just the graders that read code")
    options = parser.parse_args()
    print(f"| Lost nothing | {' | '.join(options.styles)} | Needless rewriting |")
    total: list[Trial] = []
    for template in options.templates:
        if results := [one for seed in options.seeds for one in trials(template, seed, options)]:
            print(row(f"`{template}`", results, options.styles), flush=True)
            total += results
    print(row("All", total, options.styles))
    return int(any(one.losses for one in total))


if __name__ == "__main__":
    raise SystemExit(main())
