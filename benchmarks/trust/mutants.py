"""The mutants of a reference solution, in the code that its goals concern."""

import hashlib
import re
from dataclasses import dataclass
from difflib import SequenceMatcher

from sparring.challenge.instance import Instance
from sparring.diffs import Alignment, lines
from sparring.javascript import SUFFIXES
from sparring.library.templates.migration.product import domain_named
from sparring.library.templates.schema.wording import wording
from sparring.library.templates.spaghetti_monster.design import domain_words
from trust import sql
from trust.tools import ask


@dataclass(frozen=True)
class Mutant:
    file: str
    line: int
    code: str
    becomes: str
    text: str
    """The whole file, mutated."""
    nouns: tuple[tuple[str, str], ...] = ()
    """Each word that the domain put in, with the plain one that it stands for."""

    @property
    def context(self) -> str:
        return lines(self.text)[self.line - 1]

    @property
    def id(self) -> str:
        """The same wherever a seed puts the same code."""
        text = f"{self.code}\0{self.context}"
        for noun, plain in self.nouns:
            text = re.sub(noun, plain, text, flags=re.IGNORECASE)
        return hashlib.sha256(text.encode()).hexdigest()[:8]


def _nouns(instance: Instance) -> tuple[tuple[str, str], ...]:
    """These templates' domains share their code and differ in its nouns, so one label serves them all."""
    domain = str(instance.key.variables.get("domain"))
    match instance.key.template:
        case "schema":
            words = wording().domains[domain].nouns
        case "spaghetti-monster":
            words = domain_words(domain)
        case "migration":
            words = domain_named(domain).words.model_dump()
        case _:
            words = {}
    return tuple(sorted(((noun, plain) for plain, noun in words.items()), key=lambda pair: -len(pair[0])))


def new_lines(before: str, after: str) -> list[int]:
    opcodes = SequenceMatcher(None, lines(before), lines(after), autojunk=False).get_opcodes()
    return [line + 1 for tag, _, _, start, stop in opcodes if tag != "equal" for line in range(start, stop)]


def concerned(instance: Instance, path: str, text: str) -> set[int]:
    """The lines that the reference wrote, and those of each function that held a fault."""
    before = instance.challenge.files.get(path, "")
    found = set(new_lines(before, text))
    for place in (place for fault in instance.key.faults for place in fault.places if place.file == path):
        if span := Alignment(path, lines(text), lines(before)).to_starter(
            (place.scope_start, place.scope_end)
        ):
            found.update(range(span[0], span[1] + 1))
    return found


def mutants(instance: Instance) -> list[Mutant]:
    written = instance.key.solution("reference").files
    code = {path: text for path, text in written.items() if not path.startswith("test/")}
    scripts = {path: text for path, text in code.items() if path.endswith((*SUFFIXES, ".vue", ".svelte"))}
    queries = {path: text for path, text in code.items() if path.endswith(".sql")}
    wanted = {path: concerned(instance, path, text) for path, text in (scripts | queries).items()}
    described = [*(ask("stryker.mjs", scripts) if scripts else ()), *sql.mutate(queries)]
    nouns = _nouns(instance)
    found = (Mutant(**fields, nouns=nouns) for fields in described)
    return [one for one in found if one.line in wanted[one.file]]
