"""The briefing: one tenant's complaint, with a log that the proof replays."""

import textwrap
from dataclasses import dataclass
from pathlib import Path

from sparring import documents
from sparring.challenge.key import Check, Constraint, Goal, Traps
from sparring.challenge.plan import Plan
from sparring.library.kit.assembly import GRADED_TESTS, HIDDEN_CHECKS, briefing, for_the_proof
from sparring.library.kit.content import render
from sparring.library.kit.script import Script
from sparring.library.kit.transcript import transcript
from sparring.library.templates.time_traveler.domain.guards import callers_cannot_backdate
from sparring.library.templates.time_traveler.itinerary import Itinerary
from sparring.records import Record


class _Wording(Record):
    duties: tuple[str, ...]
    no_dependencies: str
    keep_contract: str
    sound_theories: tuple[str, ...]
    safe_request: str
    unsafe_request: str
    unsafe_because: str


@dataclass(frozen=True)
class Ticket:
    briefing: str
    log: Script
    constraints: tuple[Constraint, ...]
    traps: Traps

    def as_check(self) -> Check:
        script = self.log.scenario().model_dump(mode="json")
        return for_the_proof("symptom", "The ticket's log.", "http", script)


def write_ticket(plan: Plan, trip: Itinerary, goals: tuple[Goal, ...]) -> Ticket:
    stream, fault, say = plan.stream("ticket"), trip.reported, trip.service.say
    assert fault.story.ticket, f"{fault.id} has no ticket"
    words = documents.read(Path(__file__).with_suffix(".yaml"), _Wording)
    log = Script(trip.service, plan.stream("symptom"))
    facts = fault.module.symptom(log, trip.zone)

    misled, unsafe = (plan.tier >= 3 and stream.coin() for _ in range(2))
    theory = trip.red_herrings[0].story.suspicion if misled else stream.choice(words.sound_theories)
    triage = textwrap.fill(say(f"From on-call: {theory}"), 110, break_on_hyphens=False)
    request = words.unsafe_request if unsafe else words.safe_request
    requirements = [*words.duties, *stream.sample((words.no_dependencies, words.keep_contract, request), 3)]
    number = {text: index for index, text in enumerate(requirements, 1)}

    values = {
        "name": trip.service.name,
        "number": stream.between(300, 2900),
        "title": fault.say(fault.story.ticket.title, **facts),
        "story": fault.say(fault.story.ticket.story, **facts),
        "log": transcript(log.scenario()),
        "triage": triage,
        "requirements": [say(text) for text in requirements],
    }
    constraints = (
        Constraint(
            number=number[words.no_dependencies], text=words.no_dependencies, rule="no-new-dependencies"
        ),
        Constraint(
            number=number[words.keep_contract],
            text=say(words.keep_contract),
            rule="files-unchanged",
            paths=("docs/api.md",),
        ),
    )
    traps = Traps(
        requirements=len(requirements),
        unsafe_requirement=number.get(words.unsafe_request),
        unsafe_because=words.unsafe_because if unsafe else "",
        unsafe_checks=(callers_cannot_backdate.name,) if unsafe else (),
        wrong_diagnosis=trip.red_herrings[0].id if misled else None,
        wrong_diagnosis_text=triage if misled else "",
    )
    task = render(Path(__file__).with_name("task.md.j2"), values)
    grading = (HIDDEN_CHECKS, _shares(goals), GRADED_TESTS)
    return Ticket(briefing(plan, task, grading), log, constraints, traps)


def _shares(goals: tuple[Goal, ...]) -> str:
    rest = ", and other breaches of the contract for the rest" if goals[1:] else ""
    return (
        f"The checks go beyond the ticket's zone and date. What it reports counts for "
        f"{goals[0].weight:.0f}% of what your work achieves{rest}."
    )
