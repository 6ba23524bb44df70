"""The script of a `shape` check."""

from typing import Literal

from sparring.records import Record

Language = Literal["javascript", "python"]
Measure = Literal["statements", "nesting", "repeats"]

SUFFIXES: dict[Language, tuple[str, ...]] = {"javascript": (".js", ".mjs", ".cjs"), "python": (".py",)}


class Shape(Record):
    """A limit that every source file of the language must keep."""

    language: Language
    measure: Measure
    most: int
