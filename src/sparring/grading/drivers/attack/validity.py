"""What a contract makes of a request's body, before any data is looked at."""

import json
import re
from dataclasses import dataclass
from datetime import date

from pydantic import JsonValue

from sparring.challenge.scripts.attack import BODY_BYTES, Contract, Field

_FORBIDDEN = re.compile("[\x00-\x1f\x7f\ud800-\udfff]")
_NOT_UTF8 = re.compile("^\ufeff|[\ud800-\udfff]")
_POISON = re.compile(r'"(?:__proto__|constructor|prototype)"\s*:')


class Unjudged(Exception):
    """Sound parsers disagree on what this body says."""


@dataclass(frozen=True)
class Body:
    values: dict[str, JsonValue]
    """Those of the contract's fields."""
    flaw: str = ""
    """Why it must be refused."""
    doubtful: bool = False
    """It is valid by the letter, but a careful service might refuse it."""


def examine(contract: Contract, text: str) -> Body:
    if _NOT_UTF8.search(text):
        raise Unjudged
    try:
        sent = json.loads(text, object_pairs_hook=_members, parse_constant=_no_constant)
    except RecursionError:
        raise Unjudged from None
    except ValueError:
        return Body({}, "the body is not JSON")
    if not isinstance(sent, dict):
        return Body({}, "the body is not an object")
    values = {name: _as_javascript(sent[name]) for name in contract.names if name in sent}
    flaws = [f"{name} is missing" for name in contract.names if name not in sent]
    flaws += [
        f"{field.name} is not {_wanted(field)}"
        for field in contract.fields
        if field.name in values and not _fits(field, values[field.name])
    ]
    if contract.unknown_fields == "refused":
        flaws += [f"{json.dumps(name)} is not a field" for name in sent if name not in values]
    if flaws:
        return Body(values, flaws[0])
    words = str(values[contract.text.name])
    doubts = (
        isinstance(sent[contract.quantity.name], float),
        not (words.strip() and words.isprintable()),
        len(text) > BODY_BYTES,
        _POISON.search(text),
    )
    return Body(values, doubtful=any(doubts))


def _members(pairs: list[tuple[str, JsonValue]]) -> dict[str, JsonValue]:
    if len(members := dict(pairs)) < len(pairs):
        raise Unjudged
    return members


def _no_constant(name: str) -> None:
    raise ValueError(name)


def _as_javascript(value: JsonValue) -> JsonValue:
    """Once parsed there, `5.0` is 5."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _fits(field: Field, value: JsonValue) -> bool:
    if field.kind == "integer":
        return type(value) is int and field.low <= value <= field.high
    if field.kind == "list":
        if not (isinstance(value, list) and field.low <= len(value) <= field.high):
            return False
        matching = {item for item in value if isinstance(item, str) and re.fullmatch(field.pattern, item)}
        return len(matching) == len(value)
    if not isinstance(value, str):
        return False
    match field.kind:
        case "text":
            return field.low <= len(value) <= field.high and not _FORBIDDEN.search(value)
        case "pattern":
            return bool(re.fullmatch(field.pattern, value))
        case "date":
            return bool(re.fullmatch(field.pattern, value)) and field.low <= _year(value) <= field.high
        case "choice":
            return value in field.examples
    return True


def _year(text: str) -> int:
    try:
        return date.fromisoformat(text).year
    except ValueError:
        return 0


def _wanted(field: Field) -> str:
    span = f"{field.low} to {field.high}"
    return {
        "record": "a string",
        "integer": f"a whole number from {span}",
        "text": f"{span} characters of well-formed text with no control character",
        "pattern": f"a string of the form {field.pattern}",
        "date": f"a day of the calendar in the years {span}",
        "list": f"a list of {span} different strings of the form {field.pattern}",
        "choice": f"one of {', '.join(map(str, field.examples))}",
    }[field.kind]
