"""The script of an `eventually` check."""

from sparring.challenge.scenario import Exchange, Scenario
from sparring.records import Record


class Eventually(Record):
    """A scenario, and then a reply that background work must bring about."""

    scenario: Scenario
    then: Exchange
    """Safe to repeat."""
