"""A cost that no worker can beat in a run, even one that knows all that will happen.

With each file's fee spread over a full file, and the free transfers sold at one price, payees are
independent. Choosing one payee's transfers is then a facility location problem: a departure costs its fixed
fee to open, and a payout its percentage and penalty to put there. Any feasible solution of that problem's
dual is a lower bound, and dual ascent finds a good one.
"""

from collections import Counter
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from sparring.challenge.payout_runs import Run
from sparring.challenge.scripts.payouts import Market
from sparring.grading.drivers.payouts.books import PARTS

Numbers = NDArray[np.float64]
Indices = NDArray[np.int64]

_STEPS = (0.3, 0.5, 1.0)
"""How much of its room each payout takes in each pass. Taking all at once would starve its neighbours."""
_FREE_PRICES = (0.3, 0.5, 0.75)
"""What a free transfer is tried at, as a share of the full fee. Any price gives a true bound."""


@dataclass(frozen=True)
class _Problem:
    """A row for each payout that has to be paid, and a column for each departure."""

    percentages: Numbers
    late: Numbers
    """Infinite where the payout cannot take the departure."""
    payees: Indices
    turns: list[Indices]
    """Rows that can be raised together, since no two have the same payee."""
    rails: Indices


def bound(market: Market, run: Run) -> dict[str, float]:
    problem = _problem(market, run)
    return max((_at_price(market, problem, share) for share in _FREE_PRICES), key=lambda by: sum(by.values()))


def _problem(market: Market, run: Run) -> _Problem:
    payouts = sorted((one for one in run.payouts if one.cancelled_at is None), key=lambda one: one.due_at)
    visible = {one.payout.id: one.visible_at for one in reversed(run.messages) if not one.cancels}
    numbers = {payee.id: number for number, payee in enumerate(market.payees)}
    payees = np.array([numbers[one.payee] for one in payouts])
    rails, cutoffs, bps, arrivals = np.array(
        [
            (number, one.cutoff, one.bps, one.cutoff + rail.transit + one.delay)
            for number, rail in enumerate(market.rails)
            for one in run.departures[rail.name]
        ]
    ).T
    posting = np.array(
        [[market.banks[payee.bank].posting[rail.name] for rail in market.rails] for payee in market.payees]
    )
    closed = np.array([[(one.id, rail.name) in run.closed for rail in market.rails] for one in market.payees])
    amounts, known, due, flat, hourly = np.array(
        [(one.amount, visible[one.id], one.due_at, one.late_fee, one.late_per_hour) for one in payouts]
    ).T[:, :, None]
    overdue = arrivals + posting[:, rails][payees] - due
    late = np.where(overdue > 0, flat + hourly * overdue / 60, 0)
    late[(cutoffs < known) | closed[:, rails][payees]] = np.inf
    seen: Counter[str] = Counter()
    places = []
    for one in payouts:
        places.append(seen[one.payee])
        seen[one.payee] += 1
    turns = [np.flatnonzero(np.array(places) == place) for place in range(max(places) + 1)]
    return _Problem(amounts * bps / 10_000, late, payees, turns, rails)


def _at_price(market: Market, problem: _Problem, share: float) -> dict[str, float]:
    fees = [rail.transfer_fee * (share if rail.free_transfers else 1) for rail in market.rails]
    refund = sum(fee * rail.free_transfers for fee, rail in zip(fees, market.rails, strict=True))
    files = np.array([rail.file_fee / rail.file_size for rail in market.rails])[problem.rails]
    opening = np.array(fees)[problem.rails] + files
    values, chosen = _ascend(problem, opening)
    # The total is what is proved. It is split by the departure that stopped each payout's ascent.
    rows = np.arange(len(values))
    percentages, late = problem.percentages[rows, chosen], problem.late[rows, chosen]
    fixed = values - percentages - late
    on_files = (fixed * files[chosen] / opening[chosen]).sum()
    parts = {
        "transfers": fixed.sum() - on_files - refund,
        "percentages": percentages.sum(),
        "files": on_files,
        "late": late.sum(),
    }
    return {part: round(float(parts.get(part, 0)), 2) for part in PARTS}


def _ascend(problem: _Problem, opening: Numbers) -> tuple[Numbers, Indices]:
    costs = problem.percentages + problem.late
    values = costs.min(axis=1)
    chosen = np.zeros(len(values), dtype=np.int64)
    slack = np.tile(opening, (problem.payees.max() + 1, 1))
    for step in _STEPS:
        for rows in problem.turns:
            payees = problem.payees[rows]
            above = np.maximum(costs[rows] - values[rows, None], 0)
            room = above + slack[payees]
            chosen[rows] = room.argmin(axis=1)
            rise = step * room.min(axis=1)
            slack[payees] -= np.maximum(rise[:, None] - above, 0)
            values[rows] += rise
    return values, chosen
