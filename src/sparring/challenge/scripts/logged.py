"""The script of a `logged` check."""

from sparring.challenge.scenario import Scenario
from sparring.records import Record


class Logged(Record):
    """A freshly started service is given this traffic, and its output must end with these lines.

    It believes the service's output, so it is for exhibits, which run only on the key's own code.
    """

    scenario: Scenario
    lines: tuple[str, ...]
    afterwards: Scenario
    """Played on the same service, once its output has been compared."""
