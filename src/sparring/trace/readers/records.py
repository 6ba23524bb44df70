"""The JSON objects of a log, one at a time, so that its size does not matter."""

import json
import re
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from types import SimpleNamespace
from typing import TextIO

from ijson import JSONError  # type: ignore[import-untyped]

# The C backend gives up at half a surrogate pair, which agents leave wherever they cut long output.
from ijson.backends import python as ijson  # type: ignore[import-untyped]

from sparring import json_errors
from sparring.trace.wire.parts import Json

MAX_LINE = 32_000_000
Warn = Callable[[str], None]
Located = tuple[str, Json]
"""Where a record is, as it reads after the file's name, and the record."""

_BROKEN = (JSONError, ValueError)
_EVENTS_TO_FAULT = 100_000
_OPENING = 1000
# Advice on JSON would mislead someone who named a plain log, such as one that starts with "[INFO]".
_MEANT_AS_JSON = re.compile(r"\s*(\[?\s*\{|```|//|\ufeff|\ufffd)")


def lines(path: Path, warn: Warn) -> Iterator[Located]:
    with _open(path) as file:
        for number, line in enumerate(iter(lambda: file.readline(MAX_LINE), ""), 1):
            if len(line) == MAX_LINE and not line.endswith("\n"):
                while line and not line.endswith("\n"):
                    line = file.readline(MAX_LINE)
                warn(f":{number}: skipped a line of more than {MAX_LINE // 10**6} MB")
            elif (record := _parse(line)) is not None:
                yield f":{number}", record
            elif line.strip():
                problem = "is not a JSON object" if line.endswith("\n") else "is cut short"
                warn(f":{number}: skipped a line that {problem}")


def _parse(line: str) -> Json | None:
    try:
        record = json.loads(line, parse_constant=str)
    except (ValueError, RecursionError):
        return None
    return _spelt(record) if isinstance(record, dict) else None


def _spelt(record: Json) -> Json:
    """Readers pass over a kind of record that they do not know, so `User` would be lost without a word."""
    for key in ("type", "role"):
        if isinstance(kind := record.get(key), str):
            record[key] = kind.strip().lower()
    return record


def items(path: Path, prefix: str, warn: Warn) -> Iterator[Located]:
    """The objects at a place in one JSON document, such as `steps.item`."""
    name, count = prefix.removesuffix("item").removesuffix("."), 0
    with _document(path) as file:
        try:
            for item in ijson.items(file, prefix, use_float=True):
                if isinstance(item, dict):
                    yield f": {name}[{count}]", _spelt(item)
                count += 1
        except _BROKEN as error:
            problem = f"has {cause}" if (cause := json_errors.cause(error)) else "is cut short or malformed"
            warn(f": after {count} {name or 'entries'}, which were kept, the JSON {problem}")


def outline(path: Path) -> Iterator[str]:
    """The first value's keys, as they come. For a list, those of its first object, each as `item.KEY`."""
    with _document(path) as file:
        try:
            for prefix, event, value in ijson.parse(file):
                if event == "map_key" and prefix in ("", "item"):
                    yield f"item.{value}" if prefix else value
                elif event == "end_map" and prefix in ("", "item"):
                    return
        except _BROKEN:
            return


def flaw(path: Path) -> str | None:
    """The common mistake, if any, that keeps the file's first value from parsing."""
    with _document(path) as file:
        if not _MEANT_AS_JSON.match(file.read(_OPENING).decode()):
            return None
    with _document(path) as file:
        try:
            deque(islice(ijson.basic_parse(file), _EVENTS_TO_FAULT), maxlen=0)
        except _BROKEN as error:
            return json_errors.cause(error)
    return None


@contextmanager
def _document(path: Path) -> Iterator[SimpleNamespace]:
    """The same text, as the bytes that ijson wants."""
    with _open(path) as file:
        yield SimpleNamespace(read=lambda size: file.read(size).encode())


def _open(path: Path) -> TextIO:
    # Unlike `str.splitlines`, a file does not end a line at U+2028, which a JSON string may hold.
    return path.open(encoding="utf-8-sig", errors="replace")
