"""Puts the server together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import Depends, FastAPI
from fastapi.concurrency import contextmanager_in_threadpool
from fastapi.routing import APIRoute, iter_route_contexts

from sparring.arena import Settings
from sparring.store.db import Store
from sparring.web import errors, health
from sparring.web.access import guard
from sparring.web.api import routes as api
from sparring.web.assessments import routes as assessments
from sparring.web.drills import routes as drills
from sparring.web.mcp import http as mcp
from sparring.web.pages import assets
from sparring.web.pages import routes as pages
from sparring.web.pages.layout import error_page
from sparring.web.rates import Rates
from sparring.web.request_log import RequestLog
from sparring.web.shield import Shield
from sparring.web.site import Site

LARGEST_BODY = 1_000_000
"""Bytes. A route that takes more says so with its own `max_body_size`."""

ROUTERS = [
    health.router,
    api.router,
    mcp.router,
    assets.router,
    assessments.router,
    drills.router,
    pages.router,
]


def create_app(
    store: Store,
    *,
    public: bool = False,
    sign_up: bool = True,
    rates: Rates | None = None,
    settings: Settings | None = None,
) -> FastAPI:
    """Without `settings` it hosts no match itself."""
    app = FastAPI(
        title="Sparring",
        version=version("sparring"),
        openapi_url=None,
        lifespan=_hosting,
        dependencies=[Depends(guard)],
        max_body_size=LARGEST_BODY,
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.site = Site(
        store,
        public=public,
        sign_up=sign_up,
        rates=rates or Rates(),
        settings=settings or Settings(slots=0, pool=0),
    )
    app.add_middleware(Shield, public=public)
    if public:
        app.add_middleware(RequestLog)
    errors.install(app, error_page)
    for router in ROUTERS:
        app.include_router(router)
    for route in iter_route_contexts(app.routes):
        if not isinstance(route.original_route, APIRoute):
            raise TypeError(f"{route.path} is a mount or a socket, which no access rule would guard.")
    return app


@asynccontextmanager
async def _hosting(app: FastAPI) -> AsyncIterator[None]:
    async with contextmanager_in_threadpool(app.state.site.arena):
        yield
