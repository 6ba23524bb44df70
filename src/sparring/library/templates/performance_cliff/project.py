"""Renders the workspace: the service with any variants applied, and the files around it."""

from collections.abc import Sequence
from functools import cached_property

from sparring.challenge.instance import Runtime
from sparring.challenge.key import Place
from sparring.library.kit import slots
from sparring.library.kit.content import KIT, render
from sparring.library.kit.domain import Route
from sparring.library.kit.linker import Linked, link_patched
from sparring.library.kit.packages import SCRIPTS, dotfiles, manifests
from sparring.library.kit.service import FRAMEWORKS, STORES
from sparring.library.templates.performance_cliff.books import seal
from sparring.library.templates.performance_cliff.cliff import Cliff, Lookup
from sparring.library.templates.performance_cliff.content import BACKTRACKING, HERE, MISSING_INDEX, POOL

RATES_PORT = 4100
SCHEMA = "db/schema.sql"
TOOLS = tuple(f"tools/{name}.js" for name in ("database", "harness", "load", "traffic", "with-service"))

_AROUND = (
    "README.md",
    "docs/api.md",
    "test/support.js",
    "test/api.test.js",
    "test/adversarial/input.test.js",
)


class Project:
    def __init__(self, cliff: Cliff) -> None:
        self._cliff = cliff
        self._values = cliff.values
        self._sql = STORES[cliff.store].sql

    def source(self, variants: Sequence[str]) -> dict[str, str]:
        schema = {SCHEMA: self._schema(variants)} if self._sql else {}
        return self._linked(variants).texts() | schema

    def fault_places(self) -> tuple[Place, ...]:
        cliff = self._cliff
        planted = [slot for name in cliff.variants.fault for slot in self._variants[name]]
        if cliff.issue == MISSING_INDEX:
            planted.remove(f"{cliff.lookup.name}-call")
        if cliff.issue == BACKTRACKING:
            planted.append("reference-test")
        # The first is the one that a report should name.
        planted.sort(key=lambda slot: slot in {"key-setup", "helpers", "snapshot"})
        in_schema = (self._table_place(),) if self._sql and cliff.issue == MISSING_INDEX else ()
        return in_schema + self.places(planted)

    def places(self, names: Sequence[str]) -> tuple[Place, ...]:
        """Where these slots stand in the starter."""
        return self._starter.places(dict.fromkeys(names, ""))

    def around(self) -> dict[str, str]:
        cliff = self._cliff
        example = cliff.product.grammar.example
        values = self._values | {"test_seal": seal(cliff, "east", 6, example, 10_000)}
        scripts = {
            name: line.replace("with-service", "node tools/with-service.js") for name, line in SCRIPTS.items()
        }
        packages = FRAMEWORKS[cliff.framework].packages + STORES[cliff.store].packages
        return {
            **manifests(packages, scripts=scripts | {"load": "node tools/load.js"}),
            **dotfiles(),
            **{
                path: render(HERE / "project" / f"{path.rpartition('/')[2]}.j2", values)
                for path in (*_AROUND, *TOOLS)
            },
        }

    def runtime(self) -> Runtime:
        cliff = self._cliff
        env = {
            "API_KEY": cliff.api_key,
            "SEAL_SECRET": cliff.secret,
            "RATES_URL": f"http://127.0.0.1:{RATES_PORT}",
        }
        return Runtime(parts=("node",), database=cliff.store, start=("node", "src/server.js"), env=env)

    @cached_property
    def _starter(self) -> Linked:
        return self._linked(self._cliff.variants.fault)

    def _patch(self, variants: Sequence[str]) -> slots.Patch:
        return slots.combine(self._sound, *(self._variants[name] for name in variants))

    def _linked(self, variants: Sequence[str]) -> Linked:
        return link_patched(self._modules, self._patch(variants), self.layout)

    def _schema(self, variants: Sequence[str]) -> str:
        lines = slots.apply("schema", render(HERE / "src/schema.sql.j2", self._values), self._patch(variants))
        return "".join(f"{line.text}\n" for line in lines).lstrip()

    def _table_place(self) -> Place:
        table = self._cliff.lookup.table
        lines = [*self._schema(self._cliff.variants.fault).splitlines(), ""]
        start = lines.index(f"CREATE TABLE IF NOT EXISTS {table} (") + 1
        end = lines.index("", start)
        return Place(file=SCHEMA, start=start, end=end, symbol=table, scope_start=start, scope_end=end)

    def _lookup_variants(self, lookup: Lookup) -> dict[str, slots.Patch]:
        return slots.read_variants(render(HERE / "variants/lookups.js.j2", self._values | {"lookup": lookup}))

    @cached_property
    def _sound(self) -> slots.Patch:
        each = map(self._lookup_variants, self._cliff.lookups.values())
        return slots.combine(*(variants[name] for variants in each for name in ("grouped", "indexed")))

    @cached_property
    def _variants(self) -> dict[str, slots.Patch]:
        variants = self._lookup_variants(self._cliff.lookup)
        for name in ("shortcuts", "keys", "patterns", *(["holds"] if self._cliff.issue == POOL else [])):
            variants |= slots.read_variants(render(HERE / "variants" / f"{name}.js.j2", self._values))
        return variants

    @cached_property
    def _routes(self) -> dict[str, list[Route]]:
        say = self._cliff.say
        rows = (
            ("{{ owners }}", "POST", "/{{ owners }}", "create{{ Owner }}", 201),
            ("{{ owners }}", "GET", "/{{ owners }}/:id", "get{{ Owner }}", 200),
            ("{{ owners }}", "PUT", "/{{ owners }}/:id/key", "changeKey", 200),
            ("feeds", "POST", "/{{ owners }}/:id/{{ items }}", "import{{ Items }}", 201),
            ("feeds", "POST", "/{{ entries }}", "import{{ Entries }}", 201),
            ("{{ papers }}", "POST", "/{{ owners }}/:id/{{ papers }}", "draw{{ Paper }}", 200),
        )
        routes: dict[str, list[Route]] = {}
        for resource, method, path, handler, status in rows:
            route = {"method": method, "path": say(path), "handler": say(handler), "status": status}
            routes.setdefault(say(resource), []).append(Route.model_validate(route))
        return routes

    @cached_property
    def _modules(self) -> dict[str, str]:
        cliff, values = self._cliff, self._values | {"resources": list(self._routes)}
        framework = KIT / "frameworks" / cliff.framework
        own = ("config", "owners", "feeds", "papers", "references", "rates", "seals")
        paths = {
            **{
                name: KIT / "common" / f"{name}.js"
                for name in ("log", "errors", "validate", "cache", "server")
            },
            **{name: HERE / "src" / f"{name}.js.j2" for name in own},
            "app": framework / "app.js.j2",
            "db": KIT / "stores" / cliff.store / "db.js.j2" if self._sql else HERE / "src/mongodb-db.js.j2",
            "repository": HERE / "src" / ("sql.js.j2" if self._sql else "mongodb.js.j2"),
        }
        modules = {name: render(path, values) for name, path in paths.items()}
        # This service has no dates or time zones, whose rules come last.
        modules["validate"] = modules["validate"].partition("export function requireDate")[0]
        modules["routes"] = "\n".join(
            render(framework / "routes.js.j2", values | {"resource": resource, "routes": routes})
            for resource, routes in self._routes.items()
        )
        return modules

    @cached_property
    def layout(self) -> dict[str, list[str]]:
        (lib, logic), words = self._cliff.folders, self._cliff.product.words
        layout = {name: [name] for name in ("server", "app", "routes", "config", "db", "repository")}
        layout |= {f"{lib}/{name}": [name] for name in ("log", "cache", "errors")}
        layout |= {f"{logic}/{name}": [name] for name in ("feeds", "rates", "seals")}
        layout[f"{lib}/validate"] = ["validate", "references"]
        layout |= {f"{logic}/{words.owners}": ["owners"], f"{logic}/{words.papers}": ["papers"]}
        return {f"src/{path}.js": modules for path, modules in layout.items()}
