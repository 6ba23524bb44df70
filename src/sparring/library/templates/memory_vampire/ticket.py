"""The briefing of a Memory Vampire. It is the same whichever leak was drawn, so it hints at none."""

from sparring import documents
from sparring.challenge.key import Constraint, Traps
from sparring.challenge.plan import Plan
from sparring.challenge.scripts.retention_report import TOLERANCE
from sparring.library.kit.assembly import briefing
from sparring.library.kit.content import fill, render
from sparring.library.templates.memory_vampire.checks import WEIGHTS
from sparring.library.templates.memory_vampire.service import HERE, BulkService
from sparring.records import Record


class Ticket(Record):
    requirements: tuple[str, ...]
    no_dependencies: str
    keep_contract: str
    grading: tuple[str, ...]
    section: str

    @property
    def traps(self) -> Traps:
        return Traps(requirements=len(self.requirements) + len(self.constraints))

    @property
    def constraints(self) -> tuple[Constraint, ...]:
        number, documents_kept = len(self.requirements) + 1, ("docs/api.md", "docs/operations.md")
        return (
            Constraint(number=number, text=self.no_dependencies, rule="no-new-dependencies"),
            Constraint(
                number=number + 1, text=self.keep_contract, rule="files-unchanged", paths=documents_kept
            ),
        )

    def briefing(self, plan: Plan, service: BulkService) -> str:
        stream = plan.stream("ticket")
        values = {
            **service.values,
            **WEIGHTS,
            "number": stream.between(1200, 4900),
            "deaths": stream.choice(("six", "seven", "eight")),
            "hours": stream.between(48, 72),
            "requirements": [*self.requirements, *(one.text for one in self.constraints)],
            "leak_types": plan.template.variables["leak_type"],
            "tolerance": round(100 * TOLERANCE),
        }
        grading = [fill(line, values) for line in self.grading]
        return briefing(plan, render(HERE / "task.md.j2", values), grading, fill(self.section, values))


def read_ticket() -> Ticket:
    return documents.read(HERE / "ticket.yaml", Ticket)
