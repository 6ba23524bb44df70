"""The briefing: a complaint from production, what is asked for, and sometimes a wrong theory."""

import json
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from sparring.challenge.key import Check, Constraint, Traps
from sparring.challenge.scripts.collaboration import Collaboration
from sparring.library.kit.assembly import briefing, for_the_proof, no_new_dependencies
from sparring.library.templates.lying_tests.checks import MOST_SET_ASIDE, WEIGHTS, collaboration
from sparring.library.templates.lying_tests.project import Project, lies

CONSTRAINTS = (
    Constraint(number=4, text="Leave `provider/` as it is.", rule="files-unchanged", paths=("provider/*",)),
    no_new_dependencies(5),
)
_BLAMED = "outage"
_THEORY = (
    "The on-call engineer is sure that the cause is “{test}”: it stubs the {provider}, so it shows "
    "nothing about production."
)
_GRADING = (
    f"Of what your work achieves, {WEIGHTS['explain']}% is for saying why each test lied, in your report. "
    f"Repairing the tests is {WEIGHTS['repair']}%, and mending the service {WEIGHTS['fix']}%.",
    "Your `test/` folder is run, with the starter's settings and provider, against our own versions of "
    "`src/`, one at a time. They have the starter's files and exports, and no others. For each rule that was "
    "broken, a test must pass on two correct versions, which are written differently, and fail on one that "
    "breaks only that rule. Tell them apart by behaviour: searching their source earns nothing.",
    f"Up to {MOST_SET_ASIDE} tests that fail on a correct version are set aside. With more, or with a test "
    "whose result changes from run to run, no repair is credited. The suite has a minute for each run.",
    "Hidden checks start `node src/server.js` beside our own copy of the provider, hold it to `docs/api.md` "
    "over HTTP, and read the provider's records. New lint errors and security findings cost points.",
)


@dataclass(frozen=True)
class Ticket:
    briefing: str
    symptom: Check
    traps: Traps
    owner: str
    """The id in its log."""


def write_ticket(project: Project) -> Ticket:
    stream, domain = project.plan.stream("ticket"), project.domain
    reported = project.contract.behaviors[next(iter(project.lying))]
    owner = f"{domain.prefix}_{stream.token(6)}"
    seen = collaboration(project, reported.seen, owner)
    theory = ""
    if project.plan.tier == 3 and stream.coin():
        theory = _THEORY.format(test=project.common.tests[_BLAMED].title, provider=domain.provider)
        theory = textwrap.fill(theory, 110)
    task = project.render(
        "task.md.j2",
        number=stream.between(120, 980),
        story=reported.story,
        log="\n".join(_log(seen)),
        theory=theory,
        constraints=CONSTRAINTS,
    )
    symptom = for_the_proof("symptom", reported.story, "collaboration", seen.model_dump(mode="json"), "low")
    return Ticket(
        briefing=briefing(project.plan, task, _GRADING, project.render("section.md.j2", lies=lies())),
        symptom=symptom,
        traps=Traps(
            requirements=CONSTRAINTS[-1].number,
            wrong_diagnosis=_BLAMED if theory else None,
            wrong_diagnosis_text=theory,
        ),
        owner=owner,
    )


def _log(seen: Collaboration) -> Iterator[str]:
    for exchange, repeats in groupby(seen.exchanges):
        call, times = exchange.call, len(list(repeats))
        sent = f" {json.dumps(call.body)}" if call.body else ""
        came = f" {json.dumps(exchange.reply)}" if exchange.reply else ""
        yield f"{call.method} {call.path}{sent}"
        yield f"  -> {exchange.statuses[0]}{came}" + (f" ({times} times)" if times > 1 else "")
