"""`spar export`."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sparring.cli.output import err, write_file
from sparring.errors import UsageError, unknown
from sparring.text import inert

if TYPE_CHECKING:
    from sparring.breakdown.export.document import Document
    from sparring.store.db import Store


class Format(StrEnum):
    markdown = "markdown"
    csv = "csv"
    html = "html"


_SUFFIXES = {".md": Format.markdown, ".csv": Format.csv, ".html": Format.html}


def export(
    subject: Annotated[str, typer.Argument(metavar="ID|NAME", help="A match, or an agent for its suite.")],
    candidate: Annotated[
        str | None, typer.Argument(metavar="[CANDIDATE]", help="A second agent, to compare with the first.")
    ] = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Write here, and do not print.")] = None,
    chosen: Annotated[
        Format | None,
        typer.Option("--format", case_sensitive=False, help="By default that of FILE's name, or Markdown."),
    ] = None,
) -> None:
    """Write a match, a suite or a comparison to a file. It can be Markdown, CSV or HTML."""
    from sparring.breakdown.export.as_csv import as_csv
    from sparring.breakdown.export.as_html import as_html
    from sparring.breakdown.export.as_markdown import as_markdown
    from sparring.store.db import Store

    chosen = chosen or (_SUFFIXES.get(out.suffix.lower()) if out else Format.markdown)
    if chosen is None:
        raise UsageError(f"End the file's name in one of {', '.join(_SUFFIXES)}, or give --format.")
    with Store() as store:
        document = _document(store, inert(subject), candidate and inert(candidate))
    data = {Format.markdown: as_markdown, Format.csv: as_csv, Format.html: as_html}[chosen](document).encode()
    if out:
        write_file(out, data)
        err.print(f"Wrote {out}", soft_wrap=True)
    else:
        sys.stdout.buffer.write(data)


def _document(store: "Store", subject: str, candidate: str | None) -> "Document":
    """Only a suite and a comparison need SciPy, so each kind is imported when it is chosen."""
    if candidate is not None:
        from sparring.breakdown.export.comparison import comparison_document
        from sparring.store.comparison import comparison

        return comparison_document(comparison(store, subject, candidate))
    if subject and store.matches(agent=subject, limit=1):
        from sparring.breakdown.export.suite import suite_document

        return suite_document(store, subject)
    from sparring.breakdown.export.match import match_document

    try:
        match = store.match(subject)
    except UsageError as error:
        raise UsageError(f"{error} {unknown('agent', subject, store.names('agent'))}") from error
    return match_document(store, match)
