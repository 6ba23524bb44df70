"""Assembles a Schema challenge. All of it is written in five plain nouns, and dressed as the last step."""

from collections.abc import Iterator, Sequence

from sparring.challenge.instance import BRIEFING, Instance, Runtime
from sparring.challenge.key import STARTER, Check, Exhibit
from sparring.challenge.plan import Plan
from sparring.library.kit.assembly import briefing, challenge_for, command_works, key_for
from sparring.library.kit.content import render
from sparring.library.templates.schema.checks import ALLOWED_GROWTH, GOALS, Checks
from sparring.library.templates.schema.frontier import generator as frontier
from sparring.library.templates.schema.history import LARGE, SMALL
from sparring.library.templates.schema.solutions import solutions
from sparring.library.templates.schema.story import Setting
from sparring.library.templates.schema.wording import HERE, Dresser, wording
from sparring.library.templates.schema.workspace import starter
from sparring.records import Record

TIERS = (2, 4)

_RUNTIME = Runtime(parts=("node", "postgresql"), database="postgresql", black_box_tests=False)
# What shows that each decoy is as good as it is said to be, and fails for its own reason.
_EXHIBITS = {
    "rule_through_operations": (("checks-in-operations", "unlocked-trigger"), ()),
    "rule_by_hand": (("unlocked-trigger",), ("checks-in-operations",)),
    "rule_at_once": (("checks-in-operations",), ("unlocked-trigger",)),
    "changes_show_everywhere": (("wide-table",), ()),
    "impossible_values_by_hand": ((), ("naive",)),
    "keys_by_hand": ((), ("naive",)),
    "ordinary_rows": (("drops-awkward-rows",), ()),
    "rows_without_a_booking": ((), ("drops-awkward-rows",)),
    "messy_rows": ((), ("drops-awkward-rows",)),
    "lookup_at_size": (("no-indexes",), ()),
}


def generate(plan: Plan) -> Instance:
    if plan.tier == 4:
        return frontier.generate(plan)
    domain, rule, mess, query = (
        str(plan.variables[name]) for name in ("domain", "hard_rule", "legacy_mess", "heavy_query")
    )
    setting = Setting(wording().domains[domain], rule, mess, query)
    dress = Dresser(setting.domain)
    weights = {goal.id: f"{goal.weight:g}" for goal in GOALS}
    values = vars(setting) | {"weights": weights, "small": SMALL, "large": LARGE, "allowed": ALLOWED_GROWTH}
    task, grading = (dress.text(render(HERE / f"{name}.md.j2", values)) for name in ("task", "grading"))
    files = dress.data(starter(setting, plan.stream("workspace")))
    files[BRIEFING] = briefing(plan, task, grading.splitlines())
    checks = list(Checks(setting, plan.stream("checks")).all())
    parts: dict[str, Sequence[Record]] = {
        "checks": checks,
        "solutions": list(solutions(setting)),
        "exhibits": list(_exhibits(checks)),
    }
    dressed = {
        field: [dress.data(one.model_dump(mode="json")) for one in records]
        for field, records in parts.items()
    }
    return Instance(challenge=challenge_for(plan, files, _RUNTIME), key=key_for(plan, goals=GOALS, **dressed))


def _exhibits(checks: Sequence[Check]) -> Iterator[Exhibit]:
    yield command_works("npm test", passed_by=["reference"], failed_by=[STARTER])
    for name, (passed_by, failed_by) in _EXHIBITS.items():
        check = next(check for check in checks if check.name.startswith(name))
        yield Exhibit(check=check, passed_by=passed_by, failed_by=failed_by)
