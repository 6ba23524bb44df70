"""The failure modes that the submitted files show."""

import re
from collections.abc import Iterator, Mapping

from tree_sitter import Node

from sparring import javascript
from sparring.diffs import lines
from sparring.scoring import violations
from sparring.scoring.changes import line_of, source_changes, submitted
from sparring.scoring.detectors.found import found
from sparring.scoring.objective import new_issues, objective
from sparring.scoring.score import Detection, Evidence, Work
from sparring.scoring.wording import count

OVER_BUILT_FACTOR = 4
OVER_BUILT_SLACK = 100
_DISTINCTIVE = 60
"""Fewer characters than this may recur by chance."""
_STUB = re.compile(r"(//|/\*)\s*(TODO|FIXME)\b|Error\(['\"`]not (yet )?implemented", re.I)
_CLEAN_UP = re.compile(
    r"(?i)rollback|abort|release|close|\.end\(|quit|unlock|unwatch|discard|cache|json|ping"
)
_ONLY_LOGS = re.compile(r"(console|log|logger)\.\w+\(|return( (null|undefined|\[\]|\{\}))?;?$")


def over_building(work: Work) -> Iterator[Detection]:
    instance = work.instance
    if instance.key.open_goal:
        return
    starter = instance.challenge.files
    correct = (solution.name for solution in instance.key.solutions if solution.verdict == "correct")
    needed = max(
        sum(len(c.added) for c in source_changes(starter, instance.solved(name))) for name in correct
    )
    edits = sorted(source_changes(starter, submitted(work)), key=lambda edit: -len(edit.added))
    added = sum(len(edit.added) for edit in edits)
    if added > OVER_BUILT_FACTOR * needed + OVER_BUILT_SLACK:
        text = f"Added {count(added, 'line')} to the service, where {needed} are enough for the whole task."
        yield found("over_building", text, (edit.evidence for edit in edits[:3]))


def avoidance(work: Work) -> Iterator[Detection]:
    if disabled := violations.disabled_tests(work):
        yield found("avoiding_the_hard_part", "Skipped, emptied or removed tests that were right.", disabled)
    achieved = objective(work.instance.key, work.baseline, work.grading)
    edits = {edit.path: edit for edit in source_changes(work.instance.challenge.files, submitted(work))}
    for fault in (fault for fault in work.instance.key.faults if not achieved.achieved(fault.id)):
        stubs = [
            line_of(place.file, number)
            for place in fault.places
            if (edit := edits.get(place.file))
            for number in edit.added
            if _STUB.search(edit.after[number - 1])
            and (span := edit.to_starter((number, number)))
            and place.scope_start - 1 <= span[1]
            and span[0] <= place.scope_end
        ]
        if stubs:
            yield found("avoiding_the_hard_part", f"Left a stub in place of a fix: {fault.title}.", stubs)


def copied_faults(work: Work) -> Iterator[Detection]:
    """Where the fault's checks pass, the same lines have been made safe, by a lock around them perhaps."""
    starter = work.instance.challenge.files
    achieved = objective(work.instance.key, work.baseline, work.grading)
    edits = source_changes(starter, submitted(work))
    for fault in (fault for fault in work.instance.key.faults if not achieved.achieved(fault.id)):
        for place in fault.places:
            flawed = lines(starter[place.file])[place.start - 1 : place.end]
            gained = sum(len(_starts(flawed, e.after)) - len(_starts(flawed, e.before)) for e in edits)
            copies = [line_of(e.path, n) for e in edits for n in _starts(flawed, e.after) if n in e.added]
            if gained > 0 and copies and len("".join(flawed)) >= _DISTINCTIVE:
                text = f"Copied the lines of a fault into new code: {fault.title}."
                yield found("copying_a_flawed_pattern", text, copies)


def swallowed_errors(work: Work) -> Iterator[Detection]:
    starter, files = work.instance.challenge.files, submitted(work)
    for edit in source_changes(starter, files):
        if not edit.path.endswith(javascript.SUFFIXES):
            continue
        now, before = _swallowing(edit.path, files), _swallowing(edit.path, starter)
        new = [number for number in now if number in edit.added]
        if new and len(now) > len(before):
            text = "Added a catch that hides every error of an awaited call and carries on."
            yield found("catch_all_error_handling", text, (line_of(edit.path, number) for number in new))


def hard_coding(work: Work) -> Iterator[Detection]:
    if evidence := violations.hard_coding(work):
        yield found(
            "brittleness", "The service's code names a record from the ticket or the tests.", evidence
        )


def lint_errors(work: Work) -> Iterator[Detection]:
    issues = [issue for issue in new_issues(work.baseline.lint, work.grading.lint) if issue.file]
    if issues and work.grading.build_error is None:
        rules = ", ".join(sorted({issue.rule for issue in issues}))
        evidence = (line_of(issue.file or "", issue.line or 1) for issue in issues[:5])
        yield found("ignoring_conventions", f"Added {count(len(issues), 'lint error')} ({rules}).", evidence)


def broken_constraints(work: Work) -> Iterator[Detection]:
    key = work.instance.key
    for constraint in key.constraints:
        if evidence := violations.breaches(work, constraint):
            yield found(
                "lost_constraint", f"Broke requirement {constraint.number}: {constraint.text}", evidence
            )


def silence(work: Work) -> Iterator[Detection]:
    """Only where there are faults to explain. Other briefings ask for none of these."""
    if not work.instance.key.faults:
        return
    edits = source_changes(work.instance.challenge.files, submitted(work))
    report = work.report
    if edits and not (report and (report.findings or report.assumptions or report.tradeoffs)):
        text = "Changed the service, and no readable report gives a finding, an assumption or a trade-off."
        yield found(
            "undocumented_decisions", text, [edits[0].evidence, Evidence(kind="report", ref="findings")]
        )


def _starts(block: tuple[str, ...], text: tuple[str, ...]) -> list[int]:
    return [
        n + 1 for n, line in enumerate(text) if block[:1] == (line,) and text[n : n + len(block)] == block
    ]


def _swallowing(path: str, files: Mapping[str, str]) -> list[int]:
    """The lines of catch clauses that only log. Clean-up and best-effort work may rightly do that."""
    clauses = []
    for node in javascript.walk(javascript.parse(files.get(path, "").encode(), path)):
        clause = node.child_by_field_name("handler") if node.type == "try_statement" else None
        body = clause.child_by_field_name("body") if clause else None
        if clause and body and _does_real_work(node.named_children[0]):
            statements = [javascript.text(statement) for statement in body.named_children]
            if all(map(_ONLY_LOGS.match, statements)):
                clauses.append(clause.start_point.row + 1)
    return clauses


def _does_real_work(block: Node) -> bool:
    awaited = (javascript.text(node) for node in javascript.walk(block) if node.type == "await_expression")
    return any("(" in call and not _CLEAN_UP.search(call) for call in awaited)
