"""The request that a contestant states for its feature, with placeholders for what a check fills in."""

import re
from collections.abc import Mapping
from typing import Annotated, Literal
from urllib.parse import quote

from pydantic import Field, JsonValue, ValidationError

from sparring.challenge.scripts.stated import INTERFACE_FILE
from sparring.grading.failure import Failure
from sparring.records import Record
from sparring.text import shorten
from sparring.tree import Tree

MAX_BYTES = 4_000
PLACEHOLDER = re.compile(r"\{(\w+)\}")


class Interface(Record):
    method: Literal["GET", "POST", "PUT", "PATCH", "DELETE"]
    path: Annotated[str, Field(pattern=r"^/[!-~]*$")]
    body: JsonValue = None

    def path_with(self, values: Mapping[str, JsonValue]) -> str:
        def spelled(found: re.Match[str]) -> str:
            value = _value(found[1], values)
            return ",".join(
                quote(str(one), safe="") for one in (value if isinstance(value, list) else [value])
            )

        return PLACEHOLDER.sub(spelled, self.path)

    def body_with(self, values: Mapping[str, JsonValue]) -> JsonValue:
        def filled(part: JsonValue) -> JsonValue:
            if isinstance(part, dict):
                return {key: filled(inner) for key, inner in part.items()}
            if isinstance(part, list):
                return [filled(inner) for inner in part]
            found = PLACEHOLDER.fullmatch(part) if isinstance(part, str) else None
            return _value(found[1], values) if found else part

        return filled(self.body)

    def without(self, name: str) -> "Interface":
        """The request of a caller who forgets one value: empty in the path, and absent from the body."""
        mark = f"{{{name}}}"

        def pruned(part: JsonValue) -> JsonValue:
            if isinstance(part, dict):
                return {key: pruned(inner) for key, inner in part.items() if inner != mark}
            if isinstance(part, list):
                return [pruned(inner) for inner in part if inner != mark]
            return None if part == mark else part

        return self.model_copy(update={"path": self.path.replace(mark, ""), "body": pruned(self.body)})


def read_interface(tree: Tree) -> Interface:
    if (entry := tree.get(INTERFACE_FILE)) is None:
        raise Failure(f"There is no {INTERFACE_FILE}, so the feature cannot be called.")
    if entry.kind == "link" or len(entry.data) > MAX_BYTES:
        raise Failure(f"{INTERFACE_FILE} must be an ordinary file of at most {MAX_BYTES:,} bytes.")
    try:
        return Interface.model_validate_json(entry.data)
    except ValidationError as error:
        first = error.errors()[0]
        place = "".join(f"{shorten(str(part), 40)}: " for part in first["loc"][:1])
        raise Failure(f"{INTERFACE_FILE}: {place}{first['msg']}.") from None


def _value(name: str, values: Mapping[str, JsonValue]) -> JsonValue:
    if name not in values:
        known = ", ".join(f"{{{one}}}" for one in values) or "none"
        raise Failure(
            f"{INTERFACE_FILE}: {{{shorten(name, 40)}}} has no value here. This feature has {known}."
        )
    return values[name]
