"""A question file: an organizer's own question, with its answer."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, JsonValue, model_validator

from sparring.challenge.instance import BRIEFING
from sparring.challenge.report import REPORT_FILE
from sparring.challenge.scripts.shape import SUFFIXES, Language
from sparring.documents import Problem, Problems, choose_from
from sparring.errors import UsageError, unknown
from sparring.records import Record

Kind = Literal["fix", "clean-up", "review", "build"]

TESTS_FILE = "tests.json"
MAX_CASES = 100
MAX_FILES = 50

_EXAMPLES = Path(__file__).with_name("examples")
_PATH = re.compile(r"\w[\w.-]{0,99}(/\w[\w.-]{0,99}){0,8}")


def _text(most: int) -> AfterValidator:
    def bounded(text: str) -> str:
        if len(text) > most:
            raise ValueError(f"has {len(text):,} characters, and the limit is {most:,}")
        if "\0" in text:
            raise ValueError("holds a NUL character: remove it")
        return text

    return AfterValidator(bounded)


def _filled(text: str) -> str:
    if not text.strip():
        raise ValueError("is empty")
    return text.strip()


Filled = Annotated[str, AfterValidator(_filled)]
Code = Annotated[str, _text(100_000), AfterValidator(lambda code: code.rstrip("\n") + "\n")]
Files = Annotated[dict[str, Code], Field(min_length=1, max_length=MAX_FILES)]
Limit = Annotated[int, Field(ge=0)] | None


class Case(Record):
    call: Annotated[Filled, _text(10_000)]
    returns: JsonValue = None
    throws: Filled | None = None

    @model_validator(mode="after")
    def _has_one_outcome(self) -> Self:
        if self.throws and self.returns is not None:
            raise ValueError("has both `returns` and `throws`: keep one")
        return self


class Bug(Record):
    file: Filled
    code: Filled
    """The line, or a piece of it, as it stands once in that file of the starter."""
    why: Annotated[Filled, _text(2_000)]


class CodeLimits(Record):
    statements: Limit = None
    nesting: Limit = None
    repeats: Limit = None


class Question(Record):
    title: Annotated[Filled, _text(100)]
    kind: Kind
    language: Language
    text: Annotated[Filled, _text(20_000)]
    notes: Annotated[str, _text(10_000), AfterValidator(str.strip)] = ""
    starter: Files
    solution: Files
    """Only the files that differ from the starter."""
    entry: str | None = None
    tests: Annotated[tuple[Case, ...], Field(min_length=1, max_length=MAX_CASES)]
    hidden_tests: Annotated[tuple[Case, ...], Field(min_length=1, max_length=MAX_CASES)]
    limits: CodeLimits = CodeLimits()
    bugs: Annotated[tuple[Bug, ...], Field(max_length=20)] = ()
    innocent: Annotated[tuple[Annotated[Filled, _text(1_000)], ...], Field(max_length=100)] = ()
    """Sentences that the leak scan's model takes for leaks, and that the author has found harmless."""

    @property
    def sources(self) -> list[str]:
        return [path for path in self.starter if path.endswith(SUFFIXES[self.language])]

    @property
    def entry_file(self) -> str:
        """The file whose names the tests call."""
        return self.entry or self.sources[0]

    def lines_of(self, bug: Bug) -> list[tuple[int, int]]:
        """Every place where a bug's code stands. Differences in white space do not matter."""
        text = self.starter[bug.file]
        found = re.finditer(r"\s+".join(map(re.escape, bug.code.split())), text)
        return [(text.count("\n", 0, at.start()) + 1, text.count("\n", 0, at.end()) + 1) for at in found]

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        if found := [*_file_problems(self), *_case_problems(self), *_kind_problems(self)]:
            raise Problems(found)
        return self


def examples() -> dict[str, Path]:
    return {path.stem: path for path in sorted(_EXAMPLES.glob("*.yaml"))}


def example(name: str) -> str:
    if name not in examples():
        raise unknown("example", name, examples())
    return examples()[name].read_text("utf-8")


def source_text(data: bytes, source: str) -> str:
    """A question file's text, to be shown in an editor."""
    try:
        return data.decode("utf-8-sig").replace("\r\n", "\n")
    except UnicodeDecodeError:
        raise UsageError(f"{source}: is not UTF-8 text: save the file as UTF-8") from None


def _file_problems(question: Question) -> Iterator[Problem]:
    every = {*question.starter, *question.solution, BRIEFING, TESTS_FILE, REPORT_FILE}
    for field, files in (("starter", question.starter), ("solution", question.solution)):
        for path in files:
            if not _PATH.fullmatch(path):
                yield Problem((field, path), "should be a path such as src/cart.js, with / and no spaces")
            elif path.split("/")[0] in (BRIEFING, TESTS_FILE, REPORT_FILE, "node_modules"):
                yield Problem((field, path), "is a name that Sparring uses: choose another")
            elif path == "package-lock.json":
                yield Problem((field, path), "cannot be used: a question has no dependencies")
            elif any(other.startswith(f"{path}/") for other in every):
                yield Problem((field, path), "is also the name of a folder")
    sources = question.sources
    if not sources:
        yield Problem(("starter",), f"has no {SUFFIXES[question.language][0]} file")
    elif question.entry is None and len(sources) > 1:
        yield Problem(("entry",), f"should name the file that the tests call: {' or '.join(sources)}")
    elif question.entry_file not in sources:
        yield Problem(("entry",), f"is not in the starter. {choose_from(question.entry_file, sources)}")


def _case_problems(question: Question) -> Iterator[Problem]:
    visible = {"".join(case.call.split()) for case in question.tests}
    for index, case in enumerate(question.hidden_tests):
        if "".join(case.call.split()) in visible:
            yield Problem(("hidden_tests", index), "is also a visible test: give it other values")


def _kind_problems(question: Question) -> Iterator[Problem]:
    if (question.kind == "clean-up") != (question.limits != CodeLimits()):
        needed = "needs one of statements, nesting and repeats, to tell clean code from the starter"
        yield Problem(("limits",), needed if question.kind == "clean-up" else "is only for a clean-up")
    if (question.kind == "review") != bool(question.bugs):
        needed = "should list the bugs that a review is to find"
        yield Problem(("bugs",), needed if question.kind == "review" else "is only for a review")
    for index, bug in enumerate(question.bugs):
        if bug.file not in question.starter:
            advice = choose_from(bug.file, question.starter)
            yield Problem(("bugs", index, "file"), f"is not in the starter. {advice}")
        elif (count := len(question.lines_of(bug))) != 1:
            yield Problem(
                ("bugs", index, "code"), f"stands {count} times in {bug.file}, and should stand once"
            )
