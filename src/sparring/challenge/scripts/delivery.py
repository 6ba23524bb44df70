"""The script of a `delivery` check: entries on a stream, and what a worker must make of them downstream."""

from typing import Annotated, Literal

from pydantic import Field

from sparring.challenge.scenario import Scenario
from sparring.records import Record

Entry = dict[str, str]
"""The fields of a stream entry."""
Effect = int | str


class Wiring(Record):
    worker: tuple[str, ...]
    """The command that starts it."""
    env: dict[str, str]
    stream: str
    group: str
    dead_letters: str
    downstream: str
    """The starter's file that is the downstream service. It serves on `PORT`, and on `CONTROL_PORT` it
    takes `PUT /troubles/SUBJECT` and answers `GET /ledger/SUBJECT`."""
    port: int
    """Where the worker finds the downstream on its loopback."""


class Publish(Record):
    kind: Literal["publish"] = "publish"
    entries: tuple[Entry, ...]


class Produce(Record):
    """Requests to the tree's own service. What it publishes is handed on to the worker."""

    kind: Literal["produce"] = "produce"
    scenario: Scenario


class Trouble(Record):
    """What the downstream does to the coming writes for one subject, by its own names for them."""

    kind: Literal["trouble"] = "trouble"
    subject: str
    next: tuple[str, ...]
    repeat: bool = False


class Kill(Record):
    """Kills the worker once the downstream is holding a write for this subject."""

    kind: Literal["kill"] = "kill"
    subject: str
    in_backlog: bool = False
    """The group's backlog must not be empty at that moment."""


class Outcome(Record):
    subject: str
    effects: tuple[Effect, ...] = ()
    order: Literal["exact", "any", "latest"] = "exact"
    """With `latest`, any of the effects but the last may be left out."""
    writes: int | None = None
    """How many are tried, where that is fixed."""
    pauses: tuple[int, ...] = ()
    """The least time between one write and the next, in milliseconds. Load can only add to it."""


class Settle(Record):
    """Starts the worker if need be, lets it finish, and looks at the result."""

    kind: Literal["settle"] = "settle"
    story: str
    """What has been done, as the opening of the observed text."""
    sentinel: Entry
    """An ordinary event, published last. Its effect shows that the worker has come through the rest."""
    sentinel_subject: str
    outcomes: tuple[Outcome, ...]
    dead_letters: tuple[Entry, ...] = ()
    """All since the check began, in any order. They may have further fields."""


Step = Annotated[Publish | Produce | Trouble | Kill | Settle, Field(discriminator="kind")]


class Delivery(Record):
    wiring: Wiring
    cold: bool = False
    """It begins on an empty broker, with no worker running."""
    steps: tuple[Step, ...]
