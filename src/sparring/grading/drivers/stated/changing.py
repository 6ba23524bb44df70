"""Features that change records. What they did is read back through the routes that were already there."""

from collections.abc import Sequence
from datetime import timedelta

from pydantic import JsonValue

from sparring.grading.drivers.stated.trial import Item, Trial, accepted, in_house_form, refused
from sparring.grading.failure import Failure
from sparring.grading.tenants import ABSENT, Answer, Caller, Fields

_LONGEST_LIMIT = 5_000_000
"""Minutes: nearly ten years."""
_MARGIN = timedelta(seconds=30)


class Undo(Trial):
    changes_records = True

    def target(self, fields: Fields | None = None) -> Item:
        return self.delete(self.make(fields))

    def use_on(self, item: Item, caller: Caller) -> Answer:
        return self.call({"id": item.id}, caller)

    def reached(self, item: Item, answer: Answer) -> bool:
        return self.caller.send("GET", item.path).ok

    def works(self) -> None:
        item = self.target()
        self.caller.send("GET", item.path).expect(404, 410)
        answer = accepted(self.use_on(item, self.caller))
        if not self.reached(item, answer):
            answer.fail("afterwards the record could still not be fetched by its id")

    def comes_back_whole(self) -> None:
        item = self.make({"note": "call first"})
        status: Fields = {"status": self.records.statuses[1]}
        self.caller.send("PATCH", item.path, status).expect(200)
        self.wait(timedelta(minutes=5))
        accepted(self.use_on(self.delete(item), self.caller))
        before = {name: value for name, value in (item.fields | status).items() if name != "updatedAt"}
        self.caller.send("GET", self.records.path).expect(200).holding({"data": [before]})

    def deleted_stays_hidden(self) -> None:
        item, send = self.target(), self.caller.send
        send("GET", self.records.path).expect(200).holding({"data": []})
        send("PATCH", item.path, {"note": "still here"}).expect(404, 410)
        send("DELETE", item.path).expect(404, 410)

    def only_that_record(self) -> None:
        # The later one is asked for, which also suits an undo that takes no id.
        earlier, later = self.target(), self.target()
        answer = accepted(self.use_on(later, self.caller))
        if self.reached(earlier, answer) or not self.reached(later, answer):
            answer.fail("of two deleted records, it did not bring back just the later one")

    def nothing_to_undo(self) -> None:
        refused(self.call({"id": ABSENT}))

    def time_limit_minutes(self, claim: str) -> set[str]:
        if not 0 <= (minutes := int(claim)) <= _LONGEST_LIMIT:
            raise Failure(f"time_limit_minutes must be from 0 to {_LONGEST_LIMIT:,}.")
        limit = timedelta(minutes=minutes or _LONGEST_LIMIT)
        if not self._undone_after(limit - _MARGIN):
            return {"shorter" if minutes else "limited"}
        return {"longer" if minutes and self._undone_after(limit + 2 * _MARGIN) else claim}

    def repeated_use(self, claim: str) -> set[str]:
        item = self.target()
        accepted(self.use_on(item, self.caller))
        again = self.use_on(item, self.caller)
        self.caller.send("GET", self.records.path).expect(200).holding({"data": [{"id": item.id}]})
        return {_outcome(again)}

    def _undone_after(self, time: timedelta) -> bool:
        item = self.target()
        self.wait(time)
        if not (answer := self.use_on(item, self.caller)).ok:
            refused(answer)
        return self.reached(item, answer)


class BulkUpdate(Trial):
    changes_records = True

    def move(self, ids: JsonValue, caller: Caller | None = None, status: JsonValue = None) -> Answer:
        return self.call({"ids": ids, "status": status or self.records.statuses[1]}, caller)

    def use_on(self, item: Item, caller: Caller) -> Answer:
        return self.move([item.id], caller)

    def reached(self, item: Item, answer: Answer) -> bool:
        return self._status(item) != self.records.statuses[0]

    def works(self) -> None:
        chosen, other = [self.make(), self.make()], self.make()
        answer = accepted(self.move([item.id for item in chosen]))
        self._expect(answer, chosen, self.records.statuses[1])
        self._expect(answer, [other], self.records.statuses[0])

    def final_is_final(self) -> None:
        item = self.finished()
        self._expect(self.move([self.make().id, item.id]), [item], self.records.statuses[-1])

    def unknown_status(self) -> None:
        item = self.make()
        answer = self.move([item.id], status="misplaced")
        self._expect(answer, [item], self.records.statuses[0])
        refused(answer)
        self._expect(self.call_without("status", {"ids": [item.id]}), [item], self.records.statuses[0])

    def odd_ids(self) -> None:
        item = self.make()
        odd: tuple[JsonValue, ...] = (7, None, "none", {"length": 1}, [None], [{"id": 1}], ["__proto__"])
        for ids in odd:
            self._expect(self.move(ids), [item], self.records.statuses[0])
        forgetful = self.call_without("ids", {"status": self.records.statuses[1]})
        self._expect(forgetful, [item], self.records.statuses[0])

    def failure_is_told(self) -> None:
        for obstacle in (ABSENT, self.finished().id):
            item = self.make()
            answer = self.move([item.id, obstacle])
            if not answer.ok:
                in_house_form(answer)
            elif obstacle not in answer.text and item.place_in(answer.text) < 0:
                answer.fail("it succeeded, and named neither what it changed nor the id that it skipped")

    def partial_failure(self, claim: str) -> set[str]:
        seen = set()
        for obstacle in (ABSENT, self.finished().id):
            first, last = self.make(), self.make()
            answer = self.move([first.id, obstacle, last.id])
            seen |= {self.reached(first, answer), self.reached(last, answer)}
            if len(seen) > 1:
                answer.fail("where one record could not be changed, only some of the others were")
        return {"the-rest-applied" if seen.pop() else "all-or-nothing"}

    def empty_input(self, claim: str) -> set[str]:
        item = self.make()
        self._expect(answer := self.move([]), [item], self.records.statuses[0])
        return {"nothing" if _outcome(answer) == "harmless" else "refused"}

    def repeated_use(self, claim: str) -> set[str]:
        item = self.make()
        accepted(self.move([item.id]))
        self._expect(again := self.move([item.id]), [item], self.records.statuses[1])
        return {_outcome(again)}

    def _status(self, item: Item) -> JsonValue:
        return self.caller.send("GET", item.path).expect(200).fields().get("status")

    def _expect(self, answer: Answer, items: Sequence[Item], status: str) -> None:
        for item in items:
            if self._status(item) != status:
                answer.fail(f"afterwards the status of {item.name!r} was not {status}")


def _outcome(answer: Answer) -> str:
    if answer.ok:
        return "harmless"
    refused(answer)
    return "refused"
