"""The `payouts` driver's script. Times are minutes from the start of a run, and money is in cents."""

from typing import Literal

from sparring.records import Record

Safeguard = Literal["idempotency-key", "lookup-by-reference", "conditional-write"]
CrashPoint = Literal[
    "after receive", "before write", "after write", "before ack", "after ack", "before send", "after send"
]
Span = tuple[int, int]

DAY = 1440
INTAKE = 2 * DAY
"""Payouts are made until then."""
CALM = INTAKE + DAY
"""By then every payout is due and every message is on the queue. No trouble begins later."""
END = CALM + 240

LEASE = 10
MOST_MESSAGES = 100
MOST_CALLS = 5000
MOST_BYTES = 1_000_000
"""Of the calls that are made together, and of all that the store holds."""
MOST_TRAFFIC = 30 * MOST_BYTES
CPU_SECONDS = 5
TIMEOUT = 4
LOOKUP_LAG = 8
STALL = 12
RESTART: Span = (3, 12)
HELD_BACK: Span = (5, 60)
REPEATED: Span = (1, 600)
OUTAGE: Span = (20, 90)


class Rail(Record):
    name: str
    every: int
    first_cutoff: int
    transit: int
    file_fee: int
    file_size: int
    transfer_fee: int
    free_transfers: int
    bps: int
    """The usual percentage fee, in hundredths of a percent."""
    swing: float
    """How far the fee follows the time of day. With no `volatility` either, it is fixed."""
    dearest_at: int
    volatility: float
    delay: int
    """What a backlog adds to the transit. A jam adds twice as much."""
    backlogs: float
    """The share of departures that meet either."""

    def departure(self, minute: int) -> int:
        """The number of the first departure whose cut-off has not passed."""
        return max(0, -((self.first_cutoff - minute) // self.every))

    def cutoff(self, departure: int) -> int:
        return self.first_cutoff + departure * self.every


class Bank(Record):
    posting: dict[str, int]
    """By rail, how long the bank takes to credit what has reached it."""
    closed: dict[str, float]
    """By rail, the share of its accounts that reject that rail throughout a run."""


class Kind(Record):
    name: str
    notice: Span
    size: float
    late_fee: int
    late_per_hour: int
    cancelled: float
    haste: float
    """A cancellation comes when a uniform share, raised to this power, of the notice has passed."""


class Payee(Record):
    id: str
    bank: str
    habit: Literal["clockwork", "bursts", "steady"]
    interval: int
    """The mean time between its payouts, or between its bursts."""
    phase: int
    """When its clock first strikes, or else its busiest time of day."""
    amount: int
    kinds: tuple[str, ...]


class Prices(Record):
    recall: int
    queue_call: float
    message: float
    store_call: float
    kilobyte: float
    enquiry: float


class Market(Record):
    """What is the same in all the runs of an instance."""

    safeguard: Safeguard
    rails: tuple[Rail, ...]
    banks: dict[str, Bank]
    kinds: dict[str, Kind]
    payees: tuple[Payee, ...]
    prices: Prices


class Troubles(Record):
    """Each fraction is the chance that one message or call is affected."""

    repeated: float = 0
    held_back: float = 0
    stalled: float = 0
    unknown: float = 0
    down_after_unknown: float = 0
    outages: int = 0
    """Of each rail."""
    crashes: tuple[CrashPoint, ...] = ()
    closed: float = 0
    """Times the banks' own shares."""
    cancelled: float = 0
    """Times the kinds' own shares."""
    haste: float = 1
    """Times the kinds' own."""


class Payouts(Record):
    market: Market
    troubles: Troubles
    label: str = ""
    """What a check's one run is drawn from."""
