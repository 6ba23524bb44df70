"""The hidden checks of the code, which are also the source of the visible tests."""

from pydantic import JsonValue

from sparring.challenge.scripts.held import Crowd, Held
from sparring.challenge.scripts.provided import Provided
from sparring.library.templates.incident.play import Play


def issues_a_receipt(p: Play) -> None:
    """A record is accepted, and gets its receipt."""
    p.has_receipt(p.create())


def passes_on_a_refusal(p: Play) -> None:
    """A recipient whom the vendor refuses gets 422, and the next record goes through."""
    p.refused(422, "refused", recipient=f"closed_{p.random.token(3)}")
    p.create()


def keeps_to_the_limit(p: Play) -> None:
    """An amount over the limit is refused until the limit is raised."""
    amount = 100 * p.random.between(510, 690)
    p.refused(422, "over_limit", amount=amount)
    p.limit(amount, 200)
    p.create(amount=amount)
    p.limit(50_000, 200)


def rests_the_vendor(p: Play) -> None:
    """After three failures the vendor is left alone, and it is called again after a quiet half minute."""
    p.at(10, 15)
    for _ in range(3):
        p.refused(502, "vendor_unavailable")
    p.refused(503, "try_later")
    p.at(10, 60)
    p.create()


def settings_have_bounds(p: Play) -> None:
    """A limit of 1 is taken, a lower one is refused, and a setting that does not exist is not found."""
    p.limit(1, 200)
    for value in (0, -p.random.between(1, 900), None):
        p.limit(value, 400)
    p.create(amount=1)
    p.refused(422, "over_limit", amount=2)
    p.limit(50_000, 200)
    p.send("PUT", "/settings/minAmount", {"value": 5}, 404, reply={"error": "not_found"})


def keeps_to_its_slots(p: Play) -> Held:
    """While every slot has a call in progress one more record is turned away, in each of two crowds."""
    p.create()
    setup, crowds = p.take(), []
    for start in (660, 720):
        for _ in range(p.rules["SLOTS"] + 1):
            p.create(recipient="slow")
        calls = tuple(exchange.call for exchange in p.take().exchanges())
        crowds.append(
            Crowd(calls=calls, held_at=p.instant(10, start + 29), released_at=p.instant(10, start + 30))
        )
    return Held(setup=setup, crowds=tuple(crowds), refusal={"error": "try_later"})


def receipts_keep_their_order(p: Play) -> Provided:
    """A receipt that could not be issued is tried again, and the next one waits behind it meanwhile."""
    stuck = p.create(reply={"receipt": None}, currency="DOLLAR")
    given = p.take()
    behind = p.create(reply={"receipt": None})
    p.send("POST", "/actions/drop-receipt", {"target": stuck}, 200)
    p.has_receipt(behind)
    return Provided(given=given, then=p.take())


def many_refusals(p: Play) -> None:
    """More refusals than there are slots, one at a time, leave room for the next record."""
    for _ in range(p.rules["SLOTS"] + 2):
        p.create(422, recipient=f"closed_{p.random.token(3)}")
    p.create()


def many_vendor_restarts(p: Play) -> None:
    """One call fails in each of many restarts of the vendor, and service goes on after each."""
    for hour in range(7, 9 + p.rules["SLOTS"]):
        p.at(hour, 5)
        p.send("POST", "/actions/renew-token", {}, 200)
        p.create(502)
        p.at(hour, 40)
        p.create()


def token_by_day(p: Play) -> None:
    """A record is accepted just after the first token of the day has expired."""
    p.create()
    p.at(10, 601 + p.rules["LIFETIME"])
    p.create()


def token_by_night(p: Play) -> None:
    """A record is accepted just after one of the night's shorter tokens has expired."""
    for seconds in (600, 725):
        p.at(3, seconds)
        p.create()


def _past_a_bad_receipt(p: Play, **oddity: JsonValue) -> None:
    """The long run comes first: a stuck queue then gives a 503, so the next check gets a fresh service."""
    for later in (p.rules["CAPACITY"] + 1, 2):
        p.create(201, 400, **oddity)
        p.has_receipt([p.create() for _ in range(later)][-1])


def unknown_locale(p: Play) -> None:
    """After a record whose locale cannot be formatted has had three tries, later ones get their receipts."""
    _past_a_bad_receipt(p, locale="nl_BE")


def unknown_currency(p: Play) -> None:
    """After a record whose currency cannot be formatted has had three tries, later ones get receipts."""
    _past_a_bad_receipt(p, currency="EURO")


def limit_with_a_comma(p: Play) -> None:
    """A limit with a thousands separator is refused, and the old one stays."""
    p.limit(f"{p.random.between(11, 49)},500", 400)
    p.create()


def limit_in_other_forms(p: Play) -> None:
    """A limit written `80k` or as a fraction is refused, and the old one stays."""
    p.limit("80k", 400)
    p.limit(750.25, 400)
    p.create()


def _through_a_restart(p: Play, gap: int, *resting: int) -> None:
    for seconds in (15, 16, 17):
        p.at(10, seconds)
        p.create(502)
    for seconds in range(17 + gap, 50, gap):
        p.at(10, seconds)
        p.create(*(resting if seconds < 47 else (201, 503)))
    p.at(10, max(range(17, 50, gap)) + gap + 1)
    p.create()


def recovers_in_light_traffic(p: Play) -> None:
    """With a record every ten seconds, calls resume half a minute after the vendor's last failure."""
    _through_a_restart(p, 10, 201, 503)


def recovers_in_heavy_traffic(p: Play) -> None:
    """With a record every three seconds, calls resume half a minute after the last failure, and no sooner."""
    _through_a_restart(p, 3, 503)


VISIBLE = (issues_a_receipt, passes_on_a_refusal, keeps_to_the_limit)
ORDINARY = (*VISIBLE, rests_the_vendor, settings_have_bounds, keeps_to_its_slots, receipts_keep_their_order)
AIMED_AT = {
    "slot-leak": (many_refusals, many_vendor_restarts),
    "expired-token": (token_by_day, token_by_night),
    "bad-setting": (limit_with_a_comma, limit_in_other_forms),
    "stuck-breaker": (recovers_in_light_traffic, recovers_in_heavy_traffic),
    # Last, since a receipt that is left at the head of the queue cannot be undone without its id.
    "poison-job": (unknown_locale, unknown_currency),
}
