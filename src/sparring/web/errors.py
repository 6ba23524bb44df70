"""Failures as responses: `{"detail": …}` for programs, and a page for people."""

import logging
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple
from urllib.parse import urlencode

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, RedirectResponse
from starlette.exceptions import HTTPException

from sparring.arena import errors as arena
from sparring.errors import SparringError, UsageError
from sparring.text import inert, shorten
from sparring.web.refusals import Refusal
from sparring.web.site import site_of

ErrorPage = Callable[[Request, int, str], Response]

SIGN_IN_PATH = "/sign-in"
OUR_FAULT = "The server failed. Its log says why."

_ARENA_STATUSES: dict[type[Exception], int] = {
    arena.NotFound: 404,
    arena.NotLive: 409,
    arena.NameTaken: 409,
    arena.KeyReused: 422,
    arena.QuotaExceeded: 429,
    arena.NoAnswerYet: 504,
}

_log = logging.getLogger(__name__)


class Explained(NamedTuple):
    status: int
    message: str
    headers: Mapping[str, str] = {}


def wants_json(request: Request) -> bool:
    path: str = request.scope["path"]
    return path.startswith("/api/") or path in ("/mcp", "/health")


def install(app: FastAPI, page: ErrorPage) -> None:
    def handle(request: Request, error: Exception) -> Response:
        status, message, headers = explain(error, public=site_of(request).public)
        message = shorten(inert(message), 2000)
        if wants_json(request) or request.headers.get("accept") == "application/json":
            return JSONResponse({"detail": message}, status, headers)
        if status == 401 and request.method == "GET" and "authorization" not in request.headers:
            back = request.url.path + f"?{request.url.query}" * bool(request.url.query)
            return RedirectResponse(f"{SIGN_IN_PATH}?{urlencode({'next': back})}", 303)
        response = page(request, status, message)
        response.headers.update(headers)
        return response

    for kind in (SparringError, HTTPException, RequestValidationError, Exception):
        app.add_exception_handler(kind, handle)


def explain(error: Exception, *, public: bool) -> Explained:
    if status := _ARENA_STATUSES.get(type(error)):
        return Explained(status, str(error))
    match error:
        case Refusal():
            return Explained(error.status, str(error), error.headers)
        case UsageError():
            return Explained(400, str(error))
        case HTTPException():
            return Explained(error.status_code, error.detail, error.headers or {})
        case RequestValidationError():
            return Explained(422, " ".join(map(_located, error.errors()[:5])))
        case SparringError():
            # Its message may name the server's files, or the checks of an instance that failed its proof.
            _log.error("%s", error)
            return Explained(503, OUR_FAULT if public else str(error))
    return Explained(500, OUR_FAULT)


def _located(fault: Mapping[str, Any]) -> str:
    if isinstance(fault.get("input"), bytes):
        return "Send the body as JSON, with the header `Content-Type: application/json`."
    return f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}."
