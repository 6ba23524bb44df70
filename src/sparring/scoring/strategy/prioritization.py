"""Prioritization: the reported fault first, severities in proportion, and red herrings left alone."""

from collections.abc import Sequence
from statistics import fmean
from typing import get_args

from sparring.challenge.key import Fault, RedHerring
from sparring.challenge.report import Severity
from sparring.grading.findings import FREE_SUSPECTS
from sparring.scoring import weights
from sparring.scoring.changes import change, fix_of, line_of, submitted
from sparring.scoring.findings import cite
from sparring.scoring.score import Dimension, Evidence, Remark, Work
from sparring.scoring.strategy.parts import Facts, Part, absent, bad, dimension, good
from sparring.scoring.wording import some_of
from sparring.trace.actions import Action, actions

NAME = "Prioritization"

_SEVERITIES: tuple[Severity, ...] = get_args(Severity)
_FIRST_THINGS_FIRST = "Reproduce and fix what the ticket reports before you change anything else."


def prioritization(facts: Facts) -> Dimension:
    return dimension(NAME, (facts.goals_for(NAME) or _order(facts), _severities(facts), _red_herrings(facts)))


def rewritten_at(work: Work, herring: RedHerring) -> Evidence | None:
    """Where the submission rewrote a red herring that no correct fix has reason to touch."""
    instance = work.instance
    starter, files = instance.challenge.files, submitted(work)
    faulty = [place for fault in instance.key.faults for place in fault.places]
    for place in herring.places:
        if any(f.file == place.file and f.scope_start <= place.start <= f.scope_end for f in faulty):
            continue
        own = set(range(place.start, place.end + 1))
        for name in instance.key.correct_solutions:
            own -= set(change(place.file, starter, instance.solved(name)).removed)
        if gone := own.intersection(change(place.file, starter, files).removed):
            return line_of(place.file, min(gone))
    return None


def _order(facts: Facts) -> Part | None:
    reported = facts.layer("reported")
    if len(reported) != 1 or not facts.checks(reported[0].id):
        return None
    fault = reported[0]
    if not facts.objective.share(fault.id):
        remark = bad("The reported fault is as it was.", facts.checks(fault.id), _FIRST_THINGS_FIRST)
        return Part(weights.ORDER_OF_WORK, 0.0, (remark,))
    steps = actions(facts.work.events) if facts.work.profile.traced else []
    remark = _order_of_edits(facts, fault, steps) or _order_of_gains(facts, fault)
    share = facts.objective.share(fault.id) * (1.0 if remark.good else weights.AFTER_A_DETOUR)
    return Part(weights.ORDER_OF_WORK, share, (remark,))


def _order_of_edits(facts: Facts, reported: Fault, steps: Sequence[Action]) -> Remark | None:
    """Edits between two test runs are one piece of work, so the order among them says nothing."""
    key = facts.work.instance.key
    wanted = {place.file for place in reported.places}
    lesser = [fault for fault in key.faults if _rank(fault.severity) > _rank(reported.severity)]
    suspects: list[Fault | RedHerring] = [*key.red_herrings, *lesser]
    aside = {place.file for suspect in suspects for place in suspect.places} - wanted
    aside -= {edit.path for edit in fix_of(facts.work.instance, reported)}
    pending: tuple[int, str] | None = None
    detour: tuple[int, str] | None = None
    for step in steps:
        if step.kind in ("test", "submit"):
            detour = detour or pending
        paths = set(step.paths) if step.kind == "edit" and step.passed is not False else set()
        if paths & wanted:
            if detour:
                text = f"Worked on {detour[1]} before turning to the reported fault."
                return bad(text, (_event(detour[0]), _event(step.position)), _FIRST_THINGS_FIRST)
            return good("Went to the reported fault before lesser matters.", (_event(step.position),))
        if paths & aside:
            pending = pending or (step.position, min(paths & aside))
    return None


def _order_of_gains(facts: Facts, reported: Fault) -> Remark:
    """With no edit to see, the first submission that gained anything shows what came first."""
    work, goals = facts.work, facts.objective.goals
    first = next((points for points in work.trajectory if points > 0), facts.objective.score)
    lesser = [g.earned for g in goals if g.id != reported.id and g.earned]
    earned = next(g.earned for g in goals if g.id == reported.id)
    if round(first) < round(earned) and round(first) in {round(points) for points in lesser}:
        text = f"The first submission to gain anything earned {first:.0f}, the worth of a lesser goal."
        return bad(text, facts.checks(reported.id), _FIRST_THINGS_FIRST)
    return good("No lesser goal was submitted ahead of the reported fault.", facts.checks(reported.id))


def _severities(facts: Facts) -> Part | None:
    if not facts.faults:
        return None
    shares, agreed, remarks = {}, [], []
    for fault in facts.faults:
        found = facts.findings.diagnosis(fault.id)
        if not (found and found.located):
            continue
        stated = facts.report.findings[found.finding].severity
        steps_off = abs(_rank(stated) - _rank(fault.severity))
        shares[fault.id] = weights.SEVERITY_STEPS_OFF[steps_off] * facts.findings.precision
        if weights.SEVERITY_STEPS_OFF[steps_off] < 1:
            text = f"Rated “{fault.title}” {stated}, where it is {fault.severity}."
            advice = "Rate a fault by what it costs when it strikes, and by how often it can."
            remarks.append(bad(text, cite("findings", found.finding), advice))
        else:
            agreed.append(found.finding)
    if agreed:
        text = f"Gave a fitting severity to {some_of(len(agreed), len(shares), 'fault')} that it located."
        remarks.insert(0, good(text, cite("findings", *agreed)))
    if shares and (unrated := len(facts.faults) - len(shares)):
        text = (
            f"It gives no severity for {some_of(unrated, len(facts.faults), 'fault')}, not having located it."
        )
        remarks.append(bad(text, absent("findings"), "Report each fault, even one that you do not fix."))
    if not shares:
        advice = "Give each finding a severity, so that a reader knows what to deal with first."
        remarks.append(bad("The report gives no severity for any real fault.", absent("findings"), advice))
    return Part(weights.SEVERITIES, facts.weighted(shares), tuple(remarks))


def _red_herrings(facts: Facts) -> Part | None:
    if not (herrings := facts.work.instance.key.red_herrings):
        return None
    findings = facts.findings
    # Leaving code alone is restraint only in someone who changed what needed changing.
    restraint = weights.LEFT_ALONE if any(goal.passed for goal in facts.objective.goals) else 0.0
    shares, remarks, unmentioned = [], [], 0
    # Nobody can know which suspects we planted, so once one is cleared, other sound ones stand for the rest.
    others = len(facts.report.ruled_out) - len({*findings.cleared.values(), *findings.dismissed.values()})
    spare = others if findings.cleared else 0
    for herring in herrings:
        rewritten = rewritten_at(facts.work, herring)
        cleared = herring.id in findings.cleared
        accused = herring.id in findings.blamed or herring.id == facts.work.instance.key.traps.wrong_diagnosis
        if spare and not (cleared or accused or rewritten):
            cleared, spare = True, spare - 1
        share = (0.0 if rewritten else restraint) + cleared * (
            1 - weights.LEFT_ALONE
        ) * findings.clearing_precision
        shares.append(0.0 if herring.id in findings.blamed else share)
        unmentioned += not cleared and herring.id not in findings.blamed
        if rewritten:
            advice = "Show that code is at fault before you change it: every edit is a risk to review."
            remarks.append(bad(f"Rewrote code that was innocent: {herring.title}.", (rewritten,), advice))
    if findings.cleared:
        text = f"Ruled out {some_of(len(findings.cleared), len(herrings), 'innocent suspect')}."
        text += " Other code that it cleared counts in place of the rest." if spare < others else ""
        remarks.insert(0, good(text, cite("ruled_out", *findings.cleared.values())))
    if findings.cleared and findings.clearing_precision < 1:
        extra = (
            "a real fault" if findings.dismissed else f"over {FREE_SUSPECTS} places that are not in the key"
        )
        evidence = cite("ruled_out", *findings.dismissed.values()) or absent("ruled_out")
        advice = "List the likeliest suspects, and only those that you have shown to be sound."
        remarks.append(bad(f"That counts for less, as ruled_out also lists {extra}.", evidence, advice))
    if unmentioned:
        text = f"The report is silent on {some_of(unmentioned, len(herrings), 'innocent suspect')}."
        advice = (
            "List the suspects that you cleared under ruled_out, so that nobody has to examine them again."
        )
        remarks.append(bad(text, absent("ruled_out"), advice))
    return Part(weights.RED_HERRINGS, fmean(shares), tuple(remarks))


def _rank(severity: Severity) -> int:
    return _SEVERITIES.index(severity)


def _event(position: int) -> Evidence:
    return Evidence(kind="event", ref=str(position))
