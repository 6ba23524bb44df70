"""Renders the service's shared modules, the project around them, and its runtime."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

import yaml

from sparring.challenge.instance import Runtime
from sparring.challenge.key import Check
from sparring.challenge.plan import Plan
from sparring.challenge.scenario import Call, Exchange, Scenario
from sparring.library.kit import slots
from sparring.library.kit.content import KIT, render
from sparring.library.kit.linker import link
from sparring.library.kit.packages import dotfiles, manifests
from sparring.library.kit.service import FRAMEWORKS
from sparring.records import Record

_HERE = KIT / "tenancy"
_TODAY = "2026-01-05"


class Code(Record):
    """A field of the parent that must match a pattern."""

    field: str
    pattern: str
    valid: str
    invalid: str


class Domain(Record):
    names: tuple[str, ...]
    parent: str
    record: str
    quantity: str
    most: int
    statuses: tuple[str, str, str]
    code: Code
    teams: tuple[str, ...]


@cache
def _domains() -> dict[str, Domain]:
    found = yaml.safe_load((_HERE / "domains.yaml").read_bytes())
    return {name: Domain.model_validate(fields) for name, fields in found.items()}


@dataclass(frozen=True)
class Tenancy:
    """The plan has the variables `domain` and `framework`."""

    plan: Plan

    @property
    def domain(self) -> Domain:
        return _domains()[str(self.plan.variables["domain"])]

    @property
    def framework(self) -> str:
        return str(self.plan.variables["framework"])

    @cached_property
    def values(self) -> dict[str, object]:
        return dict(self.domain) | {
            "name": self.plan.stream("name").choice(self.domain.names),
            "framework_title": FRAMEWORKS[self.framework].title,
            "Record": self.domain.record.title(),
            "records": f"{self.domain.record}s",
            "today": _TODAY,
            "TODAY": _TODAY,
            "store": None,
        }

    def modules(self, names: Sequence[str], values: Mapping[str, object]) -> dict[str, str]:
        """`app` serves a table of `routes`, and needs `errors`. Without `routed` it serves only /health."""
        paths = {name: _HERE / "src" / f"{name}.js.j2" for name in names}
        paths |= {"app": _HERE / "apps" / f"{self.framework}.js.j2"}
        return {name: render(paths[name], self.values | dict(values)) for name in names} | {
            "log": render(KIT / "common/log.js", {})
        }

    def project_files(self) -> dict[str, str]:
        return manifests(FRAMEWORKS[self.framework].packages) | {
            **dotfiles(),
            "test/support.js": render(_HERE / "project/support.js", self.values),
            "test/adversarial/hostile.test.js": render(_HERE / "project/hostile.test.js.j2", self.values),
        }

    def runtime(self) -> Runtime:
        return Runtime(
            parts=("node", "faketime"),
            start=("with-clock", "node", "src/server.js"),
            env={"TOKEN_SECRET": self.plan.stream("secret").token(32), "TZ": "UTC"},
            tools={
                "with-clock": render(KIT / "project/with-clock", {}),
                "with-service": render(KIT / "project/with-service.j2", self.values),
            },
        )


def source(modules: Mapping[str, str], patch: slots.Patch) -> dict[str, str]:
    """One file for each module, with its imports."""
    lines = {name: slots.apply(name, text, patch) for name, text in modules.items()}
    return link(lines, {f"src/{name}.js": [name] for name in modules}).texts()


def health_check() -> Check:
    step = Exchange(call=Call(method="GET", path="/health"), statuses=(200,), reply={"status": "ok"})
    return Check(
        name="health_needs_no_token",
        group="static",
        severity="high",
        ordinary=True,
        tests="GET /health, with no token.",
        danger="The load balancer takes a service that fails this out of rotation.",
        advice="Register /health ahead of authentication.",
        driver="http",
        script=Scenario(steps=(step,)).model_dump(mode="json"),
    )
