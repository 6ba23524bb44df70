"""The script of a `workload` check: requests to a service that has a partner, and the work that they cost."""

from typing import Annotated, Literal

from pydantic import Field, JsonValue

from sparring.challenge.scenario import Exchange
from sparring.records import Record

Counter = Literal["round_trips", "rows", "blocked_ms", "cpu_ms"]
"""Round trips to the database, rows that it examines, and CPU time of the main thread or of all threads."""


class Bulk(Record):
    """Many rows, posted in batches and stored as one. `{n}` in the row's text stands for its number."""

    kind: Literal["bulk"] = "bulk"
    path: str
    field: str
    row: dict[str, str | int]
    count: int
    batch: int = 1000


class PartnerSays(Record):
    kind: Literal["partner"] = "partner"
    reply: JsonValue


Step = Annotated[Exchange | Bulk | PartnerSays, Field(discriminator="kind")]


class Size(Record):
    label: str
    """Completes "One request ...", as in "for 120 orders"."""
    setup: tuple[Step, ...] = ()
    samples: tuple[Exchange, ...]
    """The cheapest of them counts, since warming up and housekeeping only ever add work."""


class Comparison(Record):
    counters: tuple[Counter, ...]
    small: Size
    large: Size


class Growth(Record):
    """A request may cost only so much more at the larger size."""

    kind: Literal["growth"] = "growth"
    comparison: Comparison
    counter: Counter
    allowance: float


class Crowd(Record):
    setup: tuple[Step, ...]
    requests: tuple[Exchange, ...]
    """Sent at once while the partner holds its replies. Each asks the partner for a path of its own."""
    bystander: Exchange
    """Needs the database, but not the partner."""


class Waiting(Record):
    kind: Literal["waiting"] = "waiting"
    crowd: Crowd
    count: Literal["waiters", "bystanders", "connections"]
    most: int = 0


class Workload(Record):
    headers: dict[str, str]
    partner_port: int
    steps: tuple[Step, ...]
    limit: Annotated[Growth | Waiting, Field(discriminator="kind")] | None = None
