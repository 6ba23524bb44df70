"""Gathers `/api/v1`, and describes it."""

from typing import Any

from fastapi import APIRouter, Depends, Request
from fastapi.responses import JSONResponse
from fastapi.security import HTTPBearer

from sparring.records import Record
from sparring.web.access import ANYONE
from sparring.web.api import live, play, results, standings


class Problem(Record):
    detail: str


_PROBLEMS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Problem, "description": "Refused. `detail` says why."},
    "5XX": {"model": Problem, "description": "The server's fault. Repeat it with its idempotency key."},
}
# This only describes the token. `readers.identify` checks it.
_BEARER = HTTPBearer(auto_error=False, description="An API token. Only a public server asks for one.")

router = APIRouter(prefix="/api/v1", dependencies=[Depends(_BEARER)], responses=_PROBLEMS)
for part in (play, results, live, standings):
    router.include_router(part.router)


@router.get("/openapi.json", dependencies=[ANYONE], include_in_schema=False)
def openapi(request: Request) -> JSONResponse:
    return JSONResponse(request.app.openapi())
