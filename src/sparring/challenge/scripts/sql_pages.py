"""What the `sql_pages` driver plays: a history of bookings, calls on it, and the price of a page."""

from sparring.challenge.scripts.sql import Call, Race
from sparring.records import Record

LOAD = "load.sql"
MOST_PAGES = 1000
"""Up to a quarter of the server's buffers, a scan keeps all that it reads, and so can be counted."""
MOST_RELATIONS = 100
CALLS_PER_CONNECTION = 50


class Prices(Record):
    """In page reads."""

    write: float
    storage: float


class Workload(Record):
    """The distribution that scenarios are drawn from. Shares are percentages."""

    titles: tuple[str, ...]
    names: tuple[str, ...]
    """Stems of the items' titles and of the customers' names."""
    calls: dict[str, int]
    """How often a scenario calls each operation."""
    recent: dict[str, int]
    """The share of each read's calls that is about recent bookings."""
    listed: int
    """The most rows that a customer's or an item's list has."""
    key_accounts: int
    """The share of the calls about a customer that go to key accounts."""
    loyalty: int
    """The share of a customer's bookings that are for one of its two usual items."""
    unpaid: int
    """The share of the older bookings that are still held."""
    prices: Prices


class Gate(Record):
    """Checks with the same history share a database, so each keeps to rows and days of its own."""

    workload: Workload
    history: str
    """The label of the stream that it is drawn from."""
    steps: tuple[Call | Race, ...]
