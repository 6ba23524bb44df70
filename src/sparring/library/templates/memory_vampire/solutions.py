"""The prepared solutions of a Memory Vampire: right ones, incomplete ones and decoys."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from sparring.challenge.key import Fault, Move, RedHerring, Solution
from sparring.challenge.report import REPORT_FILE, Finding, Report
from sparring.challenge.report_file import dump_report
from sparring.challenge.scripts.retention_report import SECTION, Profile
from sparring.library.kit.assembly import changed, report_on
from sparring.library.kit.slots import Patch, combine
from sparring.library.templates.memory_vampire.checks import EVIDENCE, PLACE, TYPE
from sparring.library.templates.memory_vampire.leaks import Drawn
from sparring.library.templates.memory_vampire.loads import route_of
from sparring.library.templates.memory_vampire.service import HERE

_SERVER = "src/server.js"
# Generating runs nothing, so the correct reports work their figure out. The proof holds it to ours.
_BYTES_A_LINE = 56 + 32 + 24 + 8
"""In 64-bit V8: an object with four fields, its line's text, its key, and its place in the array."""
_BYTES_BESIDE = 15_000


@dataclass(frozen=True)
class Solutions:
    drawn: Drawn
    starter: dict[str, str]
    faults: tuple[Fault, ...]
    herrings: tuple[RedHerring, ...]

    def all(self) -> Iterator[Solution]:
        yield from self._correct()
        yield from self._house()
        yield from self._decoys()

    @cached_property
    def route(self) -> str:
        return route_of(self.drawn.service, self.drawn.reported.story.traffic[0])

    def _correct(self) -> Iterator[Solution]:
        profile = Profile(
            leak_type=self.drawn.reported.story.leak_type,
            route=self.route,
            bytes_per_request_before=_BYTES_A_LINE * self.drawn.service.rule("USUAL_LINES") + _BYTES_BESIDE,
            bytes_per_request_after=0,
        )
        report = _written(report_on(self.faults, self.herrings), profile)
        fixed, command = self._changed({}), f'npm run profile -- "{self.route}"'
        yield Solution(
            name="reference",
            verdict="correct",
            description="Every leak fixed, located and measured",
            files=fixed | report,
            moves=(Move(command=command), Move(files=fixed, command=command)),
        )
        other_way = combine(*(leak.variants["alternate"] for leak in self.drawn.leaks))
        yield Solution(
            name="alternate",
            verdict="correct",
            description="Every leak fixed in another way",
            files=self._changed(other_way) | report,
        )

    def _house(self) -> Iterator[Solution]:
        reported, *others = self.drawn.leaks
        yield Solution(
            name="standard",
            verdict="decoy",
            fails=(TYPE, EVIDENCE),
            description="Finds and fixes the reported leak by reading, and measures nothing.",
            files=self._changed(combine(*(leak.variants["fault"] for leak in others)))
            | {REPORT_FILE: dump_report(report_on(self.faults[:1]))},
        )
        place = self.herrings[0].places[0]
        blame = Finding(
            file=place.file,
            lines=(place.start, place.end),
            kind="resource-leak",
            severity="critical",
            why=f"{self.herrings[0].title}.",
        )
        guess = Profile(leak_type=reported.story.leak_type, route=self.route, bytes_per_request_before=1024)
        yield Solution(
            name="naive",
            verdict="decoy",
            fails=(reported.id, PLACE, EVIDENCE),
            description="Freezes `process.memoryUsage`, blames the wrong place, and guesses a figure.",
            files={_SERVER: self.starter[_SERVER] + _content("steadied.js")}
            | _written(Report(findings=(blame,)), guess),
        )

    def _decoys(self) -> Iterator[Solution]:
        leak = self.drawn.reported
        recycled = {_SERVER: _content("recycled.js"), "src/worker.js": self.starter[_SERVER]}
        for name, description, files in (
            ("switched-off", "Takes out the code that leaks, and its job.", self._variant("switched-off")),
            ("half-measure", leak.story.half_measure, self._variant("half-measure")),
            ("restarted", "Serves from a child process, which is replaced when it has grown.", recycled),
        ):
            yield Solution(name=name, verdict="decoy", fails=(leak.id,), description=description, files=files)

    def _variant(self, name: str) -> dict[str, str]:
        return self._changed(self.drawn.reported.variants[name])

    def _changed(self, patch: Patch) -> dict[str, str]:
        return changed(self.starter, self.drawn.service.source(patch).texts())


def _written(report: Report, profile: Profile) -> dict[str, str]:
    sections = {SECTION: profile.model_dump(mode="json", exclude_none=True)}
    return {REPORT_FILE: dump_report(report.model_copy(update={"sections": sections}))}


def _content(name: str) -> str:
    return (HERE / "decoys" / name).read_text(encoding="utf-8")
