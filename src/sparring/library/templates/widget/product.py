"""What one instance is about: its framework, component and domain, and the records that it shows."""

from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from sparring import documents
from sparring.challenge.plan import Plan
from sparring.challenge.scripts.browser import Collection, Row
from sparring.challenge.seeds import Stream
from sparring.records import Record

HERE = Path(__file__).parent
PAGE_SIZE = 5

_BRANDS, _KINDS_EACH = 6, 3
"""18 records: four pages, and no group or search with more than one."""


@dataclass(frozen=True)
class Framework:
    id: str
    title: str
    entry: str
    view: str
    packages: tuple[str, ...]


FRAMEWORKS = {
    "react": Framework("react", "React", "main.jsx", "Widget.jsx", ("react", "react-dom")),
    "vue": Framework("vue", "Vue", "main.js", "Widget.vue", ("vue",)),
    "svelte": Framework("svelte", "Svelte", "main.js", "Widget.svelte", ("svelte",)),
}


class Domain(Record):
    site: str
    noun: str
    grouping: str
    groups: tuple[str, ...]
    figure: str
    kinds: tuple[str, ...]


class _Domains(Record):
    brands: tuple[str, ...]
    domains: dict[str, Domain]


@cache
def _domains() -> _Domains:
    return documents.read(HERE / "domains.yaml", _Domains)


@dataclass(frozen=True)
class Product:
    plan: Plan

    @property
    def framework(self) -> Framework:
        return FRAMEWORKS[str(self.plan.variables["framework"])]

    @property
    def component(self) -> str:
        return str(self.plan.variables["component_type"])

    @property
    def domain(self) -> Domain:
        return _domains().domains[str(self.plan.variables["domain"])]

    @property
    def pins(self) -> bool:
        return self.plan.variables["interaction_complexity"] != "read-only"

    @property
    def renaming(self) -> bool:
        return self.plan.variables["interaction_complexity"] == "modal-editing"

    @cached_property
    def groups(self) -> list[str]:
        return self.plan.stream("groups").sample(self.domain.groups, len(self.domain.groups))

    @cached_property
    def values(self) -> dict[str, object]:
        """For the content files. Each is also there in upper case, for `__NAME__`."""
        domain = self.domain
        values = domain.model_dump() | {
            "groups": self.groups,
            "plural": f"{domain.noun}s",
            "heading": f"{domain.noun.title()}s",
            "type": domain.noun.title(),
            "column": domain.figure.title(),
            "page_size": PAGE_SIZE,
            "framework": self.framework,
            "component": self.component,
            "pins": self.pins,
            "renaming": self.renaming,
        }
        return values | {name.upper(): value for name, value in values.items()}

    def collection(self, *, hidden: bool) -> Collection:
        """The sample in the workspace and the grader's records share no name."""
        brands = self.plan.stream("brands").sample(_domains().brands, 2 * _BRANDS)
        stream = self.plan.stream("hidden records" if hidden else "sample records")
        rows = self._rows(brands[_BRANDS:] if hidden else brands[:_BRANDS], stream)
        return Collection(path=f"/api/{self.domain.noun}s", page_size=PAGE_SIZE, rows=rows)

    def _rows(self, brands: list[str], stream: Stream) -> tuple[Row, ...]:
        domain = self.domain
        names = [f"{brand} {kind}" for brand in brands for kind in stream.sample(domain.kinds, _KINDS_EACH)]
        count = len(names)
        drawn = zip(stream.sample(names, count), stream.sample(range(101, 1000), count), strict=True)
        first_id = stream.between(1000, 9000)
        return tuple(
            {
                "id": first_id + index,
                "name": name,
                "group": self.groups[index % len(self.groups)],
                domain.figure: figure,
                "pinned": False,
            }
            for index, (name, figure) in enumerate(drawn)
        )
