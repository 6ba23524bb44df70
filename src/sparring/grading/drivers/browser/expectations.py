"""What must be so on the page. Each function raises `Failure` with what it found instead."""

import re
from collections.abc import Iterable
from functools import cache

from sparring.challenge.scripts import browser as steps
from sparring.grading.drivers.browser.keyboard import bearing
from sparring.grading.drivers.browser.tab import HERE, Tab
from sparring.grading.failure import Failure
from sparring.sandbox import npm
from sparring.text import shorten

_MOST_VIOLATIONS = 3


def words(texts: Iterable[str]) -> set[str]:
    return set(re.findall(r"[^\W\d_]{3,}", " ".join(texts).lower())) - {"nan", "undefined", "null"}


async def see(tab: Tab, step: steps.See) -> None:
    places = await tab.probe("positions", [*step.texts, *step.absent], step.near, step.alone)
    due, unwanted = places[: len(step.texts)], places[len(step.texts) :]
    beside = f" beside {step.near}" if step.near else ""
    problems = [
        *(f'"{text}" was missing{beside}' for text, at in zip(step.texts, due, strict=True) if at is None),
        *(
            f'"{text}" was showing{beside}, and should not have been'
            for text, at in zip(step.absent, unwanted, strict=True)
            if at is not None
        ),
    ]
    if not problems and step.ordered and due != sorted(due):
        problems.append(f"the order should have been {', '.join(step.texts)}")
    if not problems and step.once:
        counts = zip(step.texts, await tab.probe("counts", step.texts, step.near, step.alone), strict=True)
        problems += [f'"{text}" was there {count} times' for text, count in counts if count > 1]
    if problems:
        raise Failure(f'{problems[0]}. The page read: "{shorten(await tab.probe("shown"), 400)}"')


async def in_sight(tab: Tab, text: str) -> bool:
    return bool(await tab.probe("counts", [text]) != [0])


async def filled(tab: Tab, step: steps.Filled) -> None:
    if (value := await tab.probe("filling", step.label)) is None:
        raise Failure(f'the field "{step.label}" was not to be seen')
    if value != step.value:
        raise Failure(f'the field "{step.label}" held "{value}", and not "{step.value}"')


def stored(tab: Tab, step: steps.Stored) -> None:
    row = tab.scene.backend.rows[step.name]
    for name, value in step.values.items():
        if row[name] != value:
            held = shorten(repr(row[name]), 100)
            raise Failure(f"the server held {name} = {held} for {step.name}, where {value!r} was due")


async def agrees(tab: Tab, step: steps.Agrees) -> None:
    [place] = await tab.probe("positions", [step.text], step.name)
    flag = tab.scene.backend.rows[step.name][step.flag]
    if (place is not None) != flag:
        showing = "was missing" if flag else "was showing"
        held = f"{step.flag} = {str(flag).lower()}"
        raise Failure(f'"{step.text}" {showing} beside {step.name}, while the server held {held}')


async def told(tab: Tab, step: steps.Told, known: set[str]) -> None:
    text = await tab.probe("spoken" if step.aloud else "shown")
    if words([text, *tab.scene.alerts]) - known:
        return
    if step.aloud:
        raise Failure("the message was in no live region and had no focus, so a screen reader said nothing")
    raise Failure(f'nothing told the user that it had failed. The page read: "{shorten(text, 400)}"')


async def calm(tab: Tab, known: set[str]) -> None:
    if words([text := await tab.probe("alarms")]) - known:
        raise Failure(f'an alert read "{shorten(text, 200)}", although nothing had failed')


async def focused(tab: Tab, step: steps.Focused) -> None:
    if not (now := await bearing(tab, step)).arrived:
        raise Failure(f"focus was on {now.focus}, and not on {step}")


async def _named(tab: Tab, name: str) -> list[tuple[str, set[str]]]:
    """The role and the true states of each node of the accessibility tree whose name holds this."""
    return [
        (
            node["role"]["value"],
            {
                one["name"]
                for one in node.get("properties", ())
                if one["value"].get("value") in (True, "true")
            },
        )
        for node in (await tab.cdp.send("Accessibility.getFullAXTree"))["nodes"]
        if not node["ignored"] and name.lower() in str(node.get("name", {}).get("value", "")).lower()
    ]


async def marked(tab: Tab, step: steps.Marked) -> None:
    for role, on in await _named(tab, step.name):
        if role in step.roles and bool(on & set(step.states)) != step.wanted:
            how = "not" if step.wanted else "wrongly"
            raise Failure(f'the {role} "{step.name}" was {how} exposed as {" or ".join(step.states)}')


async def exposed(tab: Tab, step: steps.Exposed) -> None:
    roles = set()
    for role, on in await _named(tab, step.name):
        roles.add(role)
        if role in step.roles and (not step.states or on & set(step.states)):
            return
    if fitting := sorted(roles & set(step.roles)):
        raise Failure(f'the {fitting[0]} "{step.name}" was not exposed as {" or ".join(step.states)}')
    found = ", ".join(sorted(roles - {"StaticText", "InlineTextBox"})) or "plain text"
    raise Failure(f'the accessibility tree had no {step.roles[0]} named "{step.name}" (it was {found})')


async def sorted_(tab: Tab, step: steps.Sorted) -> None:
    said = await tab.probe("sortSaid", step.model_dump())
    if step.direction == "none":
        # aria-sort comes first. The words after it may say what a click would do.
        if said.startswith(("ascending", "descending")):
            raise Failure(f"the column header {step} had aria-sort, although another column was sorted")
    elif step.direction not in said:
        raise Failure(f'no column header {step} had aria-sort="{step.direction}", or said so in words')


async def fits(tab: Tab, step: steps.Fits) -> None:
    layout = await tab.probe("layout", step.texts)
    if layout["page"] > layout["window"] + 1:
        raise Failure(f"the page was {layout['page']} px wide in a window of {layout['window']} px")
    for text, cut in zip(step.texts, layout["cuts"], strict=True):
        if cut is None:
            raise Failure(f'"{text}" was not to be seen')
        if cut > 1:
            raise Failure(f'"{text}" was cut off by {cut} px, with no way to scroll to it')


async def audit(tab: Tab) -> None:
    if await tab.evaluate("typeof globalThis.axe?.run") != "function":
        await tab.evaluate(f"{axe_source()};null")
    if found := await tab.probe("violations"):
        raise Failure(f"axe-core found these WCAG rules broken: {'; '.join(found[:_MOST_VIOLATIONS])}")


@cache
def axe_source() -> str:
    """It is the grader's own dependency, so that no workspace hints at it."""
    manifest, lock = (
        (HERE / name).read_text(encoding="utf-8") for name in ("package.json", "package-lock.json")
    )
    return (npm.node_modules(manifest, lock) / "axe-core" / "axe.min.js").read_text(encoding="utf-8")
