"""Plays a journey's steps on a freshly loaded page, and tells the story of a failure."""

import asyncio

from playwright.async_api import Error

from sparring.challenge.scripts import browser as steps
from sparring.grading.drivers.browser import expectations, keyboard
from sparring.grading.drivers.browser.backend import Backend
from sparring.grading.drivers.browser.bundle import Site
from sparring.grading.drivers.browser.tab import Scene, Tab
from sparring.grading.failure import Failure, Unresponsive, Wrecked
from sparring.text import inert, shorten

STEP_SECONDS = 45.0
"""Real time, which only a page that hangs uses up."""
PATIENCE = 8
"""The seconds of the page's own clock that an expectation waits to come true."""

_ServerStep = steps.Hold | steps.Refuse | steps.Mend | steps.Release


async def play(journey: steps.Journey, site: Site, tab: Tab) -> None:
    if any(step.do == "audit" for step in journey.steps):
        expectations.axe_source()  # Installing it must not count as the page's time.
    tab.scene = Scene(site, Backend(journey.collection))
    user = _User(tab, expectations.words([*journey.wording, *tab.scene.backend.rows]))
    try:
        for step in journey.steps:
            async with asyncio.timeout(STEP_SECONDS):
                if not isinstance(step, steps.Given):
                    await user.take(step)
                elif await expectations.in_sight(tab, step.text) != step.showing:
                    break
    except TimeoutError:
        raise Unresponsive(user.story("the page hung")) from None
    except Error as error:
        reason = shorten(error.message.partition("\n")[0], 150)
        raise Wrecked(user.story(f"the page crashed or navigated away ({reason})")) from error
    except Failure as failure:
        raise Failure(user.story(str(failure))) from None


class _User:
    def __init__(self, tab: Tab, known: set[str]) -> None:
        self._tab = tab
        self._ordinary = known
        self._known = set(known)
        self._done: list[str] = []

    def story(self, ending: str) -> str:
        error = self._tab.scene.error
        thrown = f" The page had thrown: {error}" if error else ""
        done = "; ".join(self._done) or "began to open the page"
        return inert(f"{done[0].upper()}{done[1:]}. Then {ending}.{thrown}")

    async def take(self, step: steps.Action | steps.Expectation) -> None:
        if (
            isinstance(step, steps.Click)
            and step.unless
            and await expectations.in_sight(self._tab, step.unless)
        ):
            return
        if isinstance(step, _ServerStep):
            self._done.append(await self._play_server(step))
        elif isinstance(step, steps.Action):
            self._done.append(await self._act(step))
            await self._tab.settle()
        elif isinstance(step, steps.Audit):
            await expectations.audit(self._tab)
        elif isinstance(step, steps.Trapped):
            await keyboard.stay_trapped(self._tab, step)
        else:
            await self._await(step)

    async def _play_server(self, step: _ServerStep) -> str:
        tab = self._tab
        match step:
            case steps.Hold():
                tab.scene.holding = True
                return "made the server slow"
            case steps.Refuse():
                tab.scene.backend.refused.add(step.name)
                return f"had the server answer 503 to {f'changes of {step.name}' if step.name else 'reads'}"
            case steps.Mend():
                tab.scene.backend.refused.clear()
                return "had the server work again"
            case steps.Release():
                self._known |= expectations.words([await tab.probe("shown"), await tab.probe("spoken")])
                count = await tab.release(newest_first=step.first == "newest")
                return f"let {count} replies through, {step.first} first" if count > 1 else "let it reply"

    async def _act(self, step: steps.Action) -> str:
        tab, keys = self._tab, self._tab.page.keyboard
        match step:
            case steps.Load():
                await tab.load(step.width)
                return f"opened the page, {step.width} px wide"
            case steps.Click():
                await self._await(step)
                return f"clicked {step}"
            case steps.Reach():
                await keyboard.reach(tab, step)
                return f"went by keyboard to {step}"
            case steps.Use():
                key = (await keyboard.reach(tab, step)).trigger
                await keys.press(key)
                return f"went by keyboard to {step} and pressed {key}"
            case steps.Type():
                await keys.press("Control+a")
                await keys.insert_text(step.text[:-1])
                await keys.type(step.text[-1])
                return f'typed "{step.text}"'
            case steps.Press():
                await keys.press(step.key)
                return f"pressed {step.key}"
        raise AssertionError(step)

    async def _await(self, step: steps.Expectation | steps.Click) -> None:
        for _ in range(PATIENCE):
            try:
                return await self._try(step)
            except Failure:
                await self._tab.settle(1000)
        return await self._try(step)

    async def _try(self, step: steps.Expectation | steps.Click) -> None:
        tab = self._tab
        match step:
            case steps.Click():
                if not (point := await tab.probe("point", step.model_dump())):
                    shown = shorten(await tab.probe("shown"), 400)
                    raise Failure(f'there was no {step} to click. The page read: "{shown}"')
                await tab.page.mouse.click(*point)
            case steps.See():
                await expectations.see(tab, step)
            case steps.Filled():
                await expectations.filled(tab, step)
            case steps.Calm():
                await expectations.calm(tab, self._ordinary)
            case steps.Marked():
                await expectations.marked(tab, step)
            case steps.Stored():
                expectations.stored(tab, step)
            case steps.Agrees():
                await expectations.agrees(tab, step)
            case steps.Told():
                await expectations.told(tab, step, self._known)
            case steps.Focused():
                await expectations.focused(tab, step)
            case steps.Exposed():
                await expectations.exposed(tab, step)
            case steps.Sorted():
                await expectations.sorted_(tab, step)
            case steps.Fits():
                await expectations.fits(tab, step)
