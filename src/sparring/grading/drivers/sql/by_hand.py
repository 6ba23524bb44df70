"""Goes round the operations, straight to the tables, to tell a rule of the schema from a rule of a query."""

from itertools import groupby

from sparring.challenge.scripts.sql import Erase, Repoint, Rewrite, StoredOnce, literal
from sparring.grading.drivers.sql.calls import hold_to
from sparring.grading.drivers.sql.catalogue import columns_with, foreign_keys, holds, matches, tables_with
from sparring.grading.drivers.sql.database import Database
from sparring.grading.failure import Failure
from sparring.text import shorten

_Statements = list[tuple[str, str]]
"""Each with the place that it writes to."""


def write(database: Database, step: Rewrite | Repoint | Erase) -> None:
    with database.doing(f"Changing {step.what} by hand"):
        if isinstance(step, Rewrite):
            statements, change = _rewrite(database, step), f"from {literal(step.old)} to {literal(step.new)}"
        elif isinstance(step, Repoint):
            statements, change = _repoint(database, step), f"from {literal(step.old)} to {literal(step.new)}"
        else:
            statements, change = _erase(database, step), "by deleting its row"
        if not statements:
            kept = "a foreign key" if isinstance(step, Repoint) else "a value"
            raise Failure(f"No table keeps {step.what} as {kept} that could be corrected by hand.")
        places = shorten(", ".join(place for place, _ in statements), 200)
        reply = database.run(";\n".join(sql for _, sql in statements))
        hold_to(step.breaks, reply, f"A direct write to {places}, changing {step.what} {change},")


def count_copies(database: Database, step: StoredOnce) -> None:
    with database.doing(f"The search for {step.what}"):
        columns = [column for column in columns_with(database, step.value) if not column.generated]
    if (copies := sum(column.copies for column in columns)) != 1:
        places = shorten(", ".join(f"{one.copies} in {one.table}.{one.name}" for one in columns), 300)
        found = f"{copies} cells ({places})" if copies else "no table"
        raise Failure(f"{literal(step.value)}, {step.what}, is stored in {found}. It belongs in one cell.")


def _rewrite(database: Database, step: Rewrite) -> _Statements:
    # The value may be in a row of its own, apart from the one that names the thing.
    beside = columns_with(database, step.old, step.holder)
    writable = [column for column in beside or columns_with(database, step.old) if not column.generated]
    old, new = literal(str(step.old)), literal(None if step.new is None else str(step.new))
    statements = []
    for table, group in groupby(writable, lambda column: column.table):
        columns = list(group)
        sets = (
            f"{one.name} = CAST(replace({one.name}::text, {old}, {new}) AS {one.type})" for one in columns
        )
        found = " AND ".join(matches(f"{one.name}::text", step.old) for one in columns)
        where = f"{found} AND {holds(step.holder)}" if beside else found
        place = f"{table}.{columns[0].name}"
        statements.append((place, f"UPDATE {table} AS found SET {', '.join(sets)} WHERE {where}"))
    return statements


def _repoint(database: Database, step: Repoint) -> _Statements:
    targets, holders = tables_with(database, step.old), tables_with(database, step.holder)
    keys = [key for key in foreign_keys(database) if key.target in targets]
    statements = []
    # Where the row that names the thing has no such key, a link table does.
    for key in [key for key in keys if key.source in holders] or keys:
        old, new = (
            f"(SELECT {key.referenced} FROM {key.target} AS found WHERE {holds(value)} LIMIT 1)"
            for value in (step.old, step.new)
        )
        sql = f"UPDATE {key.source} SET ({key.columns}) = {new} WHERE ({key.columns}) = {old}"
        statements.append((f"{key.source} ({key.columns})", sql))
    return statements


def _erase(database: Database, step: Erase) -> _Statements:
    tables = tables_with(database, step.holder)
    return [(table, f"DELETE FROM {table} AS found WHERE {holds(step.holder)}") for table in tables]
