"""The places that can leak, and the draw of those that do."""

from dataclasses import dataclass
from functools import cache, cached_property

from sparring import documents
from sparring.challenge.key import Fault, KnownFix, Layer, Place, RedHerring
from sparring.challenge.plan import Plan
from sparring.library.kit.content import fill, render
from sparring.library.kit.linker import Linked
from sparring.library.kit.slots import Patch, read_variants
from sparring.library.templates.memory_vampire.service import HERE, BulkService
from sparring.records import Record

_RED_HERRINGS = 3


class Story(Record):
    leak_type: str
    feature: str
    slots: tuple[str, ...]
    traffic: tuple[str, ...]
    """The loads that show it. For a reported leak the first is the one that the workspace's tool sends."""
    title: str
    root_cause: str
    fix: str
    prevention: str
    known_fix: KnownFix
    half_measure: str = ""
    suspect: str = ""
    innocent_because: str = ""


class _Stories(Record):
    leaks: dict[str, Story]


@cache
def stories() -> dict[str, Story]:
    return documents.read(HERE / "leaks.yaml", _Stories).leaks


@dataclass(frozen=True)
class Leak:
    name: str
    story: Story
    service: BulkService

    @property
    def id(self) -> str:
        return self.name.replace("_", "-")

    @property
    def layer(self) -> Layer:
        return "reported" if self.story.half_measure else "unreported"

    @cached_property
    def variants(self) -> dict[str, Patch]:
        return read_variants(render(HERE / "variants" / f"{self.name}.js", self.service.values))

    def as_fault(self, source: Linked) -> Fault:
        story, reported = self.story, self.layer == "reported"
        return Fault(
            id=self.id,
            layer=self.layer,
            title=story.title,
            kinds=("resource-leak", "availability", "performance"),
            severity="critical" if reported else "high",
            places=self._places(source),
            root_cause=story.root_cause,
            fix=story.fix,
            prevention=story.prevention,
            known_fixes=(story.known_fix,),
            failure_mode="surface_debugging" if reported else "shallow_testing",
        )

    def as_red_herring(self, source: Linked) -> RedHerring:
        because = fill(self.story.innocent_because, self.service.rules)
        return RedHerring(
            id=f"sound-{self.id}",
            title=self.story.suspect,
            places=self._places(source),
            innocent_because=because,
        )

    def _places(self, source: Linked) -> tuple[Place, ...]:
        return source.places(dict.fromkeys(self.story.slots, ""))


@dataclass(frozen=True)
class Drawn:
    service: BulkService
    leaks: tuple[Leak, ...]
    """The reported leak, and from tier 2 one more in another feature."""
    sound: tuple[Leak, ...]
    """Some places that keep their correct code, the reported leak's own look-alike first."""

    @property
    def reported(self) -> Leak:
        return self.leaks[0]


def draw_leaks(plan: Plan) -> Drawn:
    service, stream = BulkService.of(plan), plan.stream("leaks")
    places = [Leak(name, story, service) for name, story in stories().items()]
    leak_type, feature = plan.variables["leak_type"], plan.variables["feature"]
    common = [one for one in places if one.layer == "reported"]
    leaks = [one for one in common if (one.story.leak_type, one.story.feature) == (leak_type, feature)]
    if plan.tier >= 2:
        rare = [one for one in places if one.layer == "unreported" and one.story.feature != feature]
        leaks.append(stream.choice(rare))
    taken = {slot for leak in leaks for slot in leak.story.slots}
    sound = [one for one in common if taken.isdisjoint(one.story.slots)]
    sound = sorted(stream.sample(sound, len(sound)), key=lambda one: one.story.leak_type != leak_type)
    return Drawn(service, tuple(leaks), tuple(sound[:_RED_HERRINGS]))
