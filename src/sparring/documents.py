"""The one reader of users' YAML files. It lists every problem as `source:line: field: message`."""

import json
import re
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, TypeVar, Union, get_args, get_origin

from pydantic import BaseModel, JsonValue, ValidationError
from pydantic_core import ErrorDetails

from sparring.errors import UsageError
from sparring.text import inert, shorten
from sparring.yaml_nodes import MAX_BYTES, QUOTE_IT, TOO_LARGE, Items, Node, Pairs, Scalar, Unreadable, parse

M = TypeVar("M", bound=BaseModel)
Field = tuple[str | int, ...]

MAX_LISTED = 50
_WHOLE_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,17}")
_NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,99})(\.[0-9]+)?([eE][-+]?[0-9]{1,2})?")
_WORDS = {"true": True, "false": False, "none": None}
_LIST = "should be a list, with each item on its own line after '- '"
_KEYS = "should be keys with values, each written as 'key: value'"
_MESSAGES = {
    "missing": "is required",
    "string_type": "should be text",
    "string_too_short": "is empty",
    "int_type": "should be a whole number",
    "int_parsing": "should be a whole number",
    "float_type": "should be a number",
    "float_parsing": "should be a number",
    "bool_type": "should be true or false",
    "bool_parsing": "should be true or false",
    "tuple_type": _LIST,
    "dict_type": _KEYS,
    "model_type": _KEYS,
    "greater_than": "should be more than {gt}",
    "greater_than_equal": "should be at least {ge}",
    "less_than_equal": "should be at most {le}",
    "too_short": "needs at least {min_length} item",
    "too_long": "takes at most {max_length} items",
}


class Problem(NamedTuple):
    field: Field
    message: str


class Problems(ValueError):
    """Raised by a validator to report several problems, each at a field below the one being validated."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__("; ".join(problem.message for problem in self.problems))


def read(path: Path, model: type[M]) -> M:
    return load(read_bytes(path), model, str(path))


def read_bytes(path: Path) -> bytes:
    """Enough of a file to load it, or to tell that it is too large."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UsageError(f"{path}: cannot be read: {error.strerror}") from None


def load(data: bytes, model: type[M], source: str, context: object = None) -> M:
    """`context` is for the model's validators."""
    return load_with_lines(data, model, source, context)[0]


def load_with_lines(
    data: bytes, model: type[M], source: str, context: object = None
) -> tuple[M, dict[Field, int]]:
    """Also the line of each field, for faults that only show later."""
    reading = _Reading()
    root = _parse(data, source)
    value = reading.value(root, model, (), root.line)
    try:
        result = model.model_validate({} if value is None else value, context=context)
    except ValidationError as error:
        reading.add_errors(error.errors(include_url=False))
    else:
        if not reading.problems:
            return result, reading.lines
    raise UsageError(_listing(source, reading.problems))


def choose_from(name: str, known: Iterable[str]) -> str:
    """The end of a message about a wrong name: the nearest right one, or else all of them."""
    names = list(known)
    if nearest := _nearest(name, names):
        return f"Did you mean {nearest!r}?"
    return f"Choose from: {', '.join(names) or '(none)'}."


def folded(name: str) -> str:
    """A name without its letter case and the way in which its words are joined."""
    return re.sub(r"[\s_-]", "", name).lower()


def _nearest(name: str, known: list[str]) -> str | None:
    return next(iter(get_close_matches(name[:60].lower(), known, n=1)), None)


def _parse(data: bytes, source: str) -> Node:
    if len(data) > MAX_BYTES:
        raise UsageError(f"{source}: {TOO_LARGE}")
    try:
        return parse(data.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise UsageError(f"{source}:{line}: is not UTF-8 text: save the file as UTF-8") from None
    except Unreadable as error:
        raise UsageError(inert(f"{source}:{error.line}: {error}")) from None


def _listing(source: str, problems: dict[Problem, int]) -> str:
    rows = []
    for (field, message), line in sorted(problems.items(), key=lambda item: item[1])[:MAX_LISTED]:
        name = "".join(
            f"[{part + 1}]" if isinstance(part, int) else f".{shorten(part, 40)}" for part in field
        )
        rows.append(f"{source}:{line}: {name.removeprefix('.') or 'the file'}: {message}")
    if len(problems) > MAX_LISTED:
        rows.append(f"{source}: and more problems after these")
    return inert("\n".join(rows))


def _options(annotation: Any) -> list[Any]:
    """The types that an annotation allows for a value that is given."""
    if get_origin(annotation) is Annotated:
        return _options(get_args(annotation)[0])
    if get_origin(annotation) in (Union, UnionType):
        return [option for member in get_args(annotation) for option in _options(member)]
    return [] if annotation is NoneType else [annotation]


def _spelling(name: str, known: Iterable[str]) -> str | None:
    wanted = folded(name)
    return next((one for one in known if folded(one) == wanted), None)


class _Reading:
    """Turns nodes into the values that a model wants, and remembers the line of each field."""

    def __init__(self) -> None:
        self.lines: dict[Field, int] = {}
        self.problems: dict[Problem, int] = {}
        # One mistake gets one message: the model's own complaint about these fields is dropped.
        self.explained: set[Field] = set()

    def complain(self, field: Field, line: int, message: str) -> None:
        self.problems.setdefault(Problem(field, message), line)
        self.explained.add(field)

    def value(self, node: Node, annotation: Any, field: Field, line: int) -> object:
        self.lines[field] = line
        options = _options(annotation)
        if len(self.problems) > MAX_LISTED:
            self.explained.add(field)
            return None
        if annotation is JsonValue:
            return self.data(node, field)
        if isinstance(node, Scalar):
            return None if node.is_null else self.scalar(node, options, field)
        if isinstance(node, Items):
            return self.items(node, options, field)
        return self.pairs(node, options, field)

    def data(self, node: Node, field: Field) -> JsonValue:
        """A value of no declared type. Without quotes, what JSON or Python would read as a literal is one."""
        if isinstance(node, Items):
            return [self.data(item, (*field, index)) for index, item in enumerate(node.items)]
        if isinstance(node, Pairs):
            return {name: self.data(child, (*field, name)) for name, child, _ in self.once(node.pairs, field)}
        if node.quoted or node.is_null:
            return node.text if node.quoted else None
        literal: JsonValue = json.loads(node.text) if _NUMBER.fullmatch(node.text) else node.text
        return _WORDS.get(node.text.lower(), literal)

    def scalar(self, node: Scalar, options: list[Any], field: Field) -> str | int:
        if int in options and not node.quoted and _WHOLE_NUMBER.fullmatch(node.text):
            return int(node.text)
        if len(options) == 1 and get_origin(options[0]) is Literal:
            choices = get_args(options[0])
            if choice := _spelling(node.text, choices):
                return choice
            advice = choose_from(node.text, choices)
            self.complain(field, node.line, f"{shorten(node.text, 40)!r} is not a choice. {advice}")
        return node.text

    def items(self, node: Items, options: list[Any], field: Field) -> list[object]:
        item_type = next((get_args(one)[0] for one in options if get_origin(one) is tuple), None)
        if item_type is None:
            if str in options:
                self.complain(field, node.line, "should be text, not a list")
            return []
        values = []
        for index, item in enumerate(node.items):
            if isinstance(item, Scalar) and item.is_null:
                self.complain((*field, index), item.line, "is an empty item: fill it in or remove it")
            values.append(self.value(item, item_type, (*field, index), item.line))
        return values

    def pairs(self, node: Pairs, options: list[Any], field: Field) -> dict[str, object]:
        for option in options:
            if get_origin(option) is dict:
                return {
                    name: self.value(child, get_args(option)[1], (*field, name), line)
                    for name, child, line in self.once(node.pairs, field)
                }
            if isinstance(option, type) and issubclass(option, BaseModel):
                return self.record(node, option, field)
        if str in options:
            self.complain(field, node.line, f"should be text, but a colon makes it a key: {QUOTE_IT}")
        return {}

    def record(self, node: Pairs, model: type[BaseModel], field: Field) -> dict[str, object]:
        fields = model.model_fields
        known = []
        for key, child in node.pairs:
            if name := _spelling(key.text, fields):
                known.append((Scalar(key.line, name), child))
            elif len(self.problems) <= MAX_LISTED:
                self.complain((*field, key.text), key.line, f"unknown key. {choose_from(key.text, fields)}")
                if meant := _nearest(key.text, list(fields)):
                    self.explained.add((*field, meant))
        values = {
            name: self.value(child, fields[name].annotation, (*field, name), line)
            for name, child, line in self.once(known, field)
        }
        # A key with nothing after it counts as left out.
        return {name: value for name, value in values.items() if value is not None}

    def once(self, pairs: list[tuple[Scalar, Node]], field: Field) -> Iterator[tuple[str, Node, int]]:
        first: dict[str, int] = {}
        for key, child in pairs:
            if key.text in first:
                self.complain((*field, key.text), key.line, f"is repeated (first on line {first[key.text]})")
            else:
                first[key.text] = key.line
                yield key.text, child, key.line

    def add_errors(self, errors: list[ErrorDetails]) -> None:
        for error in errors:
            if len(self.problems) > MAX_LISTED:
                return
            for field, message in _problems(error):
                # A list or a record is not faulted a second time for what is wrong inside it.
                inside = (p.field[: len(field)] == field for p in self.problems if len(p.field) > len(field))
                if error["type"] == "too_short" and any(inside):
                    continue
                above = [field[:length] for length in range(len(field), -1, -1)]
                if self.explained.isdisjoint(above):
                    line = next(self.lines[place] for place in above if place in self.lines)
                    self.problems[Problem(field, message)] = line


def _problems(error: ErrorDetails) -> list[Problem]:
    field, context = error["loc"], error.get("ctx", {})
    cause = context.get("error")
    if isinstance(cause, Problems):
        return [Problem((*field, *problem.field), problem.message) for problem in cause.problems]
    if isinstance(cause, ValueError):
        return [Problem(field, str(cause))]
    if error["type"] not in _MESSAGES:
        return [Problem(field, error["msg"].removeprefix("Input "))]
    message = _MESSAGES[error["type"]].format(**context)
    if error["type"].endswith("_parsing"):
        message += f", not {shorten(error['input'], 40)!r}"
    return [Problem(field, message)]
