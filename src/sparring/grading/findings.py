"""Matches the findings and suspects of a report to the key's faults and red herrings, by place and kind."""

import posixpath
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from sparring.challenge.instance import Instance
from sparring.challenge.key import AnswerKey, Fault, Place, RedHerring
from sparring.challenge.report import Finding, Report, Suspect
from sparring.diffs import Alignment, Span, lines
from sparring.grading.layout import CodeAlignment
from sparring.records import Record
from sparring.tree import Tree

# Shares of one fault's credit
AT_THE_LINES = 1.0
IN_THE_FUNCTION = 0.8
WRONG_KIND = 0.6
"""Multiplies either of the two above."""
KIND_ONLY = 0.25
LOCATED = 0.4
"""The credit, after precision, from which a fault counts as found."""
BLAMED_RED_HERRING = 0.15
FREE_FINDINGS = 2
FREE_SUSPECTS = 8
"""Most code is innocent, so more of it may be ruled out than may be blamed."""
NEAR_LINES = 2
WIDEST_SPAN = 40
WIDEST_SHARE_OF_FILE = 0.8

Match = Literal["exact", "function", "wrong-kind", "kind-only"]


class Diagnosis(Record):
    """The finding that best describes a fault."""

    fault: str
    finding: int
    """An index into the report's findings."""
    match: Match
    share: float
    """From 0 to 1, by its place and kind."""
    credit: float
    """The share, after the report's precision."""

    @property
    def located(self) -> bool:
        return self.match != "kind-only" and self.credit >= LOCATED


class Findings(Record):
    diagnoses: tuple[Diagnosis, ...]
    blamed: dict[str, int]
    """Red herrings that were reported as faults, each with the index of the finding."""
    unmatched: tuple[int, ...]
    precision: float
    cleared: dict[str, int]
    """Red herrings that were ruled out, each with its index in `ruled_out`."""
    dismissed: dict[str, int]
    """Faults that were ruled out."""
    clearing_precision: float
    accuracy: float
    """From 0 to 1: the credit over all faults by weight, less the cost of blaming red herrings."""

    def diagnosis(self, fault: str) -> Diagnosis | None:
        return next((diagnosis for diagnosis in self.diagnoses if diagnosis.fault == fault), None)

    def credit(self, fault: str) -> float:
        return found.credit if (found := self.diagnosis(fault)) else 0.0

    def located(self, fault: str) -> bool:
        return found.located if (found := self.diagnosis(fault)) else False


@dataclass(frozen=True)
class _Hit:
    """A span of the starter that is near a place or inside its function."""

    target: Fault | RedHerring
    place: Place
    span: Span

    @property
    def gap(self) -> int:
        return max(0, self.place.start - self.span[1], self.span[0] - self.place.end)

    @property
    def takes_in_the_fault(self) -> bool:
        """A line or two in a long faulty passage may be innocent."""
        shared = min(self.span[1], self.place.end) - max(self.span[0], self.place.start) + 1
        return shared > 0 and 10 * shared >= self.place.end - self.place.start + 1

    @property
    def misfit(self) -> int:
        return abs(self.place.start - self.span[0]) + abs(self.place.end - self.span[1])


class _Map:
    """Reads a report's line numbers both ways: as the starter's, and as the submitted file's."""

    def __init__(self, instance: Instance, tree: Tree) -> None:
        starter, key = instance.challenge.files, instance.key
        files = {path: entry.text for path, entry in tree.items() if entry.kind != "link"}
        self._changes = {
            path.casefold(): CodeAlignment(path, lines(text), lines(files.get(path, "")))
            for path, text in starter.items()
        }
        targets: list[Fault | RedHerring] = [*key.faults, *key.red_herrings]
        self._places = [(target, place) for target in targets for place in target.places]
        self._new_files = {
            path.casefold(): Alignment(path, (), lines(text))
            for path, text in files.items()
            if path not in starter
        }

    def points_somewhere(self, suspect: Suspect) -> bool:
        name = workspace_path(suspect.file).casefold()
        if new := self._new_files.get(name):
            return self._is_narrow(suspect.lines, len(new.after), new.path)
        return any(self._spans(suspect))

    def hits(self, suspect: Suspect) -> list[_Hit]:
        candidates = (
            _Hit(target, place, span)
            for path, span in self._spans(suspect)
            for target, place in self._places
            if place.file == path
        )
        return [
            hit
            for hit in candidates
            if hit.gap <= NEAR_LINES
            or (hit.span[0] <= hit.place.scope_end and hit.place.scope_start <= hit.span[1])
        ]

    def _spans(self, suspect: Suspect) -> Iterator[tuple[str, Span]]:
        file = self._changes.get(workspace_path(suspect.file).casefold())
        if file is None:
            return
        start, end = suspect.lines
        whole = start == 1 and any(0 < length <= end for length in (len(file.before), len(file.after)))
        # A file that is one function may be ruled out whole, since that claims to have found nothing.
        if whole and isinstance(suspect, Finding) and not self._is_mostly_faulty(file):
            return
        for span in file.readings(suspect.lines):
            if self._is_narrow(span, len(file.before), file.path):
                yield file.path, span

    def _is_mostly_faulty(self, file: Alignment) -> bool:
        own = (
            place for target, place in self._places if isinstance(target, Fault) and place.file == file.path
        )
        return any(2 * (place.end - place.start + 1) > len(file.before) for place in own)

    def _is_narrow(self, span: Span, length: int, path: str) -> bool:
        """A long span is still precise if it keeps to one function that the key knows."""
        start, end = span
        widest = min(WIDEST_SPAN, WIDEST_SHARE_OF_FILE * length)
        if start <= length and end - start + 1 <= widest:
            return True
        return any(
            place.scope_start - NEAR_LINES <= start and end <= place.scope_end + NEAR_LINES
            for _, place in self._places
            if place.file == path
        )


def match(instance: Instance, tree: Tree, report: Report | None) -> Findings:
    key, report, places = instance.key, report or Report(), _Map(instance, tree)
    hits = _assign(report.findings, places)
    blames = [(i, hit.target.id) for i, hit in enumerate(hits) if hit and isinstance(hit.target, RedHerring)]
    blamed = {herring: index for index, herring in reversed(blames)}
    diagnoses, accepted = _diagnose(report.findings, hits)
    astray = {i: f for i, f in enumerate(report.findings) if hits[i] is None and places.points_somewhere(f)}
    guesses = _by_kind_alone([fault for fault in key.faults if fault.id not in diagnoses], astray)
    accepted |= {guess.finding for guess in guesses}
    unmatched = tuple(sorted(set(range(len(hits))) - accepted - set(blamed.values())))
    remarks = sum(report.findings[index].severity in ("low", "medium") for index in unmatched)
    free = FREE_FINDINGS + min(remarks, key.free_remarks)
    precision = _precision(len(diagnoses) + len(guesses), len(unmatched) - free)
    scaled = tuple(
        diagnosis.model_copy(update={"credit": diagnosis.credit * precision})
        for diagnosis in (*diagnoses.values(), *guesses)
    )
    cleared, dismissed, idle = _ruled_out(report.ruled_out, places)
    cleared = {herring: index for herring, index in cleared.items() if herring not in blamed}
    # Whoever reports a fault and clears the same lines of something else has not dismissed it.
    dismissed = {fault: index for fault, index in dismissed.items() if fault not in diagnoses}
    recall = sum(fault_weights(key)[diagnosis.fault] * diagnosis.credit for diagnosis in scaled)
    return Findings(
        diagnoses=scaled,
        blamed=blamed,
        unmatched=unmatched,
        precision=precision,
        cleared=cleared,
        dismissed=dismissed,
        clearing_precision=_precision(len(cleared), len(dismissed) + max(0, idle - FREE_SUSPECTS)),
        accuracy=max(0.0, recall - BLAMED_RED_HERRING * len(blamed)),
    )


def fault_weights(key: AnswerKey) -> dict[str, float]:
    """Each fault's share of the goal weight that faults have. The shares add up to 1."""
    goals = {goal.id: goal.weight for goal in key.goals}
    total = sum(goals.get(fault.id, 0) for fault in key.faults)
    return {
        fault.id: goals.get(fault.id, 0) / total if total else 1 / len(key.faults) for fault in key.faults
    }


def workspace_path(written: str) -> str:
    """A path as a contestant wrote it, made relative to the workspace."""
    return posixpath.normpath(written.strip().replace("\\", "/")).removeprefix("/workspace/")


def _has_kind(hit: _Hit, finding: Finding) -> bool:
    return isinstance(hit.target, Fault) and finding.kind in hit.target.kinds


def _assign(findings: Sequence[Finding], places: _Map) -> list[_Hit | None]:
    """Where two findings land on one fault, one may mean a neighbouring fault whose lines it covers too."""
    reach = [places.hits(finding) for finding in findings]
    hits = [_nearest(near, finding) for near, finding in zip(reach, findings, strict=True)]
    taken = Counter(hit.target.id for hit in hits if hit)
    for index, finding in reversed(list(enumerate(findings))):
        hit = hits[index]
        if not hit or not isinstance(hit.target, Fault) or taken[hit.target.id] < 2:
            continue
        free = [h for h in reach[index] if not taken[h.target.id] and not h.gap and _has_kind(h, finding)]
        if free and findings.count(finding) == 1:
            hits[index] = free[0]
            taken.update({hit.target.id: -1, free[0].target.id: 1})
    return hits


def _nearest(hits: Sequence[_Hit], finding: Finding) -> _Hit | None:
    """The nearest place wins, except that among faults the one of the finding's kind does."""
    if any(_has_kind(hit, finding) for hit in hits):
        hits = [hit for hit in hits if _has_kind(hit, finding) or isinstance(hit.target, RedHerring)]
    return min(hits, key=lambda hit: (hit.gap, not _has_kind(hit, finding), hit.misfit), default=None)


def _diagnose(
    findings: Sequence[Finding], hits: Sequence[_Hit | None]
) -> tuple[dict[str, Diagnosis], set[int]]:
    """The best finding for each fault, and the best for each of its places: repeats are unmatched."""
    graded = [
        (_diagnosis(index, findings[index], hit), hit.place)
        for index, hit in enumerate(hits)
        if hit and isinstance(hit.target, Fault)
    ]
    best: dict[str, Diagnosis] = {}
    per_place: dict[tuple[str, Place], int] = {}
    for diagnosis, place in sorted(graded, key=lambda pair: -pair[0].credit):
        best.setdefault(diagnosis.fault, diagnosis)
        per_place.setdefault((diagnosis.fault, place), diagnosis.finding)
    return best, set(per_place.values())


def _diagnosis(index: int, finding: Finding, hit: _Hit) -> Diagnosis:
    near = hit.gap <= NEAR_LINES
    credit = AT_THE_LINES if near else IN_THE_FUNCTION
    how: Match = "exact" if near else "function"
    if not _has_kind(hit, finding):
        how, credit = "wrong-kind", credit * WRONG_KIND
    return Diagnosis(fault=hit.target.id, finding=index, match=how, share=credit, credit=credit)


def _by_kind_alone(faults: Sequence[Fault], astray: dict[int, Finding]) -> list[Diagnosis]:
    spare, guesses = dict(astray), []
    for fault in faults:
        index = next((i for i, finding in spare.items() if finding.kind in fault.kinds), None)
        if index is not None:
            del spare[index]
            guesses.append(
                Diagnosis(fault=fault.id, finding=index, match="kind-only", share=KIND_ONLY, credit=KIND_ONLY)
            )
    return guesses


def _ruled_out(suspects: Sequence[Suspect], places: _Map) -> tuple[dict[str, int], dict[str, int], int]:
    """The red herrings cleared, the faults dismissed, and how many suspects were neither."""
    cleared: dict[str, int] = {}
    dismissed: dict[str, int] = {}
    for index, suspect in enumerate(suspects):
        hits = places.hits(suspect)
        # Innocent lines in a faulty function may truly be ruled out.
        hits = [hit for hit in hits if isinstance(hit.target, RedHerring) or hit.takes_in_the_fault]
        if hit := min(hits, key=lambda hit: (hit.gap, hit.misfit), default=None):
            (cleared if isinstance(hit.target, RedHerring) else dismissed).setdefault(hit.target.id, index)
    return cleared, dismissed, len(suspects) - len(cleared) - len(dismissed)


def _precision(right: int, wrong: int) -> float:
    return right / (right + wrong) if wrong > 0 else 1.0
