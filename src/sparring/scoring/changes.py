"""How a submission differs from the starter, line by line. What a formatter changes is no difference."""

import json
import re
from collections.abc import Mapping
from functools import cached_property
from pathlib import PurePosixPath
from posixpath import splitext

from sparring.challenge.instance import Instance
from sparring.challenge.key import Fault
from sparring.challenge.report import REPORT_FILE
from sparring.diffs import lines
from sparring.grading.layout import CodeAlignment
from sparring.scoring.score import Evidence, Work
from sparring.trace.files import is_code, is_test

_NOT_SOURCE = re.compile(rf"\.(md|txt|log)$|(^|/)package(-lock)?\.json$|^{re.escape(REPORT_FILE)}$", re.I)
_NAMED_FILE = re.compile(r"""["'`/]([\w.-]{1,200})(?=["'`])""")
_KEPT = ("equal", "restyled")
_DEPENDENCY_FIELDS = ("dependencies", "devDependencies", "optionalDependencies")


class Change(CodeAlignment):
    @cached_property
    def added(self) -> list[int]:
        """Lines of the submitted file that are new and not blank."""
        return [n for tag, _, new in self.blocks if tag not in _KEPT for n in new if self.after[n - 1]]

    @cached_property
    def removed(self) -> list[int]:
        """Lines of the starter's file that are gone and were not blank."""
        return [n for tag, old, _ in self.blocks if tag not in _KEPT for n in old if self.before[n - 1]]

    @property
    def size(self) -> int:
        """In lines, but a statement is no larger for being spread over more of them."""
        return min(len(self.added) + len(self.removed), self.differing_pieces)

    @property
    def evidence(self) -> Evidence:
        """The first line that differs."""
        return line_of(self.path, (self.added or self.removed or [1])[0])


def change(path: str, before: Mapping[str, str], after: Mapping[str, str]) -> Change:
    return Change(path, lines(before.get(path, "")), lines(after.get(path, "")))


def line_of(path: str, line: int) -> Evidence:
    return Evidence(kind="line", ref=f"{path}:{line}")


def changes(before: Mapping[str, str], after: Mapping[str, str]) -> list[Change]:
    """The files that differ in more than layout."""
    differing = (path for path in sorted({*before, *after}) if before.get(path) != after.get(path))
    return [found for path in differing if (found := change(path, before, after)).size]


def changes_of(work: Work) -> list[Change]:
    return changes(work.instance.challenge.files, submitted(work))


def source_changes(starter: Mapping[str, str], files: Mapping[str, str]) -> list[Change]:
    return changes(service_code(starter, starter), service_code(starter, files))


def fix_of(instance: Instance, fault: Fault) -> list[Change]:
    """What the reference changes in the service for the sake of this fault alone."""
    if fault.put_back:
        return source_changes(instance.solved(fault.put_back), instance.solved("reference"))
    files = {place.file for place in fault.places}
    whole = source_changes(instance.challenge.files, instance.solved("reference"))
    return [one for one in whole if one.path in files]


def submitted(work: Work) -> dict[str, str]:
    return {path: entry.text for path, entry in work.tree.items() if entry.kind != "link"}


def service_code(starter: Mapping[str, str], files: Mapping[str, str]) -> dict[str, str]:
    """The starter's source files, and the new ones that they lead to.

    A script that nothing loads, such as one written to reproduce the ticket, is not part of the service.
    """
    source = [path for path in files if not is_test(path) and not _NOT_SOURCE.search(path)]
    # A file that has only changed its suffix, as from .js to .ts, is still the starter's.
    gone = {splitext(path)[0] for path in starter if path not in files}
    reached: list[str] = []
    # A workspace's own profiler or load tool is there to be adapted.
    source = [path for path in source if not (path.startswith("tools/") and path in starter)]
    # The service names the files that it writes, too.
    ignored = tuple(f"{name.strip('/')}/" for name in starter.get(".gitignore", "").split())
    source = [path for path in source if is_code(path) or not path.startswith(ignored)]
    new: dict[str, list[str]] = {}
    for path in source:
        if path in starter or splitext(path)[0] in gone:
            reached.append(path)
        else:
            new.setdefault(PurePosixPath(path).name, []).append(path)
    for path in reached:
        for name in _NAMED_FILE.findall(files[path]):
            reached += new.pop(name, [])
    return {path: files[path] for path in reached}


def manifest_section(files: Mapping[str, str], name: str) -> dict[str, object]:
    """One table of `package.json`, or nothing where the file or the table is malformed."""
    try:
        section = json.loads(files["package.json"].removeprefix("\ufeff"))[name]
    except (KeyError, TypeError, ValueError, RecursionError):
        return {}
    return section if isinstance(section, dict) else {}


def new_dependencies(starter: Mapping[str, str], files: Mapping[str, str]) -> list[str]:
    def declared(where: Mapping[str, str]) -> set[str]:
        return {name for field in _DEPENDENCY_FIELDS for name in manifest_section(where, field)}

    return sorted(declared(files) - declared(starter))
