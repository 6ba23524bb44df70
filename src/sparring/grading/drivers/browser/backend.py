"""The page's back end, played from outside: one collection to search, sort, page and edit."""

import json
from typing import NamedTuple
from urllib.parse import parse_qsl, urlsplit

from sparring.challenge.scripts.browser import Collection, Row


class Reply(NamedTuple):
    status: int
    body: object


_UNAVAILABLE = Reply(503, {"error": "The service is unavailable."})
_NOT_FOUND = Reply(404, {"error": "There is no such record."})
_INVALID = Reply(400, {"error": "The request is not valid."})


class Backend:
    def __init__(self, collection: Collection) -> None:
        self._collection = collection
        self.rows = {str(row["name"]): dict(row) for row in collection.rows}
        """By the name that each had at the start."""
        self.refused: set[str] = set()
        """The names of records that cannot be written. The empty name stands for all reads."""

    def answer(self, method: str, url: str, body: bytes) -> Reply:
        address = urlsplit(url)
        if (method, address.path) == ("GET", self._collection.path):
            return _UNAVAILABLE if "" in self.refused else self._list(dict(parse_qsl(address.query)))
        for name, row in self.rows.items():
            if (method, address.path) == ("PATCH", f"{self._collection.path}/{row['id']}"):
                return _UNAVAILABLE if name in self.refused else _update(row, body)
        return _NOT_FOUND

    def _list(self, query: dict[str, str]) -> Reply:
        sort, page, size = query.get("sort", "name"), query.get("page", "1"), self._collection.page_size
        if sort not in self._collection.rows[0] or not (page.isdecimal() and len(page) < 9 and int(page)):
            return _INVALID
        rows = [
            dict(row)
            for row in self.rows.values()
            if query.get("q", "").lower() in str(row["name"]).lower()
            and query.get("group", row["group"]) == row["group"]
        ]
        rows.sort(key=lambda row: row[sort], reverse=query.get("order") == "desc")
        start = (int(page) - 1) * size
        return Reply(200, {"items": rows[start : start + size], "pages": max(1, -(-len(rows) // size))})


def _update(row: Row, body: bytes) -> Reply:
    try:
        changes = json.loads(body)
    except (ValueError, RecursionError):
        return _INVALID
    if not isinstance(changes, dict) or any(
        name == "id" or name not in row or type(value) is not type(row[name]) or value == ""
        for name, value in changes.items()
    ):
        return _INVALID
    row.update(changes)
    return Reply(200, dict(row))
