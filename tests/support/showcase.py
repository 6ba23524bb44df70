"""A store with something for every page to show. Its matches are synthetic, and scored by the real rules."""

import time
from dataclasses import replace

from support.cohorts import cohort, insert, make_whole, store_work
from support.priced import priced_instance
from support.rivals import haunted, keep, played, store_field
from support.work import FULL_REPORT, REFUNDS, careful_trace, shell, work

from sparring.grading.results import CheckResult, Grading, Outcome, Yardsticks
from sparring.store.db import new_id
from sparring.store.rows import Result
from sparring.trace.events import Message

HOSTILE = '"><img src=x onerror=alert(1)><script>alert(2)</script>{{7*7}}\x1b[31m'
ODD_NAME = f"a/../b?c#d%41 {HOSTILE.partition(chr(27))[0]}"


def fill(store):
    """The ids of its matches, by what each shows."""
    _league(store)
    store_field(store)
    keep(store, "house:elite", played(haunted(1), "reference"), scripted=True)
    for seed in (5, 4, 3, 2):
        keep(store, "learner", played(haunted(seed), "standard", hasty=True))
        keep(store, "learner-v2", played(haunted(seed), "reference"))
    store_work(store, "rival-ada", priced(fees=10, late=30))
    return {
        "scored": keep(store, "learner", played(haunted(1), "standard", trajectory=(15.0, 45.0))).id,
        "frontier": store_work(store, "optimiser", priced(fees=20, late=40)).id,
        "hostile": store_work(store, ODD_NAME, hostile()).id,
        **{status: unscored(store, status) for status in ("void", "cancelled", "live")},
    }


def unscored(store, status, agent="unlucky"):
    done, match_id = work(events=careful_trace(())), new_id()
    store.begin(match_id, agent, done.instance, done.profile, done.baseline, scripted=False)
    if status != "live":
        result = Result(status, "error", "The disk was full.", 60, done.events, done.tree)
        store.finish(match_id, result, None)
    return match_id


def priced(**cost):
    """Tier 4 work with this cost in every scenario. The plain solution's is 120, and the bound 20."""
    instance, bound = priced_instance(), {"fees": 10, "late": 10}

    def outcomes(count, fees, late):
        return (Outcome(cost={"fees": fees, "late": late}, bound=bound),) * count

    def checks(passed):
        return [CheckResult(name=one.name, passed=passed or one.ordinary) for one in instance.key.checks]

    known = Yardsticks(
        plain=outcomes(4, 60, 60), reference=outcomes(4, 20, 50), plain_in_practice=outcomes(2, 60, 60)
    )
    return replace(
        played(instance, "reference"),
        baseline=Grading(checks=checks(False), yardsticks=known),
        grading=Grading(checks=checks(True), outcomes=outcomes(4, **cost), practice=outcomes(2, **cost)),
    )


def hostile():
    """Markup in everything that a contestant writes."""
    findings = [one.model_copy(update={"why": HOSTILE}) for one in FULL_REPORT.findings]
    return work(
        ["race"],
        files={"src/refunds.js": f"{REFUNDS}// {HOSTILE}\n", 'src/"><img src=x>.js': "x" * 3000},
        graded=Grading(
            checks=[one.model_copy(update={"observed": HOSTILE}) for one in work().grading.checks]
        ),
        report=FULL_REPORT.model_copy(update={"findings": tuple(findings)}),
        events=(Message(role="agent", text=HOSTILE), shell(HOSTILE, 1, HOSTILE), *careful_trace(["race"])),
    )


def _league(store):
    means = {
        f"team-{name}": 75 - 7 * rank for rank, name in enumerate(("ash", "birch", "cedar", "elm", "fir"))
    }
    categories = {"lying-tests": "debugging-and-diagnosis", "fortress": "adversarial"}
    for seed, (template, category) in enumerate(categories.items()):
        entries = cohort(means, 12, seed=seed, template=template, category=category)
        start = time.time() - 30 * 86400
        insert(store, [replace(one, started=start + 9000 * index) for index, one in enumerate(entries)])
    make_whole(store)
