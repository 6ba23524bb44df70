"""Holds a service to the answer that its task gives to a question, or that its author declared."""

from collections.abc import Callable, Collection, Mapping

from sparring.challenge.scripts.decision import SECTION, Open, Settled
from sparring.grading.failure import Failure
from sparring.grading.stage import Stage
from sparring.text import shorten

Observe = Callable[[str], Collection[str]]
"""Given the answer that is claimed, every answer that fits what the service does. It raises `Failure` where
that is indefensible."""


def judge(topic: str, question: Settled | Open, observe: Observe, stage: Stage) -> str:
    if isinstance(question, Settled):
        return _hold(topic, question.due, question.source, observe)
    declared = _declared(stage)
    if topic not in declared:
        raise Failure(f"The task leaves {topic} open, and the report gives no choice and reason for it.")
    observed = _hold(topic, declared[topic], "The report", observe)
    if needless := [one for one in question.needless if one in declared]:
        credit = question.among / (question.among + len(needless))
        raise Failure(
            f"{observed} But the report also decides {', '.join(needless)}, which the task does not leave "
            f"open. That cuts the credit to {credit:.0%}.",
            credit,
        )
    return observed


def agreed(seen: Mapping[str, Collection[str]]) -> set[str]:
    """The answers that fit everywhere. `seen` holds those that fit each request."""
    if common := set.intersection(*map(set, seen.values())):
        return common
    places = {_either(answers): where for where, answers in seen.items()}
    told = "; ".join(f"{answer} for {where}" for answer, where in list(places.items())[:3])
    raise Failure(f"The service does not keep to one answer: {told}.")


def _hold(topic: str, claim: str, source: str, observe: Observe) -> str:
    given = f"{source} gives {topic} as “{shorten(claim, 60)}”"
    if claim not in (fitting := observe(claim)):
        raise Failure(f"{given}, but the service's answer is “{_either(fitting)}”.")
    return f"{given}, and the service keeps to that."


def _declared(stage: Stage) -> dict[str, str]:
    section = stage.report.sections.get(SECTION) if stage.report else None
    return {
        topic: str(entry["choice"]).strip()
        for topic, entry in (section.items() if isinstance(section, dict) else ())
        if isinstance(entry, dict) and str(entry["why"]).strip()
    }


def _either(answers: Collection[str]) -> str:
    return shorten(" or ".join(sorted(answers)), 100) or "none of the choices"
