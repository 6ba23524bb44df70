"""The script of a `provided` check."""

from sparring.challenge.scenario import Scenario
from sparring.records import Record


class Provided(Record):
    """A rule about a state that a correct service may also avoid altogether."""

    given: Scenario
    then: Scenario
    """Played only if every reply of `given` was as written."""
