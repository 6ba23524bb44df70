"""The script of a `conformance` check."""

from pydantic import JsonValue

from sparring.challenge.scripts.decision import Open, Settled
from sparring.records import Record


class Resource(Record):
    """A collection with the five usual operations. Its records have a `name`, a `reference` and a `note`."""

    path: str
    sample: dict[str, JsonValue]
    """Valid values for the other fields that are required."""
    defaults: dict[str, JsonValue]
    invalid: tuple[dict[str, JsonValue], ...]
    """Fields that make a body invalid, whether it creates or updates."""
    valid: tuple[dict[str, JsonValue], ...] = ()
    """Fields at the edge of what is allowed, whether a body creates or updates."""
    changes: tuple[dict[str, JsonValue], ...] = ()
    """Fields that only an update may hold."""
    link: str = ""
    """The field that holds the id of its parent."""


class Api(Record):
    document: str
    """The path of the OpenAPI document. The starter's copy is used, whatever became of the contestant's."""
    parent: Resource
    child: Resource
    largest_page: int
    unlisted_path: str = ""
    """One that the document does not have, if it says that even this gets its form of error."""


class Conforms(Record):
    api: Api
    probe: str
    """A function of the driver's `probes`, or with a `question`, of its `habits`."""
    only: str = ""
    """The path of the one resource to probe."""
    question: Settled | Open | None = None
