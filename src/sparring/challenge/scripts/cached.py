"""Scripts of the `cached` driver: stateless handlers, a few bytes of memory, and a database with prices."""

from sparring.challenge.seeds import Stream
from sparring.records import Record


class Traffic(Record):
    """The distribution that a scenario's tables and requests are drawn from. Whole numbers are weights."""

    requests: int
    accounts: int
    orders: int
    products: int
    ledgers: tuple[int, ...]
    """The usual length of a ledger, for each rank of popularity in turn."""
    least_amount: int
    skew: float
    drift: float
    """The chance, at each request, that a popular account changes places with another."""
    sources: dict[str, int]
    visitors: int
    """How many visits to the portal are under way at once, and how many to the checkout."""
    paths: dict[str, dict[str, int]]
    """What a visitor asks for after `start` and after each read. `leave` ends the visit."""
    watched: int
    polled: str
    audited: tuple[str, ...]
    requote: float
    changes: dict[str, int]


class Prices(Record):
    call: int
    rows: dict[str, int]
    """The price of a row, for each statement that is offered."""


class Cached(Record):
    traffic: Traffic
    prices: Prices
    memory: int
    """In bytes."""


class Trial(Record):
    """A check: one scenario, in which every answer must be right."""

    setting: Cached
    label: str

    @property
    def seed(self) -> int:
        return Stream(self.label).below(2**64)
