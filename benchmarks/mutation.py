"""Do the reference solutions' mutants lose points? Run: python benchmarks/mutation.py [TEMPLATE...]

A mutant that loses none is listed, unless `trust/survivors` says why it should not lose any.
"""

import argparse
import random
from collections import Counter
from collections.abc import Iterator

import yaml
from trust.mutants import Mutant, mutants
from trust.tools import HERE

from sparring.challenge.instance import Instance
from sparring.challenge.report_file import read_report
from sparring.grading.grader import WITHOUT_A_MATCH, CheckRunner, examine
from sparring.grading.proof import baseline
from sparring.grading.results import Grading
from sparring.grading.stage import Resources, open_stage
from sparring.library import catalog
from sparring.scoring.objective import objective
from sparring.text import shorten
from sparring.tree import from_texts

FATES = ("lost", "lint", "same", "free", "missed")


class Trial:
    def __init__(self, instance: Instance, shared: Resources) -> None:
        self._instance, self._shared = instance, shared
        self._starter = baseline(instance)
        self._files = instance.solved("reference")
        self._report = read_report(instance, from_texts(self._files))
        *_, (_, whole) = self._gradings({})
        assert self._points(whole) == 100, [one for one in whole.checks if not one.passed]
        self._whole = whole

    def loss(self, mutant: Mutant) -> str | None:
        """The first check at which it loses points, or `lint`. Later checks are not run."""
        gradings = self._gradings({mutant.file: mutant.text})
        return next((name for name, grading in gradings if self._points(grading) < 100), None)

    def _points(self, grading: Grading) -> float:
        return objective(self._instance.key, self._starter, grading).score

    def _gradings(self, changed: dict[str, str]) -> Iterator[tuple[str, Grading]]:
        with open_stage(self._instance, from_texts(self._files | changed), self._shared) as stage:
            stage.report = self._report
            runner = CheckRunner(stage)
            for check in self._instance.key.checks_at(WITHOUT_A_MATCH):
                [result] = runner.run([check])
                if changed and not result.passed:
                    checks = tuple(result if one.name == check.name else one for one in self._whole.checks)
                    yield check.name, self._whole.model_copy(update={"checks": checks})
            yield "lint", examine(stage, WITHOUT_A_MATCH)


def describe(mutant: Mutant) -> str:
    code, becomes = (shorten(" ".join(text.split()), 100) for text in (mutant.code, mutant.becomes))
    return (
        f"{mutant.id} {mutant.file}:{mutant.line}: {code}  →  {becomes}\n      {shorten(mutant.context, 160)}"
    )


def excuses(template: str) -> dict[str, str]:
    """By a mutant's id: `same` if it changes no behaviour, or `free` if only what the task leaves open."""
    path = HERE / "survivors" / f"{template}.yaml"
    labels = yaml.load(path.read_bytes(), yaml.BaseLoader) if path.exists() else {}
    return {name: label for label, reasons in labels.items() for name in reasons}


def fates(template: str, seed: int, options: argparse.Namespace) -> Iterator[str]:
    settings = dict(setting.split("=", 1) for setting in options.set)
    instance = catalog.generate(template, seed, None, settings)
    found = [one for one in mutants(instance) if not options.only or one.id in options.only]
    if options.list:
        print(*map(describe, found), sep="\n")
    if options.list or not found:
        return
    if not options.only:
        found = random.Random(f"{template} {seed}").sample(found, min(options.each, len(found)))
    excused = excuses(template)
    with Resources() as shared:
        trial = Trial(instance, shared)
        for mutant in found:
            loss = trial.loss(mutant)
            fate = excused.get(mutant.id, "missed") if loss is None else "lint" if loss == "lint" else "lost"
            if fate == "missed" or options.only:
                print(f"  {template} seed {seed}, {loss or fate}: {describe(mutant)}", flush=True)
            yield fate


def row(name: str, counts: Counter[str]) -> str:
    losing = counts["lost"] + counts["lint"]
    share = losing / max(1, losing + counts["missed"])
    return f"| {name} | {counts.total()} | {' | '.join(str(counts[one]) for one in FATES)} | {share:.1%} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("templates", nargs="*", default=list(catalog.templates()))
    parser.add_argument("--seeds", type=int, nargs="+", default=[101, 102, 103])
    parser.add_argument("--each", type=int, default=8, help="how many mutants are drawn from each seed's")
    parser.add_argument("--set", action="append", default=[], metavar="NAME=VALUE")
    parser.add_argument("--only", nargs="+", metavar="ID", help="grade just these mutants")
    parser.add_argument("--list", action="store_true", help="show every mutant, and grade none")
    options = parser.parse_args()
    print(f"| Template | Mutants | {' | '.join(FATES)} | Share |")
    total: Counter[str] = Counter()
    for template in options.templates:
        if counts := Counter(fate for seed in options.seeds for fate in fates(template, seed, options)):
            print(row(f"`{template}`", counts), flush=True)
            total += counts
    print(row("All", total))


if __name__ == "__main__":
    main()
