"""Whether the grader separates the house bots. Run: python benchmarks/house_bots.py [TEMPLATE...]"""

import argparse
import os
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from sparring.agents.house import HABITS, HouseBot
from sparring.library import catalog
from sparring.match.play import Terms, play
from sparring.store.db import Store

IDLE_AT_MOST = 5
ELITE_AT_LEAST = 75


def scores(template: str, seed: int) -> list[float]:
    instance = catalog.generate(template, seed)
    with Store() as store:
        matches = [play(store, instance, HouseBot(bot, instance.key), Terms()) for bot in HABITS]
        finals = [store.score(match).final for match in matches]
    figures = (f"{final:6.1f}" for final in finals)
    print(f"{template} seed {seed:3}", *figures, *instance.key.variables.values(), flush=True)
    return finals


def in_order(idle: float, naive: float, standard: float, elite: float) -> bool:
    return idle <= IDLE_AT_MOST and idle < naive < standard < elite and elite >= ELITE_AT_LEAST


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("templates", nargs="*", default=list(catalog.templates()))
    parser.add_argument("--seed", type=int, default=1, help="the first seed")
    parser.add_argument("--seeds", type=int, default=3, help="how many")
    parser.add_argument("--home", help="keep the matches in this data folder, for `spar show`")
    asked, disordered = parser.parse_args(), 0
    with tempfile.TemporaryDirectory() as home, ThreadPoolExecutor(os.cpu_count()) as pool:
        os.environ["SPARRING_HOME"] = asked.home or home
        os.environ.pop("SPARRING_DATABASE_URL", None)
        for template in asked.templates:
            rows = list(pool.map(partial(scores, template), range(asked.seed, asked.seed + asked.seeds)))
            disordered += sum(not in_order(*row) for row in rows)
            for bot, finals in zip(HABITS, zip(*rows, strict=True), strict=True):
                print(f"  {bot:15} {min(finals):5.1f} to {max(finals):5.1f}")
    sys.exit(f"On {disordered} instances the bots are out of order." if disordered else 0)


if __name__ == "__main__":
    main()
