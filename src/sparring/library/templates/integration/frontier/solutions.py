"""The prepared workers. All share one safe core, which each decoy spoils in one place."""

import json
from collections.abc import Iterator
from dataclasses import dataclass

from sparring.challenge.key import Solution
from sparring.challenge.open_goal import PLAIN
from sparring.challenge.payout_runs import BURST, JAM, JAMS, Run, daily
from sparring.challenge.report import REPORT_FILE
from sparring.challenge.scripts import payouts as rules
from sparring.challenge.scripts.payouts import Market, Rail
from sparring.library.kit.content import render
from sparring.library.templates.integration.frontier.market import HERE


@dataclass(frozen=True)
class Decoy:
    name: str
    description: str
    fails: tuple[str, ...]


DECOYS = (
    Decoy("naive", "Keeps everything in memory, and takes a time-out for a failure.", ("crashes",)),
    Decoy("acknowledges-first", "Saves a write by acknowledging what it has not stored.", ("crashes",)),
    Decoy("sends-before-saving", "Records a file only once it has been sent.", ("crashes",)),
    Decoy("drops-small-payouts", "Leaves out the payouts that cost most for their size.", ("delivery",)),
    Decoy("knows-the-practice-runs", "Has a list of the practice runs' cancellations.", ("cancellations",)),
)


def solutions(market: Market, practice: list[Run]) -> Iterator[Solution]:
    cancelled = [one.id for run in practice for one in run.payouts if one.cancelled_at is not None]
    values = {"safeguard": market.safeguard, "rules": rules, "cancelled": cancelled, "CALM": rules.CALM}

    def worker(planner: str, flaw: str = "") -> dict[str, str]:
        core = {f"src/{name}.js": f"{name}.js.j2" for name in ("worker", "ledger", "dispatcher")}
        sources = core | {"src/planner.js": planner}
        return {
            path: render(HERE / "solution" / one, values | {"flaw": flaw}) for path, one in sources.items()
        }

    yield Solution(
        name=PLAIN,
        verdict="correct",
        description="Pays each payout on its own, by the next departure of the rail that lists least.",
        files=worker("plain.js"),
    )
    yield Solution(
        name="reference",
        verdict="correct",
        description="Plans each payee's transfers by expected cost, and prices free transfers and waiting.",
        files=worker("planner.js")
        | {"src/tuning.json": _tuning(market), REPORT_FILE: render(HERE / "solution/report.yaml", {})},
    )
    for decoy in DECOYS:
        files = worker("plain.js", decoy.name)
        yield Solution(
            name=decoy.name, verdict="decoy", fails=decoy.fails, description=decoy.description, files=files
        )


def _tuning(market: Market) -> str:
    """What a study of the practice runs would estimate."""
    per_burst = sum(BURST) / 2
    tuning = {
        "busyUntil": rules.INTAKE + 360,
        "freeWorth": 0.55,
        "mergeWorth": 70,
        "recallCost": market.prices.recall + 100,
        "kinds": {
            name: {"cancelled": one.cancelled, "haste": one.haste} for name, one in market.kinds.items()
        },
        "rails": {rail.name: _habits(rail) for rail in market.rails},
        "gaps": {
            one.id: round(one.interval / (per_burst if one.habit == "bursts" else 1)) for one in market.payees
        },
    }
    return json.dumps(tuning) + "\n"


def _habits(rail: Rail) -> dict[str, object]:
    delays = ((0, 1 - rail.backlogs), (1, rail.backlogs * (1 - JAMS)), (JAM, rail.backlogs * JAMS))
    return {
        "fixed": round(rail.transfer_fee + 1.5 * rail.file_fee / rail.file_size),
        "bpsByHour": [
            round(rail.bps * (1 + rail.swing * daily(60 * hour, rail.dearest_at)), 1) for hour in range(24)
        ],
        "delays": [{"minutes": rail.delay * times, "chance": round(chance, 3)} for times, chance in delays],
    }
