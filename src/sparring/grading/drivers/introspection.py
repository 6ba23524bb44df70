"""The `introspection` driver: asks a GraphQL service for its types, and compares them with those due."""

from collections.abc import Iterator

from pydantic import BaseModel, JsonValue, ValidationError

from sparring.challenge.scenario import Call
from sparring.challenge.scripts.introspection import Introspection
from sparring.grading.client import NoReply
from sparring.grading.drivers.http import as_request
from sparring.grading.failure import Failure, Unresponsive
from sparring.grading.stage import Stage
from sparring.text import shorten

_QUERY = """
{ schema: __schema { types {
  name enumValues { name } fields { name type { ...Type } } inputFields { name type { ...Type } }
} } }
fragment Type on __Type { kind name ofType { kind name ofType { kind name ofType { kind name } } } }
"""
_SHOWN = 4


class _Reference(BaseModel):
    kind: str
    name: str | None
    ofType: "_Reference | None" = None

    def __str__(self) -> str:
        return {"NON_NULL": f"{self.ofType}!", "LIST": f"[{self.ofType}]"}.get(self.kind, str(self.name))


class _Member(BaseModel):
    name: str
    type: _Reference | None = None


class _Type(BaseModel):
    name: str
    enumValues: list[_Member] | None
    fields: list[_Member] | None
    inputFields: list[_Member] | None


class _Schema(BaseModel):
    types: list[_Type]


class _Reply(BaseModel):
    data: dict[str, _Schema]


def run(script: dict[str, JsonValue], stage: Stage) -> None:
    due = Introspection.model_validate(script)
    call = Call(method="POST", path=due.path, body={"query": _QUERY})
    try:
        reply = stage.service().send(as_request(call, due.headers))
        schema = _Reply.model_validate_json(reply.body).data["schema"]
    except NoReply as error:
        raise Unresponsive(f"An introspection query: {error}.") from None
    except (ValidationError, KeyError):
        raise Failure(f"An introspection query was answered with {reply.status} and no schema.") from None
    if found := list(_differences(due, {one.name: one for one in schema.types})):
        more = f", and {len(found) - _SHOWN} more" if len(found) > _SHOWN else ""
        raise Failure(f"In the schema, {'; '.join(shorten(one, 120) for one in found[:_SHOWN])}{more}.")


def _differences(due: Introspection, types: dict[str, _Type]) -> Iterator[str]:
    for name, values in due.enums.items():
        members = types[name].enumValues if name in types else None
        if {member.name for member in members or ()} != set(values):
            yield f"{name} was not an enum of {', '.join(values)}"
    for name, fields in due.fields.items():
        if name not in types:
            yield f"there was no type {name}"
            continue
        actual = {one.name: str(one.type) for one in types[name].fields or types[name].inputFields or ()}
        for field, written in fields.items():
            if actual.get(field) != written:
                yield f"{name}.{field} was {actual.get(field, 'missing')}, not {written}"
