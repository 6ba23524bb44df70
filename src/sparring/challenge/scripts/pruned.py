"""The script of a `pruned` check."""

from sparring.challenge.scenario import Scenario
from sparring.records import Record


class Pruned(Record):
    """A scenario for the service as it would be shipped: `src/` alone, with some packages uninstalled."""

    without: tuple[str, ...]
    scenario: Scenario
