"""The tables, the statements that a handler may call, and what each change does."""

from functools import cache
from pathlib import Path

from sparring import documents
from sparring.records import Record

ISOLATE = Path(__file__).with_name("isolate.js")


class Statement(Record):
    part: str
    takes: tuple[str, ...]
    gives: str
    sql: str


class Definition(Record):
    tables: str
    statements: dict[str, Statement]
    changes: dict[str, str]


@cache
def definition() -> Definition:
    return documents.read(Path(__file__).with_name("database.yaml"), Definition)
