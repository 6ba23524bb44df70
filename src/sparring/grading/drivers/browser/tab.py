"""The one page: its network, its clock, and a world beside it from which we look at it."""

import json
import mimetypes
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, Self
from urllib.parse import urlsplit

from playwright.async_api import BrowserContext, CDPSession, Dialog, Error, Page, Route

from sparring.grading.drivers.browser.backend import Backend, Reply
from sparring.grading.drivers.browser.bundle import Site
from sparring.grading.failure import Failure
from sparring.text import shorten

HERE = Path(__file__).parent
ORIGIN = "http://localhost:3000"
PAUSE = 600
"""The milliseconds of the page's own clock that pass after each action, which is enough for a debounce."""
MAX_REQUESTS = 200

_HEIGHT = 800


class Held(NamedTuple):
    number: str
    route: Route
    reply: Reply


@dataclass
class Scene:
    """All that one visit changes."""

    site: Site
    backend: Backend
    holding: bool = False
    held: list[Held] = field(default_factory=list)
    arrived: list[str] = field(default_factory=list)
    alerts: list[str] = field(default_factory=list)
    error: str = ""
    """The first exception that the page did not catch."""


class Tab:
    scene: Scene

    def __init__(self, page: Page, cdp: CDPSession) -> None:
        self.page = page
        self.cdp = cdp
        self._world = 0

    @classmethod
    async def open(cls, context: BrowserContext) -> Self:
        await context.add_init_script(path=HERE / "pace.js")
        page = await context.new_page()
        tab = cls(page, await context.new_cdp_session(page))
        await context.route("**/*", tab._serve)
        page.on("dialog", tab._note_alert)
        page.on("pageerror", tab._note_error)
        return tab

    async def load(self, width: int) -> None:
        if self.page.viewport_size != {"width": width, "height": _HEIGHT}:
            await self.page.set_viewport_size({"width": width, "height": _HEIGHT})
        await self.cdp.send("Storage.clearDataForOrigin", {"origin": ORIGIN, "storageTypes": "all"})
        await self.page.mouse.move(0, 0)
        await self.page.goto(f"{ORIGIN}/", timeout=0)
        frame = (await self.cdp.send("Page.getFrameTree"))["frameTree"]["frame"]["id"]
        world = await self.cdp.send("Page.createIsolatedWorld", {"frameId": frame})
        self._world = world["executionContextId"]
        names = json.dumps(list(self.scene.backend.rows))
        scripts = ((HERE / name).read_text(encoding="utf-8") for name in ("sight.js", "probes.js"))
        await self.evaluate("\n".join((f"const NAMES = {names};", *scripts)))

    async def evaluate(self, source: str) -> Any:
        """In a world of our own, which shares the page's document and none of its JavaScript."""
        return await self._evaluate(source, contextId=self._world)

    async def probe(self, function: str, *arguments: object) -> Any:
        return await self.evaluate(f"{function}(...{json.dumps(arguments)})")

    async def settle(self, milliseconds: int = PAUSE, awaited: str = "") -> None:
        """Moves the page's clock on, and returns when all its requests are answered or held."""
        scene = self.scene
        while True:
            waits_for = [awaited] if scene.holding else None
            unanswered = await self._evaluate(f"__pace({milliseconds}, {json.dumps(waits_for)})")
            if not isinstance(unanswered, list) or all(number in scene.arrived for number in unanswered):
                return
            milliseconds = 0

    async def release(self, newest_first: bool) -> int:
        """Answers the held requests one by one, and any that those answers lead to."""
        scene, count = self.scene, len(self.scene.held)
        while scene.held:
            held = scene.held.pop(-1 if newest_first else 0)
            await _answer(held.route, held.reply)
            await self.settle(50, held.number)
        scene.holding = False
        await self.settle()
        return count

    async def _evaluate(self, source: str, **options: int) -> Any:
        call = {"expression": source, "awaitPromise": True, "returnByValue": True, **options}
        reply = await self.cdp.send("Runtime.evaluate", call)
        if details := reply.get("exceptionDetails"):
            reason = details.get("exception", {}).get("description", details["text"])
            raise Failure(f"the page could not be examined: {shorten(reason, 200)}")
        return reply["result"].get("value")

    async def _serve(self, route: Route) -> None:
        scene, request = self.scene, route.request
        number = request.headers.get("x-request-number", "")
        path = urlsplit(request.url).path
        path = "/index.html" if path == "/" else path
        scene.arrived.append(number)
        with suppress(Error):
            if len(scene.arrived) > MAX_REQUESTS or not request.url.startswith(f"{ORIGIN}/"):
                await route.abort()
            elif path in scene.site:
                await route.fulfill(body=scene.site[path], content_type=mimetypes.guess_type(path)[0])
            else:
                reply = scene.backend.answer(request.method, request.url, request.post_data_buffer or b"")
                if scene.holding and number:
                    scene.held.append(Held(number, route, reply))
                else:
                    await _answer(route, reply)

    async def _note_alert(self, dialog: Dialog) -> None:
        self.scene.alerts = [*self.scene.alerts[-9:], shorten(dialog.message, 200)]
        with suppress(Error):
            await dialog.accept()

    def _note_error(self, error: Error) -> None:
        self.scene.error = self.scene.error or shorten(error.message, 200)


async def _answer(route: Route, reply: Reply) -> None:
    # The page may have aborted the request.
    with suppress(Error):
        await route.fulfill(status=reply.status, json=reply.body)
