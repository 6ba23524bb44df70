"""The rules of a mission: diagnose, then repair, with as many tries as it takes."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from sparring.drills.pack import Mission, Repair
from sparring.errors import UsageError


class Option(NamedTuple):
    label: str
    right: bool | None
    """None until it has been tried."""


@dataclass(frozen=True)
class View:
    """All that a learner has earned the sight of. The terminal and the web are given nothing else."""

    title: str
    tag: str
    goal: str
    contract: str
    trace: tuple[tuple[str, str], ...]
    question: str
    diagnoses: tuple[Option, ...]
    why: str | None
    repairs: tuple[Option, ...]
    """Empty until the diagnosis is right, since the repairs would give it away."""
    tried: Repair | None
    """The latest repair to be chosen."""
    hint: str | None
    principle: str | None


@dataclass(frozen=True)
class Play:
    mission: Mission
    diagnoses: tuple[int, ...] = ()
    repairs: tuple[int, ...] = ()
    """Both hold the options that were chosen, in order."""
    hinted: bool = False

    @property
    def diagnosed(self) -> bool:
        return self.mission.diagnosis in self.diagnoses

    @property
    def solved(self) -> bool:
        return any(self.mission.repairs[index].ok for index in self.repairs)

    @property
    def first_tries(self) -> list[bool]:
        """Whether the first diagnosis and the first repair were right, as far as they have been given."""
        diagnosis = [index == self.mission.diagnosis for index in self.diagnoses[:1]]
        return diagnosis + [self.mission.repairs[index].ok for index in self.repairs[:1]]

    def diagnose(self, index: int) -> Self:
        """A move that is made twice, as from a stale page, changes nothing."""
        _check(index, len(self.mission.diagnoses))
        settled = self.diagnosed or index in self.diagnoses
        return self if settled else replace(self, diagnoses=(*self.diagnoses, index))

    def repair(self, index: int) -> Self:
        if not self.diagnosed:
            raise UsageError("Find the diagnosis first.")
        _check(index, len(self.mission.repairs))
        settled = self.solved or index in self.repairs
        return self if settled else replace(self, repairs=(*self.repairs, index))

    def hint(self) -> Self:
        return self if self.solved else replace(self, hinted=True)

    def view(self) -> View:
        mission = self.mission
        return View(
            title=mission.title,
            tag=mission.tag,
            goal=mission.goal,
            contract=mission.contract,
            trace=mission.trace,
            question=mission.question,
            diagnoses=tuple(
                Option(label, index == mission.diagnosis if index in self.diagnoses else None)
                for index, label in enumerate(mission.diagnoses)
            ),
            why=mission.diagnosis_why if self.diagnosed else None,
            repairs=tuple(
                Option(repair.label, repair.ok if index in self.repairs else None)
                for index, repair in enumerate(mission.repairs if self.diagnosed else ())
            ),
            tried=mission.repairs[self.repairs[-1]] if self.repairs else None,
            hint=mission.hint if self.hinted else None,
            principle=mission.principle if self.solved else None,
        )


def call_and_reply(step: str) -> tuple[str, str]:
    """A step such as `book() → { ok: true }` in its two parts. Any other step is all in the first."""
    call, arrow, reply = step.partition(") → ")
    return (f"{call})", reply) if arrow else (step, "")


def _check(index: int, count: int) -> None:
    if index not in range(count):
        raise UsageError("There is no such option.")
