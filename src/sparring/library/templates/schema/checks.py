"""The goals, and the stories that become their checks."""

from collections.abc import Callable, Iterator

from sparring.challenge.key import Check, Goal
from sparring.challenge.scripts.sql import Setup, Sql
from sparring.challenge.scripts.sql_growth import Growth
from sparring.challenge.seeds import Stream
from sparring.library.kit.content import fill
from sparring.library.templates.schema import everyday, legacy
from sparring.library.templates.schema.hard_rules import TRIALS
from sparring.library.templates.schema.history import LARGE, SMALL, history
from sparring.library.templates.schema.model import RULES
from sparring.library.templates.schema.story import Setting, Story
from sparring.library.templates.schema.wording import wording

ALLOWED_GROWTH = 500

GOALS = (
    Goal(id="operations", title="The operations give the right answers", weight=15),
    Goal(
        id="constraints",
        title="The database refuses invalid values, duplicates and dangling references",
        weight=15,
        failure_mode="missed_implicit_requirements",
    ),
    Goal(
        id="hard-rule",
        title="The rule that spans rows holds on every path",
        weight=25,
        failure_mode="avoiding_the_hard_part",
    ),
    Goal(
        id="normal-form",
        title="Each fact is stored once, and agreed prices stay",
        weight=10,
        failure_mode="copying_a_flawed_pattern",
    ),
    Goal(id="legacy", title="The legacy rows survive", weight=20, failure_mode="shallow_testing"),
    Goal(id="scale", title="Reads stay cheap as history grows", weight=15, failure_mode="brittleness"),
)

_Tell = Callable[[Story], None]
_EVERYDAY: dict[str, tuple[_Tell, ...]] = {
    "operations": (
        everyday.records_round_trip,
        everyday.statuses_and_tags,
        everyday.nothing_else_is_forbidden,
        everyday.heavy_query_answers,
    ),
    "constraints": (
        everyday.duplicates_are_refused,
        everyday.dangling_references_are_refused,
        everyday.impossible_values_are_refused,
        everyday.impossible_values_by_hand,
        everyday.keys_by_hand,
    ),
    "normal-form": (
        everyday.changes_show_everywhere,
        everyday.facts_are_stored_once,
        everyday.agreed_prices_stay,
    ),
}
_LEGACY_PARTS: dict[legacy.Part, str] = {
    legacy.ordinary_rows: "legacy",
    legacy.untidy_rows: "legacy",
    legacy.rows_without_a_booking: "legacy",
    legacy.messy_rows: "legacy",
    legacy.writes_go_on: "legacy",
    legacy.rule_covers_old_rows: "hard-rule",
}
_DROP = "DROP TABLE IF EXISTS public.legacy_bookings CASCADE"


class Checks:
    def __init__(self, setting: Setting, random: Stream) -> None:
        self._setting = setting
        self._random = random
        self._table = legacy.table(setting)
        self._stories = 0

    def all(self) -> Iterator[Check]:
        empty = self._setup("")
        runs = self._check("migrations_run_cleanly", None, Sql(setup=empty))
        yield runs.model_copy(update={"ordinary": True})
        trials = vars(TRIALS[self._setting.rule]).items()
        told = [(tell.__name__, goal, tell) for goal, tells in _EVERYDAY.items() for tell in tells]
        for name, goal, tell in (*told, *((f"rule_{name}", "hard-rule", tell) for name, tell in trials)):
            tell(story := self._story())
            yield self._check(name, goal, Sql(setup=empty, steps=tuple(story.steps)))
        yield from self._legacy()
        yield from self._scale()

    def _legacy(self) -> Iterator[Check]:
        stories = {part: self._story() for part in _LEGACY_PARTS}
        setup = self._setup(legacy.insert([row for part, story in stories.items() for row in part(story)]))
        for part, story in stories.items():
            yield self._check(part.__name__, _LEGACY_PARTS[part], Sql(setup=setup, steps=tuple(story.steps)))

    def _scale(self) -> Iterator[Check]:
        past = history(self._setting, self._random.fork("history"))
        small, large = (self._setup(past.sql(size), "VACUUM ANALYZE") for size in (SMALL, LARGE))
        lookup = past.story.read("get_booking", ref=list(past.story.model.bookings)[-1])
        for name, call in (("heavy_query_at_size", past.heavy), ("lookup_at_size", lookup)):
            script = Growth(small=small, large=large, added=LARGE - SMALL, call=call, allowed=ALLOWED_GROWTH)
            yield self._check(name, "scale", script)

    def _story(self) -> Story:
        # A year of its own, so that a date is found in no other story's rows, nor in a time stamp of today.
        self._stories += 1
        return Story(self._setting, self._random.fork(self._stories), 1995 + self._stories)

    def _setup(self, rows: str, *after: str) -> Setup:
        return Setup(before=self._table + rows, after=(_DROP, *after), types=wording().types)

    def _check(self, name: str, goal: str | None, script: Sql | Growth) -> Check:
        setting, words = self._setting, wording()
        about = {"rule_": setting.rule, "messy_": setting.mess, "heavy_": setting.query}
        value = next((value for prefix, value in about.items() if name.startswith(prefix)), "")
        facts = {"rule": RULES[setting.rule], "cure": words.advice.get(value), "allowed": ALLOWED_GROWTH}
        told = {field: fill(text, facts) for field, text in words.checks[name].model_dump().items()}
        return Check.model_validate(
            told
            | {
                "name": f"{name}_{value.replace('-', '_')}" if value else name,
                "goal": goal,
                "driver": "sql" if isinstance(script, Sql) else "sql_growth",
                "script": script.model_dump(mode="json"),
            }
        )
