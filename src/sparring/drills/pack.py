"""Packs of missions, in schema version 1."""

import json
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal
from unicodedata import normalize

from pydantic import AfterValidator, ConfigDict, Field, StrictBool, StrictInt, ValidationError
from pydantic.alias_generators import to_camel
from pydantic_core import ErrorDetails

from sparring import json_errors
from sparring.documents import MAX_LISTED, folded
from sparring.errors import UsageError
from sparring.records import Record
from sparring.text import inert, shorten

MAX_BYTES = 1_000_000
"""Room for some 200 missions. A public server keeps a pack for each account."""
MOST_OPTIONS = 9
_Place = tuple[str | int, ...]
_MESSAGES = {
    "missing": "is required",
    "model_type": "should be an object",
    "tuple_type": "should be a list",
    "string_type": "should be text",
    "int_type": "should be a whole number",
    "bool_type": "should be true or false",
    "literal_error": "should be 1, the only version that Sparring reads",
    "too_short": "needs at least {min_length}",
    "too_long": "takes at most {max_length}",
}


def _shown(text: str) -> str:
    if not text.strip():
        raise ValueError("is empty")
    return inert(text)


def _typable(name: str) -> str:
    name = normalize("NFC", name.strip())
    if not name.isprintable():
        raise ValueError("should be one line of printable text")
    return _shown(name)


Text = Annotated[str, AfterValidator(_shown)]
Name = Annotated[str, Field(max_length=100), AfterValidator(_typable)]


class _Part(Record):
    # Another tool's pack may carry more keys. A misspelt one is caught all the same, since none is optional.
    model_config = ConfigDict(alias_generator=to_camel, validate_by_name=True, extra="ignore")


class Repair(_Part):
    label: Text
    ok: StrictBool
    replay: Annotated[tuple[Text, ...], Field(min_length=1)]
    why: Text


class Mission(_Part):
    id: Name
    title: Text
    tag: Name
    minutes: Annotated[StrictInt, Field(ge=1)]
    summary: Text
    goal: Text
    contract: Text
    trace: Annotated[tuple[tuple[Text, Text], ...], Field(min_length=1)]
    question: Text
    diagnoses: Annotated[tuple[Text, ...], Field(min_length=2, max_length=MOST_OPTIONS)]
    diagnosis: StrictInt
    diagnosis_why: Text
    repairs: Annotated[tuple[Repair, ...], Field(min_length=2, max_length=MOST_OPTIONS)]
    hint: Text
    principle: Text


class Pack(_Part):
    schema_version: Literal[1]
    content_version: Text
    reviewed_at: Text
    origin: Text
    limitations: Text
    missions: Annotated[tuple[Mission, ...], Field(min_length=1)]


_KEYS = {folded(name): to_camel(name) for part in (Pack, Mission, Repair) for name in part.model_fields}


def read_pack(path: Path) -> Pack:
    try:
        with path.open("rb") as file:
            return load_pack(file.read(MAX_BYTES + 1), str(path))
    except OSError as error:
        raise UsageError(f"{path}: cannot be read: {error.strerror}") from None


def load_pack(data: bytes, source: str) -> Pack:
    """An error lists every problem, each at its path in the JSON."""
    document = _parse(data, source)
    try:
        pack = Pack.model_validate(document)
    except ValidationError as invalid:
        problems = list(_explained(invalid.errors(include_url=False)))
    else:
        if not (problems := list(_contradictions(pack))):
            return pack
    rows = [f"{source}: {_where(place, document)}: {message}" for place, message in problems[:MAX_LISTED]]
    if len(problems) > MAX_LISTED:
        rows.append(f"{source}: and more problems after these")
    raise UsageError(inert("\n".join(rows)))


def _parse(data: bytes, source: str) -> Any:
    if len(data) > MAX_BYTES:
        raise UsageError(f"{source}: is larger than the limit of {MAX_BYTES // 10**6} MB")
    try:
        return json.loads(data, object_pairs_hook=partial(_members, source))
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            raise UsageError(f"{source}: is empty") from None
        why = f"it has {cause}" if (cause := json_errors.cause(error)) else error.msg.removesuffix(" at")
        raise UsageError(f"{source}:{error.lineno}:{error.colno}: is not valid JSON: {why}") from None
    except UnicodeDecodeError:
        raise UsageError(f"{source}: is not UTF-8 text: save the file as UTF-8") from None
    except (RecursionError, ValueError):
        raise UsageError(f"{source}: is nested too deeply, or holds a number that is too long") from None


def _members(source: str, pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """The known keys of an object, as the schema spells them."""
    members: dict[str, Any] = {}
    for written, value in pairs:
        if (key := _KEYS.get(folded(written))) in members:
            owner = f" in {shorten(name, 40)!r}" if isinstance(name := members.get("id"), str) else ""
            raise UsageError(f"{source}: {key} is repeated{owner}: keep one")
        if key:
            members[key] = value
    return members


def _explained(errors: list[ErrorDetails]) -> Iterator[tuple[_Place, str]]:
    # A list is not faulted for being short when that is only because its items are faulty.
    holders = {error["loc"][:length] for error in errors for length in range(len(error["loc"]))}
    for error in errors:
        kind, context = error["type"], error.get("ctx", {})
        if kind in _MESSAGES and not (kind == "too_short" and error["loc"] in holders):
            yield error["loc"], _MESSAGES[kind].format(**context)
        elif kind not in _MESSAGES:
            yield error["loc"], str(context.get("error", error["msg"].removeprefix("Input ")))


def _contradictions(pack: Pack) -> Iterator[tuple[_Place, str]]:
    first: dict[str, int] = {}
    tags: dict[str, str] = {}
    for index, mission in enumerate(pack.missions):
        if (earlier := first.setdefault(mission.id.lower(), index)) != index:
            yield ("missions", index, "id"), f"repeats the id of missions[{earlier}]"
        if (tag := tags.setdefault(mission.tag.lower(), mission.tag)) != mission.tag:
            yield ("missions", index, "tag"), f"differs from {tag!r} only in letter case: write them alike"
        if mission.diagnosis not in range(count := len(mission.diagnoses)):
            message = f"{mission.diagnosis} is out of range: the diagnoses are numbered 0 to {count - 1}"
            yield ("missions", index, "diagnosis"), message
        if not any(repair.ok for repair in mission.repairs):
            yield ("missions", index, "repairs"), 'has no right repair: one needs "ok": true'


def _where(place: _Place, document: Any) -> str:
    path = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in place).removeprefix(".")
    if len(place) > 2 and isinstance(name := document["missions"][place[1]].get("id"), str):
        return f"{path} (in {shorten(name, 40)!r})"
    return path or "the file"
