"""Getting about without a mouse, by whichever of the established patterns the page has chosen."""

from sparring.challenge.scripts.browser import Target
from sparring.grading.drivers.browser.tab import Tab
from sparring.grading.failure import Failure
from sparring.records import Record

MAX_MOVES = 40
TRAP_PRESSES = 4

_BETWEEN_KEYS = 50
_BACK, _FORWARD = {"ArrowUp", "ArrowLeft"}, {"ArrowDown", "ArrowRight"}


class Bearing(Record):
    arrived: bool
    focus: str
    """What has focus, or is the active descendant of what has."""
    place: int
    keys: tuple[str, ...]
    look: str
    """The target's styles."""
    trigger: str


async def bearing(tab: Tab, target: Target) -> Bearing:
    if not (found := await tab.probe("bearing", target.model_dump())):
        raise Failure(f"{target} was not to be seen")
    return Bearing.model_validate(found)


async def reach(tab: Tab, target: Target) -> Bearing:
    start = now = await bearing(tab, target)
    tried: set[tuple[int, str]] = set()
    moving: set[str] = set()
    while not now.arrived:
        key = next((key for key in now.keys if (now.place, key) not in tried), None)
        if key is None or len(tried) == MAX_MOVES:
            raise Failure(
                f"neither Tab nor the arrow keys brought focus, or aria-activedescendant, to {target}"
            )
        tried.add((now.place, key))
        await _press(tab, key)
        before, now = now, await bearing(tab, target)
        if now.place != before.place:
            moving.add(key)
    if start.keys[0] in _BACK and moving & _FORWARD and not moving & _BACK:
        raise Failure(f"the arrow keys went only forward, so the way back to {target} was to start again")
    if tried and not target.field and now.look == start.look:
        raise Failure(f"{target} looked the same with keyboard focus as without it")
    return now


async def stay_trapped(tab: Tab, target: Target) -> None:
    if focus := await tab.probe("outside", target.model_dump()):
        raise Failure(f"focus was on {focus}, and not in the dialog")
    for key in ("Tab",) * TRAP_PRESSES + ("Shift+Tab",) * TRAP_PRESSES:
        await _press(tab, key)
        # A native modal dialog lets focus visit the browser's own controls.
        if (focus := await tab.probe("outside", target.model_dump())) not in (None, "nothing"):
            raise Failure(f"{key} took focus out of the open dialog, to {focus}")


async def _press(tab: Tab, key: str) -> None:
    await tab.page.keyboard.press(key)
    await tab.settle(_BETWEEN_KEYS)
