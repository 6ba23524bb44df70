"""The script of an `introspection` check."""

from sparring.records import Record


class Introspection(Record):
    path: str
    headers: dict[str, str]
    fields: dict[str, dict[str, str]]
    """For each object or input type, the fields that it must have, and their types as SDL writes them."""
    enums: dict[str, tuple[str, ...]]
