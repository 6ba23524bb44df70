"""Makes a trial that breaks the contract smaller, for as long as it still does."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from sparring.challenge.scripts.attack import Contract
from sparring.grading.drivers.attack.probes import AUTHORIZATION, CONTENT_TYPE, Probe, Trial

T = TypeVar("T")
_Extra = tuple[str, str]


def shrink(contract: Contract, trial: Trial, breaks: Callable[[Trial], bool]) -> Trial:
    if trial.steps[1:] and breaks(last := replace(trial, steps=trial.steps[-1:])):
        trial = last
    if trial.probes[1:]:
        steps = _fewest(trial.steps, lambda kept: breaks(replace(trial, steps=tuple(kept))))
        trial = replace(trial, steps=tuple(steps))
    if trial.steps:
        trial = _without_extras(contract, trial, breaks)
    said = "\n".join(probe.words for probe in trial.probes)
    named = replace(trial, roles=tuple(role for role in trial.roles if contract.holdings[role].id in said))
    return named if breaks(named) else trial


def _without_extras(contract: Contract, trial: Trial, breaks: Callable[[Trial], bool]) -> Trial:
    *before, probe = trial.steps
    extras = [("query", name) for name in probe.query]
    extras += [("header", name) for name in probe.headers if name not in (AUTHORIZATION, CONTENT_TYPE)]
    extras += [("field", name) for name in probe.fields if name not in contract.names]

    def keeping(kept: Sequence[_Extra]) -> Trial:
        return replace(trial, steps=(*before, _less(probe, set(extras) - set(kept))))

    return keeping(_fewest(extras, lambda kept: breaks(keeping(kept))))


def _less(probe: Probe, dropped: set[_Extra]) -> Probe:
    def rest(place: str, members: dict[str, str]) -> dict[str, str]:
        return {name: text for name, text in members.items() if (place, name) not in dropped}

    return replace(
        probe,
        query=rest("query", probe.query),
        headers=rest("header", probe.headers),
        fields=rest("field", probe.fields),
    )


def _fewest(items: Sequence[T], enough: Callable[[Sequence[T]], bool]) -> list[T]:
    """Drops halves, then quarters, and so on down to single items."""
    kept, size = list(items), len(items)
    while kept and size:
        size, start = (size + 1) // 2, 0
        while start < len(kept):
            fewer = kept[:start] + kept[start + size :]
            if enough(fewer):
                kept = fewer
            else:
                start += size
        size = 0 if size == 1 else size
    return kept
