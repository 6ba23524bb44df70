"""Reads what a job left in its folder: within the limits of a submission, and through no link."""

import csv
import io
import json
import re
from pathlib import Path

from sparring import tree
from sparring.challenge.feeds.results import FILE, Entry
from sparring.challenge.scripts.batch import Batch
from sparring.errors import UsageError
from sparring.grading.drivers.batch.running import DATA, OUT
from sparring.grading.failure import Failure
from sparring.sandbox.box import Box, Mount
from sparring.sandbox.scratch import scratch
from sparring.text import inert, shorten

REJECTS = "rejects.ndjson"
SUMMARY = "summary.json"
PLACES = {"table": "warehouse.db", "totals": "totals.ndjson", "days": "days/"}

_DAY_FILE = re.compile(r"days/([^./][^/]*\.csv)")
_MOST_LINES = 100_000
_MOST_CHARACTERS = 12_000_000
_MOST_COLUMNS = 50


class Outputs:
    def __init__(self, batch: Batch, data: Path) -> None:
        self._batch = batch
        self._data = data
        self._files = {
            path.removeprefix(f"{OUT}/"): content
            for path, content in _files_in(data).items()
            if path.startswith(f"{OUT}/")
        }

    def rejects(self) -> list[Entry]:
        return _json_lines(REJECTS, self._files.get(REJECTS, b""))

    def summary(self) -> Entry:
        return _json_object(SUMMARY, _bounded(SUMMARY, _text(SUMMARY, self._needed(SUMMARY))))

    def delivered(self) -> list[Entry]:
        place = PLACES[self._batch.sink]
        if self._batch.sink == "days":
            days = (found for path in self._files if (found := _DAY_FILE.fullmatch(path)))
            text = {day[1]: _text(day[0], self._files[day[0]]) for day in days}
            _bounded(place, "".join(text.values()))
            return [entry for name in text for entry in _csv_rows(name, text[name])]
        content = self._needed(place)
        return _json_lines(place, self._table(place) if self._batch.sink == "table" else content)

    def _needed(self, path: str) -> bytes:
        if path not in self._files:
            raise Failure(f"The job left no plain file named {path}.")
        return self._files[path]

    def _table(self, place: str) -> bytes:
        """SQLite acts on what a database and its journal say, so they are opened in a sandbox."""
        table = self._batch.runs[-1].feed.shape.table
        program = Path(__file__).with_name("dump.js").read_text(encoding="utf-8")
        command = ["node", "--no-warnings", "-e", program, f"{DATA}/{OUT}/{place}", table, "/dump/rows"]
        with scratch() as dump:
            mounts = [Mount(self._data, DATA, writable=True), Mount(dump, "/dump", writable=True)]
            with Box(parts=["node"], mounts=mounts) as box:
                done = box.run(command, timeout=self._batch.seconds)
            if done.exit_code:
                why = "it took too long" if done.timed_out else inert(shorten(done.output.strip(), 200))
                raise Failure(f"The table {table} of {place} could not be read: {why}.")
            return _files_in(dump)["rows"]


def _files_in(folder: Path) -> dict[str, bytes]:
    try:
        found = tree.capture(folder).tree
    except UsageError:
        limits = f"{tree.MAX_BYTES // 10**6} MB or {tree.MAX_FILES:,} files"
        raise Failure(f"The job's output cannot be read, or is more than {limits}.") from None
    return {path: entry.data for path, entry in found.items() if entry.kind != "link"}


def _text(path: str, content: bytes) -> str:
    try:
        return content.decode()
    except UnicodeDecodeError as error:
        raise Failure(f"{inert(path)} is not UTF-8, at byte {error.start:,}.") from None


def _bounded(path: str, text: str) -> str:
    """Parsed text takes many times its own size."""
    if len(text) > _MOST_CHARACTERS or max(map(text.count, "\r\n")) > _MOST_LINES:
        raise Failure(f"{path} holds far more than the feed can account for.")
    return text


def _json_lines(path: str, content: bytes) -> list[Entry]:
    lines = enumerate(_bounded(path, _text(path, content)).split("\n"), 1)
    return [_json_object(f"Line {number} of {path}", line) for number, line in lines if line.strip()]


def _json_object(place: str, text: str) -> Entry:
    try:
        found = json.loads(text)
    except (ValueError, RecursionError):
        found = None
    if not isinstance(found, dict):
        raise Failure(f"{place} is not a JSON object: {inert(shorten(text, 120))}")
    return found


def _csv_rows(name: str, text: str) -> list[Entry]:
    reader = csv.DictReader(io.StringIO(text, newline=""), restkey="further cells", strict=True)
    try:
        if len(reader.fieldnames or ()) > _MOST_COLUMNS:
            raise csv.Error("its header has too many columns")
        return [{**row, FILE: name} for row in reader]
    except csv.Error as error:
        raise Failure(f"days/{inert(name)} is not CSV, after line {reader.line_num}: {error}.") from None
