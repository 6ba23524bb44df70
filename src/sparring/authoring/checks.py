"""An author's checks: requests to the service, and the replies that they must get."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from sparring.challenge.report import Severity
from sparring.challenge.scenario import Exchange, Race, Scenario, SetClock, Step


@dataclass(frozen=True)
class Written:
    name: str
    tests: str
    scenario: Scenario
    fault: str | None
    severity: Severity
    adversarial: bool


def check(
    name: str,
    tests: str,
    steps: Sequence[Step],
    *,
    fault: str | None = None,
    severity: Severity = "high",
    adversarial: bool = False,
) -> Written:
    """With a `fault`, the starter must fail it. With none it is ordinary use, which the starter must pass."""
    return Written(name, tests, Scenario(steps=tuple(steps)), fault, severity, adversarial)


def request(
    method: str,
    path: str,
    body: object = None,
    *,
    status: int | Sequence[int] = 200,
    reply: object = None,
    headers: Mapping[str, str] | None = None,
) -> Exchange:
    """The JSON reply must hold all that `reply` does, and may have further keys."""
    call = {"method": method.upper(), "path": path, "body": body, "headers": headers}
    statuses = [status] if isinstance(status, int) else status
    return Exchange.model_validate({"call": call, "statuses": statuses, "reply": reply})


def overlapping(*requests: Exchange) -> Race:
    """Requests served at once, which must get their statuses in any order."""
    if any(len(one.statuses) != 1 or one.reply is not None for one in requests):
        raise ValueError("an overlapping request takes one status and no reply: check that in a later step")
    statuses = tuple(sorted(one.statuses[0] for one in requests))
    return Race(calls=tuple(one.call for one in requests), statuses=statuses)


def clock(instant: str | datetime) -> SetClock:
    """Sets the service's clock. It stands still during a request, and moves 10 ms after each."""
    moment = datetime.fromisoformat(instant) if isinstance(instant, str) else instant
    if moment.tzinfo is None:
        raise ValueError(f"{instant} needs a zone: end it with Z or an offset")
    return SetClock(instant=moment)
