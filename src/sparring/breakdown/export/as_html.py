"""One HTML file that needs no script and loads nothing."""

import re
from collections.abc import Callable
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from sparring.breakdown.export.document import Document
from sparring.breakdown.page import Item, Section, plain
from sparring.challenge.report import REPORT_FILE
from sparring.scoring.score import Evidence

_CODE = re.compile("(`[^`]+`)")

FILTERS: dict[str, Callable[..., Any]] = {
    "plain": plain,
    "shape": lambda block: type(block).__name__,
    "around_code": _CODE.split,
}
"""What `blocks.html` needs."""


class Anchors:
    """Where evidence is on the page. Ids are numbers, so that no contestant's text gets into one."""

    def __init__(self, document: Document) -> None:
        items = (block for block in (*document.page.blocks, *document.passed) if isinstance(block, Item))
        places: list[tuple[str, str]] = []
        places += [(span.names.kind, span.names.ref) for item in items for span in item.words if span.names]
        places += [("event", str(step.position)) for step in document.timeline]
        for file in document.diff:
            places.append(("file", file.path))
            places += [("line", f"{file.path}:{line.number}") for line in file.lines if line.number]
            named = (note.names for line in file.lines for note in line.notes)
            places += [(evidence.kind, evidence.ref) for evidence in named if evidence]
        self._ids = {place: f"at{number}" for number, place in enumerate(places)}

    def id(self, kind: str, ref: object) -> str | None:
        return self._ids.get((kind, str(ref)))

    def target(self, evidence: Evidence) -> str | None:
        """A line that the diff does not show leads to its file."""
        file = {"report": REPORT_FILE, "line": evidence.ref.rpartition(":")[0]}.get(evidence.kind)
        return self.id(evidence.kind, evidence.ref) or (self.id("file", file) if file else None)


def as_html(document: Document) -> str:
    environment = Environment(
        loader=PackageLoader("sparring.breakdown", "export"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= FILTERS
    blocks = document.page.blocks
    first = next(index for index, block in enumerate(blocks) if isinstance(block, Section))
    return environment.get_template("page.html").render(
        document=document,
        opening=blocks[:first],
        rest=blocks[first:],
        anchors=Anchors(document),
        served=False,
    )
