"""Writes cases by playing them against the model."""

import json
from collections.abc import Sequence

from pydantic import JsonValue

from sparring.challenge.scenario import Call, Exchange
from sparring.challenge.seeds import Stream
from sparring.library.kit.model import Json
from sparring.library.templates.spaghetti_monster.design import Design
from sparring.library.templates.spaghetti_monster.model import Books, Refusal

Case = tuple[str, tuple[Exchange, ...]]
"""A title, and what it sends and expects."""

PRICE = ("subtotal", "discount", "surcharge", "tax", "total")
_NAMES = ("Harbour Supplies", "Northgate Foods", "Mill Lane Books", "Juniper Labs", "Old Quay Cycles")


class Session:
    def __init__(self, design: Design, stream: Stream, *, whole_replies: bool) -> None:
        self.design, self.rules, self.random = design, design.rules, stream
        self.books = Books(design)
        self.whole_replies = whole_replies
        self._steps: list[Exchange] = []

    def case(self, title: str) -> Case:
        """All that was sent since the last one."""
        steps, self._steps = tuple(self._steps), []
        return self.design.say(title), steps

    def id(self, prefix: str) -> str:
        return f"{self.design.say(prefix)[:3]}_{self.random.token(6)}"

    def send(
        self, method: str, path: str, body: Json | None = None, only: Sequence[str] | None = None
    ) -> None:
        try:
            reply = self.books.answer(path, body or {})
        except Refusal as refusal:
            self.refused(method, path, body, refusal.status, refusal.code)
            return
        if only is not None and not self.whole_replies:
            reply = {key: reply[key] for key in only}
        call = Call(method=method, path=self.design.say(path), body=self._worded(body))
        status = 201 if method == "POST" else 200
        self._steps.append(Exchange(call=call, statuses=(status,), reply=self._worded(reply or None)))

    def refused(
        self,
        method: str,
        path: str,
        body: JsonValue,
        status: int = 400,
        code: str = "invalid_request",
        raw: str | None = None,
    ) -> None:
        headers = {"authorization": f"Bearer {self.random.token(8)}"} if status == 401 else None
        call = Call(
            method=method, path=self.design.say(path), body=self._worded(body), raw=raw, headers=headers
        )
        self._steps.append(Exchange(call=call, statuses=(status,), reply={"error": {"code": code}}))

    def application(self, plan: str = "basic") -> Json:
        return {"id": self.id("account"), "name": self.random.choice(_NAMES), "plan": plan}

    def account(self, plan: str = "basic", balance: int | None = None, *, suspended: bool = False) -> str:
        opening = 1000 * self.random.between(700, 900) if balance is None else balance
        body = self.application(plan) | {"openingBalance": opening}
        self.send("POST", "/accounts", body, only=())
        if suspended:
            self.send("PUT", f"/accounts/{body['id']}/status", {"status": "suspended"}, only=["status"])
        return str(body["id"])

    def order(self, kind: str, account: str, worth: int = 8000, **given: JsonValue) -> Json:
        """A body worth about so much, which meets none of the limits at which the two kinds may differ."""
        variety = str(given.get("variety") or self.random.choice(self.design.domain.varieties))
        magnitude = int(str(given.get("magnitude") or self.random.between(1, self.rules["MAX_MAGNITUDE"])))
        quantity = (worth + self.random.below(1000)) // self.books.unit_price(variety, magnitude)
        quantity += quantity == self.rules["VOLUME_FROM"]
        fields = {"quantity": quantity, "variety": variety, "magnitude": magnitude}
        return {"id": self.id(kind), "accountId": account, **fields, **given}

    def place(
        self, kind: str, account: str, only: Sequence[str] = (), worth: int = 8000, **given: JsonValue
    ) -> str:
        body = self.order(kind, account, worth, **given)
        self.send("POST", f"/{kind}s", body, only)
        return str(body["id"])

    def _worded(self, value: JsonValue) -> JsonValue:
        worded: JsonValue = json.loads(self.design.say(json.dumps(value)))
        return worded
