"""The script of a `call` check."""

from pydantic import JsonValue

from sparring.records import Record


class Call(Record):
    """Code that the workspace's `call-once` tool evaluates, and what must come of it."""

    call: str
    returns: JsonValue = None
    throws: str | None = None
    """The name of the error's class, or of one that it inherits from."""
