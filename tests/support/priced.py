"""The tiny instance with an open goal, for testing the engine. Its driver reads costs from the tree."""

import json
import sys
from types import SimpleNamespace

import pytest
from support.tiny import FIXED, tiny_instance

from sparring.challenge.key import Goal, Solution
from sparring.challenge.open_goal import CostPart, Draw, OpenGoal
from sparring.grading.failure import Failure
from sparring.grading.results import Outcome

GRADED, PRACTICE = Draw(label="graded", scenarios=4), Draw(label="practice", scenarios=2)


def measure(script, stream, stage):
    name = stream.token(8)
    prices = json.loads(stage.tree["prices.json"].text)
    if name in prices.get("breaks", ()):
        raise Failure(f"Paid twice in {name}.")
    fees = prices.get("tuned", {}).get(name, prices["fees"])
    cost, bound = {"fees": fees, "late": prices["late"]}, {"fees": 10, "late": 10}
    return Outcome(cost=cost, bound=bound, transcript=f"Played {name}.")


@pytest.fixture(autouse=True)
def priced_driver(monkeypatch):
    monkeypatch.setitem(sys.modules, "sparring.grading.drivers.priced", SimpleNamespace(measure=measure))


def names(draw):
    return [stream.token(8) for stream in draw.streams()]


def work(fees, late, **more):
    return {"src/total.js": FIXED, "prices.json": json.dumps({"fees": fees, "late": late, **more})}


def priced_instance(**solutions):
    """The plain solution costs 120 and the bound is 20, so each unit saved earns 1%."""
    tiny = tiny_instance()
    files = {"plain": work(60, 60), "reference": work(20, 50), "naive": work(70, 70)} | solutions
    goal = OpenGoal(
        goal="cheap",
        unit="cents",
        parts=tuple(CostPart(id=id, title=id.title(), advice=f"Cut {id}.") for id in ("fees", "late")),
        bound="It knows the future.",
        driver="priced",
        script={},
        graded=GRADED,
        practice=PRACTICE,
        requires=("total_up_to_100",),
    )
    key = {
        "goals": (
            Goal(id="cap", title="Right", weight=30),
            Goal(id="cheap", title="Cheap", weight=70, judged="finish"),
        ),
        "faults": (),
        "open_goal": goal,
        "solutions": tuple(
            Solution(
                name=name, verdict="decoy" if name == "naive" else "correct", description=name, files=one
            )
            for name, one in files.items()
        ),
    }
    runtime = tiny.challenge.runtime.model_copy(update={"black_box_tests": False})
    challenge = tiny.challenge.model_copy(update={"tier": 4, "runtime": runtime})
    return tiny.model_copy(update={"key": tiny.key.model_copy(update=key), "challenge": challenge})
