"""Proves an instance fair, once: a proof is kept under the instance's content hash."""

from collections.abc import Collection
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

from sparring import paths
from sparring.challenge.instance import Instance
from sparring.grading import costs
from sparring.grading.grader import WITHOUT_A_MATCH, examine
from sparring.grading.prover import Prover
from sparring.grading.results import Grading, Proof
from sparring.grading.stage import Resources, open_stage
from sparring.tree import from_texts


def prove(instance: Instance, *, again: bool = False) -> Proof:
    if not again and (known := _cached(instance)):
        return known
    with Resources() as shared:
        prover = Prover(instance, shared)
        proof = Proof(defects=tuple(prover.defects()), baseline=prover.baseline)
    path = _cache_file(instance)
    if proof.defects:
        path.unlink(missing_ok=True)
    else:
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        path.write_text(proof.model_dump_json(), encoding="utf-8")
    return proof


def prove_some(instance: Instance, names: Collection[str]) -> tuple[str, ...]:
    """The defects of these solutions alone, or of `starter`. It is quick, and proves nothing of the whole."""
    with Resources() as shared:
        return tuple(Prover(instance, shared).defects_of(names))


def baseline(instance: Instance) -> Grading:
    """How the starter fares, and an open goal's yardsticks, which is all that scoring needs of a proof."""
    if known := _cached(instance):
        return known.baseline
    with open_stage(instance, from_texts(instance.challenge.files)) as stage:
        starter = examine(stage, WITHOUT_A_MATCH)
    return starter.model_copy(update={"yardsticks": costs.yardsticks(instance)})


def _cache_file(instance: Instance) -> Path:
    return paths.cache() / "proofs" / version("sparring") / f"{instance.id}.json"


def _cached(instance: Instance) -> Proof | None:
    # A file that another process is still writing is as good as none.
    with suppress(OSError, ValueError):
        return Proof.model_validate_json(_cache_file(instance).read_bytes())
    return None
