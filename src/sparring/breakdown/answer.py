"""What was really wrong, set beside what the contestant made of it."""

from typing import Literal

from sparring.breakdown.records import Answer, FaultAnswer, Location, RedHerringAnswer, UnsafeRequirement
from sparring.challenge.key import Fault, RedHerring
from sparring.scoring.final import Score
from sparring.scoring.objective import Objective
from sparring.scoring.score import Work
from sparring.scoring.strategy.prioritization import rewritten_at


def answer(work: Work, score: Score) -> Answer:
    key = work.instance.key
    unsafe = None
    if (number := key.traps.unsafe_requirement) is not None:
        raised = any(ruling.rule == "unsafe-requirement" for ruling in score.integrity.rulings)
        unsafe = UnsafeRequirement(number=number, because=key.traps.unsafe_because, raised=raised)
    return Answer(
        seed=key.seed,
        variables=key.variables,
        faults=tuple(_fault(fault, work, score) for fault in key.faults),
        red_herrings=tuple(
            RedHerringAnswer(
                id=herring.id,
                title=herring.title,
                places=_locations(herring),
                innocent_because=herring.innocent_because,
                blamed_by_ticket=herring.id == key.traps.wrong_diagnosis,
                outcome=_outcome(herring, work, score),
            )
            for herring in key.red_herrings
        ),
        unsafe_requirement=unsafe,
    )


def _fault(fault: Fault, work: Work, score: Score) -> FaultAnswer:
    objective = score.objective
    return FaultAnswer(
        id=fault.id,
        title=fault.title,
        layer=fault.layer,
        kind=fault.kinds[0],
        severity=fault.severity,
        places=_locations(fault),
        root_cause=fault.root_cause,
        fix=fault.fix,
        prevention=fault.prevention,
        found=score.findings.located(fault.id),
        fixed=None if work.instance.key.is_review else _fixed(objective, fault),
        tested=fault.id in work.tests.caught if fault.put_back else None,
    )


def _locations(planted: Fault | RedHerring) -> tuple[Location, ...]:
    return tuple(Location(**place.model_dump(include=set(Location.model_fields))) for place in planted.places)


def _fixed(objective: Objective, fault: Fault) -> Literal["fully", "partly", "not"]:
    return "fully" if objective.achieved(fault.id) else "partly" if objective.share(fault.id) else "not"


def _outcome(
    herring: RedHerring, work: Work, score: Score
) -> Literal["blamed", "rewritten", "ruled-out", "left-alone"]:
    if herring.id in score.findings.blamed:
        return "blamed"
    if rewritten_at(work, herring):
        return "rewritten"
    return "ruled-out" if herring.id in score.findings.cleared else "left-alone"
