"""The mutants of a reference solution, in the code that its goals concern."""

import hashlib
from dataclasses import dataclass
from difflib import SequenceMatcher

from sparring.challenge.instance import Instance
from sparring.diffs import Alignment, lines
from sparring.javascript import SUFFIXES
from trust.tools import ask


@dataclass(frozen=True)
class Mutant:
    file: str
    line: int
    last: int
    code: str
    becomes: str
    text: str
    """The whole file, mutated."""

    @property
    def context(self) -> str:
        return lines(self.text)[self.line - 1]

    @property
    def id(self) -> str:
        """The same wherever a seed puts the same code."""
        return hashlib.sha256(f"{self.code}\0{self.context}".encode()).hexdigest()[:8]


def concerned(instance: Instance, path: str, text: str) -> set[int]:
    """The lines that the reference wrote, and those of each function that held a fault."""
    old, new = lines(instance.challenge.files.get(path, "")), lines(text)
    opcodes = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    found = {line + 1 for tag, _, _, start, stop in opcodes if tag != "equal" for line in range(start, stop)}
    for place in (place for fault in instance.key.faults for place in fault.places if place.file == path):
        if span := Alignment(path, new, old).to_starter((place.scope_start, place.scope_end)):
            found.update(range(span[0], span[1] + 1))
    return found


def mutants(instance: Instance) -> list[Mutant]:
    written = instance.key.solution("reference").files
    sources = {
        path: text
        for path, text in written.items()
        if path.endswith((*SUFFIXES, ".vue", ".svelte")) and not path.startswith("test/")
    }
    if not sources:
        return []
    wanted = {path: concerned(instance, path, text) for path, text in sources.items()}
    found = (Mutant(**fields) for fields in ask("stryker.mjs", sources))
    return [one for one in found if one.line in wanted[one.file]]
