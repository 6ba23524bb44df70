"""A scenario's SQLite database, which lives outside the sandbox and keeps the bill."""

import sqlite3

from sparring.challenge.caching.books import Request, Tables
from sparring.challenge.caching.database import definition
from sparring.challenge.scripts.cached import Prices
from sparring.grading.drivers.cached.worker import Message

_LARGEST_VALUE = 2**53


class Database:
    def __init__(self, tables: Tables, prices: Prices) -> None:
        self._prices = prices
        self._definition = definition()
        self.cost = dict.fromkeys((one.part for one in self._definition.statements.values()), 0.0)
        self.bill: list[tuple[str, list[int], int]] = []
        """Each call since this was last cleared, with its values and its price."""
        self._connection = sqlite3.connect(":memory:")
        self._connection.executescript(self._definition.tables)
        for table, rows in tables.items():
            marks = ", ".join("?" * len(rows[0]))
            self._connection.executemany(f"INSERT INTO {table} VALUES ({marks})", rows)

    def close(self) -> None:
        self._connection.close()

    def apply(self, change: Request) -> None:
        self._connection.execute(self._definition.changes[change["type"]], change)

    def answer(self, call: object) -> Message:
        match call:
            case [str(name), list(values)] if name in self._prices.rows:
                statement = self._definition.statements[name]
            case _:
                return {"error": f"There is no such statement. There are: {', '.join(self._prices.rows)}."}
        whole = all(type(value) is int and abs(value) <= _LARGEST_VALUE for value in values)
        if not whole or len(values) != len(statement.takes):
            return {"error": f"{name} takes whole numbers: {', '.join(statement.takes)}."}
        cursor = self._connection.execute(statement.sql, values)
        rows = cursor.fetchall()
        price = self._prices.call + self._prices.rows[name] * len(rows)
        self.cost[statement.part] += price
        self.bill.append((name, values, price))
        return {"columns": [column[0] for column in cursor.description], "rows": rows}
