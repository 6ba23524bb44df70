"""Finds where a submission keeps a value, whatever it has called its tables and columns."""

from dataclasses import dataclass

from sparring.challenge.scripts.sql import literal
from sparring.grading.drivers.sql.database import Database

_TABLES = """
SELECT oid::regclass AS name FROM pg_class
WHERE oid >= 16384 AND relkind IN ('r', 'p') AND NOT relispartition AND relpersistence <> 't' ORDER BY oid
"""
_CELLS = """
SELECT {name} AS relation, quote_ident(attname) AS name, format_type(atttypid, atttypmod) AS type,
       attgenerated <> '' AS generated, count(*) AS copies
FROM {table} AS found, jsonb_each_text(to_jsonb(found.*)) AS cell, pg_attribute
WHERE attrelid = {name}::regclass AND attname = cell.key AND {condition}
GROUP BY 2, 3, 4
"""
_KEYS = """
SELECT conrelid::regclass AS source, confrelid::regclass AS target,
       string_agg(quote_ident(own.attname), ', ' ORDER BY position) AS columns,
       string_agg(quote_ident(other.attname), ', ' ORDER BY position) AS referenced
FROM pg_constraint, unnest(conkey, confkey) WITH ORDINALITY AS pair (own_number, other_number, position),
     pg_attribute AS own, pg_attribute AS other
WHERE contype = 'f' AND conparentid = 0
  AND (own.attrelid, own.attnum) = (conrelid, own_number)
  AND (other.attrelid, other.attnum) = (confrelid, other_number)
GROUP BY pg_constraint.oid, conrelid, confrelid ORDER BY pg_constraint.oid
"""


@dataclass(frozen=True)
class Column:
    table: str
    name: str
    type: str
    generated: bool
    copies: int
    """How many of its cells hold the value."""


@dataclass(frozen=True)
class ForeignKey:
    source: str
    target: str
    columns: str
    referenced: str


def holds(value: str) -> str:
    """SQL: the row named `found` has a cell with this value."""
    cells = "pg_catalog.jsonb_each_text(pg_catalog.to_jsonb(found.*))"
    return f"EXISTS (SELECT FROM {cells} AS own WHERE own.value = {literal(value)})"


def matches(text: str, value: str | int) -> str:
    """SQL: the expression `text` is this number, or has this text in it."""
    return f"{text} = '{value}'" if isinstance(value, int) else f"strpos({text}, {literal(value)}) > 0"


def columns_with(database: Database, value: str | int, holder: str | None = None) -> list[Column]:
    """With a `holder`, only the rows that hold it too are looked at."""
    condition = matches("cell.value", value) + (f" AND {holds(holder)}" if holder else "")
    tables = [row["name"] for row in database.select(_TABLES)]
    selects = (_CELLS.format(table=table, name=literal(table), condition=condition) for table in tables)
    return [
        Column(row["relation"], row["name"], row["type"], row["generated"] == "t", int(row["copies"]))
        for row in (database.select(" UNION ALL ".join(selects) + " ORDER BY 1, 2") if tables else [])
    ]


def tables_with(database: Database, value: str) -> list[str]:
    return sorted({column.table for column in columns_with(database, value)})


def foreign_keys(database: Database) -> list[ForeignKey]:
    return [ForeignKey(**row) for row in database.select(_KEYS)]
