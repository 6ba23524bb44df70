"""Holds a job's output to its feed: each line is delivered or rejected, and nothing else appears."""

import reprlib
from collections.abc import Sequence

from sparring.challenge.feeds.lines import BYTE_ORDER_MARK, Line, Row, as_sent
from sparring.challenge.feeds.results import Entry, entries_for, key_of
from sparring.challenge.scripts.batch import Batch
from sparring.grading.drivers.batch.outputs import PLACES, REJECTS, SUMMARY, Outputs
from sparring.grading.failure import Failure
from sparring.text import inert, shorten

_INVISIBLE = dict.fromkeys(map(ord, f"\0\r\n{BYTE_ORDER_MARK}"))


class Audit:
    def __init__(self, batch: Batch, lines: Sequence[Line], outputs: Outputs) -> None:
        self._batch = batch
        self._feed = batch.runs[-1].feed
        self._lines = dict(enumerate(lines, 1))
        self._outputs = outputs
        self._place = PLACES[batch.sink]
        self._key = key_of(batch.sink, self._feed.shape)

    def verdict(self, earlier: Sequence[Row]) -> str:
        """`earlier` are the records of other feeds, which the output must still hold."""
        found, reasons = self._found(), self._reasons()
        kept = {number: line for number, line in self._lines.items() if number not in reasons}
        rows = {line.row.id: line.row for line in kept.values() if line.row}
        self._none_refused(reasons, rows)
        self._none_let_through(kept, found)
        self._same(entries_for(self._batch.sink, self._feed.shape, [*earlier, *rows.values()]), found)
        read = sum(line.due != "header" for line in self._lines.values())
        counts = {"read": read, "delivered": len(rows), "rejected": len(reasons)}
        counts["duplicates"] = read - len(rows) - len(reasons)
        if self._batch.summary and (wrong := _differences(dict(counts), self._outputs.summary())):
            raise Failure(f"By the feed and the job's own files, {SUMMARY} has {wrong}.")
        return ", ".join(f"{count:,} {name}" for name, count in counts.items()) + "."

    def _found(self) -> dict[str, Entry]:
        found: dict[str, Entry] = {}
        for entry in self._outputs.delivered():
            if not isinstance(key := entry.get(self._key), str):
                raise Failure(f"{self._place} holds an entry with no {self._key}: {_shown(entry)}.")
            if key in found:
                raise Failure(f"{self._place} holds {_shown(key)} more than once.{self._suspect(key)}")
            found[key] = entry
        return found

    def _reasons(self) -> dict[int, str]:
        reasons: dict[int, str] = {}
        for entry in self._outputs.rejects():
            number, reason, raw = entry.get("line"), entry.get("reason"), entry.get("raw")
            if type(number) is not int or number not in self._lines:
                raise Failure(f"An entry of {REJECTS} names no line of the feed: {_shown(entry)}.")
            if number in reasons:
                raise Failure(f"{REJECTS} lists line {number} more than once.")
            if not isinstance(reason, str) or not reason.strip():
                raise Failure(f"{REJECTS} gives no reason for line {number}.")
            sent = as_sent(self._feed, [self._lines[number]])
            if not isinstance(raw, str) or raw.translate(_INVISIBLE) != sent.translate(_INVISIBLE):
                raise Failure(
                    f"{REJECTS} gives line {number} as {_shown(raw)}. It was {_shown(sent.rstrip())}."
                )
            reasons[number] = reason
        return reasons

    def _none_refused(self, reasons: dict[int, str], delivered: dict[str, Row]) -> None:
        refused = [
            number
            for number in sorted(reasons)
            if (line := self._lines[number]).due in ("deliver", "header")
            and not (line.row and line.row.id in delivered)
        ]
        if refused:
            raise Failure(
                f"{self._about(refused[0])} Nothing in it is in doubt, but it was rejected for the reason "
                f"{_shown(reasons[refused[0]])}.{_in_all(refused, 'usable lines were rejected')}"
            )

    def _none_let_through(self, kept: dict[int, Line], found: dict[str, Entry]) -> None:
        if unlisted := [number for number, line in kept.items() if line.due == "reject"]:
            row = kept[unlisted[0]].row
            fate = f" It was delivered as {_shown(found[row.id])}." if row and row.id in found else ""
            raise Failure(
                f"{self._about(unlisted[0])} It cannot be mended, and is not in {REJECTS}.{fate}"
                f"{_in_all(unlisted, 'such lines are not accounted for')}"
            )

    def _same(self, due: list[Entry], found: dict[str, Entry]) -> None:
        expected = {str(entry[self._key]): entry for entry in due}
        if invented := [key for key in found if key not in expected]:
            raise Failure(
                f"{self._place} holds {_shown(found[invented[0]])}, which no delivered record accounts for."
            )
        if lost := [key for key in expected if key not in found]:
            raise Failure(
                f"{lost[0]} is not in {self._place}, and {REJECTS} does not account for it."
                f"{self._suspect(lost[0])}{_in_all(lost, 'are lost')}"
            )
        if changed := [key for key, entry in expected.items() if _differences(entry, found[key])]:
            key = changed[0]
            raise Failure(
                f"In {self._place}, {key} has {_differences(expected[key], found[key])}."
                f"{self._suspect(key)}{_in_all(changed, 'entries are wrong')}"
            )

    def _suspect(self, key: str) -> str:
        """The line behind an entry. Of the many behind a total, only an unusual one is worth showing."""
        behind = [
            number
            for number, line in self._lines.items()
            if line.row and line.due != "reject" and key in (line.row.id, line.row.owner)
        ]
        shown = [number for number in behind if self._lines[number].flaw or len(behind) == 1]
        lead = " One of its lines is unusual." if len(behind) > 2 else ""
        return f"{lead} {self._about(shown[0])}" if shown else ""

    def _about(self, number: int) -> str:
        line = self._lines[number]
        what = line.flaw or "is an ordinary record"
        last = "" if line.end else ", and ends the feed with no line break"
        return f"Line {number} {what}{last}: `{inert(shorten(line.text, 260))}`."


def _differences(expected: Entry, found: Entry) -> str:
    return "; ".join(
        f"{name} {_shown(found[name]) if name in found else 'missing'} where {_shown(due)} is due"
        for name, due in expected.items()
        if name not in found or found[name] != due
    )


def _shown(value: object) -> str:
    brief = reprlib.Repr()
    brief.maxdict, brief.maxstring, brief.maxlevel = 8, 100, 2
    return "null" if value is None else brief.repr(value)


def _in_all(cases: Sequence[object], words: str) -> str:
    return f" In all, {len(cases):,} {words}." if len(cases) > 1 else ""
