"""One drawn system: the service, the downstream, their docs, and the source of any connection."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import yaml

from sparring.challenge.instance import Runtime
from sparring.challenge.plan import Plan
from sparring.challenge.scripts.delivery import Effect, Wiring
from sparring.challenge.seeds import Stream
from sparring.library.kit import slots
from sparring.library.kit.content import KIT, render
from sparring.library.kit.domain import Route
from sparring.library.kit.linker import link
from sparring.library.kit.packages import dotfiles, manifests
from sparring.library.kit.service import FRAMEWORKS
from sparring.records import Record

HERE = Path(__file__).parent
DOWNSTREAM_FILE = "downstream/server.js"
SETBACKS = {"throttling": "throttled", "locking": "locked", "in-band": "deferred"}
"""The downstream's name for each failure style's own passing failure."""

Data = Mapping[str, int]

_DOWNSTREAM_PORT = 4000
_LONGEST_PAUSE_MS = 400
_SCRIPTS = {
    "start": "node src/server.js",
    "worker": "node src/worker.js",
    "downstream": f"node {DOWNSTREAM_FILE}",
    "test": "node --test --test-isolation=none test/*.test.js",
    "lint": "oxlint src",
}
_EFFECTS: dict[str, Callable[[Data], Effect]] = {
    "payments": lambda data: "{}.{:02}".format(*divmod(data["amountCents"], 100)),
    "inventory": lambda data: data["cases"] * data["unitsPerCase"],
    "billing": lambda data: (data["seconds"] + 59) // 60,
    "notifications": lambda data: data["recipients"] * ((data["characters"] + 159) // 160),
}


class Wording(Record):
    record: str
    entries: str
    effect: str


class Domain(Record):
    names: tuple[str, ...]
    subject: str
    prefix: str
    downstream: str
    adds: Wording
    sets: Wording
    fields: dict[str, int]
    """The whole numbers in a record, each with its largest value."""
    field: str
    """What the downstream takes in their place. `valid` and `conversion` are JavaScript."""
    meaning: str
    valid: str
    conversion: str


@cache
def _domains() -> dict[str, Domain]:
    domains = yaml.load((HERE / "domains.yaml").read_bytes(), yaml.CSafeLoader)
    return {name: Domain.model_validate(domain) for name, domain in domains.items()}


@dataclass(frozen=True)
class System:
    plan: Plan

    def variable(self, name: str) -> str:
        return str(self.plan.variables[name])

    @property
    def domain(self) -> Domain:
        return _domains()[self.variable("domain")]

    @property
    def wording(self) -> Wording:
        return self.domain.sets if self.variable("ordering") == "latest-wins" else self.domain.adds

    @property
    def event_type(self) -> str:
        return f"{self.wording.record}.recorded"

    @cached_property
    def name(self) -> str:
        return self.plan.stream("name").choice(self.domain.names)

    @cached_property
    def api_key(self) -> str:
        return self.plan.stream("api-key").token(28)

    @cached_property
    def pauses(self) -> tuple[int, ...]:
        """Those between the allowed writes under the checks' settings, in milliseconds."""
        count = self.plan.stream("attempts").between(3, 4)
        return tuple(_LONGEST_PAUSE_MS >> halvings for halvings in reversed(range(count)))

    @property
    def attempts(self) -> int:
        return len(self.pauses) + 1

    @cached_property
    def wiring(self) -> Wiring:
        return Wiring(
            worker=("node", "src/worker.js"),
            env={
                "DOWNSTREAM_URL": f"http://127.0.0.1:{_DOWNSTREAM_PORT}",
                "MAX_ATTEMPTS": str(self.attempts),
                "RETRY_BASE_MS": str(self.pauses[0]),
                "RECLAIM_AFTER_MS": "100",
            },
            stream=f"{self.name}:events",
            group=f"{self.domain.downstream}-sync",
            dead_letters=f"{self.name}:dead-letters",
            downstream=DOWNSTREAM_FILE,
            port=_DOWNSTREAM_PORT,
        )

    def draw_data(self, stream: Stream) -> dict[str, int]:
        return {name: stream.between(1, most) for name, most in self.domain.fields.items()}

    def effect(self, data: Data) -> Effect:
        return _EFFECTS[self.variable("domain")](data)

    def render(self, name: str, **more: object) -> str:
        return render(HERE / name, self._values | more)

    def runtime(self) -> Runtime:
        return Runtime(
            parts=("node",),
            database="redis",
            start=("node", "src/server.js"),
            env={"API_KEY": self.api_key},
            black_box_tests=False,
        )

    def files(self) -> dict[str, str]:
        """Everything around the source."""
        packages = (*FRAMEWORKS[self.variable("framework")].packages, "redis")
        return manifests(packages, scripts=_SCRIPTS) | {
            **dotfiles(),
            "README.md": self.render("project/README.md.j2"),
            "docs/api.md": self.render("project/api.md.j2"),
            "docs/events.md": self.render("project/events.md.j2"),
            f"docs/{self.domain.downstream}.md": self.render("project/downstream.md.j2"),
            DOWNSTREAM_FILE: self.render("project/downstream.js.j2"),
            "test/support.js": self.render("project/support.js.j2"),
            "test/flow.test.js": self.render("project/flow.test.js.j2"),
        }

    def source(self, added: Mapping[str, str], patch: slots.Patch) -> dict[str, str]:
        """The service with further modules, one a file."""
        modules = {name: slots.apply(name, text, patch) for name, text in {**self._modules, **added}.items()}
        return link(modules, {f"src/{name}.js": [name] for name in modules}).texts()

    @cached_property
    def _modules(self) -> dict[str, str]:
        subject, record = self.domain.subject, self.wording.record
        resource, framework = f"{record}s", KIT / "frameworks" / self.variable("framework")
        path = f"/{subject}s/:{subject}Id/{resource}"
        routes = (
            Route(method="POST", path=path, handler=f"record{record.title()}", status=201),
            Route(method="GET", path=f"/{resource}/:id", handler=f"get{record.title()}"),
        )
        common = ("log", "errors", "validate", "server")
        return {
            **{name: render(KIT / f"common/{name}.js", {}) for name in common},
            **{name: self.render(f"producer/{name}.js.j2") for name in ("config", "repository", "worker")},
            resource: self.render("producer/rules.js.j2"),
            "db": render(KIT / "stores/redis/db.js.j2", {}),
            "app": render(framework / "app.js.j2", {"resources": [resource]}),
            "routes": render(framework / "routes.js.j2", {"resource": resource, "routes": routes}),
        }

    @cached_property
    def _values(self) -> dict[str, object]:
        stream = self.plan.stream("samples")
        *samples, shown = (self.draw_data(stream) for _ in range(4))
        subject = f"{self.domain.prefix}_{stream.token(4)}"
        example = {"id": stream.token(6), "type": self.event_type, "subject": subject, "sequence": 3}
        return {
            **self.plan.variables,
            **self.domain.model_dump(),
            **self.wording.model_dump(),
            **self.wiring.model_dump(include={"stream", "group", "dead_letters"}),
            "name": self.name,
            "Record": self.wording.record.title(),
            "event_type": self.event_type,
            "framework_title": FRAMEWORKS[self.variable("framework")].title,
            "setback": SETBACKS[self.variable("failure_style")],
            "attempts": self.attempts,
            "base_ms": self.pauses[0],
            "example": json.dumps(example | {"data": shown}),
            "samples": [
                {
                    "js": ", ".join(f"{name}: {value}" for name, value in data.items()),
                    "effect": repr(self.effect(data)),
                }
                for data in samples
            ],
        }
