"""Reads what the job wrote, and requires that every line of the feed is accounted for."""

from collections import Counter
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from sparring import tree
from sparring.challenge.directory.feed import Feed
from sparring.errors import UsageError
from sparring.grading.failure import Failure
from sparring.text import inert, shorten

SITES, REJECTS = "sites.ndjson", "rejects.ndjson"

_Line = TypeVar("_Line", bound=BaseModel)


class Listed(BaseModel):
    """A site, as the job sees it."""

    records: list[str]
    name: str | None = None
    address: str | None = None
    phone: str | None = None


class _Reject(BaseModel):
    line: int


def accounted_for(feed: Feed, folder: Path) -> list[Listed]:
    try:
        files = tree.capture(folder).tree
    except UsageError as error:
        raise Failure(f"The job's folder could not be read: {error}") from None
    if SITES not in files:
        raise Failure(f"The job left no plain file named {SITES}.")
    listed = _read(SITES, files[SITES].text, Listed, len(feed.lines))
    rejects = _read(REJECTS, files[REJECTS].text, _Reject, len(feed.lines)) if REJECTS in files else []
    placed = Counter(record for site in listed for record in site.records)
    rejected = {reject.line for reject in rejects}
    for found, problem in (
        ([one for one in placed if one not in feed.site_of], f"Ids in {SITES} of no readable record"),
        ([one for one, times in placed.items() if times > 1], f"Records that {SITES} lists more than once"),
        ([one for one in feed.site_of if one not in placed], "Records that belong to no site"),
        (sorted(feed.damaged - rejected), f"Unreadable lines that are not in {REJECTS}"),
        (sorted(rejected - feed.damaged), f"Lines in {REJECTS} that were not unreadable"),
    ):
        if found:
            some = inert(shorten(", ".join(map(str, found[:5])), 100))
            raise Failure(f"{problem}: {len(found):,}, such as {some}.")
    return listed


def _read(name: str, text: str, form: type[_Line], most: int) -> list[_Line]:
    lines = [(number, line) for number, line in enumerate(text.split("\n", 2 * most + 1), 1) if line.strip()]
    if len(lines) > most:
        raise Failure(f"{name} has more lines than the feed.")
    entries = []
    for number, line in lines:
        try:
            entries.append(form.model_validate_json(line))
        except ValidationError as error:
            first = error.errors()[0]
            where = ".".join(map(str, first["loc"]))
            raise Failure(f"{name}:{number}: {where and where + ': '}{first['msg']}.") from None
    return entries
