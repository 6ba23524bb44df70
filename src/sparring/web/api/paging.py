"""Every list comes a page at a time."""

from collections.abc import Sequence
from typing import Annotated, Generic, TypeVar

from fastapi import Query
from pydantic import BaseModel, Field

from sparring.errors import UsageError

T = TypeVar("T")

Limit = Annotated[int, Query(ge=1, le=1000, description="The most items to return.")]
Cursor = Annotated[str, Query(max_length=40, description="The `next` of the page before.")]

LIMIT = 100


class Page(BaseModel, Generic[T]):
    items: list[T]
    next: str | None = Field(description="The cursor of the next page. Null on the last.")


def page_of(items: Sequence[T], cursor: str, limit: int) -> Page[T]:
    if cursor and not (cursor.isascii() and cursor.isdigit()):
        raise bad_cursor()
    start = int(cursor or 0)
    end = start + limit
    return Page(items=list(items[start:end]), next=str(end) if end < len(items) else None)


def bad_cursor() -> UsageError:
    return UsageError("`cursor` should be the `next` of an earlier page of this list.")
