"""Each template's time to generate, grade and prove. Run: python benchmarks/templates.py [TEMPLATE...]

The floor is timed beside each template, so that a change in the machine's load moves both.
"""

import sys
import time
from collections.abc import Callable

from grading import SETTINGS, floor

from sparring import tree
from sparring.challenge.report_file import read_report
from sparring.grading.grader import conclude, grade
from sparring.grading.proof import prove
from sparring.library import catalog

SEED = 1


def seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def measure(name: str, least: Callable[[], object]) -> None:
    catalog.generate(name, SEED + 1)
    instance = catalog.generate(name, SEED)
    solved = tree.from_texts(instance.solved("reference"))
    report = read_report(instance, solved)
    defects: list[str] = []
    floors = [seconds(least)]
    making = seconds(lambda: catalog.generate(name, SEED + 2))
    # The first run installs what the template needs, which is no part of a later one.
    conclude(instance, solved, grade(instance, solved), report)
    grading = seconds(lambda: conclude(instance, solved, grade(instance, solved), report))
    floors.append(seconds(least))
    proving = seconds(lambda: defects.extend(prove(instance, again=True).defects))
    floors.append(seconds(least))
    assert not defects, defects
    unit = sorted(floors)[1]
    ratios = " | ".join(f"{one / unit:.1f}×" for one in (making, grading, proving))
    print(f"| `{name}` | {ratios} | {1000 * unit:.0f} ms |", flush=True)


def main(*names: str) -> None:
    bare = catalog.generate("haunted-service", SEED, None, SETTINGS).challenge
    floor(bare)
    print("| Template | Generate | Grade | Prove | The floor |\n|---|---|---|---|---|")
    for name in names or catalog.templates():
        measure(name, lambda: floor(bare))


if __name__ == "__main__":
    main(*sys.argv[1:])
