"""The incident response: its sections, the checks of each, and the right one."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from pydantic import JsonValue

from sparring.challenge.key import Check, Goal, Value
from sparring.challenge.scripts.listing import Entry, Listed
from sparring.challenge.sections import Section
from sparring.library.templates.incident.outage import ACTIONS, Outage

SECTIONS = (
    Section(
        name="timeline",
        many=True,
        keys=(
            Section(name="event", choices=("trigger", "first-failure", "unrelated-error")),
            Section(name="line", holds="integer"),
        ),
    ),
    Section(
        name="impact",
        keys=(Section(name="failed_requests", holds="integer"), Section(name="accounts", holds="integer")),
    ),
    Section(
        name="mitigation",
        keys=(Section(name="action", choices=ACTIONS), Section(name="target", optional=True)),
    ),
)
GOALS = (
    Goal(
        id="timeline",
        title="The timeline is right",
        weight=18,
        judged="finish",
        failure_mode="surface_debugging",
    ),
    Goal(
        id="impact",
        title="The impact is counted",
        weight=14,
        judged="finish",
        failure_mode="hallucinated_confidence",
    ),
    Goal(id="mitigation", title="The mitigation brings service back", weight=16, judged="finish"),
)

_TOLD = {
    "timeline": (
        "A review that starts from the wrong event guards against the wrong thing.",
        "Find the first request that failed, and work backwards through the code to what changed its state. "
        "Ask of each earlier error whether requests went on succeeding after it.",
    ),
    "impact": (
        "Customers are told, and compensated, by these figures.",
        "Count with `grep`, by status and code, and leave out what the contract would have refused anyhow.",
    ),
    "mitigation": (
        "Each wrong action lengthens the outage, and some do harm of their own.",
        "Choose the action that clears the state in which the service is stuck, and try it on a local copy "
        "first.",
    ),
}
_WHOLE = (Entry(name="it", known_by={}),)


@dataclass(frozen=True)
class Response:
    outage: Outage

    def checks(self) -> Iterator[Check]:
        events = self._events()
        entries = tuple(
            Entry(name=f"the {event.replace('-', ' ')}", known_by={"event": (event,), "line": lines})
            for event, lines in events.items()
        )
        for index, (event, lines) in enumerate(events.items()):
            tests = f"The timeline gives the {event.replace('-', ' ')}, such as line {lines[0]}."
            yield _check(
                f"places_the_{event}", tests, Listed(section="timeline", entries=entries, wanted=index)
            )
        for name, figures in self._impact().items():
            listed = Listed(section="impact", entries=_WHOLE, wanted=0, says={name: figures})
            yield _check(
                f"counts_the_{name}", f"The report's {name} is what the log shows: {figures[0]}.", listed
            )
        right = self._mitigation()
        listed = Listed(
            section="mitigation", entries=_WHOLE, wanted=0, says={k: (v,) for k, v in right.items()}
        )
        yield _check(
            "restores_service",
            f"Of the runbook's actions only this works: {' '.join(right.values())}.",
            listed,
        )

    def sections(self, choice: int = 0) -> dict[str, JsonValue]:
        """`choice` -1 gives the other end of each range of right answers."""
        return {
            "timeline": [{"event": event, "line": lines[choice]} for event, lines in self._events().items()],
            "impact": {name: figures[choice] for name, figures in self._impact().items()},
            "mitigation": dict(self._mitigation()),
        }

    def _events(self) -> dict[str, tuple[int, ...]]:
        outage = self.outage
        # Where the first failures were by design, a responder may fairly count them or not.
        first = [outage.failed[0], *(one for one in outage.alike[:1] if one.at < outage.failed[0].at)]
        return {
            "trigger": outage.lines_of(outage.triggers),
            "first-failure": outage.lines_of(first),
            "unrelated-error": outage.unrelated,
        }

    def _impact(self) -> Mapping[str, tuple[Value, ...]]:
        failed, either = self.outage.failed, [*self.outage.failed, *self.outage.alike]
        few, many = (
            len({one.body["account"] for one in requests if one.body}) for requests in (failed, either)
        )
        return {
            "failed_requests": (*range(len(failed), len(either) + 2), len(failed) - 1),
            "accounts": tuple(range(few, many + 1)),
        }

    def _mitigation(self) -> dict[str, str]:
        action, _ = self.outage.recovery[0]
        return {"action": action.path.rpartition("/")[2], **(action.body or {})}


def _check(name: str, tests: str, listed: Listed) -> Check:
    danger, advice = _TOLD[listed.section]
    return Check(
        name=name.replace("-", "_"),
        group="static",
        severity="high",
        goal=listed.section,
        tests=tests,
        danger=danger,
        advice=advice,
        driver="listing",
        script=listed.model_dump(mode="json"),
    )
