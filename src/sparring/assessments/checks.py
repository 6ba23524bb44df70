"""The checks that a question must pass to be saved."""

import re
from collections.abc import Callable, Iterator
from functools import partial

from sparring import documents
from sparring.assessments.hints import LINE_END, pointers
from sparring.assessments.instances import checks_of, own_instance
from sparring.assessments.question import TESTS_FILE, Question
from sparring.challenge.instance import Instance
from sparring.challenge.leaks import Leak, scan_files
from sparring.grading.grader import CheckRunner
from sparring.grading.proof import prove
from sparring.grading.stage import open_stage
from sparring.records import Record
from sparring.tree import from_texts


class Defect(Record):
    line: int
    """In the question file."""
    where: str
    """A field, and for code also the file and line as the participant sees them."""
    message: str

    def located(self, source: str) -> str:
        return f"{source}:{self.line}: {self.where}: {self.message}"


class Checked(Record):
    question: Question
    starter_fails: tuple[str, ...]
    defects: tuple[Defect, ...]


def check_question(data: bytes, source: str) -> Checked:
    """A file that cannot be read is a `UsageError`. One that can is run, in the sandbox."""
    question, lines = documents.load_with_lines(data, Question, source)
    finder = _Finder(question, lines, LINE_END.split(data.decode("utf-8-sig")))
    draft = own_instance(question, ())
    fails = _failures(question, draft, draft.challenge.files)
    defects = [*finder.leaks(), *finder.starter(fails), *finder.unfixed_bugs()]
    for name, observed in _failures(question, draft, draft.solved("reference")).items():
        defects.append(finder.at(name, f"the solution fails it. {observed}"))
    if not defects:
        proof = prove(own_instance(question, fails))
        defects = [finder.at("solution", defect) for defect in proof.defects]
    return Checked(
        question=question,
        starter_fails=tuple(fails),
        defects=tuple(sorted(defects, key=lambda one: one.line)),
    )


def _failures(question: Question, draft: Instance, files: dict[str, str]) -> dict[str, str]:
    with open_stage(draft, from_texts(files)) as stage:
        results = CheckRunner(stage).run(checks_of(question))
    return {result.name: result.observed for result in results if not result.passed}


class _Finder:
    def __init__(self, question: Question, lines: dict[documents.Field, int], source: list[str]) -> None:
        self._question, self._lines, self._source = question, lines, source

    def at(self, where: str, message: str) -> Defect:
        field = tuple(int(part) - 1 if part.isdigit() else part for part in re.findall(r"\w+", where))
        return Defect(line=self._lines.get(field, 1), where=where, message=message)

    def leaks(self) -> Iterator[Defect]:
        question = self._question
        for _, message in self._pointing(partial(pointers, question.title)):
            yield self.at("title", message)
        for leak, message in self._pointing(partial(pointers, question.text)):
            yield Defect(
                line=self._inside(("text",), question.text, leak.line), where="text", message=message
            )
        for leak, message in self._pointing(partial(scan_files, question.starter)):
            line = self._inside(("starter", leak.file), question.starter[leak.file], leak.line)
            yield Defect(line=line, where=f"starter {leak.file}:{leak.line}", message=message)
        # A comment in a visible test reaches the participant too.
        suffix = question.entry_file.rpartition(".")[2]
        for number, case in enumerate(question.tests, 1):
            for _, message in self._pointing(partial(scan_files, {f"{TESTS_FILE}.{suffix}": case.call})):
                yield self.at(f"tests[{number}]", message)

    def _pointing(self, scan: Callable[..., list[Leak]]) -> Iterator[tuple[Leak, str]]:
        """Only the model can be overruled, since the proof and the participant's copy use the rules."""
        # The model's scan includes the rules, which run alone only to tell which finds are theirs.
        flagged = scan(by="model")
        by_rules = scan(by="strict rules") if flagged else []
        yield from ((leak, f"points at a bug: {leak.text}") for leak in by_rules)
        harmless = {" ".join(sentence.split()) for sentence in self._question.innocent}
        for leak in flagged:
            if leak not in by_rules and leak.text not in harmless:
                yield leak, f"seems to point at a bug (if not, list it under `innocent`): {leak.text}"

    def starter(self, fails: dict[str, str]) -> Iterator[Defect]:
        if self._question.kind != "clean-up":
            if not any(name.startswith("hidden") for name in fails):
                yield self.at("hidden_tests", "the starter passes them all, so doing nothing would do")
            return
        for check in checks_of(self._question):
            if check.driver == "shape" and check.name not in fails:
                yield self.at(check.name, "the starter already keeps this limit: lower it, or leave it out")
            elif check.driver == "call" and check.name in fails:
                yield self.at(check.name, f"a clean-up starts from code that works. {fails[check.name]}")

    def unfixed_bugs(self) -> Iterator[Defect]:
        question = self._question
        for number, bug in enumerate(question.bugs, 1):
            before = question.starter[bug.file]
            [(start, end)] = question.lines_of(bug)
            # With its neighbours, since a bug may be fixed by adding a line beside it.
            around = "".join("".join(before.split("\n")[max(0, start - 2) : end + 1]).split())
            if around in "".join(question.solution.get(bug.file, before).split()):
                yield self.at(f"bugs[{number}]", "the solution leaves these lines as they are")

    def _inside(self, field: documents.Field, text: str, number: int) -> int:
        """The file's line for one line of a field's text. Text that YAML has folded gets the field's."""
        first, wanted = self._lines[field], LINE_END.split(text)[number - 1].strip()
        later = enumerate(self._source[first + number - 1 :], first + number)
        return next((line for line, found in later if found.strip() == wanted), first)
