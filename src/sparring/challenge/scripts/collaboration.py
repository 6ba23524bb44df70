"""The script of a `collaboration` check."""

from sparring.challenge.scenario import Exchange
from sparring.records import Record


class Collaboration(Record):
    """Requests to a service, and then to the collaborator beside it, to see what really reached it."""

    exchanges: tuple[Exchange, ...]
    collaborator: str
    """What the workspace's docs call it."""
    port: int
    afterwards: tuple[Exchange, ...] = ()
