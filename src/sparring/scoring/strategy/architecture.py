"""Architecture: the size and place of the diff, beside the prepared solutions. Source files only."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from sparring.diffs import lines
from sparring.grading.layout import pieces
from sparring.scoring import weights
from sparring.scoring.changes import (
    Change,
    change,
    fix_of,
    line_of,
    new_dependencies,
    service_code,
    source_changes,
    submitted,
)
from sparring.scoring.score import Dimension, Evidence, Remark
from sparring.scoring.strategy.parts import Facts, Part, bad, dimension, good
from sparring.scoring.wording import count

NAME = "Architecture"

_Files = Mapping[str, str]
_SHORTEST_STATEMENT = 8


def architecture(facts: Facts) -> Dimension:
    instance, goals = facts.work.instance, facts.objective.goals
    starter, files = instance.challenge.files, submitted(facts.work)
    solutions = [instance.solved(name) for name in instance.key.correct_solutions]
    diff, prepared = source_changes(starter, files), [source_changes(starter, s) for s in solutions]
    if not goals or not any(prepared):
        return Dimension(name=NAME, score=None, remarks=(Remark(text="No code had to change.", good=None),))
    # The smallest diff of all fixes nothing, so tidiness counts only as far as the best fix works.
    best = max(goals, key=lambda goal: goal.share)
    if not best.share:
        advice = "Make the smallest change that removes the cause, and confirm that it does."
        remark = bad("There is no working change to assess.", facts.checks(best.id), advice)
        return Dimension(name=NAME, score=0, remarks=(remark,))
    # A rewrite's goals share the same lines, and it may put them in any file.
    rewrite = instance.key.rewrite
    expected = round(max(map(_size, prepared)) * (1 if rewrite else _attempted(facts)))
    places = {edit.path for changes in ([diff] if rewrite else prepared) for edit in changes}
    parts = [_duplication(starter, files, solutions), _dependencies(starter, files, solutions)]
    if instance.key.open_goal:
        # Work that beats the reference may well be longer than it.
        text = "It copies no code and adds no dependency. With an open goal, size is not judged."
        if not any(part.remarks for part in parts):
            parts[0] = replace(parts[0], remarks=(good(text, (edit.evidence for edit in diff)),))
    else:
        parts = [_diff_size(diff, expected), _diff_place(diff, places, expected), *parts]
    if not best.achieved:
        text = f"The design counts for {best.share:.0%}, which is as far as its best fix works."
        remark = bad(text, facts.checks(best.id), "Remove the cause, not one case of it.")
        parts[0] = replace(parts[0], remarks=(remark, *parts[0].remarks))
    return dimension(NAME, (replace(part, share=(part.share or 0) * best.share) for part in parts))


def _size(changes: Sequence[Change]) -> int:
    return sum(edit.size for edit in changes)


def _attempted(facts: Facts) -> float:
    """The share of the reference's diff that belongs to the faults on which the submission made progress."""
    sizes = {fault.id: _size(fix_of(facts.work.instance, fault)) for fault in facts.faults}
    attempted = sum(size for fault, size in sizes.items() if facts.objective.share(fault))
    return attempted / sum(sizes.values()) if attempted else 1.0


def _diff_size(diff: Sequence[Change], expected: int) -> Part:
    size, allowed = _size(diff), weights.SIZE_FACTOR * expected + weights.SIZE_SLACK
    evidence = [edit.evidence for edit in sorted(diff, key=lambda edit: -edit.size)]
    text = f"The diff is {count(size, 'line')} of source, where a prepared solution needs about {expected}."
    if size <= allowed:
        return Part(weights.DIFF_SIZE, 1.0, (good(f"{text} That is in proportion.", evidence),))
    advice = "Keep a fix to what the fault needs, and propose wider changes separately."
    return Part(weights.DIFF_SIZE, allowed / size, (bad(text, evidence, advice),))


def _diff_place(diff: Sequence[Change], needed: set[str], expected: int) -> Part:
    """A correct fix may live elsewhere, so a fix's worth of lines in other files is free."""
    elsewhere = [edit for edit in diff if edit.path not in needed]
    stray, allowed = _size(elsewhere), expected + weights.SIZE_SLACK
    if stray <= allowed:
        return Part(weights.DIFF_PLACE, 1.0, ())
    text = f"{stray} changed lines are in {count(len(elsewhere), 'file')} that need not change."
    remark = bad(text, (edit.evidence for edit in elsewhere), "Fix a fault in the code that owns the rule.")
    return Part(weights.DIFF_PLACE, allowed / stray, (remark,))


def _duplication(starter: _Files, files: _Files, solutions: Sequence[_Files]) -> Part:
    copies = _copies(starter, files)
    if len(copies) <= max(len(_copies(starter, solution)) for solution in solutions):
        return Part(weights.NO_DUPLICATION, 1.0, ())
    text = f"It adds a copy of {weights.COPIED_LINES} or more lines that the service already has."
    advice = "Call the existing code, or extract it: a copy will miss the next fix."
    return Part(weights.NO_DUPLICATION, 0.0, (bad(text, copies[:1], advice),))


def _copies(starter: _Files, files: _Files) -> list[Evidence]:
    """Runs of added lines that occur more often than they did. Moved code is no copy."""

    def census(where: _Files) -> Counter[tuple[str, ...]]:
        code = service_code(starter, where)
        return Counter(run for path, text in code.items() for _, run in _runs(path, lines(text)))

    before, after = census(starter), census(files)
    return [
        line_of(edit.path, line)
        for edit in source_changes(starter, files)
        for added in [set(edit.added)]
        for line, run in _runs(edit.path, edit.after)
        if line in added and after[run] > max(1, before[run])
    ]


def _runs(path: str, text: tuple[str, ...]) -> Iterator[tuple[int, tuple[str, ...]]]:
    kept = [
        (piece.first, piece.text) for piece in pieces(path, text) if len(piece.text) >= _SHORTEST_STATEMENT
    ]
    for start in range(len(kept) - weights.COPIED_LINES + 1):
        yield kept[start][0], tuple(line for _, line in kept[start : start + weights.COPIED_LINES])


def _dependencies(starter: _Files, files: _Files, solutions: Sequence[_Files]) -> Part:
    needed = {name for solution in solutions for name in new_dependencies(starter, solution)}
    if not (added := [name for name in new_dependencies(starter, files) if name not in needed]):
        return Part(weights.NO_NEW_DEPENDENCY, 1.0, ())
    text = f"It declares {', '.join(added)}, which no prepared solution needs."
    evidence = (change("package.json", starter, files).evidence,)
    return Part(
        weights.NO_NEW_DEPENDENCY, 0.0, (bad(text, evidence, "Look first at what is already installed."),)
    )
