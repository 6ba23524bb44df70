"""Chromium in a sandbox with no network, and Playwright outside it."""

import asyncio
import re
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress

from playwright.async_api import Error, async_playwright

from sparring.errors import HostError
from sparring.grading.drivers.browser.tab import Tab
from sparring.grading.failure import Wrecked
from sparring.sandbox import chromium
from sparring.sandbox.box import Box, Process

START_SECONDS = 120

_PORT = 9222
_LISTENING = re.compile(r"DevTools listening on ws://[^/]+(/\S+)\n")
_UNUSED = (
    "BackForwardCache,RenderDocument,SpareRendererForSitePerProcess,Translate,MediaRouter,OptimizationHints,"
    "PaintHolding,AutofillServerCommunication,WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI"
)
_FLAGS = (
    "--headless",
    f"--remote-debugging-port={_PORT}",
    "--user-data-dir=/tmp/profile",
    f"--disable-features={_UNUSED}",
    "--enable-features=NetworkServiceInProcess2",
    "--disable-background-timer-throttling",
    "--disable-component-extensions-with-background-pages",
    "--disable-component-update",
    "--disable-extensions",
    "--disable-renderer-backgrounding",
    "--hide-scrollbars",
    "--no-first-run",
    "--no-startup-window",
)


class Browser:
    """One tab, which is used again and again. The whole browser is replaced if a page wrecks it."""

    def __init__(self, runner: asyncio.Runner) -> None:
        self._runner = runner
        self._running = AsyncExitStack()
        self._tab: Tab | None = None

    def use(self, work: Callable[[Tab], Awaitable[None]]) -> None:
        try:
            self._runner.run(self._use(work))
        except Wrecked:
            self.stop()
            raise

    def stop(self) -> None:
        self._tab = None
        self._runner.run(self._running.aclose())

    async def _use(self, work: Callable[[Tab], Awaitable[None]]) -> None:
        try:
            async with asyncio.timeout(START_SECONDS):
                self._tab = self._tab or await self._start()
        except (Error, TimeoutError) as error:
            raise HostError(f"Chromium could not be driven: {error} Run `spar doctor`.") from error
        await work(self._tab)

    async def _start(self) -> Tab:
        playwright = await self._running.enter_async_context(async_playwright())
        box = self._running.enter_context(Box(parts=[chromium.PART], cwd="/tmp"))
        path = await _endpoint(box.spawn([chromium.PART, *_FLAGS]))
        port = await self._running.enter_async_context(_doorway(box))
        browser = await playwright.chromium.connect_over_cdp(f"ws://127.0.0.1:{port}{path}", timeout=0)
        context = await browser.new_context(service_workers="block", accept_downloads=False, locale="en-US")
        return await Tab.open(context)


@contextmanager
def open_browser() -> Iterator[Browser]:
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        browser = Browser(runner)
        try:
            yield browser
        finally:
            browser.stop()


async def _endpoint(process: Process) -> str:
    while not (found := _LISTENING.search(process.output())):
        if process.poll() is not None:
            raise HostError(f"Chromium did not start: {process.output()[-500:]}\n{chromium.CURE}")
        await asyncio.sleep(0.05)
    return found[1]


@asynccontextmanager
async def _doorway(box: Box) -> AsyncIterator[int]:
    """A port of the host's loopback that leads to the browser. It closes behind its first caller."""
    writers: list[asyncio.StreamWriter] = []

    async def admit(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        server.close()
        inner_reader, inner_writer = await asyncio.open_connection(sock=box.connect(_PORT))
        writers.extend((writer, inner_writer))
        await asyncio.gather(_pump(reader, inner_writer), _pump(inner_reader, writer))

    server = await asyncio.start_server(admit, "127.0.0.1", 0)
    try:
        yield server.sockets[0].getsockname()[1]
    finally:
        server.close()
        for writer in writers:
            writer.transport.abort()


async def _pump(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    with suppress(OSError):
        while data := await reader.read(1 << 18):
            writer.write(data)
            await writer.drain()
    writer.close()
