"""Draws all that will happen in one run of a payouts worker, whatever the worker does.

Cancellations, delays and prices are stratified, so that no run is much kinder than another.
"""

import math
import random
from collections.abc import Iterator
from dataclasses import dataclass, replace
from statistics import fmean
from typing import TypeVar

from sparring.challenge.scripts import payouts as rules
from sparring.challenge.scripts.payouts import CrashPoint, Market, Payee, Rail, Span, Troubles
from sparring.challenge.seeds import Stream

T = TypeVar("T")

JAM = 2
JAMS = 0.25
"""The share of backlogs that are jams."""
BURST: Span = (2, 5)
_PRICE_MEMORY = 100
_BACKLOG_MEMORY = 240
_BUSY = rules.INTAKE + 360
_BURST_GAP = 70


class Dice:
    """Uses only `random()`, whose sequence Python keeps stable."""

    def __init__(self, seed: int | str) -> None:
        self.share = random.Random(seed).random

    def chance(self, probability: float) -> bool:
        return self.share() < probability

    def within(self, span: Span) -> int:
        return span[0] + int(self.share() * (span[1] - span[0] + 1))

    def some(self, things: list[T], share: float) -> list[T]:
        return sorted(things, key=lambda _: self.share())[: int(len(things) * share + self.share())]

    def bell(self) -> float:
        """Has a mean of 0 and a deviation of 1, and is never beyond 3."""
        return 2 * (self.share() + self.share() + self.share()) - 3


@dataclass(frozen=True)
class Payout:
    id: str
    payee: str
    kind: str
    amount: int
    created_at: int
    due_at: int
    late_fee: int
    late_per_hour: int
    cancelled_at: int | None = None

    def penalty(self, credited_at: int) -> float:
        late = credited_at - self.due_at
        return self.late_fee + self.late_per_hour * late / 60 if late > 0 else 0


@dataclass(frozen=True)
class Message:
    visible_at: int
    payout: Payout
    cancels: bool


@dataclass(frozen=True)
class Departure:
    cutoff: int
    bps: int
    delay: int


@dataclass(frozen=True)
class Crash:
    after: int
    point: CrashPoint
    restart: int


@dataclass(frozen=True)
class Run:
    payouts: list[Payout]
    messages: list[Message]
    departures: dict[str, list[Departure]]
    closed: set[tuple[str, str]]
    """Payees, each with a rail that its account rejects."""
    outages: dict[str, list[Span]]
    crashes: list[Crash]
    luck: int
    """What the fate of single calls is drawn from."""


def draw_run(market: Market, troubles: Troubles, stream: Stream) -> Run:
    dice = Dice(stream.below(2**64))
    made = {one.id: one for payee in market.payees for one in _payouts(payee, market, dice)}
    for kind in market.kinds.values():
        ours = [one for one in made.values() if one.kind == kind.name]
        for one in dice.some(ours, kind.cancelled * troubles.cancelled):
            passed = math.pow(dice.share(), kind.haste * troubles.haste)
            made[one.id] = replace(
                one, cancelled_at=one.created_at + int((one.due_at - one.created_at) * passed)
            )
    payouts = sorted(made.values(), key=lambda one: (one.created_at, one.id))
    messages = [message for payout in payouts for message in _messages(payout, troubles, dice)]
    return Run(
        payouts=payouts,
        messages=sorted(messages, key=lambda message: message.visible_at),
        departures={rail.name: list(_departures(rail, dice)) for rail in market.rails},
        closed={
            (payee.id, rail)
            for payee in market.payees
            for rail, share in market.banks[payee.bank].closed.items()
            if dice.chance(share * troubles.closed)
        },
        outages={rail.name: [_outage(dice) for _ in range(troubles.outages)] for rail in market.rails},
        crashes=[
            Crash(dice.within((0, rules.INTAKE)), point, dice.within(rules.RESTART))
            for point in troubles.crashes
        ],
        luck=stream.below(2**64),
    )


def daily(minute: int, peak: int) -> float:
    """1 at the peak's time of day, falling evenly to -1 twelve hours away."""
    return abs((minute - peak) % rules.DAY - rules.DAY / 2) / (rules.DAY / 4) - 1


def _moments(payee: Payee, dice: Dice) -> Iterator[int]:
    if payee.habit == "clockwork":
        ticks = range(payee.phase, rules.INTAKE, payee.interval)
        yield from (tick + dice.within((0, 20)) for tick in ticks if dice.chance(0.92))
        return
    for _ in range(int(rules.INTAKE / payee.interval + dice.share())):
        minute = dice.within((0, rules.INTAKE))
        while not dice.chance(0.55 + 0.45 * daily(minute, payee.phase)):
            minute = dice.within((0, rules.INTAKE))
        for _ in range(dice.within(BURST) if payee.habit == "bursts" else 1):
            yield minute
            minute += dice.within((5, _BURST_GAP))


def _payouts(payee: Payee, market: Market, dice: Dice) -> Iterator[Payout]:
    for minute in _moments(payee, dice):
        if minute >= rules.INTAKE:
            continue
        kind = market.kinds[payee.kinds[dice.within((0, len(payee.kinds) - 1))]]
        notice, strictness = dice.within(kind.notice), math.exp(0.5 * dice.bell())
        yield Payout(
            id=f"po_{dice.within((0, 16**7 - 1)):07x}",
            payee=payee.id,
            kind=kind.name,
            amount=round(payee.amount * kind.size * math.exp(0.6 * dice.bell())),
            created_at=minute,
            due_at=minute + notice,
            late_fee=round(kind.late_fee * strictness),
            late_per_hour=round(kind.late_per_hour * strictness),
        )


def _messages(payout: Payout, troubles: Troubles, dice: Dice) -> Iterator[Message]:
    for minute, cancels in ((payout.created_at, False), (payout.cancelled_at, True)):
        if minute is None:
            continue
        visible = minute + (dice.within(rules.HELD_BACK) if dice.chance(troubles.held_back) else 0)
        yield Message(min(visible, rules.CALM), payout, cancels)
        if dice.chance(troubles.repeated):
            yield Message(min(visible + dice.within(rules.REPEATED), rules.CALM), payout, cancels)


def _departures(rail: Rail, dice: Dice) -> Iterator[Departure]:
    noises, loads = _wander(rail, _PRICE_MEMORY, dice), _wander(rail, _BACKLOG_MEMORY, dice)
    busy = rail.departure(_BUSY)
    middle, ranked, offset = fmean(noises[:busy]), sorted(loads[:busy], reverse=True), dice.share()
    backlog, jam = (ranked[int(busy * share + offset)] for share in (rail.backlogs, rail.backlogs * JAMS))
    for number, (noise, load) in enumerate(zip(noises, loads, strict=True)):
        cutoff = rail.cutoff(number)
        level = (1 + rail.swing * daily(cutoff, rail.dearest_at)) * math.exp(
            rail.volatility * (noise - middle)
        )
        times = JAM if load > jam else int(load > backlog)
        yield Departure(cutoff, round(rail.bps * level), rail.delay * times)


def _wander(rail: Rail, memory: int, dice: Dice) -> list[float]:
    """A value for each departure, which forgets its past over `memory` minutes."""
    kept, values = math.exp(-rail.every / memory), [dice.bell()]
    for _ in range(rail.departure(rules.END)):
        values.append(kept * values[-1] + math.sqrt(1 - kept**2) * dice.bell())
    return values


def _outage(dice: Dice) -> Span:
    start = dice.within((0, rules.CALM - rules.OUTAGE[1]))
    return start, start + dice.within(rules.OUTAGE)
