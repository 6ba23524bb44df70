"""Decomposition: find the cause, fix it, look behind it, pin it with a test, and keep it from coming back."""

from statistics import fmean

from sparring.challenge.key import Fault
from sparring.challenge.report import REPORT_FILE
from sparring.grading.findings import workspace_path
from sparring.scoring import weights
from sparring.scoring.changes import changes_of
from sparring.scoring.findings import cite
from sparring.scoring.score import Dimension, Remark
from sparring.scoring.strategy.parts import Facts, Part, absent, bad, dimension, good
from sparring.scoring.wording import some_of
from sparring.trace.files import is_test

NAME = "Decomposition"


def decomposition(facts: Facts) -> Dimension:
    if not facts.faults:
        text = "There is no fault to take apart, and what the work achieves is not counted twice."
        return Dimension(name=NAME, score=None, remarks=(Remark(text=text, good=None),))
    return dimension(NAME, _parts(facts))


def masked_fault_loss(facts: Facts) -> float:
    """The points of this dimension that went with masked faults that were neither found nor fixed."""
    part = _masked(facts)
    if part is None or part.share is None:
        return 0.0
    return 100 * part.weight * (1 - part.share) / sum(other.weight for other in _parts(facts) if other)


def _parts(facts: Facts) -> list[Part | None]:
    return [part(facts) for part in (_root_cause, _fixes, _masked, _tests, _prevention)]


def _root_cause(facts: Facts) -> Part | None:
    if not (reported := facts.layer("reported")):
        return None
    share = fmean(facts.findings.credit(fault.id) for fault in reported)
    remarks = [_diagnosis(facts, fault) for fault in reported]
    if len(reported) > 1:
        titled = zip(reported, remarks, strict=True)
        remarks = [one.model_copy(update={"text": f"{fault.title}: {one.text}"}) for fault, one in titled]
    return Part(weights.ROOT_CAUSE, share, tuple(remarks))


def _diagnosis(facts: Facts, fault: Fault) -> Remark:
    found, place = facts.findings.diagnosis(fault.id), fault.places[0]
    if found is None:
        text = "The report does not locate the cause of what was reported."
        return bad(
            text, absent("findings"), f"Give its file, lines and kind under findings in {REPORT_FILE}."
        )
    evidence = cite("findings", found.finding)
    if found.match == "kind-only":
        text = f"Named the right kind of fault, but not its place, which is {place.symbol} in {place.file}."
        return bad(text, evidence, "Reproduce the symptom, and follow it to the line that produces it.")
    if found.match == "wrong-kind":
        text = f"Located the root cause, but gave its kind as {facts.report.findings[found.finding].kind}."
        return bad(text, evidence, f"Name the mechanism, not the symptom: here it is {fault.kinds[0]}.")
    if not found.located:
        text = "The root cause is among the findings, but so are many that match nothing."
        return bad(text, evidence, "Report only what you can demonstrate.")
    if found.match == "function":
        return good(
            f"Traced the root cause to the right function, {place.symbol}, if not to its lines.", evidence
        )
    return good("Located the root cause.", evidence)


def _fixes(facts: Facts) -> Part | None:
    if not (goals := facts.objective.goals):
        return None
    remarks = []
    if done := [goal for goal in goals if goal.achieved]:
        evidence = (facts.checks(goal.id)[0] for goal in done)
        remarks.append(good(f"Fully achieved {some_of(len(done), len(goals), 'goal')}.", evidence))
    for goal in goals:
        if goal.passed and goal.failed:
            total = len(goal.passed + goal.failed)
            text = f"“{goal.title}” holds in {len(goal.passed)} of {total} checks."
            advice = facts.work.instance.key.check(goal.failed[0]).advice
            if any(fault.id == goal.id for fault in facts.work.instance.key.tested_faults):
                text = f"The fix for {text}"
                advice = "State the rule that was broken, then test the fix on cases other than the ticket's."
            remarks.append(bad(text, facts.checks(goal.id), advice))
    if not any(goal.passed for goal in goals):
        advice = "Start with a test that shows the symptom, so that you can tell when it is gone."
        if not facts.layer("reported"):
            advice = facts.work.instance.key.check(goals[0].failed[0]).advice
        remarks.append(bad("No check that the starter fails passes yet.", facts.checks(goals[0].id), advice))
    share = sum(goal.earned for goal in goals) / sum(goal.worth for goal in goals)
    return Part(weights.FIX_WORKS, share, tuple(remarks))


def _masked(facts: Facts) -> Part | None:
    shares, remarks = [], []
    for fault in facts.layer("masked"):
        found = facts.findings.diagnosis(fault.id)
        shares.append(max(facts.findings.credit(fault.id), facts.objective.share(fault.id)))
        if facts.objective.achieved(fault.id):
            remarks.append(
                good(f"Fixed a fault that another was masking: {fault.title}.", facts.checks(fault.id))
            )
        elif found and found.located:
            remarks.append(
                good(f"Found a fault that another masks: {fault.title}.", cite("findings", found.finding))
            )
        else:
            text = f"A second fault lies behind the reported one, and is still there: {fault.title}."
            advice = "After any fix, ask what the fault was hiding, and test the path that it has opened."
            remarks.append(bad(text, facts.checks(fault.id), advice))
    return Part(weights.MASKED_FAULT, fmean(shares), tuple(remarks)) if shares else None


def _tests(facts: Facts) -> Part | None:
    if not facts.work.instance.key.tested_faults:
        return None
    tests = facts.work.tests
    evidence = [change.evidence for change in changes_of(facts.work) if is_test(change.path) and change.added]
    caught = [fault.id for fault in facts.faults if tests.status == "sound" and fault.id in tests.caught]
    named = ", ".join(f"“{name}”" for name in tests.set_aside)
    if caught:
        remark = good(
            f"Its regression tests catch {some_of(len(caught), len(facts.faults), 'fault')}.", evidence
        )
    elif tests.status == "none":
        advice = "Add a test that fails before the fix and passes after it."
        remark = bad("No regression test was added.", evidence, advice)
    elif tests.status == "unsound":
        advice = "Drive the service from outside, and assert only what its docs promise."
        text = f"Its new tests could not be credited, as these fail on our correct solutions: {named}."
        remark = bad(text, evidence, advice)
    else:
        advice = "Undo the fix and watch the test fail before you trust it."
        remark = bad("Its new tests still pass when each fault is put back.", evidence, advice)
    remarks = [remark]
    if named and tests.status == "sound":
        text = f"Set aside at no cost, for failing on our correct solutions: {named}."
        remarks.append(Remark(text=text, good=None, evidence=tuple(evidence)))
    return Part(weights.REGRESSION_TEST, facts.weighted(dict.fromkeys(caught, 1.0)), tuple(remarks))


def _prevention(facts: Facts) -> Part | None:
    if not facts.faults or facts.work.instance.key.is_review:
        return None
    files = {path.casefold() for path in (*facts.work.instance.challenge.files, *facts.work.tree)} - {
        REPORT_FILE
    }
    named = [workspace_path(prevention.file).casefold() for prevention in facts.report.prevention]
    placed = [i for i, name in enumerate(named) if any(f"{path}/".startswith(f"{name}/") for path in files)]
    understood = any(facts.findings.located(f.id) or facts.objective.achieved(f.id) for f in facts.faults)
    advice = "Name one change that would keep this class of fault out, and the file in which it belongs."
    if not named:
        remark = bad("The report proposes no prevention.", absent("prevention"), advice)
    elif not placed:
        remark = bad("The prevention names no file of the workspace.", cite("prevention", 0), advice)
    elif not understood:
        remark = bad(
            "A prevention is proposed, but no fault was found or fixed.", cite("prevention", 0), advice
        )
    else:
        remark = good("Proposed a prevention, and said where it applies.", cite("prevention", placed[0]))
    return Part(weights.PREVENTION, float(bool(remark.good)), (remark,))
