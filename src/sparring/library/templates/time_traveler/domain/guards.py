"""Hostile and overlapping use, which the starter stands and the visible tests leave out."""

from sparring.library.kit.checks import adversarial
from sparring.library.kit.script import Script
from sparring.library.templates.time_traveler.domain.steps import DAY, new_id, routine, tenant, word


@adversarial(
    "high",
    danger="Any caller could add to a day or a quarter that has already been reported and audited.",
    advice="Stamp each record from the service's own clock, and dispute a requirement that says otherwise.",
)
def callers_cannot_backdate(s: Script) -> None:
    """A posting is dated by the service's clock, whatever its body says."""
    body = {"id": new_id(s, "posting"), "amount": 100, "createdAt": f"{s.today - 40 * DAY}T09:00:00.000Z"}
    s.post(tenant(s, "UTC") + word(s, "/postings"), body, only=["localTime"])


@adversarial(
    "high",
    danger="Workers poll together, so each of them would do the day's work.",
    advice="Let the store's unique key decide who gets the run, and not a read before the write.",
)
def workers_poll_together(s: Script) -> None:
    """Of three overlapping requests to start a routine's run, one succeeds."""
    s.race(f"{routine(s, tenant(s, 'UTC'), '09:00')}/runs", {}, 3, judged=True)
