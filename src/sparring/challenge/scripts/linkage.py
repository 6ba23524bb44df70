"""The `linkage` driver's script: a feed of dirty records about business sites, and the prices of mistakes."""

from typing import Literal

from sparring.records import Record

Field = Literal["name", "address", "phone"]
Lookup = Literal["profile", "identify", "compare", "occupants", "dial"]

PORT = 7500
CLERK_ERRS = 8
"""The percentage of pairs about which the `compare` look-up is wrong."""


class Source(Record):
    """A system that sends records. Chances are in percent."""

    id: str
    share: int
    lag: int
    """The mean number of days by which what a record says is older than its date."""
    typos: int
    """For each of the name, street, postcode, phone and tax id."""
    shortens: int
    """Of abbreviating or dropping a part of the name, and again of the street."""
    no_address: int
    no_phone: int
    no_tax_id: int
    agency_phone: int
    """Of giving one of a few agencies' numbers, and not the site's."""
    copies: int
    """Of repeating an earlier record of the site, mistakes and all, under its own date."""
    graded: bool


class Sites(Record):
    """Chances are in percent, and those of a change are for each year."""

    count: int
    branches: int
    neighbours: int
    moves: int
    new_phones: int
    renames: int
    unregistered: int
    registry_lag: int


class Terms(Record):
    """In cents. All but the fees are multiplied by a site's weight."""

    split: int
    merge: int
    wrong: dict[Field, int]
    blank: dict[Field, int]
    fees: dict[Lookup, int]
    """Only these look-ups exist."""
    budget: int


class Linkage(Record):
    region: int
    """Seeds the towns and their streets, which are the same in every scenario."""
    sites: Sites
    sources: tuple[Source, ...]
    terms: Terms
    damaged: float = 0.5
    repeated: float = 0.5
    """The percentage of lines that are cut short, and that are sent twice."""
    outage: bool = False
    seconds: int = 20
    """Of processor time, so that the machine's load decides nothing."""


class Trial(Record):
    """One feed, in which only the invariants are looked at."""

    linkage: Linkage
    seed: int
