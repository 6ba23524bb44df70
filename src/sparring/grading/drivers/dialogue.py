"""The `dialogue` driver: plays requests that build on earlier replies, and watches whom the service calls."""

import json
import re
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import quote, unquote

from pydantic import JsonValue

from sparring.challenge.scenario import Call, SetClock
from sparring.challenge.scripts.dialogue import Compare, Dialogue, Heard, Listener, Obstacle, Turn
from sparring.grading.client import NoReply, Reply
from sparring.grading.drivers.http import as_request, describe, differences
from sparring.grading.failure import Failure, Unresponsive
from sparring.grading.listener import listening
from sparring.grading.service import Service
from sparring.grading.stage import Stage
from sparring.text import shorten

_KEPT = re.compile(r"@\{([\w-]+)\}")
_SENDABLE = re.compile(r"[!-~]{1,4000}")


def run(script: dict[str, JsonValue], stage: Stage) -> None:
    play(Dialogue.model_validate(script), stage.service())


def play(dialogue: Dialogue, service: Service) -> None:
    with ExitStack() as stack:
        listeners = {
            one.port: (one, stack.enter_context(listening(service.box, one.port, one.redirect)))
            for one in dialogue.listeners
        }
        caller = _Caller(service)
        for step in dialogue.steps:
            match step:
                case SetClock():
                    service.clock.set(step.instant)
                case Turn():
                    caller.take(step)
                case Compare():
                    caller.compare(step)
                case Obstacle():
                    service.box.run(["install", "-D", "/dev/null", step.path], timeout=30)
                case Heard():
                    _heard(step, *listeners[step.port], after=caller.last)


@dataclass
class _Caller:
    service: Service
    kept: dict[str, JsonValue] = field(default_factory=dict)
    last: str = ""

    def take(self, turn: Turn) -> None:
        shown = describe(turn.call.model_copy(update={"path": unquote(turn.call.path)}))
        self.last = f"{shown}, from {turn.caller}" if turn.caller else shown
        try:
            reply = self.service.send(as_request(self._filled(turn.call), {}))
        except NoReply as error:
            raise Unresponsive(f"{self.last}: {error}.") from None
        self.service.replies.append((f"{turn.call.method} {turn.call.path}", reply.body[:4096]))
        try:
            if complaint := next(_complaints(turn, reply), None):
                raise Failure(f"{self.last}: {complaint}.")
            self.kept |= {name: self._pick(json.loads(reply.body), way) for name, way in turn.keep.items()}
        except (ValueError, RecursionError):
            raise Failure(f"{self.last}: the reply was not JSON.") from None

    def compare(self, step: Compare) -> None:
        first, second = (self.kept[name] for name in step.names)
        if step.equal and first != second:
            raise Failure(f"{step.what} differ: {_show(first)} and {_show(second)}.")
        if not step.equal and first == second:
            raise Failure(f"{step.what} are both {_show(first)}.")

    def _pick(self, value: JsonValue, way: tuple[str | int, ...]) -> JsonValue:
        for key in way:
            entries = enumerate(value) if isinstance(value, list) else ()
            inside: dict[Any, JsonValue] = value if isinstance(value, dict) else dict(entries)
            if key not in inside:
                raise Failure(f"{self.last}: the reply had no {'.'.join(map(str, way))}.")
            value = inside[key]
        return value

    def _filled(self, call: Call) -> Call:
        path = _KEPT.sub(lambda found: quote(self._text(found[1]), safe=""), call.path)
        text = call.model_copy(update={"path": path}).model_dump_json()
        return Call.model_validate_json(_KEPT.sub(lambda found: json.dumps(self._text(found[1]))[1:-1], text))

    def _text(self, name: str) -> str:
        """The service chose the value, so it may be anything."""
        value = self.kept[name]
        if not isinstance(value, str) or not _SENDABLE.fullmatch(value):
            raise Failure(f"{self.last} could not be sent: the service had given {_show(value)} as {name}.")
        return value


def _complaints(turn: Turn, reply: Reply) -> Iterator[str]:
    body = reply.body.decode(errors="replace")
    for text, what in turn.lacks.items():
        if text.lower() in body.lower():
            yield f"the reply ({reply.status}) held {what}, {_show(text)}"
    if reply.status not in turn.statuses:
        yield f"the status was {reply.status}, not {' or '.join(map(str, turn.statuses))}"
    for name, allowed in turn.headers.items():
        values: list[str | None] = [value for header, value in reply.headers if header.lower() == name]
        for value in values or [None]:
            if value not in allowed:
                yield f"the header {name} was {_header(value)}, not {' or '.join(map(_header, allowed))}"
    for name, due in turn.header_lists.items():
        listed = ",".join(value for header, value in reply.headers if header.lower() == name)
        items = {item.strip() for item in listed.lower().split(",")}
        if "*" not in items:
            yield from (f"the header {name} did not list {one}" for one in due if one.lower() not in items)
    if reply.status != turn.statuses[0]:
        return
    yield from (f"the reply did not hold {_show(text)}" for text in turn.holds if text not in body)
    if turn.reply is not None:
        yield from differences(turn.reply, json.loads(body))
    if turn.only_keys is not None:
        if not isinstance(found := json.loads(body), dict):
            yield "the reply was not an object"
        elif extra := sorted(set(found) - set(turn.only_keys)):
            yield f"the reply also had {shorten(', '.join(extra), 160)}"


def _heard(step: Heard, listener: Listener, requests: list[bytes], after: str) -> None:
    who = f"{listener.title} on port {listener.port}"
    if len(requests) != step.count:
        raise Failure(f"{after}: calls to {who} came to {len(requests)}, not {step.count}.")
    for text in step.holds:
        if not any(text.encode() in request for request in requests):
            raise Failure(f"{after}: what {who} was sent did not hold {_show(text)}.")


def _header(value: str | None) -> str:
    return "absent" if value is None else _show(value)


def _show(value: JsonValue) -> str:
    return shorten(json.dumps(value), 100)
