"""One of the kit's services, with a chain's resource added to it."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePosixPath

from sparring.library.kit.content import fill, render
from sparring.library.kit.domain import Operation, Route, Table
from sparring.library.kit.linker import Linked
from sparring.library.kit.service import Service
from sparring.library.kit.slots import Patch, read_variants
from sparring.library.templates.cascade.chain import HERE, Chain, Dress, Link

Numbers = dict[str, int]


@dataclass(frozen=True)
class ChainedService(Service):
    chain: Chain
    depth: int

    @property
    def links(self) -> tuple[Link, ...]:
        """The faults that are planted."""
        return self.chain.story.links[: self.depth]

    @property
    def dress(self) -> Dress:
        return self.chain.story.dresses[self.domain.folder.name]

    @property
    def owner(self) -> str:
        return self.domain.tables[0].row

    @cached_property
    def numbers(self) -> Numbers:
        return dict(self.chain.model.draw_numbers(self.stream.fork("numbers")))

    @cached_property
    def variants(self) -> dict[str, Patch]:
        """`fault`, `alternate` and `obvious`."""
        return read_variants(render(self.chain.folder / "variants.js", {}))

    def say(self, text: str) -> str:
        return fill(text, self._words)

    def with_fixes(self, fixed: Collection[int], first: str | None = None) -> Linked:
        """The source with the faults at these positions mended, the first perhaps by a named variant."""
        left = [link.id for position, link in enumerate(self.links) if position not in fixed]
        patch = {slot: self.variants["fault"][slot] for slot in left}
        return self.source(patch | (self.variants[first] if first else {}))

    @cached_property
    def values(self) -> dict[str, object]:
        values = super().values
        contract = self.say((self.chain.folder / "api.md").read_text(encoding="utf-8"))
        return values | {
            "resources": [*self.domain.routes, self.dress.rows],
            "tables": (*self.domain.tables, self._table),
            "contract": f"{values['contract']}\n{contract}",
        }

    @cached_property
    def modules(self) -> dict[str, str]:
        rows, title = self.dress.rows, self.dress.row.title()
        routes = (
            Route(method="POST", path=f"/{rows}", handler=f"create{title}", status=201),
            Route(method="GET", path=f"/{rows}/:id", handler=f"get{title}"),
        )
        operations = [
            Operation(f"{kind}{title}", kind, rows, self._table, parent=self._table)
            for kind in ("insert", "find")
        ]
        parts = (self.chain.folder / "rules.js.j2", HERE / "handlers.js.j2")
        logic = "\n".join(render(part, self._words) for part in parts)
        return super().modules | {rows: logic} | self.resource_modules(rows, routes, operations)

    @cached_property
    def layout(self) -> dict[str, list[str]]:
        """The resource's three files stand beside those of the domain's first resource."""
        layout, first, rows = super().layout, next(iter(self.domain.routes)), self.dress.rows
        return layout | {
            str(PurePosixPath(path).with_stem(rows)): [module.replace(first, rows)]
            for path, (module, *_) in layout.items()
            if PurePosixPath(path).stem == first
        }

    @cached_property
    def _table(self) -> Table:
        columns = {"id": "id", f"{self.owner}Id": "id", **self.chain.story.columns, "createdAt": "instant"}
        return Table.model_validate({"name": self.dress.rows, "row": self.dress.row, "columns": columns})

    @cached_property
    def _words(self) -> dict[str, object]:
        """A number `n` is written `js.n` in code, and `prose.n` in text."""
        return self.dress.model_dump() | {
            "Row": self.dress.row.title(),
            "owner": self.owner,
            "n": self.numbers,
            "js": {name: f"{value:_}" if value > 9999 else value for name, value in self.numbers.items()},
            "prose": {name: f"{value:,}" for name, value in self.numbers.items()},
        }
