"""The diff from the starter, widened to take in every line that has a note."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from sparring import diffs, tree
from sparring.breakdown.export.document import DiffLine, FileDiff, Note
from sparring.breakdown.page import one_line
from sparring.scoring.score import Work
from sparring.text import inert

_MOST_LINES = 2000
_CONTEXT = 2
_LONGEST_PASSAGE = 30
_HUNK = re.compile(r"@@ -(\d+)(,0)?")
_KINDS = {"+": "add", "-": "remove", " ": "keep"}


class _Row(NamedTuple):
    kind: str
    text: str
    before: int
    after: int
    """The number of this line in each file or, in one that lacks it, of the next line."""
    in_patch: bool = True


def annotated(work: Work, notes: Iterable[Note]) -> Iterator[FileDiff]:
    """Files with notes come first."""
    starter = tree.from_texts(work.instance.challenge.files)
    noted = defaultdict(list)
    for note in notes:
        noted[note.file].append(note)
    for path in sorted(starter.keys() | work.tree.keys(), key=lambda path: (path not in noted, path)):
        patch = diffs.unified(*({path: side[path]} if path in side else {} for side in (starter, work.tree)))
        if patch or path in noted:
            original = _split(starter[path].text) if path in starter else []
            if rows := list(_rows(_split(patch)[1:], original)):
                yield FileDiff(one_line(path), tuple(_shown(rows, noted.get(path, []))), bool(patch))


def _split(text: str) -> list[str]:
    return inert(text).removesuffix("\n").split("\n") if text else []


def _rows(patch: Sequence[str], original: Sequence[str]) -> Iterator[_Row]:
    """Every line of both files: the patch's, and between its hunks the starter's."""
    before = after = 1
    in_hunks = False

    def kept_until(stop: int) -> Iterator[_Row]:
        nonlocal before, after
        for text in original[before - 1 : stop - 1]:
            yield _Row("keep", f" {text}", before, after, in_patch=False)
            before, after = before + 1, after + 1

    for line in patch:
        if hunk := _HUNK.match(line):
            in_hunks = True
            yield from kept_until(int(hunk[1]) + bool(hunk[2]))
        elif in_hunks and line[:1] in _KINDS:
            yield _Row(_KINDS[line[0]], line, before, after)
            before, after = before + (line[0] != "+"), after + (line[0] != "-")
        elif not line.startswith(("--- ", "+++ ")):
            yield _Row("note", line, before, after)
    yield from kept_until(len(original) + 1)


def _shown(rows: Sequence[_Row], notes: Sequence[Note]) -> Iterator[DiffLine]:
    changed = [index for index, row in enumerate(rows) if row.in_patch]
    wanted, noted, ending = set(changed[:_MOST_LINES]), set[int](), defaultdict(list)
    for note in notes:
        passage = _passage(rows, note)
        noted.update(passage)
        wanted.update(range(max(0, passage.start - _CONTEXT), min(len(rows), passage.stop + _CONTEXT)))
        ending[passage[-1]].append(note)
    for index in sorted(wanted):
        row = rows[index]
        if index and index - 1 not in wanted:
            yield DiffLine("gap", None, f"@@ -{row.before} +{row.after} @@")
        number = row.after if row.kind in ("add", "keep") else None
        yield DiffLine(row.kind, number, row.text, index in noted, tuple(ending[index]))
    if left_out := len(set(changed) - wanted):
        yield DiffLine("note", None, f"… {left_out:,} more lines, which `spar show --diff` prints")


def _passage(rows: Sequence[_Row], note: Note) -> range:
    """The rows that a note is about, with whatever replaced them. Lines that do not exist give the last."""
    first, last = note.lines
    absent = ("note", "add" if note.in_starter else "remove")
    found = [
        index
        for index, row in enumerate(rows)
        if row.kind not in absent and first <= (row.before if note.in_starter else row.after) <= last
    ] or [len(rows) - 1]
    stop = found[-1] + 1
    while stop < len(rows) and rows[found[-1]].kind == "remove" and rows[stop].kind != "keep":
        stop += 1
    return range(found[0], min(stop, found[0] + _LONGEST_PASSAGE))
