"""The service and its vendor, in Python. The proof holds this log to the real one, line by line."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

Fields = dict[str, Any]

_REST = timedelta(seconds=30)
_EARLY = timedelta(seconds=20)


@dataclass(frozen=True)
class Request:
    at: datetime
    method: str
    path: str
    body: Fields | None = None


@dataclass(frozen=True)
class Entry:
    request: Request
    level: str
    message: str
    fields: Fields


class _Refused(Exception):
    pass


@dataclass
class Model:
    rules: Mapping[str, Any]
    faults: Collection[str]
    log: list[Entry] = field(default_factory=list)
    max_amounts: list[int] = field(default_factory=lambda: [50_000])
    made: set[str] = field(default_factory=set)
    blocked: set[str] = field(default_factory=set)
    waiting: list[Fields] = field(default_factory=list)
    taken: int = 0
    failures: int = 0
    last_failure: datetime | None = None
    token: tuple[datetime, datetime] | None = None
    """When it expires, and when the service will renew it."""

    def serve(self, request: Request) -> int:
        self._request, body = request, request.body or {}
        try:
            status, code = self._route(request.method, request.path.split("/")[1:], body), None
        except _Refused as refusal:
            status, code = refusal.args
        fields = {"method": request.method, "path": request.path, "status": status}
        fields |= {key: body[key] for key in ("id", "account", "amount") if "account" in body}
        self._say("info", "request", **fields, **({"code": code} if code else {}))
        return status

    def _route(self, method: str, parts: list[str], body: Fields) -> int:
        match method, parts:
            case "POST", ["actions", action]:
                self._act(action, body.get("target"))
            case "POST", _:
                self._create(body)
                return 201
            case "PUT", [_, name]:
                self._change(name, body["value"])
            case "GET", [_, record] if record not in self.made:
                raise _Refused(404, "not_found")
        return 200

    def _change(self, name: str, value: int | str) -> None:
        if isinstance(value, str) and "bad-setting" not in self.faults:
            raise _Refused(400, "invalid_request")
        if name == "maxAmount":
            self.max_amounts.append(int(str(value).partition(",")[0]))
        self._say("info", "setting changed", name=name, value=value)

    def _act(self, action: str, target: str | None) -> None:
        match action:
            case "block-account":
                self.blocked.add(str(target))
            case "close-breaker":
                self.failures = 0
            case "drop-receipt":
                self.waiting = [job for job in self.waiting if job["id"] != target]
                self._drain()
            case "push-metrics":
                self._say("error", "connection failed", error="ECONNREFUSED", address="127.0.0.1:8125")
            case "renew-token":
                self.token = None
            case "reset-slots":
                self.taken = 0
            case "roll-back-setting" if target == "maxAmount":
                self.max_amounts = self.max_amounts[:-1] or self.max_amounts

    def _create(self, record: Fields) -> None:
        now = self._request.at
        if record["account"] in self.blocked:
            raise _Refused(403, "blocked")
        if record["amount"] > self.max_amounts[-1]:
            raise _Refused(422, "over_limit")
        if len(self.waiting) >= self.rules["CAPACITY"]:
            self._drain()
        if len(self.waiting) >= self.rules["CAPACITY"]:
            raise _Refused(503, "try_later")
        if self.failures >= 3 and self.last_failure and now - self.last_failure < _REST:
            if "stuck-breaker" in self.faults:
                self.last_failure = now
            raise _Refused(503, "try_later")
        if self.taken >= self.rules["SLOTS"]:
            raise _Refused(503, "try_later")
        if (status := self._vendor_status(record)) != 201:
            self._fail(record, status)
        self.failures = 0
        self.made.add(record["id"])
        self.waiting.append(record | {"tries": 0})
        self._drain()

    def _vendor_status(self, record: Fields) -> int:
        now, lifetime = self._request.at, self.rules["LIFETIME"]
        if not self.token or now >= self.token[1]:
            believed = timedelta(seconds=lifetime * (60 if "expired-token" in self.faults else 1))
            self.token = (now + timedelta(seconds=lifetime), now + believed - _EARLY)
            self._say("info", f"signed in to {self.rules['VENDOR']}", lifetime=lifetime)
        if restarting(self.rules, now):
            return 503
        return 401 if now >= self.token[0] else 422 if record["recipient"].startswith("closed") else 201

    def _fail(self, record: Fields, status: int) -> None:
        self.taken += "slot-leak" in self.faults
        if status == 422:
            raise _Refused(422, "refused")
        self._say("error", f"{self.rules['VENDOR']} call failed", id=record["id"], status=status)
        if status == 503:
            self.failures, self.last_failure = self.failures + 1, self._request.at
        raise _Refused(502, "vendor_unavailable" if status == 503 else "vendor_error")

    def _drain(self) -> None:
        while self.waiting:
            if "_" in (job := self.waiting[0]).get("locale", ""):
                self._say("warn", "receipt not issued", id=job["id"], error="RangeError")
                job["tries"] += "poison-job" not in self.faults
                if job["tries"] < 3:
                    return
                self._say("error", "receipt set aside", id=job["id"])
            self.waiting.pop(0)

    def _say(self, level: str, message: str, /, **fields: object) -> None:
        self.log.append(Entry(self._request, level, message, fields))


def restarting(rules: Mapping[str, Any], now: datetime) -> bool:
    return bool(now.minute == rules["RESTART_MINUTE"] and now.second < 20)
