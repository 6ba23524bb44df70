"""The hidden checks: the contract, the limits on work, the diagnosis and the evidence."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from sparring.challenge.key import Check
from sparring.challenge.scripts.benchmark import Benchmark
from sparring.challenge.scripts.finding import Reported
from sparring.challenge.scripts.workload import Growth, Step, Waiting, Workload
from sparring.challenge.seeds import Stream
from sparring.library.templates.performance_cliff.books import Books
from sparring.library.templates.performance_cliff.cliff import Cliff
from sparring.library.templates.performance_cliff.content import MISSING_INDEX, N_PLUS_ONE, stories
from sparring.library.templates.performance_cliff.guards import GUARDS
from sparring.library.templates.performance_cliff.limits import ALLOWANCE, LIMITS, LONGEST, NO_SCAN
from sparring.library.templates.performance_cliff.project import RATES_PORT
from sparring.records import Record

EVIDENCE, DIAGNOSIS = "evidence", "diagnosis"
PEAK_RATE = 100

_BENCHMARK = Benchmark(
    command=r"\b(?:npm|node)\b[^\n]{0,200}\bload\b", source=("src", "db"), tool="tools", least_rate=PEAK_RATE
)


@dataclass(frozen=True)
class Checks:
    cliff: Cliff
    stream: Stream

    def hidden(self) -> tuple[Check, ...]:
        limits = self.limits(self.cliff.issue)
        guards = [*self._guards(), *(one for one in limits if one.name == ALLOWANCE)]
        aimed: list[Check] = []
        for check in (one for one in limits if one.name != ALLOWANCE):
            needs = tuple(one.name for one in (aimed if check.name == LONGEST else guards))
            aimed.append(check.model_copy(update={"goal": self.cliff.fault_id, "requires": needs}))
        # One for each check of the fix, so that any share of the fix earns half without evidence.
        evidence = [
            self._check("benchmark", "benchmark", _BENCHMARK, goal=EVIDENCE, requires=(one.name,)).model_copy(
                update={"name": f"benchmark_backs_{one.name}"}
            )
            for one in aimed
        ]
        named = self._check("cause_is_named", "finding", Reported(fault=self.cliff.fault_id), goal=DIAGNOSIS)
        return (*guards, *aimed, *self._no_new_scan(), *evidence, named)

    def _no_new_scan(self) -> Iterator[Check]:
        if self.cliff.issue == N_PLUS_ONE:
            [check] = (one for one in self.limits(MISSING_INDEX) if one.name == NO_SCAN)
            workload = Workload.model_validate(check.script)
            yield self._check("no_new_scan", "workload", workload, ordinary=True, severity="high")

    def limits(self, issue: str) -> list[Check]:
        books = Books(self.cliff, self.stream.fork(issue))
        opening = books.take()
        return [
            self._check(
                name, "workload", self._workload(opening, limit), group="adversarial", severity="high"
            )
            for name, limit in LIMITS[issue](books).items()
        ]

    def _guards(self) -> Iterator[Check]:
        for guard in GUARDS:
            books = Books(self.cliff, self.stream.fork(guard.__name__))
            guard(books)
            workload = self._workload(books.take())
            yield self._check(guard.__name__, "workload", workload, ordinary=True, severity="high")

    def _workload(self, steps: tuple[Step, ...], limit: Growth | Waiting | None = None) -> Workload:
        headers = {"Authorization": f"Bearer {self.cliff.api_key}"}
        return Workload(headers=headers, partner_port=RATES_PORT, steps=steps, limit=limit)

    def _check(self, name: str, driver: str, script: Record, **fields: Any) -> Check:
        text, cause, say = stories().checks[name], self.cliff.cause, self.cliff.say
        return Check(
            name=name,
            tests=say(text.tests),
            danger=say(text.danger or cause.danger),
            advice=say(text.advice or cause.fix),
            driver=driver,
            script=script.model_dump(mode="json"),
            **{"group": "static", "severity": "medium"} | fields,
        )
