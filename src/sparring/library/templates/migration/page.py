"""A case for the React screen: things done to the test page, and what it must then show and hold."""

import json
from typing import Any

from sparring.challenge.scenario import Call, Exchange
from sparring.challenge.seeds import Stream
from sparring.library.kit.model import Json
from sparring.library.templates.migration.case import Case
from sparring.library.templates.migration.product import Product


class Page(Case):
    def __init__(self, title: str, product: Product, random: Stream) -> None:
        super().__init__(title, product, random)
        self.account, self.other = f"acct-{random.token(4)}", f"team-{random.token(4)}"
        self.poll_ms = 1000 * random.between(10, 30)

    def do(self, action: str, **details: Any) -> "Page":
        call = Call(method="POST", path=f"/{action}", body=details)
        self.steps.append(Exchange(call=call, statuses=(200,), reply={"error": None}))
        return self

    def then(self, **state: Any) -> "Page":
        """Adds to what is expected after the last action."""
        last = self.steps.pop()
        assert isinstance(last.reply, dict) and isinstance(last.call.body, dict)
        read = {"read": list(state["shown"])} if "shown" in state else {}
        call = last.call.model_copy(update={"body": last.call.body | read})
        self.steps.append(last.model_copy(update={"call": call, "reply": last.reply | state}))
        return self

    def shows(self, **shown: Any) -> "Page":
        """A list stands for all the elements with that test id, and anything else for the only one."""
        return self.then(shown={id: due if isinstance(due, list) else [due] for id, due in shown.items()})

    def called(self, **calls: list[list[Any]]) -> "Page":
        return self.then(calls=calls)

    def mount(self) -> "Page":
        props: Json = {"account": self.account}
        props |= {"notePath": "handover"} if "paths" in self.product.features else {}
        props |= {"pollMs": self.poll_ms} if "reports" in self.product.features else {}
        return self.do("mount", props=props)

    def render(self, **props: Any) -> "Page":
        return self.do("render", props=props)

    def resolve(self, method: str, call: int, value: Any = None) -> "Page":
        return self.do("resolve", method=method, call=call, value=value)

    def reject(self, method: str, call: int, message: str = "Service unavailable") -> "Page":
        return self.do("reject", method=method, call=call, message=message)

    def emit(self, *rows: Json, topic: str | None = None) -> "Page":
        return self.do("emit", topic=topic or self.account, events=list(rows))

    def fill(self, draft: Json) -> "Page":
        return self.do("fill", fields={field: typed(value) for field, value in draft.items()})

    def click(self, on: str) -> "Page":
        return self.do("click", on=on)

    def wait(self, ms: int) -> "Page":
        return self.do("wait", ms=ms)

    def rows(self, count: int) -> list[Json]:
        kinds = self.product.domain.kinds
        return [{"id": self.id()} | self.draft(kinds[index % len(kinds)]) for index in range(count)]

    def listed(self, rows: list[Json]) -> list[str]:
        words = self.words
        return [f"{row[words.title]} ({row[words.kind]}): {row[words.size]}" for row in rows]

    def counted(self, count: int) -> str:
        return f"{self.words.many.capitalize()}: {count}"

    def preview(self, terms: Json) -> str:
        figures = self.product.figures(terms).items()
        return ", ".join(f"{name} {json.dumps(value, separators=(',', ':'))}" for name, value in figures)


def typed(value: object) -> str | bool:
    """A value as a field of the form holds it."""
    if isinstance(value, list):
        return " ".join(value)
    return value if isinstance(value, bool) else str(value)
