"""Features that show records. A record counts as shown if a reply holds its id or its name."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import timedelta

from pydantic import JsonValue

from sparring.grading.drivers.stated.files import cells_of, require_tidy_csv
from sparring.grading.drivers.stated.trial import Item, Trial, accepted, in_house_form
from sparring.grading.failure import Failure
from sparring.grading.tenants import Answer, Caller

_MOST_PAGES = 30
_FAR_OFF = 400
"""Days. No reading of "soon" reaches this far."""


class Reading(Trial):
    changes_records = False

    def asking_for(self, item: Item) -> dict[str, JsonValue]:
        return {}

    def use_on(self, item: Item, caller: Caller) -> Answer:
        return self.call(self.asking_for(item), caller)

    def reached(self, item: Item, answer: Answer) -> bool:
        return item.place_in(answer.text) >= 0

    def shows(self, item: Item) -> bool:
        return self.reached(item, accepted(self.use_on(item, self.caller)))

    def expect(self, answer: Answer, shown: Sequence[Item], hidden: Mapping[str, Item]) -> None:
        """`hidden` has each record under the reason why it does not belong."""
        accepted(answer)
        if missing := [item for item in shown if not self.reached(item, answer)]:
            answer.fail(
                f"the reply lacked {len(missing)} of {len(shown)} records, such as {missing[0].name!r}"
            )
        for reason, item in hidden.items():
            if self.reached(item, answer):
                answer.fail(f"the reply held {item.name!r}, which {reason}")

    def expect_over_pages(self, values: Mapping[str, JsonValue], due: Sequence[Item]) -> None:
        pages = [accepted(self.call(values))]
        while len(pages) < _MOST_PAGES and _has_more(pages[-1]):
            pages.append(accepted(self.call(values, cursor=pages[-1].word("nextCursor"))))
        if lost := sum(not any(self.reached(item, page) for page in pages) for item in due):
            pages[0].fail(f"{lost} of {len(due)} records were on no page that nextCursor led to")

    def final_records(self, claim: str) -> set[str]:
        return {"included" if self.shows(self.finished()) else "left-out"}

    def order(self, claim: str) -> set[str]:
        # No window is known to reach past tomorrow.
        items = [self.make({"dueOn": self.day(ahead)}) for ahead in (1, 0, 1, 0, 1)]
        answer = self.call({})
        self.expect(answer, items, {})
        listed = sorted(items, key=lambda item: item.place_in(answer.text))
        keys: dict[str, list[int] | list[str]] = {
            "oldest-first": [items.index(item) for item in listed],
            "newest-first": [-items.index(item) for item in listed],
            "soonest-due": [str(item.fields.get("dueOn")) for item in listed],
            "by-name": [item.name for item in listed],
        }
        return {name for name, key in keys.items() if key == sorted(key)}


class Export(Reading):
    def works(self) -> None:
        """More than a page in one reply, which is what sets an export apart from the list."""
        items = [self.make() for _ in range(self.records.largest_page + 1)]
        self.expect(self.call({}), items, {})

    def current_values(self) -> None:
        item, gone = self.make(), self.make()
        accepted(self.call({}))
        self.caller.send("PATCH", item.path, {self.records.quantity: 63}).expect(200)
        self.delete(gone)
        self.expect(answer := self.call({}), [item], {"had been deleted": gone})
        if "63" not in cells_of(answer)[1]:
            answer.fail(f"no field held the record's {self.records.quantity}, which had become 63")

    def awkward_text(self) -> None:
        names = ['north, "old" quay', "two\nlines", "Škoda 工場", "north-east @ 5+1=6"]
        for name in names:
            self.make({"name": name})
        kind, cells = cells_of(answer := accepted(self.call({})))
        if lost := [name for name in names if name not in cells]:
            answer.fail(f"read as {kind}, no field held the name {lost[0]!r}")

    def formulas(self) -> None:
        items = [self.make({"name": f"{sign}SUM(A1:A9)"}) for sign in "=+-@"]
        self.expect(answer := self.call({}), items, {})
        kind, cells = cells_of(answer)
        for name in (item.name for item in items):
            if kind == "csv" and name in cells:
                answer.fail(f"a cell held {name} as it stands, which a spreadsheet runs as a formula")
            if not any(name in cell for cell in cells):
                answer.fail(f"no field held the whole of the name {name}")

    def format(self, claim: str) -> set[str]:
        note = "call first"
        items = [self.make({"note": note}), self.make()]
        kind, cells = cells_of(answer := accepted(self.call({})))
        if not all(item.name in cells or item.id in cells for item in items):
            answer.fail("it could not be read as CSV, JSON or JSON Lines")
        if kind == "csv":
            noted, bare = (item.name if item.name in cells else item.id for item in items)
            require_tidy_csv(answer, noted, note, bare)
        return {kind}


class Search(Reading):
    def asking_for(self, item: Item) -> dict[str, JsonValue]:
        return {"text": item.name.split()[0]}

    def works(self) -> None:
        hits = [self.make({"name": name}) for name in ("harbour north", "old harbour wall")]
        other = self.make({"name": "quiz night"})
        self.expect(self.call({"text": "harbour"}), hits, {"has nothing in common with that": other})

    def many_matches(self) -> None:
        count = self.records.largest_page + 1
        hits = [self.make({"name": f"harbour lot{number:03}"}) for number in range(count)]
        self.expect_over_pages({"text": "harbour"}, hits)

    def signs(self) -> None:
        signed, other = self.make({"name": "c++ (beta) team"}), self.make({"name": "quiz night"})
        for text in ("c++", "(beta"):
            self.expect(self.call({"text": text}), [signed], {"does not hold that text": other})

    def current_values(self) -> None:
        renamed, gone, kept = (self.make({"name": f"harbour {side}"}) for side in ("east", "west", "south"))
        accepted(self.call({"text": "harbour"}))
        self.caller.send("PATCH", renamed.path, {"name": "quiz night"}).expect(200)
        hidden = {"had been renamed": renamed, "had been deleted": self.delete(gone)}
        self.expect(self.call({"text": "harbour"}), [kept], hidden)
        self.expect(self.call({"text": "quiz"}), [renamed], {})

    def letter_case(self, claim: str) -> set[str]:
        item = self.make({"name": "Harbour north"})
        self.expect(self.call({"text": "Harbour"}), [item], {})
        found = {self.reached(item, accepted(self.call({"text": text}))) for text in ("harbour", "HARBOUR")}
        if len(found) > 1:
            raise Failure("Of harbour and HARBOUR, one found the name Harbour north and the other did not.")
        return {"ignored" if found.pop() else "matters"}

    def fields_searched(self, claim: str) -> set[str]:
        item = self.make({"name": "quiz night", "note": "left at the harbour"})
        return {"name-and-note" if self.reached(item, accepted(self.call({"text": "harbour"}))) else "name"}

    def empty_input(self, claim: str) -> set[str]:
        item = self.make()
        if not (answer := self.call({"text": ""})).ok:
            in_house_form(answer)
            return {"refused"}
        return {"everything" if self.reached(item, answer) else "nothing"}


class Reminders(Reading):
    def due_in(self, days: int) -> Item:
        return self.make({"dueOn": self.day(days)})

    def works(self) -> None:
        soon, later = self.due_in(1), self.due_in(_FAR_OFF)
        self.expect(self.call({}), [soon], {"is not due for over a year": later})

    def nothing_finished(self) -> None:
        hidden = {f"is already {self.records.statuses[-1]}": self.finished()}
        hidden["had been deleted"] = self.delete(self.make())
        waiting = self.make()
        self.expect(self.call({}), [waiting], hidden)

    def follows_the_clock(self) -> None:
        later = self.due_in(_FAR_OFF)
        self.expect(self.call({}), [], {"is not due for over a year": later})
        self.wait(timedelta(days=_FAR_OFF - 1))
        self.expect(self.call({}), [later], {})

    def due_today(self) -> None:
        item = self.due_in(0)
        self.expect(self.call({}), [item], {})

    def many_due(self) -> None:
        self.expect_over_pages({}, [self.make() for _ in range(self.records.largest_page + 1)])

    def days_ahead(self, claim: str) -> set[str]:
        """Whether the last day itself counts is left to the reader."""
        if not 0 < (days := int(claim)) < _FAR_OFF:
            raise Failure(f"days_ahead must be from 1 to {_FAR_OFF - 1}.")
        if not self.shows(self.due_in(max(1, days - 1))):
            return {"less"}
        return {"more" if self.shows(self.due_in(days + 1)) else claim}

    def overdue(self, claim: str) -> set[str]:
        return {"included" if self.shows(self.due_in(-2)) else "left-out"}


def _has_more(answer: Answer) -> bool:
    with suppress(Failure):
        return answer.fields().get("nextCursor") is not None
    return False
