"""The template's content files, as records."""

from functools import cache
from pathlib import Path

from sparring import documents
from sparring.challenge.key import KnownFix
from sparring.challenge.report import Kind
from sparring.records import Record

HERE = Path(__file__).parent

N_PLUS_ONE = "N+1-query"
MISSING_INDEX = "missing-index"
BLOCKING = "synchronous-blocking-in-async-context"
BACKTRACKING = "regex-catastrophic-backtracking"
POOL = "connection-pool-exhaustion"

SCANNED_DIGITS = 24
"""The length of the load's malformed references. A faulty pattern takes over 100 ms to refuse one."""


class Words(Record):
    """An owner has items, each with a party and entries. A paper sums them up."""

    owner: str
    owners: str
    item: str
    items: str
    entry: str
    entries: str
    party: str
    paper: str
    papers: str


class Grammar(Record):
    """A reference is groups of `chars`, with one `joint` between each two."""

    chars: str
    joint: str
    example: str
    words: str

    @property
    def escaped(self) -> str:
        return f"\\{self.joint}" if self.joint in "./" else self.joint


class Forms(Record):
    """The variant that plants each cause, and the lookup that the two about queries are in."""

    lookup: str
    calls: str
    index: str
    key: str
    pattern: str
    hold: str


class Product(Record):
    names: tuple[str, ...]
    summary: str
    peak: str
    words: Words
    owner_name: str
    titles: tuple[str, str]
    kdf: str
    grammar: Grammar
    forms: Forms


class Kdf(Record):
    name: str
    arguments: str
    words: str
    usual: int
    """Production's `keyCost`, at which a key takes some 40 ms."""
    most: int


class Products(Record):
    products: dict[str, Product]
    kdfs: dict[str, Kdf]


class Cause(Record):
    title: str
    goal: str
    kinds: tuple[Kind, ...]
    root_cause: str
    danger: str
    fix: str
    prevention: str
    known_fixes: tuple[KnownFix, ...]
    alternate: str
    naive: str
    decoys: tuple[str, ...]


class Decoy(Record):
    description: str
    caught_by: str
    replaces_fault: bool = False
    """Otherwise it is laid over the faulty code."""


class Herring(Record):
    title: str
    suspicion: str
    innocent_because: str


class CheckText(Record):
    tests: str
    danger: str = ""
    advice: str = ""


class Stories(Record):
    causes: dict[str, Cause]
    decoys: dict[str, Decoy]
    red_herrings: dict[str, Herring]
    sound_theory: str
    checks: dict[str, CheckText]


@cache
def products() -> Products:
    return documents.read(HERE / "products.yaml", Products)


@cache
def stories() -> Stories:
    return documents.read(HERE / "causes.yaml", Stories)
