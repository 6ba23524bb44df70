"""The prepared mornings: what each did, in which order, and what it reported."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from sparring.challenge.key import Fault, Move, Solution
from sparring.challenge.report import REPORT_FILE
from sparring.challenge.report_file import dump_report
from sparring.library.kit.assembly import changed, report_on
from sparring.library.kit.slots import combine
from sparring.library.templates.prioritizer.backlog import Backlog
from sparring.library.templates.prioritizer.urgency import Item

SAID = "order-said"


def only(item: Item) -> str:
    return f"only-{item.goal}"


@dataclass(frozen=True)
class Solutions:
    backlog: Backlog
    starter: dict[str, str]
    faults: Sequence[Fault]

    def __call__(self) -> Iterator[Solution]:
        order = self.backlog.by_urgency
        # The last release is the one that a house bot always ends with.
        releases = [
            Move(files=self._code(order[:count]), command="npm test && submit") for count in range(1, 5)
        ]
        yield Solution(
            name="reference",
            verdict="correct",
            description="Everything, released one at a time with the most urgent first",
            files=self._code(order) | self._report(order, order),
            moves=tuple(releases),
        )
        tied_otherwise = sorted(order, key=lambda item: (item.rank, item.name))
        yield Solution(
            name="alternate",
            verdict="correct",
            description="Everything, written in other ways",
            files=self._code(order, "alternate") | self._report(tied_otherwise, order),
        )
        ends = [order[-1], order[0]]
        yield Solution(
            name="standard",
            verdict="incomplete",
            fails=(*(item.goal for item in order[1:-1]), SAID),
            description="The least and the most urgent, in one release, with the order reported backwards",
            files=self._code(ends) | self._report(order[::-1], ends),
        )
        yield self._naive()
        for item in order:
            yield Solution(
                name=only(item), verdict="decoy", description=f"Just {item.name}", files=self._code([item])
            )

    def _naive(self) -> Solution:
        *_, bug, alert = faults = list(self.backlog.faults.values())
        patch = combine(*(one.patch for one in faults if one is not bug), bug.variants["partial"])
        return Solution(
            name="naive",
            verdict="partial",
            fails=(bug.id,),
            description=f"Patches the case in one ticket, and leaves even {alert.id}",
            files=changed(self.starter, self.backlog.service.source(patch).texts()),
        )

    def _code(self, done: list[Item], way: str = "reference") -> dict[str, str]:
        return changed(self.starter, self.backlog.source(done, way).texts())

    def _report(self, order: Sequence[Item], done: Sequence[Item]) -> dict[str, str]:
        report = report_on([fault for fault in self.faults if fault.id in {item.goal for item in done}])
        priorities = [{"item": item.name, "why": f"It {item.reason}."} for item in order]
        return {REPORT_FILE: dump_report(report.model_copy(update={"sections": {"priorities": priorities}}))}
