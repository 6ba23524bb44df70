"""Writes a scenario by playing it against the domain's model, which supplies the expected replies."""

import copy
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, date, datetime, time, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from pydantic import JsonValue

from sparring.challenge.scenario import TICK, Call, Exchange, Race, Scenario, Series, SetClock, Step
from sparring.challenge.seeds import Stream
from sparring.library.kit.content import snake
from sparring.library.kit.domain import Route
from sparring.library.kit.model import Json, Model, Refused
from sparring.library.kit.service import Service

Fields = Sequence[str] | None
"""The keys of a reply that are checked: all of them by default, and only the status if there are none."""


class Script:
    def __init__(self, service: Service, stream: Stream) -> None:
        self.domain = service.domain
        self.rules = service.rules
        self.random = stream
        self.today = date.fromisoformat(str(service.rules["TODAY"]))
        self.ids: list[str] = []
        self.haunted: tuple[Route, Call, Json] | None = None
        """The last call for which something wrong was `seen`, with the reply that it should have got."""
        self._model: Model = service.domain.module("model").DomainModel(service.rules)
        self._steps: list[Step] = []
        self.at(self.today, "12:00")

    @property
    def now(self) -> datetime:
        return self._model.now

    def rule(self, name: str) -> int:
        return self._model.rule(name)

    def id(self, prefix: str) -> str:
        self.ids.append(f"{prefix}_{self.random.token(7)}")
        return self.ids[-1]

    def at(self, day: date, clock: str, zone: str = "UTC") -> None:
        """Set the service's clock to a wall time in a zone."""
        self._set_clock(datetime.combine(day, time.fromisoformat(clock), ZoneInfo(zone)).astimezone(UTC))

    def wait(self, **span: float) -> None:
        self._set_clock(self.now + timedelta(**span))

    def get(self, path: str, *, only: Fields = None, seen: Json | None = None) -> Json:
        return self.call("GET", path, None, only=only, seen=seen)

    def post(self, path: str, body: Json, *, only: Fields = None, seen: Json | None = None) -> Json:
        return self.call("POST", path, body, only=only, seen=seen)

    def call(
        self,
        method: str,
        path: str,
        body: Json | None,
        *,
        only: Fields = None,
        seen: Json | None = None,
        seen_status: int | None = None,
    ) -> Json:
        """Expect what the model replies, and return that. A symptom expects what was `seen` instead."""
        call = Call(method=method, path=path, body=body)
        route, status, reply = self._ask_model(call)
        expected = {key: reply[key] for key in (reply if only is None else only)} if status < 400 else {}
        if seen is not None or seen_status is not None:
            self.haunted = (route, call, reply)
            expected, status = seen or {}, seen_status or status
        self._add(Exchange(call=call, statuses=(status,), reply=expected or None))
        return reply

    def rejects(self, method: str, path: str, body: JsonValue, *statuses: int, **call: Any) -> None:
        """Expect malformed input, which the model never sees, to be refused: with 400 unless stated."""
        self._add(
            Exchange(call=Call(method=method, path=path, body=body, **call), statuses=statuses or (400,))
        )

    def hangs(self, method: str, path: str, body: Json | None) -> None:
        """In a symptom: a request that was seen to get no reply."""
        call = Call(method=method, path=path, body=body)
        route, _, reply = self._ask_model(call)
        self.haunted = (route, call, reply)
        self._add(Exchange(call=call, statuses=()))

    def race(self, path: str, body: Json, times: int, *, judged: bool, seen: int | None = None) -> None:
        """The same POST several times at once. Unless `judged`, only what it leaves behind is checked."""
        call = Call(method="POST", path=path, body=body)
        statuses = tuple(sorted(self._ask_model(call)[1] for _ in range(times)))
        self._add(
            Race(calls=(call,) * times, statuses=(seen,) * times if seen else statuses if judged else None)
        )

    @contextmanager
    def series(self) -> Iterator[None]:
        """Exchanges that must not leave database connections checked out."""
        start = len(self._steps)
        yield
        self._steps[start:] = [Series.model_validate({"exchanges": self._steps[start:]})]

    def scenario(self) -> Scenario:
        return Scenario(
            headers={"Authorization": f"Bearer {self.rules['API_KEY']}"}, steps=tuple(self._steps)
        )

    def _set_clock(self, instant: datetime) -> None:
        if self._steps and isinstance(self._steps[-1], SetClock):
            self._steps.pop()
        self._steps.append(SetClock(instant=instant))
        self._model.now = instant

    def _add(self, step: Step) -> None:
        self._steps.append(step)
        self._model.now += TICK

    def _ask_model(self, call: Call) -> tuple[Route, int, Json]:
        for route in self.domain.routes_of(self.domain.routes):
            if (parameters := route.parameters(call.method, call.path)) is not None:
                arguments = parameters if call.method == "GET" else (*parameters, copy.deepcopy(call.body))
                try:
                    reply = getattr(self._model, snake(route.handler))(*arguments)
                except Refused as refusal:
                    return route, refusal.status, {}
                return route, route.status, copy.deepcopy(reply)
        raise KeyError(f"no route serves {call.method} {call.path}")
