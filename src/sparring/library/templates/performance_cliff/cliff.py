"""What one instance has drawn: its product, its cause, and the variants that plant and mend that cause."""

from dataclasses import dataclass
from functools import cached_property

from sparring.challenge.plan import Plan
from sparring.library.kit.content import fill
from sparring.library.kit.service import FRAMEWORKS, STORES
from sparring.library.templates.performance_cliff import content
from sparring.library.templates.performance_cliff.content import Cause, Kdf, Product

SPARE_CONNECTIONS = 4


@dataclass(frozen=True)
class Lookup:
    """One figure for each item: from the rows of `table` whose `field` equals the item's `key`."""

    name: str
    table: str
    field: str
    key: str


@dataclass(frozen=True)
class Load:
    """The shape of production, chosen so that a request takes tens of milliseconds of whatever runs out."""

    listed: int = 12
    older_items: int = 2000
    older_entries: int = 4000
    rates_ms: int = 60


@dataclass(frozen=True)
class Variants:
    """Names of variants, applied in order to the sound service."""

    fault: tuple[str, ...]
    alternate: tuple[str, ...]
    naive: tuple[str, ...]
    reference: tuple[str, ...] = ()


_LISTED_IN_N_PLUS_ONE = {"postgresql": 220, "mysql": 180, "mongodb": 55}
_SCANNED_ROWS = {"postgresql": 30_000, "mysql": 8000, "mongodb": 3500}
_SQL = {
    "postgresql": {
        "rows": "{ rows }",
        "mark": "$1",
        "checkout": "pool.connect()",
        "begin": "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
    },
    "mysql": {
        "rows": "[rows]",
        "mark": "?",
        "checkout": "pool.getConnection()",
        "begin": "START TRANSACTION WITH CONSISTENT SNAPSHOT, READ ONLY",
    },
}


class Cliff:
    def __init__(self, plan: Plan) -> None:
        self.issue = str(plan.variables["performance_issue"])
        self.framework = str(plan.variables["framework"])
        self.store = str(plan.variables["database"])
        self.product: Product = content.products().products[str(plan.variables["domain"])]
        self.kdf: Kdf = content.products().kdfs[self.product.kdf]
        self.cause: Cause = content.stories().causes[self.issue]
        stream = plan.stream("rules")
        self.name = stream.choice(self.product.names)
        self.api_key, self.secret = stream.token(28), stream.token(28)
        self.rate = stream.between(8200, 12_900)
        self.pool_size = stream.choice((8, 10))
        self.budget = self.pool_size + SPARE_CONNECTIONS
        self.folders = stream.choice((("lib", "services"), ("common", "domain"), ("shared", "core")))

    @cached_property
    def lookups(self) -> dict[str, Lookup]:
        words = self.product.words
        return {
            "totals": Lookup("totals", words.entries, f"{words.item}Id", "id"),
            "histories": Lookup("histories", words.items, words.party, words.party),
        }

    @property
    def lookup(self) -> Lookup:
        return self.lookups[self.product.forms.lookup]

    @cached_property
    def variants(self) -> Variants:
        forms = self.product.forms
        return {
            content.N_PLUS_ONE: Variants((forms.calls,), ("correlated",), ("by-fives",)),
            content.MISSING_INDEX: Variants(
                (forms.index, "correlated"), ("wider-index",), (forms.index,), ("correlated",)
            ),
            content.BLOCKING: Variants((forms.key,), ("key-in-a-map",), ("key-off-thread",)),
            content.BACKTRACKING: Variants(
                (forms.pattern,), ("split-reference",), (forms.pattern, "screened-reference")
            ),
            content.POOL: Variants((forms.hold,), ("rate-alongside",), ("four-lanes",)),
        }[self.issue]

    @property
    def fault_id(self) -> str:
        in_a_lookup = self.issue in {content.N_PLUS_ONE, content.MISSING_INDEX}
        return f"{self.lookup.name}-{self.variants.fault[0]}" if in_a_lookup else self.variants.fault[0]

    @property
    def load(self) -> Load:
        if self.issue == content.N_PLUS_ONE:
            return Load(listed=_LISTED_IN_N_PLUS_ONE[self.store])
        if self.issue == content.MISSING_INDEX:
            rows = _SCANNED_ROWS[self.store]
            scans_items = self.lookup.name == "histories"
            return Load(listed=25, older_items=rows if scans_items else 2000, older_entries=rows)
        return Load(rates_ms=300) if self.issue == content.POOL else Load()

    @cached_property
    def values(self) -> dict[str, object]:
        """What the content files can refer to."""
        words = self.product.words.model_dump()
        in_snapshot = self.issue == content.POOL
        return {
            **dict(self.product),
            **words,
            **{name.capitalize(): word.capitalize() for name, word in words.items()},
            **_SQL.get(self.store, {}),
            "name": self.name,
            "store": self.store,
            "store_title": STORES[self.store].title,
            "framework_title": FRAMEWORKS[self.framework].title,
            "kdf": self.kdf,
            "lookup": self.lookup,
            "load": self.load,
            "budget": self.budget,
            "via": "db, " if in_snapshot else "",
            "handle": "db" if in_snapshot else "pool",
            "POOL_SIZE": self.pool_size,
            "RATE": self.rate,
            "scanned": content.SCANNED_DIGITS,
        }

    def say(self, text: str) -> str:
        return fill(text, self.values)
