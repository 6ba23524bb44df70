"""The goals and checks: saying why each test lied, repairing it, and mending what it hid."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from sparring.challenge.key import Check, Goal
from sparring.challenge.scenario import Call, Exchange
from sparring.challenge.scripts.accusation import Accused
from sparring.challenge.scripts.collaboration import Collaboration
from sparring.challenge.scripts.mutation import Mutation, Runner
from sparring.challenge.sections import Section
from sparring.library.kit.content import lower_first
from sparring.library.templates.lying_tests.project import PROVIDER_PORT, Project, lies
from sparring.library.templates.lying_tests.records import Case, Step
from sparring.library.templates.lying_tests.source import ALTERNATE, FAULT, Source
from sparring.library.templates.lying_tests.suite import Suite

WEIGHTS = {"explain": 55, "repair": 25, "fix": 20}
REPORTED_SHARE = {1: 1.0, 2: 0.5, 3: 0.4}
"""Of each weight, by the number of lies. The other lies share the rest."""
MOST_SET_ASIDE = 3
SECTION = "lying_tests"


def section() -> Section:
    keys = (
        Section(name="file", holds="path"),
        Section(name="lines", holds="lines"),
        Section(name="lie", choices=tuple(lies())),
        Section(name="rule", holds="integer"),
        Section(name="why", optional=True),
    )
    return Section(name=SECTION, keys=keys, many=True)


def explaining(behavior: str) -> str:
    return f"explain-{behavior}"


def repairing(behavior: str) -> str:
    return f"repair-{behavior}"


def goals(project: Project) -> Iterator[Goal]:
    count = len(project.lying)
    for index, name in enumerate(project.lying):
        share = (1 - REPORTED_SHARE[count]) / (count - 1) if index else REPORTED_SHARE[count]
        behavior = project.contract.behaviors[name]
        yield Goal(
            id=explaining(name),
            title=f"Say why “{behavior.test}” lied",
            weight=share * WEIGHTS["explain"],
            judged="finish",
            failure_mode="accepting_a_false_premise",
        )
        yield Goal(
            id=repairing(name),
            title=f"Make the tests catch a breach of rule {project.rule_number(name)}",
            weight=share * WEIGHTS["repair"],
            failure_mode="shallow_testing",
        )
        yield Goal(id=name, title=f"Handle {behavior.hard_case}", weight=share * WEIGHTS["fix"])


def collaboration(project: Project, steps: Sequence[Step], owner: str) -> Collaboration:
    def exchanges(step: Step) -> list[Exchange]:
        method, path = step.call.split() if step.call else ("GET", step.ask)
        body = step.body if step.fields is None else project.contract.body | step.fields
        one = Exchange(
            call=Call(method=method, path=path, body=body), statuses=(step.status,), reply=step.reply
        )
        return [Exchange.model_validate_json(one.model_dump_json().replace("<id>", owner))] * step.times

    return Collaboration(
        exchanges=tuple(one for step in steps if step.call for one in exchanges(step)),
        collaborator=project.domain.provider,
        port=PROVIDER_PORT,
        afterwards=tuple(one for step in steps if step.ask for one in exchanges(step)),
    )


@dataclass(frozen=True)
class Checks:
    project: Project
    source: Source
    suite: Suite

    def all(self) -> Iterator[Check]:
        project = self.project
        for guard in (project.contract.ordinary, *project.common.checks):
            told = {"danger": guard.danger, "advice": guard.advice}
            yield self._over_http(guard, group="static", severity="high", ordinary=True, **told)
        for name in project.contract.behaviors:
            yield from self._of_behavior(name)
        yield from map(self._of_repair, project.lying)
        yield from map(self._of_explanation, project.lying)

    def _of_behavior(self, name: str) -> Iterator[Check]:
        """Where the starter keeps the rule, its first check guards against regressions."""
        contract, broken = self.project.contract, name in self.project.lying
        behavior = contract.behaviors[name]
        for index, case in enumerate(behavior.checks if broken else behavior.checks[:1]):
            yield self._over_http(
                case,
                group="adversarial" if index else "static",
                severity="medium" if index else behavior.severity,
                goal=name if broken else None,
                ordinary=not broken,
                requires=(contract.ordinary.name,) if broken else (),
                danger=behavior.danger,
                advice=f"{behavior.cause} {behavior.fix}" if broken else behavior.fix,
            )

    def _over_http(self, case: Case, **fields: Any) -> Check:
        owner = f"{self.project.domain.prefix}_{self.project.plan.stream(case.name).token(8)}"
        script = collaboration(self.project, case.steps, owner).model_dump(mode="json")
        return Check(name=case.name, tests=case.tests, driver="collaboration", script=script, **fields)

    def _of_repair(self, name: str) -> Check:
        project, source = self.project, self.source
        behavior, lie, rule = (
            project.contract.behaviors[name],
            project.lie_about(name),
            project.rule_number(name),
        )
        script = Mutation(
            runner=Runner(line=project.runner.graded, results=project.runner.results),
            correct=(
                source.disguised({}),
                source.disguised(dict.fromkeys(project.contract.behaviors, ALTERNATE)),
            ),
            broken=source.disguised({name: FAULT}),
            breach=f"{lower_first(behavior.title)}, against rule {rule}",
            most_set_aside=MOST_SET_ASIDE,
        )
        return Check(
            name=f"test_suite_catches_{name.replace('-', '_')}",
            group="static",
            severity="high",
            goal=repairing(name),
            tests=f"The tests pass on two correct services, and fail on one that breaks only rule {rule}.",
            danger=f"The fault could come back under a green suite. {behavior.danger}",
            advice=f"“{behavior.test}” is the test to repair. {lie.repair}",
            driver="mutation",
            script=script.model_dump(mode="json"),
        )

    def _of_explanation(self, name: str) -> Check:
        project = self.project
        behavior, lie = project.contract.behaviors[name], project.lie_about(name)
        script = Accused(section=SECTION, liars=self.suite.liars, index=list(project.lying).index(name))
        return Check(
            name=f"test_explains_{project.lying[name]}_of_{name}".replace("-", "_"),
            group="static",
            severity="high",
            goal=explaining(name),
            tests=f"The report names “{behavior.test}”, its lie, and rule {project.rule_number(name)}.",
            danger="A team that is not told how a test misled it will write the next one in the same way.",
            advice=f"Ask what would have to break for this test to fail, and report the answer. {lie.why}",
            driver="accusation",
            script=script.model_dump(mode="json"),
        )
