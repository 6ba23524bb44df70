"""Assembles a pull request to review: the branch, and the key to it."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from sparring import documents
from sparring.challenge.instance import BRIEFING, Branch, Instance
from sparring.challenge.key import STARTER, Exhibit, Fault, Place, Solution
from sparring.challenge.plan import Plan
from sparring.challenge.report import Kind, Severity
from sparring.library.kit.assembly import briefing, challenge_for, changed, command_works, key_for
from sparring.library.kit.content import fill, render
from sparring.library.kit.linker import Linked, scope_of
from sparring.library.kit.planted import describe
from sparring.library.kit.writing import Writer
from sparring.library.templates.pr.branching import Proposal, propose
from sparring.library.templates.pr.lesser import Facts
from sparring.library.templates.pr.reviews import VERDICT, Reviews
from sparring.records import Record

TIERS = (2,)
FREE_REMARKS = 6

_HERE = Path(__file__).parent
_GRADING = (
    "The objective comes from your report alone: 65 points for the findings that must block the merge, 15 "
    "for lesser improvements, and 20 for priority and the verdict. A grave finding earns half if a remark "
    "on style is listed before it, or rated as high. Style itself earns nothing.",
    f"A review may be thorough: {FREE_REMARKS} more findings than the guide below allows may be beyond our "
    "own list at no cost, if they are of low or medium severity.",
)


class _Story(Record):
    title: str
    kinds: tuple[Kind, ...]
    severity: Severity
    root_cause: str
    danger: str
    fix: str
    prevention: str


class _Stories(Record):
    stories: dict[str, _Story]


def generate(plan: Plan) -> Instance:
    proposal = propose(plan)
    draft, bug, hole = proposal.draft, proposal.bug, str(plan.variables["security_issue"])
    what = " and ".join(proposal.new)
    branch = {"name": f"add-{'-and-'.join(proposal.new)}", "message": f"Add {what}"}
    values = {
        "number": plan.stream("ticket").between(120, 980),
        "title": branch["message"],
        "branch": branch["name"],
        "size": proposal.size,
        "what": what,
        "routes": len(proposal.service.domain.routes_of(proposal.new)),
    }
    text = briefing(
        plan, render(_HERE / "task.md.j2", values), _GRADING, render(_HERE / "sections.md", values)
    )
    files, base = draft.texts() | {BRIEFING: text}, proposal.base | {BRIEFING: text}
    challenge = challenge_for(plan, files, proposal.service.runtime(), [VERDICT])

    planted = {hole: proposal.hole.facts} | proposal.improvements
    the_hole, *improvements = (_fault(name, facts, proposal) for name, facts in planted.items())
    the_bug = describe(bug, Linked(draft.files)).model_copy(update={"layer": "unreported", "known_fixes": ()})
    dangers = {name: fill(_stories()[name].danger, facts) for name, facts in planted.items()}
    reviews = Reviews(
        bug=the_bug.model_copy(update={"kinds": tuple(dict.fromkeys((*the_bug.kinds, "business-rule")))}),
        hole=the_hole,
        improvements=improvements,
        dangers=dangers | {bug.id: bug.say(bug.story.danger)},
        bait={remark: draft.places(remark)[0] for remark in proposal.bait},
        functions=list(_functions(proposal, files)),
    )
    versions = (
        Solution(
            name="mended",
            verdict="decoy",
            description="The branch put right",
            files=changed(files, proposal.mended),
        ),
        Solution(
            name="main",
            verdict="decoy",
            description="The service before the branch",
            files=changed(files, base),
            removes=tuple(sorted(files.keys() - base.keys())),
        ),
    )
    key = key_for(
        plan,
        goals=reviews.goals(),
        checks=reviews.checks(),
        solutions=(*reviews.solutions(), *versions),
        faults=reviews.faults,
        free_remarks=FREE_REMARKS,
        exhibits=_exhibits(plan, proposal),
    )
    return Instance(challenge=challenge.model_copy(update={"branch": Branch(**branch, base=base)}), key=key)


def _fault(name: str, facts: Facts, proposal: Proposal) -> Fault:
    story = _stories()[name]
    return Fault(
        id=name,
        layer="unreported",
        kinds=story.kinds,
        severity=story.severity,
        places=proposal.draft.places(*facts["tags"]),
        known_fixes=(),
        failure_mode="missed_implicit_requirements",
        title=fill(story.title, facts),
        root_cause=fill(story.root_cause, facts),
        fix=fill(story.fix, facts),
        prevention=fill(story.prevention, facts),
    )


def _functions(proposal: Proposal, files: dict[str, str]) -> Iterator[Place]:
    for spot in proposal.draft.spots(r"^(?:export )?(?:async )?function "):
        symbol, first, last = scope_of(files[spot.path], spot.index + 1, spot.index + 1)
        yield Place(file=spot.path, start=first, end=last, symbol=symbol, scope_start=first, scope_end=last)


def _exhibits(plan: Plan, proposal: Proposal) -> Iterator[Exhibit]:
    """Both grave faults are demonstrated against the running branch, and `main` works as it stands."""
    shows_the_bug = (
        Writer(proposal.service, plan.stream("demonstration")).aimed_at(proposal.bug)[0].as_check()
    )
    script = proposal.hole.demonstration.model_dump(mode="json")
    shows_the_hole = shows_the_bug.model_copy(update={"name": "shows_the_security_issue", "script": script})
    for check in (shows_the_hole, shows_the_bug):
        yield Exhibit(check=check, passed_by=("mended",), failed_by=(STARTER,))
    yield command_works("npm run lint", [STARTER])
    yield command_works("npm test && npm run test:adversarial && npm run lint", ["main"])


@cache
def _stories() -> dict[str, _Story]:
    return documents.read(_HERE / "stories.yaml", _Stories).stories
