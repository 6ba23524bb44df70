"""`/mcp`: streamable HTTP. It keeps no sessions, so each request stands on its own credential."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import APIRouter, FastAPI, Response
from starlette.types import Receive, Scope, Send

from sparring.web.access import SIGNED_IN
from sparring.web.contestant import LARGEST_BODY


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    # The SDK is slow to import, and only a running server needs it.
    from mcp.server.transport_security import TransportSecuritySettings

    from sparring.web.mcp.tools import tool_server

    server = tool_server(app.state.site)
    # `Shield` has checked the host and the origin, as for any other route.
    unchecked = TransportSecuritySettings(enable_dns_rebinding_protection=False)
    server.streamable_http_app(stateless_http=True, json_response=True, transport_security=unchecked)
    app.state.mcp = server.session_manager
    async with server.session_manager.run():
        yield


class _LeftToTheSdk(Response):
    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await scope["app"].state.mcp.handle_request(scope, receive, send)


router = APIRouter(lifespan=_lifespan, include_in_schema=False)


@router.post("/mcp", dependencies=[SIGNED_IN], max_body_size=LARGEST_BODY)
async def mcp() -> Response:
    return _LeftToTheSdk()
