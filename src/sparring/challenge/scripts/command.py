"""The script of a `command` check."""

from sparring.records import Record


class Command(Record):
    """A shell command, run as a contestant would run it, that must succeed.

    It believes an exit status, so it is for exhibits, which run only on the key's own code.
    """

    line: str
    prints: str = ""
    """A regular expression that its output must hold."""
    seconds: float = 180
