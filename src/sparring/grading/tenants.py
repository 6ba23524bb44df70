"""Calls a multi-tenant service with signed tokens. Each check takes a new tenant, and so starts empty."""

import base64
import hmac
import json
import re
from dataclasses import dataclass, replace
from typing import NoReturn

from pydantic import JsonValue

from sparring.challenge.scenario import TICK, Call
from sparring.grading.client import NoReply, Reply
from sparring.grading.drivers.http import as_request, describe, differences
from sparring.grading.failure import Failure, Unresponsive
from sparring.grading.service import Service
from sparring.grading.stage import Stage
from sparring.text import shorten

Fields = dict[str, JsonValue]

SCOPES = ("read", "write", "admin")
ABSENT = "00000000-0000-4000-8000-000000000007"
"""A well-formed id that no record has."""
_TREES = ("maple", "cedar", "walnut", "alder", "spruce", "birch", "rowan")
_SENDABLE = re.compile(r"[!-~]{1,2000}")


@dataclass(frozen=True)
class Answer:
    asked: str
    reply: Reply

    @property
    def status(self) -> int:
        return self.reply.status

    @property
    def ok(self) -> bool:
        return 200 <= self.status < 300

    @property
    def text(self) -> str:
        return self.reply.body.decode(errors="replace")

    @property
    def media_type(self) -> str:
        given = next((value for name, value in self.reply.headers if name.lower() == "content-type"), "")
        return given.partition(";")[0].strip().lower()

    def fail(self, complaint: str) -> NoReturn:
        raise Failure(f"{self.asked}: {complaint}.")

    def expect(self, *statuses: int) -> "Answer":
        if self.status not in statuses:
            self.fail(f"the status was {self.status}, not {' or '.join(map(str, statuses))}")
        return self

    def json(self) -> JsonValue:
        try:
            value: JsonValue = json.loads(self.reply.body)
        except (ValueError, RecursionError):
            self.fail(f"the reply ({self.status}) was not JSON but {shorten(self.text, 60)!r}")
        return value

    def fields(self) -> Fields:
        if not isinstance(value := self.json(), dict):
            self.fail("the reply was not an object")
        return value

    def holding(self, expected: Fields) -> "Answer":
        if found := differences(expected, self.json()):
            self.fail("; ".join(found[:3]))
        return self

    def word(self, name: str) -> str:
        """A field that is to be sent back. The service chose it, so it may be anything."""
        if not isinstance(value := self.fields().get(name), str) or not _SENDABLE.fullmatch(value):
            self.fail(f"the reply's {name} was not a short string of printable ASCII")
        return value


@dataclass(frozen=True)
class Caller:
    service: Service
    secret: str
    """With none, it sends no token."""
    tenant: str
    scopes: tuple[str, ...] = SCOPES
    title: str = ""

    def limited_to(self, *scopes: str) -> "Caller":
        return replace(self, scopes=scopes, title=f"with the scopes [{', '.join(scopes)}]")

    def stranger(self) -> "Caller":
        return replace(self, tenant=f"{self.tenant}x", title="from another tenant")

    def impostors(self) -> tuple["Caller", ...]:
        return (
            replace(self, secret="", title="with no token"),
            replace(self, secret=f"not-{self.secret}", title="with a token signed by another key"),
        )

    def send(self, method: str, path: str, body: JsonValue = None, raw: str | None = None) -> Answer:
        call, service = Call(method=method, path=path, body=body, raw=raw), self.service
        asked = ", ".join(filter(None, (shorten(describe(call), 300), self.title)))
        headers = {"Authorization": f"Bearer {self._token()}"} if self.secret else {}
        try:
            reply = service.send(as_request(call, headers))
        except NoReply as error:
            raise Unresponsive(f"{asked}: {error}.") from None
        service.clock.set(service.clock.now + TICK)
        service.replies.append((f"{method} {path}", reply.body[:4096]))
        if reply.status >= 500:
            raise Failure(f"{asked}: the status was {reply.status}.")
        return Answer(asked, reply)

    def _token(self) -> str:
        claims = ({"alg": "HS256", "typ": "JWT"}, {"tenant": self.tenant, "scope": " ".join(self.scopes)})
        signed = ".".join(_base64(json.dumps(part).encode()) for part in claims)
        return f"{signed}.{_base64(hmac.digest(self.secret.encode(), signed.encode(), 'sha256'))}"


def new_tenant(stage: Stage) -> Caller:
    service = stage.service()
    return Caller(service, stage.challenge.runtime.env["TOKEN_SECRET"], f"t{len(service.replies)}")


def name_for(number: int) -> str:
    """Names do not rise with their numbers, so a list by name differs from one by age."""
    return f"{_TREES[number % len(_TREES)]} lot{number:03}"


def _base64(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")
