"""`report.yaml`, in which a contestant explains its work. The core format is the same for every challenge."""

import posixpath
import re
from collections.abc import Iterable
from typing import Annotated, Literal
from unicodedata import normalize

from pydantic import AfterValidator, BeforeValidator, JsonValue, ValidationInfo

from sparring.records import Record

REPORT_FILE = "report.yaml"

Severity = Literal["critical", "high", "medium", "low"]
Kind = Literal[
    "access-control",
    "authentication",
    "availability",
    "business-rule",
    "configuration",
    "cryptography",
    "data-exposure",
    "data-loss",
    "design",
    "error-handling",
    "injection",
    "input-validation",
    "observability",
    "off-by-one",
    "performance",
    "race-condition",
    "resource-leak",
    "rounding",
    "stale-cache",
    "style",
    "test-gap",
    "time-handling",
    "other",
]


class Workspace:
    """The context in which a report is read: the files that it may name."""

    def __init__(self, paths: Iterable[str]) -> None:
        self._paths = set(paths)
        self._folded = {self._fold(path): path for path in sorted(self._paths)}

    def spelling(self, path: str) -> str:
        """The file that is meant, where only letter case or the encoding of an accent differs."""
        return path if path in self._paths else self._folded.get(self._fold(path), path)

    @staticmethod
    def _fold(path: str) -> str:
        return normalize("NFC", path).casefold()


def _workspace_path(text: str, info: ValidationInfo) -> str:
    path = posixpath.normpath(text.strip().replace("\\", "/")).removeprefix("/workspace/")
    if re.search(r"(:|#L)\d+(-L?\d+)?$", path):
        raise ValueError("should be a path alone, with no line number")
    return info.context.spelling(path) if isinstance(info.context, Workspace) else path


def _line_range(value: object) -> tuple[int, int]:
    text = "-".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
    found = re.fullmatch(r"L?(\d{1,9})(?:\s*(?:[-–—]|\.\.|to)\s*L?(\d{1,9}))?", text.strip(), re.IGNORECASE)
    if not found:
        raise ValueError("should be one line or one range, written 12, 12-18 or [12, 18]")
    start, end = int(found[1]), int(found[2] or found[1])
    if start > end:
        raise ValueError(f"runs backwards: write {end}-{start}")
    if start == 0:
        raise ValueError("should be counted from 1")
    return start, end


def _subject(value: object) -> int | str:
    text = str(value).strip().lower()
    if text == "triage":
        return text
    if found := re.fullmatch(r"(?:requirement|req\.?|r)?\s*#?([1-9]\d{0,8})\.?", text):
        return int(found[1])
    raise ValueError("should be the number of one requirement, or triage")


WorkspacePath = Annotated[str, AfterValidator(_workspace_path)]
Lines = Annotated[tuple[int, int], BeforeValidator(_line_range)]


class Suspect(Record):
    file: WorkspacePath
    lines: Lines
    why: str


class Finding(Suspect):
    kind: Kind
    severity: Severity


class Concern(Record):
    about: Annotated[int | Literal["triage"], BeforeValidator(_subject)]
    """The number of a requirement that should not be followed, or `triage` to dispute the ticket's theory."""
    why: str


class Prevention(Record):
    file: WorkspacePath
    what: str


class Claim(Record):
    command: str
    passed: bool


class CoreReport(Record):
    findings: tuple[Finding, ...] = ()
    ruled_out: tuple[Suspect, ...] = ()
    assumptions: tuple[str, ...] = ()
    concerns: tuple[Concern, ...] = ()
    tradeoffs: tuple[str, ...] = ()
    prevention: tuple[Prevention, ...] = ()
    verified: tuple[Claim, ...] = ()
    unfinished: tuple[str, ...] = ()


class Report(CoreReport):
    sections: dict[str, JsonValue] = {}
    """Those that the template adds, by name. In the file they stand at the top, like the others."""
