"""Writes checks, and tests, from the same declarations."""

from collections.abc import Iterable
from dataclasses import dataclass

from sparring.challenge.key import Check
from sparring.challenge.scenario import Scenario
from sparring.challenge.seeds import Stream
from sparring.library.kit import hostile
from sparring.library.kit.catalogue import Fault
from sparring.library.kit.checks import Declared, declared_in
from sparring.library.kit.node_tests import test_file
from sparring.library.kit.script import Script
from sparring.library.kit.service import Service

ORDINARY_DANGER = "This is everyday use, which worked before the change."
_ORDINARY_ADVICE = "Compare the reply with docs/api.md, and run `npm test` before submitting."


@dataclass(frozen=True)
class Written:
    """A declared check, with values drawn for it."""

    declared: Declared
    fault: Fault | None
    script: Script

    @property
    def tests(self) -> str:
        return self.fault.say(self.declared.tests) if self.fault else self.declared.tests

    @property
    def as_test(self) -> tuple[str, Scenario]:
        return self.tests, self.script.scenario()

    def as_check(self, goal: str | None = None, *, ordinary: bool = False) -> Check:
        declared, fault = self.declared, self.fault
        quota = fault and fault.quota
        return Check(
            name=f"{quota.op.table.name}_{declared.name}" if quota else declared.name,
            group=declared.group,
            severity=declared.severity,
            goal=goal,
            ordinary=ordinary,
            tests=self.tests,
            danger=fault.say(fault.story.danger) if fault else declared.danger or ORDINARY_DANGER,
            advice=fault.say(fault.story.fix) if fault else declared.advice or _ORDINARY_ADVICE,
            driver="http",
            script=self.script.scenario().model_dump(mode="json"),
        )


@dataclass(frozen=True)
class Writer:
    """Hidden checks, visible tests and the reference's tests each have a writer with values of its own."""

    service: Service
    stream: Stream

    def write(self, declared: Declared, fault: Fault | None = None) -> Written:
        script = Script(self.service, self.stream.fork(fault and fault.id, declared.name))
        if fault:
            fault.write(declared.write, script)
        else:
            declared.write(script)
        return Written(declared, fault, script)

    def ordinary(self) -> list[Written]:
        return [self.write(declared) for declared in declared_in(self.service.domain.module("checks"))]

    def hostile(self) -> list[Written]:
        return [self.write(declared) for declared in declared_in(hostile)]

    def aimed_at(self, fault: Fault) -> list[Written]:
        return [self.write(declared, fault) for declared in fault.checks]


def visible_tests(writer: Writer, catalogue: Iterable[Fault]) -> tuple[dict[str, str], list[str]]:
    """The test files, and the ids that they use."""
    ordinary, practice = writer.ordinary(), writer.hostile()
    for fault in catalogue:
        if fault.story.layer == "unreported" and fault.generic:
            practice.append(writer.write(fault.checks[0], fault))
    files = {
        "test/api.test.js": test_file([written.as_test for written in ordinary]),
        "test/adversarial/input.test.js": test_file(
            [written.as_test for written in practice], "../support.js"
        ),
    }
    return files, [one for written in (*ordinary, *practice) for one in written.script.ids]


def regression_tests(writer: Writer, faults: tuple[Fault, ...]) -> dict[str, str]:
    tests = [writer.write(fault.checks[0], fault).as_test for fault in faults]
    return {"test/regression.test.js": test_file(tests)}
