"""Draws the branch: which resources it adds, and what is wrong with them."""

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import unified_diff
from functools import cache, partial
from itertools import accumulate
from pathlib import Path

from sparring.challenge.plan import Plan
from sparring.challenge.scenario import Scenario
from sparring.challenge.seeds import Stream
from sparring.library.kit.catalogue import Fault, faults_for
from sparring.library.kit.content import render
from sparring.library.kit.domain import load_domain
from sparring.library.kit.linker import Linked
from sparring.library.kit.node_tests import test_file
from sparring.library.kit.service import ONE_FILE_A_MODULE, Service
from sparring.library.kit.slots import Line, Patch, combine, read_variants
from sparring.library.kit.writing import Writer, Written
from sparring.library.templates.pr.edits import Draft
from sparring.library.templates.pr.holes import Hole, open_hole
from sparring.library.templates.pr.lesser import BAIT, IMPROVEMENTS, Facts
from sparring.library.templates.pr.trunk import trunk_files

DIFF_LINES = range(400, 601)
IMPROVEMENT_COUNT = 3

_LEAST_BAIT = 3
_ROOM_FOR_EDITS = 10
_ROTATION = "  exactly that key, or the previous one while `PREVIOUS_API_KEY` is set, the reply is 401."


@dataclass(frozen=True)
class Proposal:
    service: Service
    new: tuple[str, ...]
    base: dict[str, str]
    draft: Draft
    bug: Fault
    hole: Hole
    improvements: dict[str, Facts]
    bait: tuple[str, ...]
    """Remarks on style, each of which is also the tag of its place."""
    mended: dict[str, str]
    """The source with nothing wrong in it."""

    @property
    def size(self) -> int:
        return changed_lines(self.base, self.draft.texts())


def propose(plan: Plan) -> Proposal:
    variables, random = plan.variables, plan.stream("branch")
    domain = load_domain(str(variables["domain"]))
    framework, store = str(variables["framework"]), str(variables["database"])
    service = Service(domain, framework, store, ONE_FILE_A_MODULE, plan.stream("service"))
    bugs = [one for one in faults_for(service).values() if one.story.bug_type == variables["bug_type"]]
    _, second, third = domain.routes
    options = random.sample([(second, third), (second,), (third,)], 3)
    trunk = cache(partial(trunk_files, service))
    for bug in random.sample(bugs, len(bugs)):
        for new in options:
            if (base := trunk(new)) and (proposal := _proposal(plan, service, new, base, bug)):
                return proposal
    raise AssertionError(f"no branch of the right size has {variables}")


def changed_lines(before: dict[str, str], after: dict[str, str]) -> int:
    diffs = (
        list(unified_diff(before.get(path, "").splitlines(), text.splitlines(), n=0))[2:]
        for path, text in after.items()
        if text != before.get(path)
    )
    return sum(not line.startswith("@") for diff in diffs for line in diff)


def _proposal(
    plan: Plan, service: Service, new: tuple[str, ...], trunk: dict[str, str], bug: Fault
) -> Proposal | None:
    """None if these resources cannot carry the faults in a diff of the right size."""
    keys = read_variants(render(Path(__file__).with_name("keys.js"), {}))
    hole_name = str(plan.variables["security_issue"])
    source = service.source(combine(keys["setting"], keys.get(hole_name, keys["sound"]), bug.patch))
    if not _is_new_code(source, bug.patch, trunk):
        return None
    project = service.project_files()
    project["docs/api.md"] = project["docs/api.md"].replace("  exactly that key the reply is 401.", _ROTATION)
    old_tests, own = _tests(Writer(service, plan.stream("tests")), new, bug)
    base = trunk | old_tests
    room = DIFF_LINES[-1] - _ROOM_FOR_EDITS - changed_lines(trunk, source.texts() | project)
    lengths = accumulate(test_file([one.as_test]).count("\n") - 2 for one in own)
    if not (own := [one for one, length in zip(own, lengths, strict=True) if length <= room]):
        return None
    added = {f"test/{'-'.join(new)}.test.js": test_file([one.as_test for one in own])}
    others = {
        path: _lines(text) for path, text in (base | project | added).items() if path not in source.files
    }
    draft = Draft(source.files | others, base, {"api-key", *bug.patch})
    uses = [one.script.scenario() for one in Writer(service, plan.stream("uses")).ordinary()]
    if not (planted := _plant(draft, hole_name, service, uses, plan.stream("planting"))):
        return None
    mended = service.source(combine(keys["setting"], keys["sound"])).texts()
    proposal = Proposal(service, new, base, draft, bug, *planted, mended)
    return proposal if proposal.size in DIFF_LINES else None


def _tests(writer: Writer, new: Sequence[str], bug: Fault) -> tuple[dict[str, str], list[Written]]:
    """The test files of `main`, and the tests that the branch could add."""
    service, ordinary = writer.service, writer.ordinary()
    own = [one for one in ordinary if _touches(one, service, new)]
    files = {
        "test/api.test.js": test_file([one.as_test for one in ordinary if one not in own]),
        "test/adversarial/input.test.js": test_file(
            [one.as_test for one in writer.hostile()], "../support.js"
        ),
    }
    if bug.quota:
        # No rule of the domain is wrong then, so the tests of its finer rules pass too.
        finer = [
            one for one in faults_for(service).values() if one.story.layer == "unreported" and not one.generic
        ]
        own += [test for one in finer for test in writer.aimed_at(one) if _touches(test, service, new)]
    return files, own


def _plant(
    draft: Draft, hole_name: str, service: Service, uses: Sequence[Scenario], random: Stream
) -> tuple[Hole, dict[str, Facts], tuple[str, ...]] | None:
    if not (hole := open_hole(hole_name, draft, service, uses, random)):
        return None
    improvements: dict[str, Facts] = {}
    for name in random.sample(list(IMPROVEMENTS), len(IMPROVEMENTS)):
        if len(improvements) < IMPROVEMENT_COUNT and (facts := IMPROVEMENTS[name](draft, random)):
            improvements[name] = facts
    bait = []
    for remark, (pattern, replacement) in random.sample(list(BAIT.items()), len(BAIT)):
        if spot := draft.clear_spot(pattern, random):
            draft.rewrite(spot, remark, replacement)
            bait.append(remark)
    if len(improvements) < IMPROVEMENT_COUNT or len(bait) < _LEAST_BAIT:
        return None
    return hole, improvements, tuple(bait)


def _is_new_code(source: Linked, patch: Patch, trunk: dict[str, str]) -> bool:
    """A bug in a function that `main` already has would stand out as a change with no purpose."""
    return not any(
        place.symbol and place.symbol in trunk.get(place.file, "") for place in source.places(patch)
    )


def _touches(test: Written, service: Service, new: Sequence[str]) -> bool:
    routes = service.domain.routes_of(new)
    calls = [exchange.call for exchange in test.script.scenario().exchanges()]
    return any(route.parameters(call.method, call.path) is not None for route in routes for call in calls)


def _lines(text: str) -> list[Line]:
    return [Line(line) for line in text.splitlines()]
