"""What a provider's error means: the request's fault, a passing failure, or one that no wait will cure."""

import email.utils
import math
import re
import time
from collections.abc import Mapping

from sparring.trace.wire.parts import Json

_PASSING = {408, 409, 429}
_EXHAUSTED = re.compile(r'insufficient_quota|enforced_spend_limit_reached|"quotaId": "[^"]*(PerDay|Daily)')
_STATUSES = {
    401: re.compile(r"authentication_error"),
    402: re.compile(r"billing_error"),
    429: re.compile(r"insufficient_quota|rate_limit_\w+"),
    400: re.compile(r"invalid_\w+|context_length_exceeded|\w*(policy|image)\w*"),
}
_DELAY = re.compile(r'(?:"retryDelay": "|(?:try again|retry) in )(\d{1,9}(?:\.\d+)?)(ms|s)\b')


def status_meant(error: Json) -> int:
    """For an error that came under status 200, as one does once a stream has begun."""
    names = [str(error.get(field)) for field in ("code", "type")]
    if re.fullmatch(r"[45]\d\d", names[0]):
        return int(names[0])
    return next((status for status, kind in _STATUSES.items() if any(map(kind.fullmatch, names))), 500)


def is_the_requests(status: int, headers: Mapping[str, str]) -> bool:
    return status < 500 and status not in {401, 402, *_PASSING} and headers.get("x-should-retry") != "true"


def wait_asked(status: int, headers: Mapping[str, str], text: str) -> float | None:
    """In seconds. Infinite if no wait will help, and None if the provider does not say."""
    if (
        status == 401
        or headers.get("x-should-retry") == "false"
        or (status == 429 and _EXHAUSTED.search(text))
    ):
        return math.inf
    if (asked := _retry_after(headers)) is not None:
        return asked
    # OpenRouter also answers 402 while calls under way hold the credit, but then says how long to wait.
    if status == 402:
        return math.inf
    # Gemini names the delay only in the body, as OpenAI does in a stream. Gemini rounds it down.
    delay = _DELAY.search(text)
    return math.floor(float(delay[1]) / (1000 if delay[2] == "ms" else 1)) + 1 if delay else None


def message(error: object) -> str:
    # Gemini wraps its error in a list.
    error = error[0] if isinstance(error, list) and error else error
    while isinstance(error, dict) and (inner := error.get("error") or error.get("message")):
        error = inner
    return str(error)


def _retry_after(headers: Mapping[str, str]) -> float | None:
    for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1)):
        if (value := headers.get(name, "")).replace(".", "", 1).isdecimal():
            return float(value) * unit
    date = email.utils.parsedate_tz(headers.get("retry-after", ""))
    return max(0, email.utils.mktime_tz(date) - time.time()) if date else None
