"""Why a request is turned down. Each is a `UsageError`, so the same code can serve a command or a tool."""

import math

from sparring.errors import UsageError


class Refusal(UsageError):
    status = 400

    @property
    def headers(self) -> dict[str, str]:
        return {}


class NotSignedIn(Refusal):
    status = 401

    @property
    def headers(self) -> dict[str, str]:
        return {"WWW-Authenticate": "Bearer"}


class Forbidden(Refusal):
    status = 403


class NotFound(Refusal):
    status = 404


class Conflict(Refusal):
    status = 409


class TooMany(Refusal):
    status = 429

    def __init__(self, what: str, seconds: float) -> None:
        self.seconds = math.ceil(seconds)
        super().__init__(f"Too many {what}. Try again in {self.seconds} s.")

    @property
    def headers(self) -> dict[str, str]:
        return {"Retry-After": str(self.seconds)}
