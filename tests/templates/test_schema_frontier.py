"""Tier 4 of the Schema: pages are counted as the workspace says, and the same way every time."""

from collections import Counter
from functools import cache

from sparring.challenge.bookings.history import label_of
from sparring.challenge.bookings.traffic import scenario
from sparring.challenge.scripts.sql_pages import Workload
from sparring.grading import costs
from sparring.grading.stage import open_stage
from sparring.library import catalog
from sparring.library.templates.schema.frontier.solutions import layout_for
from sparring.library.templates.schema.frontier.workload import workload as draw_workload
from sparring.library.templates.schema.wording import wording
from sparring.tree import from_texts


@cache
def instance():
    return catalog.generate("schema", 1, 4)


def workload():
    return Workload.model_validate(instance().key.open_goal.script)


def test_the_calls_are_those_that_the_workspace_lists():
    goal, page = instance().key.open_goal, instance().challenge.files["docs/workload.md"]
    practice, graded = (
        scenario(workload(), label_of(one.streams()[0])) for one in (goal.practice, goal.graded)
    )
    assert practice.calls != graded.calls
    for drawn in (practice, graded):
        made = Counter(call.operation for call in drawn.calls)
        assert len(made) == 12
        assert [name for name, count in made.items() if f"| `{name}` | {count} |" not in page] == []


def test_the_same_work_touches_the_same_pages():
    goal = instance().key.open_goal
    with open_stage(instance(), from_texts(instance().solved("reference"))) as stage:
        first, second = costs.play(goal, [goal.practice.streams()[0] for _ in range(2)], stage)
    assert first.broke is None
    assert first.least < first.total
    assert first == second


def test_seeds_call_for_different_layouts():
    domain = next(iter(wording().domains.values()))
    layouts = {
        layout_for(draw_workload(catalog.plan("schema", seed, 4, {}), domain)) for seed in range(1, 26)
    }
    assert {one.order for one in layouts} == {"day_sheet", "item_calendar"}
    assert len(layouts) > 3
