"""Writes one check's script, with ids and values of its own."""

import json
from dataclasses import dataclass, field
from typing import Literal

from pydantic import JsonValue

from sparring.challenge.scenario import Call, Exchange, Race, Scenario
from sparring.challenge.scripts.delivery import (
    Delivery,
    Effect,
    Entry,
    Kill,
    Outcome,
    Publish,
    Settle,
    Step,
    Trouble,
)
from sparring.challenge.seeds import Stream
from sparring.library.templates.integration.system import Data, System


@dataclass(frozen=True)
class Event:
    id: str
    type: str
    subject: str
    sequence: int
    data: Data
    effect: Effect

    @property
    def json(self) -> dict[str, JsonValue]:
        head: dict[str, JsonValue] = {"id": self.id, "type": self.type, "subject": self.subject}
        return head | {"sequence": self.sequence, "data": {**self.data}}

    @property
    def entry(self) -> Entry:
        """Spaced as JavaScript never would, so that a dead letter shows whether it kept the original."""
        return {"event": json.dumps(self.json)}

    def dead(self, reason: str) -> Entry:
        return self.entry | {"reason": reason}


def applied(*events: Event, order: Literal["exact", "any", "latest"] = "exact") -> Outcome:
    return Outcome(subject=events[0].subject, effects=tuple(event.effect for event in events), order=order)


@dataclass
class Script:
    system: System
    stream: Stream
    steps: list[Step] = field(default_factory=list)

    def events(self, count: int) -> list[Event]:
        """A new subject's first events. No two have the same effect, so the ledger tells them apart."""
        system, subject = self.system, f"{self.system.domain.prefix}_{self.stream.token(8)}"
        by_effect: dict[Effect, Data] = {}
        while len(by_effect) < count:
            data = system.draw_data(self.stream)
            by_effect[system.effect(data)] = data
        return [
            Event(self.stream.token(12), system.event_type, subject, sequence, data, effect)
            for sequence, (effect, data) in enumerate(by_effect.items(), 1)
        ]

    def event(self) -> Event:
        return self.events(1)[0]

    def post(self, event: Event) -> Call:
        path = f"/{self.system.domain.subject}s/{event.subject}/{self.system.wording.record}s"
        return Call(method="POST", path=path, body={"id": event.id, **event.data})

    def stored(self, event: Event) -> Exchange:
        subject = f"{self.system.domain.subject}Id"
        reply: JsonValue = {"id": event.id, subject: event.subject, "sequence": event.sequence, **event.data}
        return Exchange(call=self.post(event), statuses=(201,), reply=reply)

    def scenario(self, *steps: Exchange | Race) -> Scenario:
        return Scenario(headers={"Authorization": f"Bearer {self.system.api_key}"}, steps=steps)

    def publish(self, *entries: Event | Entry) -> None:
        self.steps.append(
            Publish(entries=tuple(one.entry if isinstance(one, Event) else one for one in entries))
        )

    def trouble(self, event: Event, *troubles: str, repeat: bool = False) -> None:
        self.steps.append(Trouble(subject=event.subject, next=troubles, repeat=repeat))

    def kill(self, event: Event, *, in_backlog: bool = False) -> None:
        self.steps.append(Kill(subject=event.subject, in_backlog=in_backlog))

    def settle(self, story: str, *outcomes: Outcome, dead: tuple[Entry, ...] = ()) -> Delivery:
        """Gives the script so far."""
        sentinel = self.event()
        self.steps.append(
            Settle(
                story=story,
                sentinel=sentinel.entry,
                sentinel_subject=sentinel.subject,
                outcomes=outcomes,
                dead_letters=dead,
            )
        )
        return Delivery(wiring=self.system.wiring, steps=tuple(self.steps))
