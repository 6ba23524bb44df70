"""Chromium for tests of pages. Import the fixtures `browser` and `tab` into the test module."""

import os
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from sparring.grading.drivers.browser.expectations import axe_source
from sparring.sandbox import chromium

PATIENCE_MS = 120_000
WIDTHS = {"wide": 1280, "phone": 390}
SCHEMES = ("light", "dark")

_AXE = """async (rules) => {
  const { violations } = await axe.run({ resultTypes: ["violations"], ...(rules && { runOnly: rules }) });
  return violations.filter((one) => ["serious", "critical"].includes(one.impact))
    .map((one) => `${one.id}: ${one.nodes.slice(0, 3).map((node) => node.html.slice(0, 150)).join(" | ")}`);
}"""


@contextmanager
def launched():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=chromium.program(), args=["--disable-gpu"], timeout=PATIENCE_MS
        )


@pytest.fixture(scope="module")
def browser():
    """Not for the session: while Playwright runs, no other test in the process can call `asyncio.run`."""
    with launched() as running:
        yield running


@contextmanager
def new_tab(browser, **options):
    """A tab with cookies of its own. A script error, a CSP refusal or a call to another host fails it."""
    faults = []

    def note_refusal(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def note_stranger(request):
        if urlsplit(request.url).hostname not in ("127.0.0.1", "localhost", None):
            faults.append(f"Loaded {request.url}")

    with browser.new_context(reduced_motion="reduce", **options) as context:
        context.set_default_timeout(PATIENCE_MS)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", note_refusal)
        page.on("request", note_stranger)
        yield page
    assert not faults, faults


@pytest.fixture
def tab(browser):
    with new_tab(browser) as page:
        yield page


def axe(page):
    """What axe finds serious or critical on the page as it stands, light and dark."""
    if page.evaluate("typeof axe") == "undefined":
        page.evaluate(f"{axe_source()};null")
    page.emulate_media(color_scheme="dark")
    # Only colours differ between the schemes.
    found = [f"dark, {one}" for one in page.evaluate(_AXE, ["color-contrast", "link-in-text-block"])]
    page.emulate_media(color_scheme="light")
    return found + page.evaluate(_AXE, None)


def overflows(page):
    """Whether a phone would have to scroll the whole page sideways."""
    with _at_width(page, WIDTHS["phone"]):
        return page.evaluate("document.documentElement.scrollWidth > innerWidth")


def screenshots(page, name):
    """With SPARRING_SCREENSHOTS set to a folder, saves the page there at both widths and in both schemes."""
    if not (folder := os.environ.get("SPARRING_SCREENSHOTS")):
        return
    page.evaluate("document.fonts.ready.then(() => null)")
    for size, width in WIDTHS.items():
        with _at_width(page, width):
            for scheme in reversed(SCHEMES):
                page.emulate_media(color_scheme=scheme)
                page.screenshot(path=Path(folder, f"{name}-{size}-{scheme}.png"), full_page=True)


@contextmanager
def _at_width(page, width):
    before = page.viewport_size
    page.set_viewport_size({"width": width, "height": 800})
    yield
    page.set_viewport_size(before)
