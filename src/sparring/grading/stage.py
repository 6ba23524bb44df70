"""All that a driver may use. Nothing is started until a check needs it."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass, field
from typing import Any, TypeVar, TypeVarTuple, cast

from pydantic import BaseModel

from sparring.challenge.instance import Challenge, Instance
from sparring.challenge.report import Report
from sparring.grading.failure import Failure
from sparring.grading.results import CheckResult, Grading
from sparring.grading.service import Service, database_for, staged
from sparring.sandbox.databases import Server
from sparring.trace.events import Event
from sparring.tree import Tree

T = TypeVar("T")
Ts = TypeVarTuple("Ts")


class Resources(ExitStack):
    """What several checks share. Each thing is made once for the same function and arguments."""

    def __init__(self) -> None:
        super().__init__()
        self._made: dict[Hashable, Any] = {}

    def open(self, manager: Callable[[*Ts], AbstractContextManager[T]], *arguments: *Ts) -> T:
        """A server, a sandbox or a browser, which stays open until these resources are closed."""
        return self._remember((manager, *arguments), lambda: self.enter_context(manager(*arguments)))

    def once(self, measure: Callable[[*Ts], T], *arguments: *Ts) -> T:
        """A measurement. One that ended in a `Failure` ends in it again."""
        return self._remember((measure, *arguments), lambda: measure(*arguments))

    def _remember(self, call: tuple[object, ...], make: Callable[[], T]) -> T:
        key = tuple(part.model_dump_json() if isinstance(part, BaseModel) else part for part in call)
        if key not in self._made:
            try:
                self._made[key] = make()
            except Failure as failure:
                self._made[key] = failure
        if isinstance(made := self._made[key], Failure):
            raise made
        return cast(T, made)


@dataclass(frozen=True)
class History:
    """How a match went."""

    gradings: tuple[Grading, ...]
    """Of its submissions, in order."""
    events: tuple[Event, ...] | None
    """None where the player's actions could not be observed."""


@dataclass(eq=False)
class Stage:
    instance: Instance
    tree: Tree
    own: Resources
    """Closed when this tree has been graded."""
    shared: Resources
    """Outlives the tree: a proof keeps it for all of an instance's solutions."""
    report: Report | None = None
    """Given only to the checks of goals that are judged after the last submission."""
    history: History | None = None
    results: dict[str, CheckResult] = field(default_factory=dict)
    """The checks that have run so far."""
    staged_service: Service | None = None

    @property
    def challenge(self) -> Challenge:
        return self.instance.challenge

    def database(self) -> Server | None:
        """One server of the challenge's kind, on which each user makes a database of its own."""
        return self.shared.open(database_for, self.challenge.runtime)

    def service(self) -> Service:
        """The tree's service, running. It keeps its data from check to check, unless one wrecks it."""
        if self.staged_service is None:
            self.staged_service = self.own.enter_context(staged(self.challenge, self.tree, self.database()))
        self.staged_service.start()
        return self.staged_service


@contextmanager
def open_stage(instance: Instance, tree: Tree, shared: Resources | None = None) -> Iterator[Stage]:
    with Resources() as unshared, Resources() as own:
        yield Stage(instance, tree, own, shared or unshared)
