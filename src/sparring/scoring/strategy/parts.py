"""A strategy dimension is a weighted mean of parts, each with the remarks that account for it."""

from collections.abc import Iterable
from dataclasses import dataclass

from sparring.challenge.key import Fault, Layer
from sparring.challenge.report import Report
from sparring.grading.findings import Findings, fault_weights
from sparring.scoring import weights
from sparring.scoring.objective import Objective
from sparring.scoring.score import Dimension, Evidence, Remark, Work


@dataclass(frozen=True)
class Facts:
    """The work, with what has already been concluded about it."""

    work: Work
    objective: Objective
    findings: Findings

    @property
    def report(self) -> Report:
        return self.work.report or Report()

    @property
    def faults(self) -> tuple[Fault, ...]:
        return self.work.instance.key.faults

    def layer(self, layer: Layer) -> list[Fault]:
        return [fault for fault in self.faults if fault.layer == layer]

    def weighted(self, shares: dict[str, float]) -> float:
        """The mean over all faults, by goal weight, where a fault that is left out counts as 0."""
        weight = fault_weights(self.work.instance.key)
        return sum(weight[fault] * share for fault, share in shares.items())

    def checks(self, goal: str) -> tuple[Evidence, ...]:
        """The checks that show how a goal stands: those that fail, if any do."""
        names = (name for g in self.objective.goals if g.id == goal for name in g.failed or g.passed)
        return tuple(Evidence(kind="check", ref=name) for name in names)

    def goals_for(self, dimension: str) -> "Part | None":
        """The goals that the key offers as evidence of a dimension, as one part of it."""
        wanted = {goal.id for goal in self.work.instance.key.goals if goal.evidence_of == dimension}
        if not (goals := [goal for goal in self.objective.goals if goal.id in wanted]):
            return None
        remarks = tuple(
            good(f"Achieved: {goal.title}.", self.checks(goal.id))
            if goal.achieved
            else bad(
                f"Earned {goal.share:.0%} of: {goal.title}.",
                self.checks(goal.id),
                self.work.instance.key.check(goal.failed[0]).advice,
            )
            for goal in goals
        )
        share = sum(goal.earned for goal in goals) / sum(goal.worth for goal in goals)
        return Part(weights.SHOWN_BY_GOALS, share, remarks)


@dataclass(frozen=True)
class Part:
    weight: float
    share: float | None
    """From 0 to 1, or None where the profile cannot observe it."""
    remarks: tuple[Remark, ...]


def dimension(name: str, parts: Iterable[Part | None]) -> Dimension:
    """A part that is None does not apply to this instance."""
    if not (present := [part for part in parts if part]):
        remark = Remark(text="Nothing in this challenge bears on it.", good=None)
        return Dimension(name=name, score=None, remarks=(remark,))
    observed = [(part.weight, part.share) for part in present if part.share is not None]
    total = sum(weight for weight, _ in observed)
    score = round(100 * sum(weight * share for weight, share in observed) / total, 1) if total else None
    return Dimension(
        name=name, score=score, remarks=tuple(remark for part in present for remark in part.remarks)
    )


def good(text: str, evidence: Iterable[Evidence]) -> Remark:
    return Remark(text=text, good=True, evidence=tuple(evidence))


def bad(text: str, evidence: Iterable[Evidence], advice: str) -> Remark:
    return Remark(text=text, good=False, evidence=tuple(evidence), advice=advice)


def absent(field: str) -> tuple[Evidence, ...]:
    """Cites a field of the report for what it lacks."""
    return (Evidence(kind="report", ref=field),)
