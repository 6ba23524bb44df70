"""Writes a dialogue with the portal: who signs up, what they send, and what must come back."""

import hashlib
import hmac
import json
from dataclasses import dataclass
from datetime import timedelta
from typing import Any
from urllib.parse import quote, urlencode

from pydantic import JsonValue

from sparring.challenge.scenario import Call, SetClock
from sparring.challenge.scripts.dialogue import Dialogue, Listener, Step, Turn, kept
from sparring.challenge.seeds import Stream
from sparring.library.kit.portal.service import Portal


@dataclass(frozen=True)
class Caller:
    title: str
    headers: dict[str, str]


@dataclass(frozen=True)
class User(Caller):
    username: str
    email: str
    team: str
    password: str


STRANGER = Caller("a caller who is not signed in", {})


def bearer(title: str, token: str) -> Caller:
    return Caller(title, {"Authorization": f"Bearer {token}"})


def with_query(path: str, **query: str) -> str:
    return f"{path}?{urlencode(query, quote_via=quote)}"


class Visit:
    """It makes up its own accounts, so that any number of visits can share one running service."""

    def __init__(self, portal: Portal, stream: Stream) -> None:
        self.portal = portal
        self.stream = stream
        self.operator = bearer("the operator", portal.env["OPERATOR_KEY"])
        self.steps: list[Step] = [SetClock(instant=portal.now)]
        self.listeners: list[Listener] = []

    def script(self) -> dict[str, JsonValue]:
        dialogue = Dialogue(listeners=tuple(self.listeners), steps=tuple(self.steps))
        script: dict[str, JsonValue] = json.loads(self.portal.dress(dialogue.model_dump_json()))
        return script

    def word(self, prefix: str) -> str:
        return f"{prefix}-{self.stream.token(7)}"

    def send(self, caller: Caller, line: str, body: JsonValue, *statuses: int, **expected: Any) -> None:
        """`line` is the method and the path. `expected` are further fields of the `Turn`."""
        method, path = line.split(" ", 1)
        call = Call(method=method, path=path, body=body, headers=caller.headers)
        self.steps.append(Turn(caller=caller.title, call=call, statuses=statuses, **expected))

    def get(self, caller: Caller, path: str, *statuses: int, **expected: Any) -> None:
        self.send(caller, f"GET {path}", None, *statuses, **expected)

    def minutes_in(self, minutes: int) -> None:
        self.steps.append(SetClock(instant=self.portal.now + timedelta(minutes=minutes)))

    def user(self, role: str = "member", title: str = "") -> User:
        name, team, password = self.word(role), self.word("team"), self.stream.token(16)
        email, token = f"{self.word('desk')}@mail.example", f"token-of-{name}"
        details = {"username": name, "email": email, "displayName": "Front desk", "team": team}
        body: dict[str, JsonValue] = {**details, "password": password}
        self.send(STRANGER, "POST /accounts", body, 201, reply=details, keep={token: ("token",)})
        if role != "member":
            self.send(self.operator, f"PUT /operator/accounts/{name}/role", {"role": role}, 200)
        title = title or ("an admin" if role == "admin" else f"a {role}")
        return User(title, bearer(title, kept(token)).headers, name, email, team, password)

    def sign_in(self, username: str, password: str, *statuses: int, **expected: Any) -> None:
        self.send(
            STRANGER, "POST /sign-in", {"username": username, "password": password}, *statuses, **expected
        )

    def order(self, **fields: JsonValue) -> tuple[dict[str, JsonValue], int]:
        """The body that creates a record, and the total that is due for it."""
        variety, quantity = self.stream.choice(list(self.portal.prices)), self.stream.between(2, 60)
        body: dict[str, JsonValue] = {"id": self.word("no"), "title": self.word("Batch")}
        body |= {"variety": variety, "quantity": quantity}
        return body | fields, self.portal.prices[variety] * quantity

    def create(self, owner: User, **fields: JsonValue) -> str:
        """Returns the record's id."""
        body, total = self.order(**fields)
        self.send(owner, "POST /records", body, 201, reply=body | {"total": total, "status": "pending"})
        return str(body["id"])

    def attach(self, owner: User, content: str, name: str = "notes.txt") -> str:
        """Returns the id of a new record that has this attachment."""
        record = self.create(owner)
        self.send(owner, f"PUT /records/{record}/attachment", {"name": name, "content": content}, 200)
        return record

    def approved(self, owner: User) -> str:
        record = self.create(owner)
        self.send(self.user("reviewer"), f"POST /records/{record}/approval", None, 200)
        return record

    def signature(self, record: str, outcome: str) -> str:
        secret = self.portal.env["PARTNER_SECRET"].encode()
        return hmac.new(secret, f"{record}.{outcome}".encode(), hashlib.sha256).hexdigest()

    def mailed_code(self, user: User) -> str:
        """Asks for a reset, and returns the name under which its code is kept."""
        name = self.word("code")
        self.send(STRANGER, "POST /password-resets", {"email": user.email}, 202)
        keep = {name: ("messages", 0, "code")}
        self.send(self.operator, "POST /operator/mail", {"username": user.username}, 200, keep=keep)
        return name

    def confirm_reset(self, user: User, code: str, password: str, *statuses: int) -> None:
        body: JsonValue = {"username": user.username, "code": code, "password": password}
        self.send(STRANGER, "POST /password-resets/confirm", body, *statuses)

    def audited(self, user: User, action: str, outcome: str, times: int = 1) -> None:
        path = with_query("/admin/audit", username=user.username, action=action)
        self.get(self.user("admin"), path, 200, reply={"entries": [{"outcome": outcome}] * times})
