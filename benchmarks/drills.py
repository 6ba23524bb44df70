"""Whether the drills are sound and free of tells. Run: python benchmarks/drills.py"""

import os
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from support.drills import BLIND_AT_MOST, blind_rates, bot_match, flaws, live_instance, live_settings

from sparring.drills.missions import generate_pack
from sparring.store.db import Store

SEEDS = 200


def missions_are_sound() -> bool:
    packs = [generate_pack(seed) for seed in range(SEEDS)]
    missions = [mission for pack in packs for mission in pack.missions]
    found = [f"{pack.content_version}: {flaw}" for pack in packs for flaw in flaws(pack)]
    print(*found, f"{len(missions):,} missions from {SEEDS} seeds: {len(found)} flaws", sep="\n")
    rates = blind_rates(missions)
    for (kind, rule), rate in sorted(rates.items()):
        print(f"{rate:6.1%} of {kind}: {rule}")
    return not found and max(rates.values()) <= BLIND_AT_MOST


def live_drills_separate_the_bots() -> bool:
    separated = []
    print(f"{'':16}  idle naive elite")
    with tempfile.TemporaryDirectory() as home:
        os.environ["SPARRING_HOME"] = home
        os.environ.pop("SPARRING_DATABASE_URL", None)
        with Store() as store:
            for _, name in live_settings():
                instance = live_instance(name)
                idle, naive, elite = (
                    bot_match(store, instance, bot).score for bot in ("idle", "naive", "elite")
                )
                print(f"{name:16} {idle:5.1f} {naive:5.1f} {elite:5.1f}", flush=True)
                separated.append(idle == 0 and naive <= 22.5 and elite == 90)
    return all(separated)


if __name__ == "__main__":
    sys.exit(not all([missions_are_sound(), live_drills_separate_the_bots()]))
