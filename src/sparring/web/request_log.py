"""A log line for each request."""

import logging
import time

from fastapi import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from sparring.web.readers import reader_of

_log = logging.getLogger(__name__)


class RequestLog:
    """It names the route and not the path, since a link to an assessment is a credential."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        request, began, status = Request(scope), time.monotonic(), 500

        async def noting_status(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            await self._app(scope, receive, noting_status)
        finally:
            facts = {
                "method": request.method,
                "route": getattr(scope.get("route"), "name", None),
                "match": request.path_params.get("match_id", "")[:40] or None,
                "status": status,
                "seconds": round(time.monotonic() - began, 3),
                "account": reader_of(request).account,
                "address": request.client and request.client.host,
            }
            _log.info("Request", extra=facts)
