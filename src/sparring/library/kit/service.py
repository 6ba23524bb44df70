"""A service: a domain on a framework and a store, rendered as files with any patch applied."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property

from sparring.challenge.instance import Runtime
from sparring.challenge.seeds import Stream
from sparring.library.kit import slots
from sparring.library.kit.content import KIT, Rules, fill, render
from sparring.library.kit.domain import Domain, Operation, Route
from sparring.library.kit.linker import Linked, link_patched
from sparring.library.kit.packages import dotfiles, manifests


@dataclass(frozen=True)
class Part:
    title: str
    packages: tuple[str, ...]
    sql: bool = False


FRAMEWORKS = {
    "express": Part("Express", ("express",)),
    "fastify": Part("Fastify", ("fastify",)),
    "koa": Part("Koa", ("koa", "@koa/router", "@koa/bodyparser")),
    "hono": Part("Hono", ("hono", "@hono/node-server")),
}
STORES = {
    "postgresql": Part("PostgreSQL", ("pg",), sql=True),
    "mysql": Part("MySQL", ("mysql2",), sql=True),
    "mongodb": Part("MongoDB", ("mongodb",)),
    "redis": Part("Redis", ("redis",)),
}
ONE_FILE_A_MODULE = 18

_COMMON = ("config", "log", "errors", "validate", "cache", "server")


@dataclass(frozen=True)
class Service:
    domain: Domain
    framework: str
    store: str
    size: int
    """The number of source files: 8, 12 or 18."""
    stream: Stream

    @property
    def store_family(self) -> str:
        """The SQL stores share their repositories."""
        return "sql" if STORES[self.store].sql else self.store

    @cached_property
    def name(self) -> str:
        return self.stream.fork("name").choice(self.domain.names)

    @cached_property
    def rules(self) -> Rules:
        stream = self.stream.fork("rules")
        # From mid-January to late February, no zone that a domain uses changes its clocks.
        today = date(2026, 1, 14) + timedelta(days=stream.below(38))
        common: dict[str, int | str] = {
            "TODAY": today.isoformat(),
            "POOL_SIZE": stream.choice((10, 12)),
            "API_KEY": stream.token(28),
        }
        return common | dict(self.domain.module("model").draw_rules(stream))

    @cached_property
    def values(self) -> dict[str, object]:
        """What the kit's content files can refer to."""
        return dict(self.rules) | {
            "name": self.name,
            "summary": fill(self.domain.summary, self.rules),
            "today": self.rules["TODAY"],
            "domain": self.domain.folder.name,
            "store": self.store,
            "store_title": STORES[self.store].title,
            "framework_title": FRAMEWORKS[self.framework].title,
            "resources": list(self.domain.routes),
            "tables": self.domain.tables,
            "contract": fill((self.domain.folder / "api.md").read_text(encoding="utf-8"), self.rules),
        }

    @cached_property
    def modules(self) -> dict[str, str]:
        """The correct code, with its slots still marked."""
        values, domain = self.values, self.domain
        modules = {name: render(KIT / "common" / f"{name}.js", values) for name in _COMMON}
        modules["app"] = render(KIT / "frameworks" / self.framework / "app.js.j2", values)
        modules["db"] = render(KIT / "stores" / self.store / "db.js.j2", values)
        for name in (*domain.helpers, *domain.routes):
            modules[name] = render(domain.folder / "src" / f"{name}.js", values)
        for resource, routes in domain.routes.items():
            operations = [operation for operation in domain.operations if operation.resource == resource]
            modules |= self.resource_modules(resource, routes, operations)
        return modules

    def resource_modules(
        self, resource: str, routes: Sequence[Route], operations: Sequence[Operation]
    ) -> dict[str, str]:
        """The two that the framework and the store write."""
        values = self.values | {"resource": resource, "routes": routes, "operations": operations}
        return {
            f"{resource}-routes": render(KIT / "frameworks" / self.framework / "routes.js.j2", values),
            f"{resource}-repository": render(KIT / "stores" / self.store_family / "repository.js.j2", values),
        }

    @cached_property
    def correct(self) -> slots.Patch:
        return slots.combine(*map(slots.defaults, self.modules.values()))

    def source(self, patch: slots.Patch) -> Linked:
        known = {*self.correct, *(f"+{name}" for name in self.modules)}
        if strangers := sorted(set(patch) - known):
            raise KeyError(f"{self.domain.folder.name} has no slot named {', '.join(strangers)}")
        return link_patched(self.modules, patch, self.layout)

    def project_files(self) -> dict[str, str]:
        """Everything around the source, except the tests."""
        project = KIT / "project"
        files = manifests(FRAMEWORKS[self.framework].packages + STORES[self.store].packages) | dotfiles()
        files |= {
            "README.md": render(project / "README.md.j2", self.values),
            "docs/api.md": render(project / "api.md.j2", self.values),
            "test/support.js": render(project / "support.js", self.values),
        }
        if STORES[self.store].sql:
            files["db/schema.sql"] = render(KIT / "stores/sql/schema.sql.j2", self.values)
        return files

    def runtime(self) -> Runtime:
        return Runtime(
            parts=("node", "faketime"),
            database=self.store,
            start=("with-clock", "node", "src/server.js"),
            env={"API_KEY": str(self.rules["API_KEY"]), "TZ": "UTC"},
            tools={
                "with-clock": render(KIT / "project/with-clock", self.values),
                "with-service": render(KIT / "project/with-service.j2", self.values),
            },
        )

    @cached_property
    def layout(self) -> dict[str, list[str]]:
        stream = self.stream.fork("layout")
        lib = stream.choice(("lib", "common", "shared"))
        logic = stream.choice(("services", "domain", "core"))
        data = stream.choice(("repositories", "store", "queries"))
        resources, helpers = list(self.domain.routes), list(self.domain.helpers)
        routes = [f"{resource}-routes" for resource in resources]
        repositories = [f"{resource}-repository" for resource in resources]
        layout = {"server": ["server"]} | {f"{logic}/{resource}": [resource] for resource in resources}
        if self.size == 8:
            layout |= {"app": [*routes, "app"], "db": ["db", *repositories], f"{logic}/rules": helpers}
            layout[lib] = ["config", "log", "errors", "validate", "cache"]
        else:
            layout |= {
                "app": ["app"],
                "db": ["db"],
                "config": ["config"],
                f"{lib}/http": ["errors", "validate"],
            }
        if self.size == 12:
            layout |= {"routes": routes, data: repositories, f"{logic}/rules": helpers}
            layout[f"{lib}/runtime"] = ["log", "cache"]
        if self.size == ONE_FILE_A_MODULE:
            layout |= {f"{lib}/{name}": [name] for name in ("log", "cache", *helpers)}
            layout |= {f"routes/{resource}": [f"{resource}-routes"] for resource in resources}
            layout |= {f"{data}/{resource}": [f"{resource}-repository"] for resource in resources}
        return {f"src/{path}.js": modules for path, modules in layout.items()}
