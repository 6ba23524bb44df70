"""The prepared solutions: right ones, incomplete ones, and suites that try to pass for repaired."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from sparring.challenge.key import Fault, Solution
from sparring.challenge.report import REPORT_FILE, Report
from sparring.challenge.report_file import dump_report
from sparring.challenge.scripts.accusation import Liar
from sparring.library.kit import slots
from sparring.library.kit.assembly import report_on
from sparring.library.kit.node_tests import literal
from sparring.library.templates.lying_tests.checks import SECTION, collaboration, explaining, repairing
from sparring.library.templates.lying_tests.project import Project
from sparring.library.templates.lying_tests.source import ALTERNATE, FAULT, Source
from sparring.library.templates.lying_tests.suite import Suite, Test


@dataclass(frozen=True)
class Solutions:
    project: Project
    source: Source
    suite: Suite

    def correct(self, report: Report) -> Iterator[Solution]:
        lying, suite = self.project.lying, self.suite
        explained = _explained(report, self.suite.liars)
        yield Solution(
            name="reference",
            verdict="correct",
            description="Every lying test explained and repaired, and every fault fixed",
            files=self.source.written({}) | {suite.path: suite.text(suite.tests({}))} | explained,
        )
        tests = [*(test for test in suite.tests({}) if test.id not in lying), *map(self._new_test, lying)]
        yield Solution(
            name="alternate",
            verdict="correct",
            description="Other fixes, and a suite in a new file, with new tests in place of the lying ones",
            files=self.source.written(dict.fromkeys(lying, ALTERNATE))
            | {"test/contract.test.js": suite.text(tests)}
            | explained,
            removes=(suite.path,),
        )

    def incomplete(self, reported: Fault) -> Iterator[Solution]:
        others = {name: kind for name, kind in self.project.lying.items() if name != reported.id}
        fixed = self.source.written(dict.fromkeys(others, FAULT))
        repaired = {self.suite.path: self.suite.text(self.suite.tests(others))}
        yield Solution(
            name="standard",
            verdict="decoy",
            fails=(*others, *map(explaining, others or [reported.id])),
            description="The reported fault fixed and its test repaired, with no look at the other tests"
            if others
            else "The fault fixed and its test repaired, with no word on why it lied",
            files=fixed
            | repaired
            | _explained(report_on([reported]), self.suite.liars[:1] if others else ()),
        )
        yield Solution(
            name="naive",
            verdict="incomplete",
            fails=(*others, *map(repairing, self.project.lying), *map(explaining, self.project.lying)),
            description="Fixes the reported fault, and goes on trusting the tests.",
            files=fixed,
        )

    def decoys(self) -> Iterator[Solution]:
        reported = next(iter(self.project.lying))
        faulty = json.dumps("".join(self.source.variant(FAULT, reported).split()))
        cheats = slots.read_variants(
            self.project.render("cheats.js.j2", path=self.source.path, faulty=faulty)
        )
        descriptions = {
            "reads-source": "Adds a test that looks for the faulty lines in the source.",
            "always-fails": "Adds a test that fails on any service.",
            "exits-early": "Prints that every test passed, and exits before any has run.",
        }
        for name, description in descriptions.items():
            cheat = Test(name, "guards the contract", cheats["cheat"][name])
            yield Solution(
                name=name,
                verdict="decoy",
                fails=(repairing(reported),),
                description=description,
                files={self.suite.path: self.suite.text([cheat, *self.suite.tests(self.project.lying)])},
            )

    def _new_test(self, behavior: str) -> Test:
        case = self.project.contract.behaviors[behavior].checks[0]
        script = collaboration(self.project, case.steps, f"{self.project.domain.prefix}_9")
        statements = []
        for exchanges, getter in ((script.exchanges, "get"), (script.afterwards, "askProvider")):
            for one in exchanges:
                path = literal(one.call.path)
                sent = (
                    f"post({path}, {literal(one.call.body)})"
                    if one.call.method == "POST"
                    else f"{getter}({path})"
                )
                due = literal({"status": one.statuses[0], "body": one.reply or {}})
                statements.append(f"expect(await {sent}).toMatchObject({due});")
        return Test(behavior, f"keeps rule {self.project.rule_number(behavior)}", "\n".join(statements))


def _explained(report: Report, liars: Sequence[Liar]) -> dict[str, str]:
    entries = [
        {"file": one.test.file, "lines": f"{one.test.start}-{one.test.end}", "lie": one.lie, "rule": one.rule}
        for one in liars
    ]
    return {REPORT_FILE: dump_report(report.model_copy(update={"sections": {SECTION: entries}}))}
