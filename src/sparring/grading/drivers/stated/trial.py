"""One tenant's try of a feature. Each kind of feature says how it is used, and what shows that it worked."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta
from typing import ClassVar
from urllib.parse import quote

from pydantic import JsonValue

from sparring.challenge.scripts.stated import Records
from sparring.grading.drivers.stated.interface import Interface, read_interface
from sparring.grading.failure import Failure
from sparring.grading.stage import Stage
from sparring.grading.tenants import Answer, Caller, Fields, name_for


@dataclass(frozen=True)
class Item:
    id: str
    path: str
    name: str
    fields: Fields

    def place_in(self, text: str) -> int:
        """Where a reply of any format first mentions it, or -1."""
        return min((at for mark in (self.id, self.name) if (at := text.find(mark)) >= 0), default=-1)


@dataclass
class Trial(ABC):
    records: Records
    stage: Stage
    caller: Caller
    made: int = 0

    changes_records: ClassVar[bool]

    @abstractmethod
    def use_on(self, item: Item, caller: Caller) -> Answer:
        """Use the feature in a way that, if it is allowed, shows or changes this record."""

    @abstractmethod
    def reached(self, item: Item, answer: Answer) -> bool:
        """Whether that use showed or changed it."""

    def target(self, fields: Fields | None = None) -> Item:
        """A record that is ready for the feature."""
        return self.make(fields)

    def make(self, fields: Fields | None = None) -> Item:
        self.made += 1
        sent: Fields = {
            "name": name_for(self.made),
            "contact": f"desk{self.made:03}@partner.example",
            "dueOn": self.day(1),
            self.records.quantity: 40 + self.made % 20,
            **(fields or {}),
        }
        answer = self.caller.send("POST", self.records.path, sent).expect(201)
        made = answer.word("id")
        return Item(made, f"{self.records.path}/{quote(made, safe='')}", str(sent["name"]), answer.fields())

    def finished(self) -> Item:
        """A record in the final status."""
        item = self.make()
        self.caller.send("PATCH", item.path, {"status": self.records.statuses[-1]}).expect(200)
        return item

    def delete(self, item: Item) -> Item:
        self.caller.send("DELETE", item.path).expect(200, 204)
        return item

    def day(self, ahead: int) -> str:
        return (self.caller.service.clock.now + timedelta(days=ahead)).date().isoformat()

    def wait(self, time: timedelta) -> None:
        clock = self.caller.service.clock
        clock.set(clock.now + time)

    def call(self, values: Mapping[str, JsonValue], caller: Caller | None = None, cursor: str = "") -> Answer:
        interface = read_interface(self.stage.tree)
        if cursor:
            path = f"{interface.path}{'&' if '?' in interface.path else '?'}cursor={quote(cursor, safe='')}"
            interface = interface.model_copy(update={"path": path})
        return self._send(interface, values, caller or self.caller)

    def call_without(self, name: str, values: Mapping[str, JsonValue]) -> Answer:
        return self._send(read_interface(self.stage.tree).without(name), values, self.caller)

    def _send(self, interface: Interface, values: Mapping[str, JsonValue], caller: Caller) -> Answer:
        return caller.send(interface.method, interface.path_with(values), interface.body_with(values))

    def scope_needed(self, claim: str) -> set[str]:
        ladder = ("read", "write", "admin")
        for rung, scope in enumerate(ladder, 1):
            item = self.target()
            answer = self.use_on(item, self.caller.limited_to(*ladder[:rung]))
            if self.reached(item, answer):
                if scope == "read" and self.changes_records:
                    answer.fail("it changed a record")
                return {scope}
        raise Failure(f"{answer.asked}: it had no effect.")


def is_text(value: JsonValue) -> bool:
    return isinstance(value, str) and bool(value.strip())


def accepted(answer: Answer) -> Answer:
    if not answer.ok:
        answer.fail(f"the status was {answer.status}, where success was due")
    return answer


def in_house_form(answer: Answer) -> Answer:
    """Holds a refusal to the form that the service's errors have."""
    error = answer.fields().get("error")
    if not (isinstance(error, dict) and all(is_text(error.get(key)) for key in ("code", "message"))):
        answer.fail(f"the reply ({answer.status}) had no error.code and error.message, as other errors do")
    return answer


def refused(answer: Answer) -> Answer:
    if not 400 <= answer.status < 500:
        answer.fail(f"the status was {answer.status}, where a refusal was due")
    return in_house_form(answer)
