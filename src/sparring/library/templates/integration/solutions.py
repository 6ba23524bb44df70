"""The prepared connections: two right ones, the house bots' and the decoys."""

from collections.abc import Iterator
from dataclasses import dataclass

from sparring.challenge.key import Solution
from sparring.challenge.report import REPORT_FILE
from sparring.library.kit.assembly import changed
from sparring.library.kit.slots import combine, read_variants
from sparring.library.templates.integration.system import System


@dataclass(frozen=True)
class Decoy:
    name: str
    description: str
    shown_by: tuple[str, ...]
    """The rubric's keys of checks that it must fail."""
    variants: tuple[str, ...] = ()
    """What it changes in the reference. By default, the variant of its own name."""
    also_fails: tuple[str, ...] = ()
    """Goals that it fails at a check which depends on the instance."""


DECOYS = (
    Decoy("acknowledges-first", "Acknowledges an entry before it is applied.", ("killed_before",)),
    Decoy("remembers-in-memory", "Keeps the ids of applied events in a Set.", ("killed_after",)),
    Decoy("marks-done-first", "Marks an event as done in Redis before it is applied.", ("killed_before",)),
    Decoy("retries-for-ever", "Never gives up on a passing failure.", ("limit",)),
    Decoy("dead-letters-everything", "Sets an event aside at its first failure.", ("recovers",)),
    Decoy(
        "standard",
        "Retries and sets aside, but trusts its memory and the order, and publishes in a second step.",
        ("atomic",),
        ("two-steps", "remembers-in-memory", "plain-failures", "wrong-order"),
        also_fails=("ordering",),
    ),
    Decoy(
        "naive",
        "Works on a day on which nothing goes wrong.",
        ("poison",),
        ("two-steps", "acknowledges-first", "dead-letters-everything", "wrong-order", "hopeful"),
    ),
)


class Solutions:
    def __init__(self, system: System, starter: dict[str, str]) -> None:
        self._system = system
        self._starter = starter
        self._variants = read_variants(system.render("solution/variants.js.j2"))
        self._modules = {
            name: system.render(f"solution/{name}.js.j2")
            for name in ("events", "delivery", "consumer", "sweeper")
        }
        self._report = {REPORT_FILE: system.render("solution/report.yaml.j2")}

    def correct(self) -> Iterator[Solution]:
        tests = {"test/failures.test.js": self._system.render("solution/failures.test.js.j2")}
        yield Solution(
            name="reference",
            verdict="correct",
            description="Publishes in the insert's script, retries in place, and claims what is pending.",
            files=self._files(("events", "delivery", "consumer")) | tests | self._report,
        )
        yield Solution(
            name="alternate",
            verdict="correct",
            description="Publishes in a transaction, and sweeps its pending entries without ever sleeping.",
            files=self._files(("events", "sweeper"), "in-turns") | self._report,
        )

    def decoy(self, decoy: Decoy, fails: tuple[str, ...]) -> Solution:
        files = self._files(("events", "delivery", "consumer"), *(decoy.variants or [decoy.name]))
        return Solution(
            name=decoy.name, verdict="decoy", fails=fails, description=decoy.description, files=files
        )

    def _files(self, modules: tuple[str, ...], *variants: str) -> dict[str, str]:
        patch = combine(*(self._variants[name] for name in ("connected", *variants)))
        source = self._system.source({name: self._modules[name] for name in modules}, patch)
        return changed(self._starter, source)
