"""Hostile and overlapping use, which the starter stands and the visible tests leave out."""

from sparring.library.kit.checks import adversarial
from sparring.library.kit.script import Script
from sparring.library.templates.time_traveler.domain.steps import DAY, new_id, posting, routine, tenant, word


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


@adversarial(
    "high",
    danger="A client that retries after a time-out is told that a second record was made.",
    advice="Answer 409 when the insert finds the id taken, and leave the totals as they were.",
)
def retry_is_not_counted_again(s: Script) -> None:
    """A second posting with the same id is refused, and the month counts only the first."""
    owner = tenant(s, "UTC")
    first = posting(s, owner)
    s.post(owner + word(s, "/postings"), {"id": first["id"], "amount": first["amount"] + 5})
    s.get(f"{owner}/months/{s.today:%Y-%m}")


@adversarial(
    "critical",
    danger="One customer's reports show another's figures.",
    advice="Keep the owner in the filter of every query that you rewrite.",
)
def reports_are_kept_apart(s: Script) -> None:
    """A tenant's day and month leave out the postings that another made on the same day."""
    for _ in range(2):
        owner = tenant(s, "UTC")
        posting(s, owner)
    s.get(f"{owner}/days/{s.today}", only=["count", "total"])
    s.get(f"{owner}/months/{s.today:%Y-%m}")


@adversarial(
    "medium",
    danger="A typo is answered with a 500 or with another period's figures, or starts a day's work.",
    advice="Match a quarter from its first character to its last, and check that a body is an object.",
)
def near_misses_are_refused(s: Script) -> None:
    """A quarter with a digit too many, and a list as a body, get 400. A quarter of the 1990s is valid."""
    owner = tenant(s, "UTC")
    for quarter in ("12024-Q1", "2024-Q12"):
        s.rejects("GET", f"{owner}/quarters/{quarter}", None)
    s.get(f"{owner}/quarters/{s.random.between(1990, 1999)}-Q{s.random.between(1, 4)}")
    s.rejects("POST", f"{routine(s, owner, '09:00')}/runs", None, raw="[]")
