"""The files that a contestant starts with, in the template's plain nouns."""

import json
import re
from collections.abc import Mapping

from sparring.challenge.scripts.sql import MIGRATIONS, OPERATIONS, Call
from sparring.challenge.seeds import Stream
from sparring.library.kit.content import render
from sparring.library.templates.schema import everyday, legacy
from sparring.library.templates.schema.history import LARGE, history
from sparring.library.templates.schema.operations import with_contracts
from sparring.library.templates.schema.story import Setting, Story
from sparring.library.templates.schema.wording import HERE, Operation, wording

SCHEMA = f"{MIGRATIONS}/001_schema.sql"
IMPORT = f"{MIGRATIONS}/002_import.sql"

_RENDERED = (
    "README.md.j2",
    "package.json",
    "docs/rules.md.j2",
    "docs/legacy.md.j2",
    "db/reset.sql",
    "scripts/database.js.j2",
    "scripts/explain.js.j2",
    "test/operations.test.js.j2",
)
_SAMPLED = (legacy.untidy_rows, legacy.rows_without_a_booking, legacy.messy_rows)


def starter(setting: Setting, random: Stream) -> dict[str, str]:
    first, old = (Story(setting, random.fork(year), year) for year in (2026, 2025))
    everyday.first_booking(first)
    sample = legacy.ordinary_rows(old)
    sample += [row for part in _SAMPLED for row in part(Story(setting, random.fork(part.__name__), 2025))]
    past = history(setting, random.fork("history"))
    values = vars(setting) | {
        "dated": [name for name in _parameters(setting) if wording().types[name] == "date"],
        "counted": [name for name in _parameters(setting) if wording().types[name] == "integer"],
        "first": [_statement(step) for step in first.steps if isinstance(step, Call)],
        "old": [_statement(step) for step in old.steps[2:4] if isinstance(step, Call)],
        "heavy": past.heavy.operation,
        "heavy_arguments": _object(past.heavy.arguments, ""),
        "large": LARGE,
    }
    return {name.removesuffix(".j2"): render(HERE / "workspace" / name, values) for name in _RENDERED} | {
        "db/legacy.sql": legacy.table(setting),
        "db/sample.sql": legacy.insert(sample),
        "db/bulk.sql": past.sql(LARGE),
        "db/bulk-tenth.sql": past.sql(LARGE // 10),
        SCHEMA: "-- Tables, constraints and indexes.\n",
        IMPORT: "-- Fills the new tables from legacy_bookings.\n",
        OPERATIONS: operations_file(setting),
    }


def operations_file(setting: Setting, source: str = "") -> str:
    return with_contracts(_operations(setting), wording().types, source)


def _operations(setting: Setting) -> dict[str, Operation]:
    chosen = {
        name: one
        for name, one in wording().operations.items()
        if one.only in ("", setting.rule, setting.query)
    }
    add, get = chosen["add_item"], chosen["get_item"]
    if setting.rule == "within-capacity":
        chosen["add_item"] = add.model_copy(update={"takes": (*add.takes, "capacity")})
    if column := {"within-capacity": "capacity", "no-cycles": "parent_code"}.get(setting.rule):
        chosen["get_item"] = get.model_copy(update={"returns": (*get.returns, column)})
    return chosen


def _parameters(setting: Setting) -> list[str]:
    return list(dict.fromkeys(name for one in _operations(setting).values() for name in one.takes))


def _statement(call: Call) -> str:
    if call.rows is None:
        return f"call('{call.operation}', {_object(call.arguments, '  ')});"
    [row] = call.rows
    as_text = {column: None if cell is None else str(cell) for column, cell in row.items()}
    arguments = ", ".join(f"{name}: {_value(one)}" for name, one in call.arguments.items())
    return f"assert.deepEqual(call('{call.operation}', {{ {arguments} }}), [{_object(as_text, '  ')}]);"


def _object(row: Mapping[str, object], indent: str) -> str:
    fields = [f"{name}: {_value(one)}" for name, one in row.items()]
    if len(line := f"{{ {', '.join(fields)} }}") <= 80:
        return line
    return "{\n" + "".join(f"{indent}  {field},\n" for field in fields) + f"{indent}}}"


def _value(value: object) -> str:
    return re.sub(r'^"([^\']*)"$', r"'\1'", json.dumps(value))
