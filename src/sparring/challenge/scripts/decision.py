"""A question that a task either settles or leaves to the contestant, who then answers it in the report."""

from sparring.records import Record

SECTION = "decisions"


class Settled(Record):
    """The task gives the answer."""

    due: str
    source: str
    """What gives it, such as `openapi.yaml`."""


class Open(Record):
    """Any defensible answer is right, if the report gives it and the service keeps to it."""

    among: int
    """How many questions the task leaves open."""
    needless: tuple[str, ...]
    """The questions that it settles or does not raise. Answering those dilutes the credit."""
