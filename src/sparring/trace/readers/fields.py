"""The fields of a log's record. Logs change with each release, so one of another type counts as missing."""

from datetime import UTC, datetime

from sparring.trace.wire.parts import Json

_YEAR_2100 = 4_102_444_800


def table(value: object) -> Json:
    return value if isinstance(value, dict) else {}


def string(value: object) -> str:
    return value if isinstance(value, str) else ""


def flag(value: object) -> bool | None:
    return value if isinstance(value, bool) else None


def whole(value: object) -> int | None:
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value if isinstance(value, int) and not isinstance(value, bool) else None


def amount(value: object) -> float | None:
    if isinstance(value, bool) or not isinstance(value, int | float):
        return None
    return float(value) if 0 <= value < 1e15 else None


def total(*values: object) -> int | None:
    counts = [count for count in map(whole, values) if count is not None]
    return sum(counts) if counts else None


def moment(value: object, per_second: int = 1) -> float | None:
    """Seconds since the epoch, from an ISO 8601 time or a count."""
    if isinstance(value, str):
        try:
            when = datetime.fromisoformat(value)
        except ValueError:
            return None
        value, per_second = when.replace(tzinfo=when.tzinfo or UTC).timestamp(), 1
    count = amount(value)
    return count / per_second if count is not None and count / per_second < _YEAR_2100 else None
