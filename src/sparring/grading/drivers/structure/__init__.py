"""The `structure` driver: measures the syntax tree of the code that a service loads. It runs none of it."""

from dataclasses import dataclass

from pydantic import JsonValue

from sparring.challenge.instance import Instance
from sparring.challenge.scripts.structure import Structure
from sparring.grading.drivers.structure.loading import loaded
from sparring.grading.drivers.structure.measures import MEASURES
from sparring.grading.drivers.structure.pieces import meaningless
from sparring.grading.drivers.structure.syntax import Code
from sparring.grading.failure import Failure
from sparring.grading.stage import Stage
from sparring.tree import Tree, from_texts

NOISE = 0.1
"""The share of the way from the starter to the reference that earns nothing, as any edit moves a figure."""
TOLERANCE = 0.15
"""The share at the other end that need not be covered, since good designs differ."""
FREE_PIECES = 3
PIECE_COST = 0.2
LEAST_LOGIC = 0.5
"""Of the reference's size. Code that does the same job with less keeps the rest where it cannot be read."""


@dataclass(frozen=True)
class Scale:
    starter: Code
    reference: Code


def run(script: dict[str, JsonValue], stage: Stage) -> str:
    check = Structure.model_validate(script)
    scale = stage.shared.once(scale_of, stage.instance, check.entry)
    return judge(check, stage.own.once(_submitted, stage, check.entry), scale)


def scale_of(instance: Instance, entry: str) -> Scale:
    ends = (instance.challenge.files, instance.solved("reference"))
    return Scale(*(read(from_texts(files), entry) for files in ends))


def read(tree: Tree, entry: str) -> Code:
    return Code.of(loaded(tree, entry))


def judge(check: Structure, code: Code, scale: Scale) -> str:
    if code.size < LEAST_LOGIC * scale.reference.size:
        raise Failure(
            f"The files that {check.entry} imports hold {code.size} tokens of logic, against "
            f"{scale.reference.size} in ours. The rest could not be found, so nothing is measured."
        )
    measure = MEASURES[check.measure]
    before, best, now = (measure(one, scale.starter) for one in (scale.starter, scale.reference, code))
    way = before.figure - best.figure
    full, none = int(max(check.enough, best.figure + TOLERANCE * way)), before.figure - NOISE * way
    credit = 1.0 if now.figure <= full else max(0.0, (none - now.figure) / max(1, none - full))
    observed = f"{now.text} The starter's figure is {before.figure}, and {full} or less earns in full."
    pieces = meaningless(code)
    if (charged := len(pieces) - len(meaningless(scale.starter)) - FREE_PIECES) > 0:
        kept = max(0.0, 1 - PIECE_COST * charged)
        credit *= kept
        observed += (
            f" {len(pieces)} pieces mean nothing by themselves, which leaves {kept:.0%} of the credit: "
            f"{'; '.join(pieces[:3])}."
        )
    if credit < 1:
        raise Failure(observed, credit)
    return observed


def _submitted(stage: Stage, entry: str) -> Code:
    return read(stage.tree, entry)
