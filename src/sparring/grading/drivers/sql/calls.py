"""Calls the submitted operations, alone or overlapping, and judges what the database answers."""

import re

from sparring.challenge.scripts.sql import Call, Cell, Race, Row, literal
from sparring.grading.drivers.sql.database import Database, Role
from sparring.grading.drivers.sql.session import Reply
from sparring.grading.failure import Failure
from sparring.text import shorten

_REFUSALS = ("22", "23")
_TRY_AGAIN = ("40001", "40P01")
_TRANSACTION_CONTROL = {"BEGIN", "START TRANSACTION", "COMMIT", "ROLLBACK"}
_BEGIN = "BEGIN ISOLATION LEVEL READ COMMITTED"
# Otherwise a deferred check would run at COMMIT, when the other transaction is already over.
_CHECK_NOW = "\n;SET CONSTRAINTS ALL IMMEDIATE"
_POLL_SECONDS = 0.02


def shown(call: Call) -> str:
    return f"{call.operation}({', '.join(f'{name}={literal(one)}' for name, one in call.arguments.items())})"


def play(database: Database, call: Call) -> None:
    with database.doing(shown(call), call.operation):
        # The statements of one query make one transaction.
        judge(call, database.run(database.sql_of(call)))


def race(database: Database, step: Race) -> None:
    first, second = step.first, step.second
    what = f"While {shown(first)} was not yet committed, {shown(second)}"
    with database.doing(what):
        database.select(_BEGIN, "first")
        judge(first, database.run(database.sql_of(first) + _CHECK_NOW))
        database.select(_BEGIN, "second")
        session = database.session("second")
        session.send(database.sql_of(second) + _CHECK_NOW, database.seconds)
        while not session.finished(_POLL_SECONDS) and not _is_blocked(database, session.pid):
            pass
        earlier = _commit(database, "first", Reply())
        later = _commit(database, "second", session.reply())
        if earlier.state in _TRY_AGAIN and not later.state:
            # The database chose the other as the winner, which is as good.
            again = database.run(database.sql_of(first))
            hold_to(second.breaks, again, f"After {shown(second)} had overtaken it, {shown(first)}")
            return
        judge(first, earlier)
        if later.state in _TRY_AGAIN:
            later = database.run(database.sql_of(second), "second")
        judge(second, later, what)


def judge(call: Call, reply: Reply, what: str = "") -> None:
    what = what or shown(call)
    if control := _TRANSACTION_CONTROL.intersection(reply.commands):
        raise Failure(f"{call.operation} runs {min(control)}, but the transaction belongs to its caller.")
    hold_to(call.breaks, reply, what)
    if call.rows is None:
        return
    if len(reply.rows) != len(call.rows):
        due = f" The first due is {_row(call.rows[0])}." if call.rows else ""
        raise Failure(f"{what} returned {len(reply.rows)} row(s), and {len(call.rows)} were due.{due}")
    for number, (got, wanted) in enumerate(zip(reply.rows, call.rows, strict=True), 1):
        for column, cell in wanted.items():
            if column not in got:
                raise Failure(f"{what} returned no column {column}, only {shorten(', '.join(got), 200)}.")
            if not _same(got[column], cell):
                came = shorten(literal(got[column]), 200)
                raise Failure(f"{what} gave {column} = {came} in row {number}, and {literal(cell)} was due.")


def hold_to(breaks: str, reply: Reply, what: str) -> None:
    """A write is refused by the database if it breaks a rule, and is accepted if it does not."""
    if not breaks and reply.state:
        raise Failure(f"{what} is valid, but failed with {reply.error}.")
    if breaks and not reply.state:
        raise Failure(f"{what} raised no error. The database must refuse it: {breaks}.")
    if breaks and not reply.state.startswith(_REFUSALS):
        raise Failure(f"{what} failed with {reply.error}. A refusal has an SQLSTATE of class 22 or 23.")


def _is_blocked(database: Database, pid: int) -> bool:
    return bool(database.select(f"SELECT unnest(pg_blocking_pids({pid}))"))


def _commit(database: Database, role: Role, reply: Reply) -> Reply:
    """`reply`, unless the transaction fails at its end."""
    end = database.run("COMMIT", role)
    return end if end.state else reply


def _same(text: str | None, cell: Cell) -> bool:
    if isinstance(cell, int):
        return bool(re.fullmatch(rf"{cell}(\.0+)?", text or ""))
    return text == cell


def _row(row: Row) -> str:
    return f"({', '.join(map(literal, row.values()))})"
