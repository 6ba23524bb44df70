"""One drawn project: its contract, its lies, and the files around its source and its tests."""

from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import yaml

from sparring.challenge.instance import Runtime
from sparring.challenge.plan import Plan
from sparring.library.kit.content import fill, render
from sparring.library.kit.packages import dotfiles, manifests
from sparring.library.kit.service import FRAMEWORKS
from sparring.library.templates.lying_tests.records import HERE, Common, Contract, Domain, Lie, TestRunner

PROVIDER_FILE = "provider/server.js"
PROVIDER_PORT = 4000


@cache
def _parsed(text: str) -> Any:
    return yaml.load(text, yaml.CSafeLoader)


def _read(path: Path) -> Any:
    return _parsed(path.read_text(encoding="utf-8"))


def lies() -> dict[str, Lie]:
    return {kind: Lie.model_validate(lie) for kind, lie in _read(HERE / "lies.yaml").items()}


@dataclass(frozen=True)
class Project:
    plan: Plan

    @cached_property
    def lying(self) -> dict[str, str]:
        """The kind of lie told about each broken behaviour, the reported one first. There is one a tier."""
        variables, stream = self.plan.variables, self.plan.stream("lies")
        behavior, kind = str(variables["broken_behavior"]), str(variables["test_failure_type"])
        behaviors = stream.sample(
            [one for one in self.contract.behaviors if one != behavior], self.plan.tier - 1
        )
        kinds = stream.sample([one for one in lies() if one != kind], self.plan.tier - 1)
        return {behavior: kind} | dict(zip(behaviors, kinds, strict=True))

    @cached_property
    def domain(self) -> Domain:
        return Domain.model_validate(_read(self._folder / "domain.yaml"))

    @cached_property
    def runner(self) -> TestRunner:
        return TestRunner.model_validate(
            _read(HERE / "runners/runners.yaml")[self.plan.variables["test_runner"]]
        )

    @cached_property
    def contract(self) -> Contract:
        return Contract.model_validate(_parsed(self.own("contract.yaml.j2")))

    @cached_property
    def common(self) -> Common:
        return Common.model_validate(_parsed(self.render("common.yaml.j2")))

    def rule_number(self, behavior: str) -> int:
        return self._rules.index(self.contract.behaviors[behavior].rule) + 1

    def lie_about(self, behavior: str) -> Lie:
        values = self._values | {"hard_case": self.contract.behaviors[behavior].hard_case}
        texts = lies()[self.lying[behavior]].model_dump()
        return Lie.model_validate({name: fill(text, values) for name, text in texts.items()})

    def render(self, name: str, **more: object) -> str:
        return render(HERE / name, self._values | more)

    def own(self, name: str) -> str:
        """A file of the domain."""
        return render(self._folder / name, self._values)

    def files(self) -> dict[str, str]:
        """All that is the same in every version of the service."""
        framework, runner = str(self.plan.variables["framework"]), self.runner
        scripts = {"start": "node src/server.js", "test": runner.script, "lint": "oxlint src"}
        packages, dev = FRAMEWORKS[framework].packages, ("oxlint", *runner.packages)
        files = manifests(packages, dev=dev, scripts=scripts, lock=HERE / "package-lock.json")
        if runner.config:
            files[runner.config] = self.render(f"runners/{runner.config}")
        for name in ("config", "errors", "provider", "server"):
            files[f"src/{name}.js"] = self.render(f"project/{name}.js")
        return files | {
            **dotfiles(),
            "README.md": self.render("project/README.md.j2", framework_title=FRAMEWORKS[framework].title),
            "docs/api.md": self.render(
                "project/api.md.j2", endpoints=self.contract.endpoints, rules=self._rules
            ),
            "docs/provider.md": self.own("provider.md"),
            PROVIDER_FILE: self._provider,
            "src/app.js": self.render(f"frameworks/{framework}.js.j2"),
            "test/support.js": self.render("project/support.js.j2"),
        }

    def runtime(self) -> Runtime:
        """The provider is a tool as well as a file, so that the checks meet a copy that cannot be edited."""
        return Runtime(
            parts=("node",),
            start=("with-provider", "node", "src/server.js"),
            env={"NO_COLOR": "1"},
            tools={
                "provider": f"#!/usr/bin/env node\n{self._provider}",
                "with-provider": self.render("project/with-provider"),
            },
            black_box_tests=False,
        )

    @property
    def _folder(self) -> Path:
        return HERE / "domains" / str(self.plan.variables["domain"])

    @cached_property
    def _provider(self) -> str:
        return self.render("project/provider_server.js.j2", provider_rules=self.own("provider.js"))

    @cached_property
    def _rules(self) -> list[str]:
        rules = [*self.common.rules, *(behavior.rule for behavior in self.contract.behaviors.values())]
        return self.plan.stream("rules").sample(rules, len(rules))

    @cached_property
    def _values(self) -> dict[str, object]:
        stream = self.plan.stream("numbers")
        numbers = {name: stream.choice(options) for name, options in self.domain.numbers.items()}
        constants = {name.upper(): number for name, number in numbers.items()}
        return {**self.domain.model_dump(), **numbers, **constants, "runner": self.runner}
