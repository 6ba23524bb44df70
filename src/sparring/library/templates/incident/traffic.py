"""Ten minutes or so of production traffic, with one thing in it that sets the fault off."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from itertools import count
from typing import Any

from sparring.challenge.seeds import Stream
from sparring.library.templates.incident.model import Fields, Request, restarting


@dataclass
class Traffic:
    rules: Mapping[str, Any]
    incident: str
    random: Stream
    accounts: list[str] = field(default_factory=list)
    triggers: list[Request] = field(default_factory=list)
    """Each request that may fairly be called the trigger."""
    _ids: list[str] = field(default_factory=list)

    def __iter__(self) -> Iterator[Request]:
        """It has no end. The first error is the metrics agent's, shortly before the trigger."""
        random = self.random
        self.accounts = [f"acct_{random.token(4)}" for _ in range(random.between(9, 16))]
        trigger = (
            int(self.rules["LIFETIME"]) if self.incident == "expired-token" else random.between(230, 330)
        )
        # The vendor's restart either is the trigger, or comes a little before it and passes, or is missed.
        restart = trigger if self.incident == "stuck-breaker" else random.choice((trigger - 40, -600))
        day = datetime.fromisoformat(f"{self.rules['TODAY']}T{random.between(9, 18):02}:00:00.500Z")
        start = day + timedelta(minutes=self.rules["RESTART_MINUTE"], seconds=-restart)
        planned = self._noise(trigger) | self._trigger(trigger)
        blips = 0
        for second in count():
            at = start + timedelta(seconds=second)
            if second in planned:
                request = self._planned(planned[second], at)
            elif restarting(self.rules, at) and self.incident == "stuck-breaker" and not second % 3:
                request = self._planned("blip", at)
            elif restarting(self.rules, at):
                if (blips := blips + 1) > 1:
                    continue
                request = self._planned("blip", at)
            elif not second % 15:
                request = self.create(at)
            elif random.below(4):
                continue
            else:
                request = self._ordinary(at)
            yield request

    def create(self, at: datetime, **changes: object) -> Request:
        random = self.random
        self._ids.append(f"{self.rules['PREFIX']}_{random.token(6)}")
        body: Fields = {
            "id": self._ids[-1],
            "account": random.choice(self.accounts),
            "recipient": f"r_{random.token(5)}",
            "amount": 50 * random.between(20, 700),
        }
        return Request(at, "POST", f"/{self.rules['RECORDS']}", body | changes)

    def _ordinary(self, at: datetime) -> Request:
        kind = self.random.below(10)
        if kind < 2:
            return Request(at, "GET", "/health")
        if kind < 5:
            return Request(at, "GET", f"/{self.rules['RECORDS']}/{self.random.choice(self._ids[:12])}")
        return self.create(at)

    def _noise(self, trigger: int) -> dict[int, str]:
        """The harmless likeness of each kind of trigger."""
        between = self.random.between
        planned = {
            between(31, 70): "refusal",
            between(76, 110): "too-large",
            trigger - between(8, 14): "sample",
        }
        first = trigger - between(50, 70)
        return planned | dict.fromkeys(range(first, first + 1200, 120), "metrics")

    def _trigger(self, trigger: int) -> dict[int, str]:
        if self.incident == "slot-leak":
            return {trigger + 4 * turn + 1: "refusal" for turn in range(self.rules["SLOTS"])}
        return {trigger + 1: self.incident} if self.incident in ("poison-job", "bad-setting") else {}

    def _planned(self, kind: str, at: datetime) -> Request:
        random = self.random
        match kind:
            case "metrics":
                return Request(at, "POST", "/actions/push-metrics", {})
            case "sample":
                return Request(at, "PUT", "/settings/metricsSample", {"value": random.choice((10, 25, 50))})
            case "too-large":
                return self.create(at, amount=100 * random.between(520, 900))
            case "bad-setting":
                request = Request(
                    at, "PUT", "/settings/maxAmount", {"value": f"{random.between(60, 95)},000"}
                )
            case "poison-job":
                request = self.create(at, locale=random.choice(("en_GB", "de_DE", "fr_CA")))
            case "refusal":
                request = self.create(at, account=self.accounts[0], recipient=f"closed_{random.token(4)}")
            case _:
                request = self.create(at)
        sets_off = {"refusal": ("slot-leak",), "blip": ("slot-leak", "stuck-breaker")}.get(kind, (kind,))
        if self.incident in sets_off:
            self.triggers.append(request)
        return request
