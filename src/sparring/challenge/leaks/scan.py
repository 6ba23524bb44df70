"""Runs the rules, and the model if it is asked for, over a set of files or over a folder."""

import codecs
import os
from collections.abc import Iterator, Mapping, Sequence
from itertools import compress
from pathlib import Path
from typing import Literal, NoReturn

from sparring.challenge.leaks.rules import points_at_bug
from sparring.challenge.leaks.sentences import is_scanned, sentences
from sparring.errors import UsageError
from sparring.records import Record
from sparring.text import shorten

MAX_BYTES = 5_000_000
_SKIPPED = frozenset({".git", "node_modules", ".venv"})

Method = Literal["rules", "strict rules", "model"]
"""The strict rules are those that are not loose. The model comes on top of them."""


class Leak(Record):
    file: str
    line: int
    """Where the sentence starts."""
    text: str


def scan_files(files: Mapping[str, str], *, by: Method = "rules") -> list[Leak]:
    return [leak for name in sorted(files) for leak in _scan(name, files[name], by)]


def scan_folder(folder: Path, *, by: Method = "rules") -> list[Leak]:
    try:
        return [
            leak
            for path in _files(folder)
            for leak in _scan(path.relative_to(folder).as_posix(), _text(path), by)
        ]
    except OSError as error:
        raise UsageError(f"{error.filename}: cannot be scanned: {error.strerror}") from None


def leaking(found: Sequence[tuple[str, bool]], *, by: Method) -> list[bool]:
    """Each sentence comes with whether it is a comment."""
    by_rules = [points_at_bug(text, comment=comment, loose=by == "rules") for text, comment in found]
    if by != "model":
        return by_rules
    from sparring.challenge.leaks.model import are_leaks

    return [any(verdicts) for verdicts in zip(by_rules, are_leaks(found), strict=True)]


def _scan(name: str, text: str, by: Method) -> list[Leak]:
    found = list(sentences(name, text))
    flagged = compress(found, leaking([(one.text, one.comment) for one in found], by=by))
    leaks = dict.fromkeys(Leak(file=name, line=one.line, text=shorten(one.text, 300)) for one in flagged)
    return sorted(leaks, key=lambda leak: leak.line)


def _files(folder: Path) -> list[Path]:
    def refuse(error: OSError) -> NoReturn:
        raise error  # A folder that was not read must not pass for a clean one.

    def walk() -> Iterator[Path]:
        for parent, folders, names in os.walk(folder, onerror=refuse):
            folders[:] = [name for name in folders if name not in _SKIPPED]
            yield from (Path(parent, name) for name in names if is_scanned(name))

    return sorted((path for path in walk() if not path.is_symlink() and path.is_file()), key=str)


def _text(path: Path) -> str:
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise UsageError(f"{path}: is UTF-16 text, which cannot be scanned: save it as UTF-8")
    if b"\0" in data:
        return ""
    if len(data) > MAX_BYTES:
        raise UsageError(f"{path}: is larger than the limit of 5 MB")
    return data.decode("utf-8-sig", errors="replace")
