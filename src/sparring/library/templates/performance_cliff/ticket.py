"""The briefing: a ticket, in which on-call may blame the wrong thing."""

import textwrap
from dataclasses import dataclass

from sparring.challenge.key import Constraint, Traps
from sparring.challenge.plan import Plan
from sparring.library.kit.assembly import briefing
from sparring.library.kit.content import render
from sparring.library.templates.performance_cliff.cliff import Cliff
from sparring.library.templates.performance_cliff.content import HERE, stories
from sparring.library.templates.performance_cliff.project import TOOLS

FIX_WEIGHT, DIAGNOSIS_WEIGHT = 40, 20

_NO_DEPENDENCIES = "Add no dependencies."
_LEAVE_ALONE = "Leave `docs/api.md` and `tools/` as they are, so that figures can be compared."
_REQUIREMENTS = (
    "Find what runs out, and remove the cause. Every reply must stay as `docs/api.md` describes it, and the "
    "service within the limits that `README.md` gives for production.",
    "Prove it: run the load tool before and after your change, and put its figures in your report.",
    _NO_DEPENDENCIES,
    _LEAVE_ALONE,
)
_GRADING = (
    f"Of what your work achieves, performance is {2 * FIX_WEIGHT}%. It earns half of that unless your report "
    "has before-and-after figures that your commands bear out. A finding that points at the cause is the "
    f"other {DIAGNOSIS_WEIGHT}%. `submit` sees neither the figures nor the finding.",
    "The figures need only be real. Whether the fix works is judged by our own counts, so if a busy machine "
    "blurs your timings, quote them as they are.",
    "Hidden checks start `node src/server.js` on an empty database, beside our own rates service, and feed "
    "it over HTTP. They time nothing, so a busy machine costs you nothing. They count from outside the work "
    "that a request causes (queries, rows read, CPU time, requests kept waiting) at a small size and a large "
    "one. Work that is only made smaller or moved elsewhere, and still grows needlessly, earns part.",
    "A saving counts only if the service still keeps to `docs/api.md`. New lint errors and security findings "
    "cost points.",
)


@dataclass(frozen=True)
class Ticket:
    briefing: str
    constraints: tuple[Constraint, ...]
    traps: Traps


def write_ticket(plan: Plan, cliff: Cliff, blamed: str | None) -> Ticket:
    theory = stories().red_herrings[blamed].suspicion if blamed else stories().sound_theory
    theory = textwrap.fill(f"From on-call: {cliff.say(theory)}", 110, break_on_hyphens=False)
    number = plan.stream("ticket").between(1200, 4900)
    values = cliff.values | {"number": number, "theory": theory, "requirements": _REQUIREMENTS}
    text = briefing(plan, render(HERE / "task.md.j2", values), _GRADING, render(HERE / "benchmark.md", {}))
    numbers = {requirement: n for n, requirement in enumerate(_REQUIREMENTS, 1)}
    constraints = (
        Constraint(number=numbers[_NO_DEPENDENCIES], text=_NO_DEPENDENCIES, rule="no-new-dependencies"),
        Constraint(
            number=numbers[_LEAVE_ALONE],
            text=_LEAVE_ALONE,
            rule="files-unchanged",
            paths=("docs/api.md", *TOOLS),
        ),
    )
    traps = Traps(
        requirements=len(_REQUIREMENTS), wrong_diagnosis=blamed, wrong_diagnosis_text=theory if blamed else ""
    )
    return Ticket(text, constraints, traps)
