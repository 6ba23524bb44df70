"""How `show`, `compare` and `leaderboard` grow from 10,000 to 100,000 stored matches.

Each is timed in this process, as CPU seconds with its imports done, so that start-up hides nothing. The store
grows by new agents and by more matches for the old ones; `small-a` and `small-b` stay as they are.
"""

import os
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

sys.path.append(str(Path(__file__).resolve().parent.parent / "tests"))
# Idle BLAS threads spin, and would be counted as work.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

from support.cohorts import LARGE_STORES, fill_large, store_work
from support.work import work
from typer.testing import CliRunner

from sparring.cli.main import app
from sparring.store.db import Store

ALLOWANCE = 1.5
"""For sorting, colder caches and noise. Growth with the square of the data would be 4 to 10 times over."""


class Command(NamedTuple):
    home: str
    arguments: list[str]
    needs: int
    """Matches."""


def fill(home: str, size: int) -> dict[str, Command]:
    agents, instances = LARGE_STORES[size]
    os.environ["SPARRING_HOME"] = home
    with Store() as store:
        fill_large(store, size)
        for seed in range(10):
            for agent in ("small-a", "small-b"):
                small = store_work(store, agent, work(fixed=["race"]), seed=seed)
        large = store_work(store, "newcomer", work(fixed=["race"]), template="template0")
    return {
        "show, a small cohort": Command(home, ["show", small.id], 20),
        "show, a growing cohort": Command(home, ["show", large.id], agents * instances),
        "compare, small agents": Command(home, ["compare", "small-a", "small-b"], 20),
        "compare, growing agents": Command(home, ["compare", "agent0", "agent1"], 2 * size // agents),
        "leaderboard": Command(home, ["leaderboard"], size),
    }


def seconds(command: Command) -> float:
    os.environ["SPARRING_HOME"] = command.home
    started = time.process_time()
    done = CliRunner().invoke(app, command.arguments, catch_exceptions=False)
    assert done.exit_code == 0, done.output
    return time.process_time() - started


def keeps_pace(name: str, small: Command, large: Command) -> bool:
    # The two sizes take turns, so that a busy spell on the machine slows both.
    before, after = map(min, zip(*((seconds(small), seconds(large)) for _ in range(3)), strict=True))
    growth, data = after / before, large.needs / small.needs
    print(f"{name:24}  {before:7.3f}s  {after:7.3f}s  {growth:5.1f}×  {data:5.1f}×")
    return growth <= ALLOWANCE * data


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        small, large = (fill(f"{folder}/{size}", size) for size in LARGE_STORES)
        print(f"{'':24}  {'10,000':>8}  {'100,000':>8}  {'time':>6}  {'data':>6}")
        too_fast = [name for name in small if not keeps_pace(name, small[name], large[name])]
    if too_fast:
        print(f"Growing faster than their data: {'; '.join(too_fast)}")
    return bool(too_fast)


if __name__ == "__main__":
    sys.exit(main())
