"""The `practice` command: an open goal's practice scenarios, played by the grader's own driver."""

from collections.abc import Sequence
from statistics import fmean

from sparring.challenge.open_goal import OpenGoal
from sparring.errors import UsageError
from sparring.grading import costs
from sparring.grading.results import Outcome
from sparring.grading.stage import open_stage
from sparring.match.desk import Answer
from sparring.match.referee import Referee, insisting
from sparring.text import inert

_USAGE = """\
usage: practice [N]
Plays the workspace as it is now in the practice scenarios, and shows what it costs. It spends no submission.
With N, from 1 to {count}, it plays that scenario alone and tells what happened in it."""


def practice(referee: Referee, goal: OpenGoal, arguments: Sequence[str]) -> Answer:
    streams = goal.practice.streams()
    numbers = [str(number) for number in range(1, len(streams) + 1)]
    if len(arguments) > 1 or (arguments and arguments[0] not in numbers):
        asked = arguments[0] in ("-h", "--help")
        return Answer(0 if asked else UsageError.exit_status, _USAGE.format(count=len(streams)))
    chosen = [int(number) - 1 for number in arguments or numbers]
    try:
        tree = referee.snapshot().tree
    except UsageError as error:
        return Answer(error.exit_status, inert(str(error)))

    def play() -> tuple[Outcome, ...]:
        with open_stage(referee.instance, tree) as stage:
            return costs.play(goal, [streams[index] for index in chosen], stage)

    outcomes = insisting(play)
    known = referee.baseline.yardsticks
    plain = [known.plain_in_practice[index] for index in chosen] if known else []
    lines = [outcomes[0].transcript.rstrip(), ""] if arguments and outcomes[0].transcript else []
    for index, outcome, other in zip(chosen, outcomes, plain, strict=True):
        lines.append(f"Scenario {index + 1}: {_verdict(outcome, other)}")
    lines += ["", *_by_part(goal, outcomes, plain), figure(outcomes, plain)]
    return Answer(int(any(outcome.broke for outcome in outcomes)), inert("\n".join(lines)))


def figure(outcomes: Sequence[Outcome], plain: Sequence[Outcome]) -> str:
    broken = sum(bool(outcome.broke) for outcome in outcomes)
    but = f" An invariant broke in {broken} of {len(outcomes)} scenarios." if broken else ""
    return f"In practice it earns {costs.mean_share(outcomes, plain):.1%} of the open goal.{but}"


def _verdict(outcome: Outcome, plain: Outcome) -> str:
    if outcome.broke:
        return f"earns nothing. {outcome.broke}"
    against = f"plain {plain.total:,.0f}, bound {plain.least:,.0f}"
    used = (
        ""
        if outcome.processor_seconds is None
        else f", in {outcome.processor_seconds:.1f} s of processor time"
    )
    return f"{outcome.total:,.0f} ({against}), which earns {costs.share(outcome, plain):.1%}{used}"


def _by_part(goal: OpenGoal, outcomes: Sequence[Outcome], plain: Sequence[Outcome]) -> list[str]:
    if not (whole := [pair for pair in zip(outcomes, plain, strict=True) if not pair[0].broke]):
        return []
    columns = [
        [own.cost for own, _ in whole],
        [one.cost for _, one in whole],
        [one.bound for _, one in whole],
    ]
    rows = [
        (part.title, [fmean(cost.get(part.id, 0) for cost in column) for column in columns])
        for part in goal.parts
    ]
    rows.append(("In all", [fmean(sum(cost.values()) for cost in column) for column in columns]))
    heading = f"Mean {goal.unit}"
    width = max(len(heading), *(len(title) for title, _ in rows))
    lines = [heading.ljust(width) + "".join(f"{name:>14}" for name in ("yours", "plain", "bound"))]
    lines += [title.ljust(width) + "".join(f"{cost:>14,.1f}" for cost in means) for title, means in rows]
    return [*lines, ""]
