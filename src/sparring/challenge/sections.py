"""The sections that a template adds to `report.yaml`, declared as data so that an instance carries them."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

from pydantic import Field, create_model

from sparring.challenge.report import Lines, WorkspacePath
from sparring.records import Record

_TYPES: dict[str, Any] = {
    "text": str,
    "integer": int,
    "number": Annotated[float, Field(allow_inf_nan=False)],
    "boolean": bool,
    "path": WorkspacePath,
    "lines": Lines,
}


class Section(Record):
    """A top-level key of the report, or a key inside one."""

    name: str
    holds: Literal["text", "integer", "number", "boolean", "path", "lines"] = "text"
    choices: tuple[str, ...] = ()
    """The words that text is limited to."""
    keys: tuple["Section", ...] = ()
    """Makes it a group of keys, in place of one value."""
    many: bool = False
    """Makes it a list."""
    optional: bool = False
    """A list, or a section at the top, may always be left out."""


def fields(sections: Sequence[Section], *, optional: bool) -> dict[str, Any]:
    """The definitions that pydantic's `create_model` takes."""
    return {section.name: _field(section, optional or section.optional) for section in sections}


def _field(section: Section, optional: bool) -> tuple[Any, Any]:
    one: Any = Literal[section.choices] if section.choices else _TYPES[section.holds]
    if section.keys:
        one = create_model(section.name, __base__=Record, **fields(section.keys, optional=False))
    if section.many:
        return tuple[one, ...], ()
    return (one, None) if optional else (one, ...)
