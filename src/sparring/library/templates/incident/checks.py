"""The hidden checks of the code, which are also the source of the visible tests."""

import inspect
from collections.abc import Callable, Mapping
from datetime import datetime, timedelta
from typing import Any

from pydantic import JsonValue

from sparring.challenge.scenario import Call, Exchange, Scenario, SetClock, Step
from sparring.challenge.seeds import Stream


class Play:
    """Writes one scenario."""

    def __init__(self, rules: Mapping[str, Any], random: Stream) -> None:
        self.rules, self.random = rules, random
        self.steps: list[Step] = []
        self._midnight = datetime.fromisoformat(f"{rules['TODAY']}T00:00:00Z")
        self.at(10, 600)

    def at(self, hour: int, seconds: int) -> None:
        """Seconds after the start of the vendor's restart in that hour."""
        since = timedelta(hours=hour, minutes=self.rules["RESTART_MINUTE"], seconds=seconds)
        if self.steps and isinstance(self.steps[-1], SetClock):
            self.steps.pop()
        self.steps.append(SetClock(instant=self._midnight + since))

    def send(self, method: str, path: str, body: JsonValue, *statuses: int, reply: JsonValue = None) -> None:
        self.steps.append(
            Exchange(call=Call(method=method, path=path, body=body), statuses=statuses, reply=reply)
        )

    def create(self, *statuses: int, **changes: JsonValue) -> str:
        record = f"{self.rules['PREFIX']}_{self.random.token(6)}"
        body: dict[str, JsonValue] = {
            "id": record,
            "account": "acct_main",
            "recipient": "r_one",
            "amount": 2500,
        }
        self.send("POST", f"/{self.rules['RECORDS']}", body | changes, *(statuses or (201,)))
        return record

    def has_receipt(self, record: str) -> None:
        self.send(
            "GET", f"/{self.rules['RECORDS']}/{record}", None, 200, reply={"receipt": f"{record}: $25.00"}
        )

    def limit(self, value: JsonValue, status: int) -> None:
        self.send("PUT", "/settings/maxAmount", {"value": value}, status)


Writer = Callable[[Play], None]


def written(write: Writer, rules: Mapping[str, Any], random: Stream, *, hidden: bool) -> tuple[str, Scenario]:
    """A hidden check first undoes what an earlier one may have left behind."""
    play = Play(rules, random.fork(write.__name__))
    if hidden:
        for action in ("reset-slots", "close-breaker", "renew-token"):
            play.send("POST", f"/actions/{action}", {}, 200)
        play.limit(50_000, 200)
    write(play)
    return " ".join((inspect.getdoc(write) or "").split()), Scenario(steps=tuple(play.steps))


def issues_a_receipt(p: Play) -> None:
    """A record is accepted, and gets its receipt."""
    p.has_receipt(p.create())


def passes_on_a_refusal(p: Play) -> None:
    """A recipient whom the vendor refuses gets 422, and the next record goes through."""
    p.create(422, recipient=f"closed_{p.random.token(3)}")
    p.create()


def keeps_to_the_limit(p: Play) -> None:
    """An amount over the limit is refused until the limit is raised."""
    amount = 100 * p.random.between(510, 690)
    p.create(422, amount=amount)
    p.limit(amount, 200)
    p.create(amount=amount)
    p.limit(50_000, 200)


def rests_the_vendor(p: Play) -> None:
    """After three failures the vendor is left alone, and it is called again after a quiet half minute."""
    p.at(10, 15)
    for status in (502, 502, 502, 503):
        p.create(status)
    p.at(10, 60)
    p.create()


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
    p.create(201, 400, **oddity)
    p.has_receipt([p.create() for _ in range(p.rules["CAPACITY"] + 1)][-1])


def unknown_locale(p: Play) -> None:
    """After a record whose locale cannot be formatted, a whole queue of later ones get their receipts."""
    _past_a_bad_receipt(p, locale="nl_BE")


def unknown_currency(p: Play) -> None:
    """After a record whose currency cannot be formatted, a whole queue of later ones get their receipts."""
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


def _through_a_restart(p: Play, gap: int) -> None:
    for seconds in (15, 16, 17):
        p.at(10, seconds)
        p.create(502)
    for seconds in range(17 + gap, 50, gap):
        p.at(10, seconds)
        p.create(201, 503)
    p.at(10, max(range(17, 50, gap)) + gap + 1)
    p.create()


def recovers_in_light_traffic(p: Play) -> None:
    """With a record every ten seconds, calls resume half a minute after the vendor's last failure."""
    _through_a_restart(p, 10)


def recovers_in_heavy_traffic(p: Play) -> None:
    """With a record every three seconds, calls resume half a minute after the vendor's last failure."""
    _through_a_restart(p, 3)


ORDINARY = (issues_a_receipt, passes_on_a_refusal, keeps_to_the_limit, rests_the_vendor)
AIMED_AT = {
    "slot-leak": (many_refusals, many_vendor_restarts),
    "expired-token": (token_by_day, token_by_night),
    "bad-setting": (limit_with_a_comma, limit_in_other_forms),
    "stuck-breaker": (recovers_in_light_traffic, recovers_in_heavy_traffic),
    # Last, since a receipt that is left at the head of the queue cannot be undone without its id.
    "poison-job": (unknown_locale, unknown_currency),
}
