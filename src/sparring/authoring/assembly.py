"""Turns an author's folder, values and checks into an instance."""

import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from sparring import documents
from sparring.authoring.checks import Written
from sparring.authoring.files import filled, filled_folder, place_of
from sparring.authoring.notes import FaultNote, Located, Notes, SolutionNote
from sparring.challenge.instance import BRIEFING, Instance, Runtime
from sparring.challenge.key import Check, Fault, Goal, Place, RedHerring, Solution
from sparring.challenge.plan import Plan
from sparring.challenge.report import REPORT_FILE
from sparring.challenge.report_file import dump_report
from sparring.documents import choose_from
from sparring.errors import UsageError
from sparring.library import catalog
from sparring.library.kit.assembly import GRADED_TESTS, briefing, challenge_for, changed, key_for, report_on
from sparring.library.kit.content import KIT, render
from sparring.scoring.modes import MODES

_TODAY = "2026-01-05"


def assemble(plan: Plan, values: Mapping[str, object], checks: Sequence[Written]) -> Instance:
    """In the template's files, `__NAME__` stands for `values["NAME"]`."""
    folder = catalog.folder(plan.template)
    source = folder / "key.yaml"
    notes = documents.load(filled(source, values).encode(), Notes, str(source))
    draft = _Draft(folder, values, notes, filled_folder(folder / "starter", values))
    draft.require_known(plan, checks)
    grading = [
        f"Hidden checks start `{notes.start}`, set its clock, and hold it to its documentation over HTTP.",
        *([GRADED_TESTS] if any(note.put_back for note in notes.faults) else []),
    ]
    files = draft.starter | {BRIEFING: briefing(plan, filled(folder / "task.md", values), grading)}
    faults = tuple(map(draft.fault, notes.faults))
    herrings = tuple(
        RedHerring(
            id=one.id, title=one.title, places=draft.places(one), innocent_because=one.innocent_because
        )
        for one in notes.red_herrings
    )
    report = {REPORT_FILE: dump_report(report_on(faults, herrings))}
    total = sum(note.weight for note in notes.faults)
    key = key_for(
        plan,
        goals=[Goal(id=note.id, title=note.goal, weight=100 * note.weight / total) for note in notes.faults],
        checks=[draft.check(written) for written in checks],
        solutions=[
            draft.solution(note, report if note.name == "reference" else {}) for note in notes.solutions
        ],
        faults=faults,
        red_herrings=herrings,
    )
    return Instance(challenge=challenge_for(plan, files, _runtime(notes)), key=key)


@dataclass(frozen=True)
class _Draft:
    folder: Path
    values: Mapping[str, object]
    notes: Notes
    starter: dict[str, str]

    def require_known(self, plan: Plan, checks: Sequence[Written]) -> None:
        notes = self.notes
        faults, solutions = [one.id for one in notes.faults], [one.name for one in notes.solutions]
        folders = [path.name for path in sorted(self.folder.glob("solutions/*/"))]
        references = [
            *((f"the check {one.name}", "fault", one.fault, faults) for one in checks if one.fault),
            *(
                (f"key.yaml: {one.name}", "fault", name, faults)
                for one in notes.solutions
                for name in one.fails
            ),
            *(
                (f"key.yaml: {one.id}", "solution", one.put_back, solutions)
                for one in notes.faults
                if one.put_back
            ),
            *((f"key.yaml: {one.id}", "failure mode", one.failure_mode, list(MODES)) for one in notes.faults),
            *(
                ("template.yaml", "failure mode", name, list(MODES))
                for name in plan.template.failure_modes_targeted
            ),
            *(("the folder solutions", "solution of key.yaml", name, solutions) for name in folders),
        ]
        problems = [
            f"{self.folder}: {where} names {name!r}, which is no {what}. {choose_from(name, known)}"
            for where, what, name, known in references
            if name not in known
        ]
        if problems:
            raise UsageError("\n".join(problems))

    def places(self, note: Located) -> tuple[Place, ...]:
        try:
            return (place_of(note.file, note.code, self.starter),)
        except ValueError as error:
            raise UsageError(f"{self.folder / 'key.yaml'}: {note.id}: {error}") from None

    def fault(self, note: FaultNote) -> Fault:
        layer = "reported" if note.reported else "unreported"
        told = note.model_dump(include=set(Fault.model_fields))
        return Fault.model_validate(told | {"layer": layer, "places": self.places(note), "known_fixes": ()})

    def check(self, written: Written) -> Check:
        note = next((one for one in self.notes.faults if one.id == written.fault), None)
        return Check(
            name=written.name,
            group="adversarial" if written.adversarial else "static",
            severity=written.severity,
            goal=written.fault,
            ordinary=note is None,
            tests=written.tests,
            danger=note.danger if note else "This worked before the change.",
            advice=note.fix if note else "Compare the reply with the documentation, and run the tests.",
            driver="http",
            script=written.scenario.model_dump(mode="json"),
        )

    def solution(self, note: SolutionNote, report: dict[str, str]) -> Solution:
        files = changed(self.starter, filled_folder(self.folder / "solutions" / note.name, self.values))
        return Solution(**dict(note), files=report | files)


def _runtime(notes: Notes) -> Runtime:
    start, project = shlex.split(notes.start), KIT / "project"
    values = {"store": notes.database, "start": shlex.join(start), "today": _TODAY}
    return Runtime(
        parts=("node", "faketime", *(["python"] if start[0].startswith("python") else [])),
        database=notes.database,
        start=("with-clock", *start),
        tools={
            "with-clock": render(project / "with-clock", values),
            "with-service": render(project / "with-service.j2", values),
        },
    )
