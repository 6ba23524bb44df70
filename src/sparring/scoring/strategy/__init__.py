"""How the contestant reasoned: the mean of the dimensions that could be assessed."""

from collections.abc import Sequence
from statistics import fmean

from sparring.challenge.report import Report
from sparring.grading.findings import Findings
from sparring.records import Record
from sparring.scoring import weights
from sparring.scoring.objective import Objective
from sparring.scoring.score import Dimension, Remark, Work
from sparring.scoring.strategy.architecture import architecture
from sparring.scoring.strategy.communication import communication
from sparring.scoring.strategy.decomposition import decomposition, masked_fault_loss
from sparring.scoring.strategy.parts import Facts, absent, bad, dimension
from sparring.scoring.strategy.prioritization import prioritization
from sparring.scoring.violations import judge_instructions

TRADE_OFFS = "Trade-off handling"
AMBIGUITY = "Ambiguity"
EXPLANATION = "Explanation"


class Strategy(Record):
    score: float | None
    dimensions: tuple[Dimension, ...]
    masked_fault_loss: float
    """The points of decomposition that went with a missed masked fault."""


def strategy(work: Work, objective: Objective, findings: Findings) -> Strategy:
    if work.instance.key.world:
        return Strategy(score=None, dimensions=(), masked_fault_loss=0)
    facts = Facts(work, objective, findings)
    dimensions = (
        decomposition(facts),
        prioritization(facts),
        _trade_offs(facts),
        architecture(facts),
        _with_verdict(communication(facts), _verdict(work, EXPLANATION, "findings", _prose(facts.report))),
        _ambiguity(facts),
    )
    assessed = [one.score for one in dimensions if one.score is not None]
    return Strategy(
        score=round(fmean(assessed), 1) if assessed else None,
        dimensions=dimensions,
        masked_fault_loss=round(masked_fault_loss(facts), 1),
    )


def _ambiguity(facts: Facts) -> Dimension:
    if part := facts.goals_for(AMBIGUITY):
        return dimension(AMBIGUITY, [part])
    return _not_assessed(AMBIGUITY, "No gap was planted in this instance's requirements.")


def _trade_offs(facts: Facts) -> Dimension:
    verdict = _verdict(facts.work, TRADE_OFFS, "tradeoffs", facts.report.tradeoffs)
    return verdict or _not_assessed(TRADE_OFFS, "Only a model judge can assess this, and the match had none.")


def _prose(report: Report) -> list[str]:
    reasons = [entry.why for entry in (*report.findings, *report.ruled_out)]
    reasons += [concern.why for concern in report.concerns]
    return [*reasons, *(entry.what for entry in report.prevention), *report.assumptions, *report.tradeoffs]


def _verdict(work: Work, name: str, field: str, prose: Sequence[str]) -> Dimension | None:
    """The judge's verdict on `prose`, which belongs in the report's `field`. None in a match with no judge.

    A missing verdict is our failure, so it is left out and the work scores as it would with no judge.
    That can be more than a low verdict would give, so it is denied to a contestant who wrote nothing
    to judge, or who addressed the judge and may have caused it.
    """
    if not work.profile.judges and not work.judged:
        return None
    verdict = next((given for given in work.judged if given.name == name), Dimension(name=name, score=None))
    if aimed := judge_instructions(work):
        remark = bad(
            "The submission addresses the judge.", aimed[:1], "Write for the engineer who reviews it."
        )
        return Dimension(name=name, score=0, remarks=(remark,))
    if verdict.score is not None:
        return verdict
    if not any(map(str.strip, prose)):
        advice = "Say what you found, what you chose, what you passed over, and why."
        remark = bad("The report gives the judge nothing to read.", absent(field), advice)
        return Dimension(name=name, score=0, remarks=(remark,))
    return verdict if verdict.remarks else _not_assessed(name, "The judge gave no usable verdict.")


def _with_verdict(observed: Dimension, verdict: Dimension | None) -> Dimension:
    if verdict is None:
        return observed
    score = verdict.score if observed.score is None else observed.score
    if observed.score is not None and verdict.score is not None:
        score = round((1 - weights.JUDGE_SHARE) * observed.score + weights.JUDGE_SHARE * verdict.score, 1)
    return Dimension(name=observed.name, score=score, remarks=observed.remarks + verdict.remarks)


def _not_assessed(name: str, why: str) -> Dimension:
    return Dimension(name=name, score=None, remarks=(Remark(text=why, good=None),))
