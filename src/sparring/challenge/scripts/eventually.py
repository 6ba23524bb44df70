"""The script of an `eventually` check."""

from sparring.challenge.scenario import Exchange, Scenario, Step
from sparring.records import Record


class Eventually(Record):
    """A scenario, and then a reply that background work must bring about."""

    scenario: Scenario
    after_a_pause: tuple[Step, ...] = ()
    """Played once background work has had its turn, to show that it does not act too soon."""
    then: Exchange
    """Safe to repeat."""
