"""Writes the requests of a check, and the replies that they must get."""

from collections.abc import Callable, Mapping
from datetime import datetime, timedelta
from typing import Any

from pydantic import JsonValue

from sparring.challenge.scenario import Call, Exchange, Scenario, SetClock, Step
from sparring.challenge.scripts.held import Held
from sparring.challenge.scripts.provided import Provided
from sparring.challenge.seeds import Stream
from sparring.library.kit.checks import tested_by

Script = Scenario | Held | Provided
DRIVERS = {Scenario: "http", Held: "held", Provided: "provided"}


class Play:
    """Writes one scenario."""

    def __init__(self, rules: Mapping[str, Any], random: Stream) -> None:
        self.rules, self.random = rules, random
        self.steps: list[Step] = []
        self._midnight = datetime.fromisoformat(f"{rules['TODAY']}T00:00:00Z")
        self.at(10, 600)

    def take(self) -> Scenario:
        """The steps written since the last time."""
        steps, self.steps = tuple(self.steps), []
        return Scenario(steps=steps)

    def instant(self, hour: int, seconds: int) -> datetime:
        """Seconds after the start of the vendor's restart in that hour."""
        return self._midnight + timedelta(hours=hour, minutes=self.rules["RESTART_MINUTE"], seconds=seconds)

    def at(self, hour: int, seconds: int) -> None:
        if self.steps and isinstance(self.steps[-1], SetClock):
            self.steps.pop()
        self.steps.append(SetClock(instant=self.instant(hour, seconds)))

    def send(self, method: str, path: str, body: JsonValue, *statuses: int, reply: JsonValue = None) -> None:
        self.steps.append(
            Exchange(call=Call(method=method, path=path, body=body), statuses=statuses, reply=reply)
        )

    def create(self, *statuses: int, reply: JsonValue = None, **changes: JsonValue) -> str:
        record = f"{self.rules['PREFIX']}_{self.random.token(6)}"
        body: dict[str, JsonValue] = {
            "id": record,
            "account": "acct_main",
            "recipient": "r_one",
            "amount": 2500,
        }
        self.send("POST", f"/{self.rules['RECORDS']}", body | changes, *(statuses or (201,)), reply=reply)
        return record

    def refused(self, status: int, code: str, **changes: JsonValue) -> None:
        self.create(status, reply={"error": code}, **changes)

    def has_receipt(self, record: str) -> None:
        self.send(
            "GET", f"/{self.rules['RECORDS']}/{record}", None, 200, reply={"receipt": f"{record}: $25.00"}
        )

    def limit(self, value: JsonValue, status: int) -> None:
        reply: JsonValue = {"error": "invalid_request"} if status == 400 else None
        self.send("PUT", "/settings/maxAmount", {"value": value}, status, reply=reply)


Writer = Callable[[Play], Script | None]
"""It returns a script if the steps that it writes are not one as they stand."""


def written(write: Writer, rules: Mapping[str, Any], random: Stream, *, hidden: bool) -> tuple[str, Script]:
    """A hidden check first undoes what an earlier one may have left behind."""
    play = Play(rules, random.fork(write.__name__))
    if hidden:
        for action in ("reset-slots", "close-breaker", "renew-token"):
            play.send("POST", f"/actions/{action}", {}, 200)
        play.limit(50_000, 200)
    script = write(play) or play.take()
    return tested_by(write), script
