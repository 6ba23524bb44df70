"""Is one solution always graded alike under load? Run: python benchmarks/steadiness.py [TEMPLATE...]

It lists whatever differs between gradings of one solution, and exits with 1 if anything does.
"""

import argparse
import os
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from sparring.challenge.instance import Instance
from sparring.challenge.report_file import read_report
from sparring.errors import HostError
from sparring.grading.grader import conclude, grade
from sparring.grading.proof import baseline
from sparring.grading.results import Grading, Issue
from sparring.library import catalog
from sparring.scoring.objective import objective
from sparring.text import shorten
from sparring.tree import from_texts

SOLUTIONS = ("reference", "naive")

Verdicts = dict[str, tuple[str, str]]
"""For each thing that is judged, the verdict and what was seen. Only the verdict must repeat."""


def graded(instance: Instance, solution: str) -> Grading | str:
    """The message, where the fault is ours. It would have voided a match or been tried again."""
    tree = from_texts(instance.solved(solution))
    try:
        return conclude(instance, tree, grade(instance, tree), read_report(instance, tree))
    except HostError as error:
        return str(error)


def verdicts(instance: Instance, starter: Grading, grading: Grading) -> Verdicts:
    def listed(issues: tuple[Issue, ...]) -> tuple[str, str]:
        return ", ".join(sorted(f"{one.rule} at {one.file}:{one.line}" for one in issues)) or "clean", ""

    return {
        "objective": (f"{objective(instance.key, starter, grading).score:g}", ""),
        "start": ("failed" if grading.build_error else "started", grading.build_error or ""),
        "lint": listed(grading.lint),
        "scan": listed(grading.scan),
    } | {
        f"check {one.name}": ("passed" if one.passed else f"failed with {one.credit:g}", one.observed)
        for one in grading.checks
    }


def differences(gradings: list[Verdicts]) -> Iterator[str]:
    for name in dict.fromkeys(name for one in gradings for name in one):
        results = [one.get(name, ("missing", "")) for one in gradings]
        counts, seen = Counter(verdict for verdict, _ in results), dict(results)
        if len(counts) > 1:
            ways = (f"{n}× {way} {shorten(seen[way], 300)}".strip() for way, n in counts.most_common())
            yield f"{name}: {'; '.join(ways)}"


def steady(template: str, instance: Instance, pool: ProcessPoolExecutor, times: int) -> bool:
    starter, began = baseline(instance), time.monotonic()
    started = [(name, pool.submit(graded, instance, name)) for _ in range(times) for name in SOLUTIONS]
    scores, faults = [], []
    for solution in SOLUTIONS:
        results = [future.result() for name, future in started if name == solution]
        judged = [verdicts(instance, starter, one) for one in results if isinstance(one, Grading)]
        scores.append(", ".join(sorted({one["objective"][0] for one in judged}, key=float)))
        faults += [f"{solution}, {text}" for text in differences(judged)]
        faults += [f"{solution}, not graded: {one}" for one in results if isinstance(one, str)]
    cells = (f"`{template}`", len(started), *scores, len(faults), round(time.monotonic() - began))
    print(f"| {' | '.join(map(str, cells))} |", *(f"  {text}" for text in faults), sep="\n", flush=True)
    return not faults


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("templates", nargs="*", default=list(catalog.templates()))
    parser.add_argument("--times", type=int, default=10, help="how often each solution is graded")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if options.times < 2:
        parser.error("--times must be 2 or more, or there is nothing to compare")
    at_once = 2 * len(os.sched_getaffinity(0))
    print(f"Seed {options.seed}, {at_once} gradings at once.\n")
    print(
        "| Template | Gradings | `reference` | `naive` | Differences | Seconds |\n|---|---|---|---|---|---|"
    )
    with ProcessPoolExecutor(at_once, get_context("spawn")) as pool:
        instances = ((name, catalog.generate(name, options.seed)) for name in options.templates)
        results = [steady(name, instance, pool, options.times) for name, instance in instances]
    return int(not all(results))


if __name__ == "__main__":
    raise SystemExit(main())
