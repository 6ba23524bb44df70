"""The kinds of traffic that the service is put under, and the loads made of them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from sparring.challenge.scenario import Exchange
from sparring.challenge.scripts.retention import ROUND, Load
from sparring.challenge.seeds import Stream
from sparring.library.kit.content import fill
from sparring.library.templates.memory_vampire.caller import Caller, File
from sparring.library.templates.memory_vampire.service import MAX_LINES, BulkService


@dataclass(frozen=True)
class Size:
    lines: int
    warm_up: int
    rounds: int
    windows: int = 1
    census: bool = False


HEAVY = Size(lines=MAX_LINES, warm_up=7, rounds=9, windows=2, census=True)
"""At about 1 MB a round, it leaks well over what the kernel's figure is allowed."""
COUNTED = Size(lines=2000, warm_up=7, rounds=5, census=True)
LIGHT = Size(lines=2000, warm_up=7, rounds=6)


@dataclass(frozen=True)
class Traffic:
    route: str
    title: str
    send: Callable[[Caller, File, str, str], object]
    """Writes one round, given the file, an id that is new in each round, and the id of an import."""


def _refused_import(c: Caller, file: File, _: str, original: str) -> None:
    c.post(c.files, {"id": original, "content": file.content}, status=409)


def _unknown_file(c: Caller, file: File, new: str, _: str) -> None:
    c.post("/reviews", {"id": new, "fileId": new, "content": file.content}, status=404)


_IMPORT, _PREVIEW, _REVIEW = "POST /{{ FILES }}", "POST /previews", "POST /reviews"

TRAFFIC = {
    "accepted_imports": Traffic(_IMPORT, "with a new id", lambda c, file, new, _: c.imports(file, new)),
    "refused_imports": Traffic(_IMPORT, "with a taken id", _refused_import),
    "new_previews": Traffic(_PREVIEW, "with a new id", lambda c, file, new, _: c.previews(file, new)),
    "replaced_previews": Traffic(_PREVIEW, "with one id", lambda c, file, _, same: c.previews(file, same)),
    "waiting_reviews": Traffic(
        _REVIEW, "left waiting", lambda c, file, new, original: c.reviews(original, file, new)
    ),
    "approved_reviews": Traffic(
        _REVIEW, "and its approval", lambda c, file, new, original: c.approves(c.reviews(original, file, new))
    ),
    "reviews_of_unknown_files": Traffic(_REVIEW, "for an unknown file", _unknown_file),
}


def route_of(service: BulkService, traffic: str) -> str:
    return fill(TRAFFIC[traffic].route, service.rules)


def load(service: BulkService, names: Sequence[str], size: Size, stream: Stream) -> Load:
    """Each round sends every one of these kinds of traffic once."""
    caller = Caller(service, stream)
    file, filler = caller.large_file(size.lines)
    # One line for each figure: a review of the large file disputes nothing, and an import of it is no retry.
    original = caller.imports(caller.file(list(file.figures.items())))
    setup = caller.scenario()
    for name in names:
        TRAFFIC[name].send(caller, file, f"{caller.id('load')}_{ROUND}", original)
    return Load(
        title=", ".join(f"{route_of(service, name)} {TRAFFIC[name].title}" for name in names),
        setup=setup,
        exchanges=tuple(step for step in caller.steps[len(setup.steps) :] if isinstance(step, Exchange)),
        filler=filler,
        repeats=size.lines // filler.count("\n"),
        warm_up=size.warm_up,
        rounds=size.rounds,
        windows=size.windows,
        census=size.census,
    )
