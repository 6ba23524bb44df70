"""Proved instances: one for the match that needs it now, and a pool of them for the matches to come."""

import logging
import secrets
import threading
import time
from collections.abc import Mapping
from contextlib import suppress

from sparring.arena.admission import SEED_BITS
from sparring.arena.records import Settings
from sparring.challenge.instance import Instance
from sparring.errors import UsageError
from sparring.grading.proof import prove
from sparring.grading.results import Grading
from sparring.library import catalog
from sparring.match.outcome import describe
from sparring.store import fleet
from sparring.store.db import Store
from sparring.store.fleet import Shelf
from sparring.store.hold import Hold

DRAWS = 3
REST = 3
"""After each proof the pool rests this many times as long, so it takes a quarter of a core at most."""

_WANTED_DAYS = 7
_LOOK_SECONDS = 2
_SHUNNED_SECONDS = 3_600
_log = logging.getLogger(__name__)


class Unplayable(UsageError):
    """No fair instance came of the request. The message is for the contestant, so it names no defect."""


def supply(hold: Hold) -> None:
    """Give the match its instance, unless an earlier worker has."""
    match = hold.row()
    choices = match.choices
    if match.instance_id:
        return
    if choices.instance_id:
        instance = hold.instance(choices.instance_id)
    elif choices.seed is not None:
        instance = catalog.generate(match.template, choices.seed, match.tier, choices.settings)
    else:
        version = catalog.find(match.template).version
        if match.standing != "rated" or not hold.take_prepared(match.template, version, match.tier):
            hold.assign(*_draw(match.template, match.tier, choices.settings))
        return
    hold.assign(instance, fleet.known_baseline(hold, instance.id) or _proved(instance))


def _draw(template: str, tier: int, settings: Mapping[str, str]) -> tuple[Instance, Grading]:
    def attempt() -> tuple[Instance, Grading]:
        instance = catalog.generate(template, secrets.randbits(SEED_BITS), tier, settings)
        return instance, _proved(instance)

    for _ in range(DRAWS - 1):
        with suppress(Unplayable):
            return attempt()
    return attempt()


def _proved(instance: Instance) -> Grading:
    proof = prove(instance)
    if proof.defects:
        key = instance.key
        facts = {"template": key.template, "seed": str(key.seed), "defects": proof.defects}
        _log.warning("An instance failed its proof", extra=facts)
        raise Unplayable("The instance failed its proof, so it is not played. Try another seed or template.")
    return proof.baseline


class Pool:
    """Proves one instance at a time, and none while a contestant is waiting for one."""

    def __init__(self, store: Store, settings: Settings) -> None:
        self._store = store
        self._settings = settings
        self._shunned_until: dict[Shelf, float] = {}

    def keep_filled(self, stop: threading.Event) -> None:
        rest = 0.0
        while not stop.wait(max(_LOOK_SECONDS, rest)):
            began = time.monotonic()
            try:
                self.add_one()
            except Exception as error:
                _log.warning("The pool was not filled", extra={"problem": describe(error)})
            rest = REST * (time.monotonic() - began)

    def add_one(self) -> Shelf | None:
        if any(pulse.phase == "preparing" for pulse in fleet.pulses(self._store)):
            return None
        stock, now = fleet.stock(self._store), time.monotonic()
        short = [
            shelf
            for shelf in self._wanted()
            if stock[shelf] < self._settings.pool and self._shunned_until.get(shelf, now) <= now
        ]
        if not short:
            return None
        shelf = min(short, key=stock.__getitem__)
        # A template that cannot be proved on this machine must not keep the others waiting.
        self._shunned_until[shelf] = now + _SHUNNED_SECONDS
        fleet.shelve(self._store, shelf, *_draw(shelf.template, shelf.tier, {}))
        del self._shunned_until[shelf]
        _log.info("Instance prepared", extra=shelf._asdict())
        return shelf

    def _wanted(self) -> list[Shelf]:
        """What has been played comes first. The rest is shuffled, so that workers seldom prove the same."""
        active = catalog.active()
        wanted = fleet.asked_for(self._store, time.time() - _WANTED_DAYS * 86_400)
        if self._settings.pool_all:
            usual = [(template.id, template.tier) for template in active.values()]
            wanted += secrets.SystemRandom().sample(usual, len(usual))
        return [Shelf(name, active[name].version, tier) for name, tier in wanted if name in active]
