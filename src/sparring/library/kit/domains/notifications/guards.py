"""The edges of this domain's contract, which the starter keeps and the visible tests leave out."""

from datetime import timedelta

from sparring.library.kit.checks import static
from sparring.library.kit.domains.notifications.checks import thread, weekday
from sparring.library.kit.script import Script

GREATEST_DRAW = 10_000_000
BROKEN_BY = {"digest_has_gone_at_its_hour": "digest-hour"}


@static(
    danger="Messages wake people early, or arrive a day late.",
    advice="Quiet hours run on past midnight, and end on the stroke of `quietUntil` that same morning.",
)
def quiet_hours_end_in_the_morning(s: Script) -> None:
    """A message queued before quiet hours end waits until then, and one queued just after goes at once."""
    hour = s.random.between(7, 9)
    to = thread(s, quietUntil=hour)
    for clock in (f"{hour - 1:02}:59:59", f"{hour:02}:00:01"):
        s.at(s.today + timedelta(1), clock)
        to.send(["deliverAt"])


def _queue_on_the_digest_day(s: Script, clock: str) -> None:
    day = s.today + timedelta(1)
    to = thread(s, digestDay=weekday(day))
    s.at(day, clock)
    to.send(["deliverAt"], digest=True)


@static(
    danger="News misses its digest by a week.",
    advice="On the digest day, wait for the next week's only from the digest's hour on.",
)
def digest_is_open_until_its_hour(s: Script) -> None:
    """A message queued a second before the digest goes with it."""
    _queue_on_the_digest_day(s, f"{s.rule('DIGEST_HOUR') - 1}:59:59")


@static(
    danger="A message is given a time that has already gone.",
    advice="On the digest day, wait for the next week's from the first minute of the digest's hour.",
)
def digest_has_gone_at_its_hour(s: Script) -> None:
    """A message queued a second after the digest waits for the next week's."""
    _queue_on_the_digest_day(s, f"{s.rule('DIGEST_HOUR')}:00:01")


@static(
    danger="A settings page cannot show what was saved, or cannot save it at all.",
    advice="Accept both values of `subscribed`, and keep the replies that docs/api.md lists.",
)
def changes_are_given_back(s: Script) -> None:
    """Subscribing to a topic, and changing a wording, are each answered with what was set."""
    to = thread(s)
    s.call("PUT", f"/recipients/{to.recipient}/topics/offers", {"subscribed": True})
    s.call("PUT", f"/templates/{to.template}/wordings/de", {"content": "Guten Tag, {name}. {detail}"})
