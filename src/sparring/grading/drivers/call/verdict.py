"""Holds what a call did against what it should do.

A workspace gets a copy of this file for its visible tests, so it imports nothing of Sparring.
"""

import json
import math

CPU_SECONDS = 5
WALL_SECONDS = 30
COMMAND = f"ulimit -t {CPU_SECONDS}; exec call-once"
"""Reads a call on its standard input, and writes the outcome to descriptor 3."""

_SHOWN = 300


def fault(outcome: str, returns: object, throws: str | None) -> str | None:
    """What is wrong with an outcome. Forging one gains nothing: it has to hold the right value."""
    wanted = f"throw {throws}" if throws else f"return {_shown(returns)}"
    try:
        match json.loads(outcome):
            case {"returns": value}:
                if not throws and _same(value, returns):
                    return None
                did = f"returned {_shown(value)}"
            case {"throws": [str(name), *parents], "message": str(message)}:
                if throws and throws in (name, *parents):
                    return None
                did = f"threw {name[:_SHOWN]}: {message[:_SHOWN]}"
            case {"failed": str(reason)}:
                did = reason[:_SHOWN]
            case _:
                did = "gave no answer"
    except (ValueError, RecursionError, OverflowError):
        did = "gave no answer: it exited early, or ran out of time"
    return f"It should {wanted}, but {did.encode(errors='replace').decode()}"


def _same(got: object, wanted: object) -> bool:
    match got, wanted:
        case (bool(), _) | (_, bool()):
            return got is wanted
        case int() | float() as number, float(near):
            return math.isclose(number, near, rel_tol=1e-9, abs_tol=1e-12)
        case list(items), list(others):
            return len(items) == len(others) and all(map(_same, items, others))
        case dict(pairs), dict(others):
            return pairs.keys() == others.keys() and all(_same(pairs[key], others[key]) for key in pairs)
    return got == wanted


def _shown(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= _SHOWN else f"{text[:_SHOWN]}…"
