"""The product that is migrated: its words, its numbers, and the rules that give every expected value."""

from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import pydantic
from pydantic import JsonValue

from sparring import documents
from sparring.challenge.plan import Plan
from sparring.library.kit.content import fill, render
from sparring.library.kit.model import Json
from sparring.records import Record

HERE = Path(__file__).parent
FEATURES = ("uploads", "paths", "filters", "reports")
"""Variables whose first value leaves a feature out."""


class Words(Record):
    one: str
    many: str
    entry: str
    entries: str
    verb: str
    title: str
    kind: str
    size: str
    extra: str


class Extras(Record):
    """Values of the field whose type differs from domain to domain."""

    default: JsonValue
    good: tuple[JsonValue, ...]
    bad: dict[str, JsonValue]


class Domain(Record):
    names: tuple[str, ...]
    summary: str
    words: Words
    kinds: tuple[str, ...]
    labels: tuple[str, ...]
    extra_type: str
    extra_means: str
    extras: pydantic.Json[Extras]
    """Written as JSON, which tells 1 from "1"."""
    figures: dict[str, tuple[str, str]]
    """The GraphQL type and the description of each field that is worked out."""
    rule: str


@cache
def domain_named(name: str) -> Domain:
    return documents.read(HERE / "domains" / f"{name}.yaml", Domain)


@dataclass(frozen=True)
class Product:
    name: str
    migration: str
    domain_id: str
    features: frozenset[str]
    rate: dict[str, int]
    bound: int
    most: int
    page: int
    notice_ms: int
    api_key: str

    @classmethod
    def draw(cls, plan: Plan) -> "Product":
        random, variables = plan.stream("product"), plan.variables
        domain = domain_named(str(variables["domain"]))
        return cls(
            name=random.choice(domain.names),
            migration=str(variables["migration_type"]),
            domain_id=str(variables["domain"]),
            features=frozenset(
                name for name in FEATURES if variables[name] != plan.template.variables[name][0]
            ),
            rate=dict(zip(domain.kinds, random.sample(range(115, 345, 5), 3), strict=True)),
            bound=random.between(20, 60),
            most=random.choice((50_000, 80_000, 250_000)),
            page=random.between(4, 6),
            notice_ms=500 * random.between(5, 10),
            api_key=random.token(28),
        )

    @property
    def domain(self) -> Domain:
        return domain_named(self.domain_id)

    @property
    def words(self) -> Words:
        return self.domain.words

    @property
    def served(self) -> bool:
        return self.migration != "class-components-to-hooks"

    @property
    def graphql(self) -> bool:
        return self.migration == "rest-to-graphql"

    @property
    def typed(self) -> bool:
        return self.migration == "js-to-ts"

    @property
    def headers(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.api_key}"}

    @cached_property
    def values(self) -> dict[str, object]:
        """What the content files can refer to."""
        domain, words = self.domain, self.words
        numbers = {
            "rates": ", ".join(f"{kind} {rate}" for kind, rate in self.rate.items()),
            "bound": self.bound,
        }
        routers = {"uploads": "imports", "paths": "notes", "reports": "reports"}
        return {
            **words.model_dump(),
            **{key.capitalize(): word.capitalize() for key, word in words},
            **{name: name in self.features for name in FEATURES},
            **{key: getattr(self, key) for key in ("name", "migration", "served", "typed", "rate", "most")},
            **{key: getattr(domain, key) for key in ("summary", "kinds", "extra_type", "extra_means")},
            "KINDS": f"{words.kind.upper()}S",
            "MOST": f"MAX_{words.size.upper()}",
            "bound": self.bound,
            "page": self.page,
            "notice": self.notice_ms,
            "figures": {name: (kind, fill(means, numbers)) for name, (kind, means) in domain.figures.items()},
            "rule": fill(domain.rule, numbers),
            "routers": [words.many, *(router for name, router in routers.items() if name in self.features)],
        }

    @cached_property
    def operations(self) -> dict[str, str]:
        """The GraphQL documents that tests and checks send, by name."""
        lines = render(HERE / "service/operations.graphql.j2", self.values).splitlines()
        return {line.split()[1].partition("(")[0]: line for line in lines}

    def figures(self, record: Json) -> Json:
        kind, size, extra = (record[word] for word in (self.words.kind, self.words.size, self.words.extra))
        rate = self.rate[kind]
        if self.domain_id == "payments":
            plan = [size // extra + (part < size % extra) for part in range(extra)]
            return {"fee": (size * rate + 5000) // 10_000, "plan": plan}
        if self.domain_id == "inventory":
            warning = None if kind == "ambient" else f"keep {kind}"
            return {"pallets": -(-size // (rate // 2 if extra else rate)), "warning": warning}
        approval = len(extra) >= 2 and kind != "enterprise"
        return {"points": size // 1000 * (rate + 10 * len(extra)), "needsApproval": approval}

    def objection(self, record: Json, amount: int) -> str | None:
        """The code with which the domain's own rule refuses to take this amount from a record."""
        if self.domain_id == "payments":
            return "whole_only" if record["channel"] == "transfer" and amount != record["amount"] else None
        if self.domain_id == "inventory":
            return "too_many_fragile" if record["fragile"] and amount > self.bound else None
        return "below_minimum" if amount < self.bound and amount != record["remaining"] else None
