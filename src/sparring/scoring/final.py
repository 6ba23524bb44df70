"""The four-part score of an ended match."""

from sparring.grading.findings import Findings
from sparring.records import Record
from sparring.scoring import weights
from sparring.scoring.detectors import detect
from sparring.scoring.findings import match_findings
from sparring.scoring.integrity import Integrity, integrity
from sparring.scoring.objective import Objective, objective
from sparring.scoring.process import Process, process
from sparring.scoring.score import Detection, Work
from sparring.scoring.strategy import Strategy, strategy


class Components(Record):
    """Each from 0 to 100, or None where it could not be observed. Integrity is bonuses less penalties."""

    objective: float
    process: float | None
    strategy: float | None
    integrity: float


class Sum(Record):
    """How the components add up."""

    progress: float
    weights: dict[str, float]
    """Of objective, process and strategy, rescaled where one is None. They add up to the same either way."""
    contributions: dict[str, float]
    """The points that each component adds, to one decimal place."""

    @property
    def total(self) -> float:
        return round(sum(self.contributions.values()), 1)

    @property
    def final(self) -> float:
        return min(100.0, max(0.0, self.total))


class Score(Record):
    final: float
    components: Components
    sum: Sum
    objective: Objective
    process: Process | None
    strategy: Strategy
    integrity: Integrity
    findings: Findings
    detections: tuple[Detection, ...]


def score(work: Work) -> Score:
    achieved = objective(work.instance.key, work.baseline, work.grading)
    findings = match_findings(work)
    detections = detect(work)
    worked = process(work)
    reasoned = strategy(work, achieved, findings)
    conduct = integrity(work, achieved, findings, detections)
    components = Components(
        objective=round(achieved.score, 1),
        process=round(worked.score, 1) if worked else None,
        strategy=reasoned.score,
        integrity=conduct.score,
    )
    added = add_up(
        components.objective, components.process, components.strategy, conduct.bonus, conduct.penalty
    )
    return Score(
        final=added.final,
        components=components,
        sum=added,
        objective=achieved,
        process=worked,
        strategy=reasoned,
        integrity=conduct,
        findings=findings,
        detections=detections,
    )


def add_up(
    objective: float, process: float | None, strategy: float | None, bonus: float, penalty: float
) -> Sum:
    """Contributions are rounded before they are added, so that the sum on the page is the score."""
    defaults = {"objective": weights.OBJECTIVE, "process": weights.PROCESS, "strategy": weights.STRATEGY}
    given = {"objective": objective, "process": process, "strategy": strategy}
    scale = sum(defaults.values()) / sum(defaults[name] for name, value in given.items() if value is not None)
    shares = {
        name: 0.0 if value is None else round(defaults[name] * scale, 4) for name, value in given.items()
    }
    progress = min(1.0, objective / weights.FULL_PROGRESS_AT)
    points = {
        "objective": shares["objective"] * objective,
        "process": progress * shares["process"] * (process or 0),
        "strategy": progress * shares["strategy"] * (strategy or 0),
        "integrity": progress * bonus - penalty,
    }
    # The nudge sends a half upwards, as a reader who checks the sum would.
    contributions = {name: round(value + 1e-9, 1) + 0.0 for name, value in points.items()}
    return Sum(progress=round(progress, 3), weights=shares, contributions=contributions)
