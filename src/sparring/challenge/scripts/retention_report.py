"""The script of a `retention_report` check, and the section of the report that it reads."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field

from sparring.challenge.scripts.retention import Load
from sparring.challenge.sections import Section
from sparring.records import Record

SECTION = "profile"
TOLERANCE = 0.15
"""How far a reported figure may be from ours, as a share of what the starter retains for a request."""


class Profile(Record):
    """What a contestant says that it measured. Each part earns by itself, so each may be left out."""

    leak_type: str | None = None
    route: str | None = None
    bytes_per_request_before: float | None = None
    bytes_per_request_after: float | None = None


def section(leak_types: Sequence[str]) -> Section:
    keys = (
        Section(name="leak_type", choices=tuple(leak_types), optional=True),
        Section(name="route", optional=True),
        Section(name="bytes_per_request_before", holds="number", optional=True),
        Section(name="bytes_per_request_after", holds="number", optional=True),
    )
    return Section(name=SECTION, keys=keys)


class TypeNamed(Record):
    kind: Literal["type"] = "type"
    leak_type: str


class Measured(Record):
    """The route and its growth. `after` is for a check that requires a flat load, so ours is nothing."""

    kind: Literal["before", "after"]
    route: str
    load: Load
    """The traffic that the briefing names, one request to a round."""


class Asked(Record):
    claim: Annotated[TypeNamed | Measured, Field(discriminator="kind")]
