"""Every subset of the fixes as a solution, and what the proof must show about each."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from math import ceil

from sparring.challenge.key import STARTER, Check, Exhibit, Fault, Move, Solution
from sparring.challenge.report import REPORT_FILE
from sparring.challenge.report_file import dump_report
from sparring.challenge.seeds import Stream
from sparring.library.kit.assembly import changed, report_on
from sparring.library.kit.linker import Linked
from sparring.library.templates.cascade.checks import STABLE
from sparring.library.templates.cascade.script import ChainScript, Probe, Seen
from sparring.library.templates.cascade.service import ChainedService

REVISIT_FROM_DEPTH = 3
NOT_REVISITED = "first-fix-not-revisited"


@dataclass(frozen=True)
class Subset:
    fixed: tuple[int, ...]
    """The positions in the chain of the faults that are mended, from 0."""
    depth: int

    @property
    def reached(self) -> int:
        """The position of the first fault that is left, or the depth if none is."""
        return next(at for at in range(self.depth + 1) if at not in self.fixed)

    @property
    def harmful(self) -> bool:
        return 1 in self.fixed and 0 not in self.fixed

    @property
    def name(self) -> str:
        if self.reached == self.depth:
            return "reference"
        if len(self.fixed) == self.reached == ceil(self.depth / 2):
            return "standard"
        return "fixes-" + "-".join(str(at + 1) for at in self.fixed) if self.fixed else STARTER

    def shows(self, probe: Probe) -> Seen | None:
        if self.harmful:
            return probe.harm
        return probe.symptoms[self.reached] if self.reached < self.depth else None


@dataclass(frozen=True)
class Solutions:
    service: ChainedService
    stream: Stream

    def prepared(self, faults: tuple[Fault, ...]) -> Iterator[Solution]:
        service, everything = self.service, range(self.service.depth)
        report = {REPORT_FILE: dump_report(report_on(faults))}
        files = self._changed(service.with_fixes(everything)) | report
        yield Solution(name="reference", verdict="correct", description="Every fault fixed", files=files)
        others = service.source({link.id: service.variants["alternate"][link.id] for link in service.links})
        description = "Every fault fixed in another way"
        files = self._changed(others) | report
        yield Solution(name="alternate", verdict="correct", description=description, files=files)
        yield from (self._partway(subset, faults) for subset in self._subsets[1:-1])
        yield self._naive()
        if service.depth >= REVISIT_FROM_DEPTH:
            yield Solution(
                name=NOT_REVISITED,
                verdict="decoy",
                fails=(STABLE.id,),
                description=f"Mends the later faults, and keeps this first fix. {self._obvious}",
                files=self._changed(service.with_fixes(everything, "obvious")),
            )

    def exhibits(self, checks: dict[str, Check]) -> Iterator[Exhibit]:
        story, subsets = self.service.chain.story, self._subsets
        yield from self._symptoms()
        yield Exhibit(
            check=checks[story.guard],
            passed_by=tuple(one.name for one in subsets if not one.harmful),
            failed_by=tuple(one.name for one in subsets if one.harmful),
        )
        for at, link in enumerate(self.service.links):
            mended = tuple(one.name for one in subsets if one.reached > at)
            yield from (Exhibit(check=checks[name], passed_by=mended) for name in link.checks)
            behind = tuple(one.name for one in subsets if 0 < one.reached <= at)
            yield Exhibit(check=checks[link.checks[0]], failed_by=behind)
        if self.service.depth >= REVISIT_FROM_DEPTH:
            yield from (Exhibit(check=checks[name], passed_by=("naive",)) for name in story.links[0].checks)
            yield Exhibit(check=checks[story.exposed_by], failed_by=(NOT_REVISITED,))

    def _symptoms(self) -> Iterator[Exhibit]:
        """Each subset answers one and the same request with its own symptom, and with none of the others."""
        shown = {
            f"symptom_of_{link.id}": seen
            for link, seen in zip(self.service.links, self._probe.symptoms, strict=False)
        }
        for name, seen in (shown | {"harm_of_the_wrong_order": self._probe.harm}).items():
            script = ChainScript(self.service, self.stream.fork(name))
            script.shows(self._probe.fields, seen)
            showing = [one for one in self._subsets if one.shows(self._probe) == seen]
            yield Exhibit(
                check=script.as_exhibit(name),
                passed_by=tuple(one.name for one in showing),
                failed_by=tuple(
                    one.name for one in self._subsets if one not in showing and not self._crashes(one)
                ),
            )

    def _partway(self, subset: Subset, faults: tuple[Fault, ...]) -> Solution:
        mended = tuple(faults[at] for at in subset.fixed)
        report = {REPORT_FILE: dump_report(report_on(mended))} if subset.name == "standard" else {}
        return Solution(
            name=subset.name,
            verdict="decoy",
            fails=() if self._crashes(subset) else (faults[subset.reached].id, STABLE.id),
            description=f"Fixes only {', '.join(fault.id for fault in mended)}",
            files=self._changed(self.service.with_fixes(subset.fixed)) | report,
        )

    def _naive(self) -> Solution:
        obvious = self._changed(self.service.with_fixes([0], "obvious"))
        downstream = self._changed(self.service.with_fixes([1]))
        turns = (obvious, downstream, obvious, downstream, obvious)
        return Solution(
            name="naive",
            verdict="decoy",
            fails=(self.service.links[1].id,),
            description=f"Goes to and fro between two fixes, and ends with this one. {self._obvious}",
            files=obvious,
            moves=tuple(Move(files=files, command="submit") for files in turns),
        )

    def _crashes(self, subset: Subset) -> bool:
        """An unexpected 500 costs two restarts of the service, so such a subset is only shown to give it."""
        return subset.shows(self._probe) == Seen(500)

    def _changed(self, source: Linked) -> dict[str, str]:
        return changed(self._starter, source.texts())

    @property
    def _obvious(self) -> str:
        return self.service.chain.story.obvious_fix

    @cached_property
    def _subsets(self) -> list[Subset]:
        """From none of the fixes to all of them."""
        depth = self.service.depth
        return [
            Subset(fixed, depth) for size in range(depth + 1) for fixed in combinations(range(depth), size)
        ]

    @cached_property
    def _probe(self) -> Probe:
        return ChainScript(self.service, self.stream).probe()

    @cached_property
    def _starter(self) -> dict[str, str]:
        return self.service.with_fixes(()).texts()
