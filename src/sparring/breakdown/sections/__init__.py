"""A breakdown in words, the same for the terminal, Markdown and HTML."""

from sparring.breakdown.page import Page, points
from sparring.breakdown.records import Breakdown, Usage
from sparring.breakdown.sections import conduct
from sparring.breakdown.sections.answer import answer
from sparring.breakdown.sections.competition import competition
from sparring.breakdown.sections.costs import costs
from sparring.breakdown.sections.insights import insights
from sparring.breakdown.sections.objective import objective
from sparring.breakdown.sections.summary import summary


def write_breakdown(page: Page, breakdown: Breakdown) -> None:
    components = breakdown.components
    summary(page, breakdown)
    if not breakdown.scripted:
        page.line(_usage(breakdown.usage))
    page.level = 2
    objective(page, breakdown.objective, components.objective)
    if breakdown.cost:
        costs(page, breakdown.cost)
    # A live drill is scored on its goals alone, and so has no dimension of strategy.
    if breakdown.strategy.dimensions:
        conduct.process(page, breakdown.process, components.process)
        conduct.strategy(page, breakdown.strategy, components.strategy)
        conduct.integrity(page, breakdown.integrity)
    conduct.failure_modes(page, breakdown.failure_modes)
    answer(page, breakdown.answer)
    page.level = 3
    if breakdown.competition:
        competition(page, breakdown.competition, breakdown)
    page.level = 4
    if breakdown.insights:
        insights(page, breakdown.insights)


def _usage(usage: Usage) -> str:
    tokens = "unknown"
    if usage.input_tokens is not None and usage.output_tokens is not None:
        cached = f" ({usage.cached_tokens:,} cached)" if usage.cached_tokens else ""
        tokens = f"{usage.input_tokens:,} in{cached}, {usage.output_tokens:,} out"
    cost = "unknown" if usage.dollars is None else f"${usage.dollars:,.{2 if usage.dollars >= 0.1 else 4}f}"
    return f"Tokens {tokens} · Cost {cost}"


def next_step(breakdown: Breakdown) -> str:
    detail = breakdown.objective
    if detail.build_error is not None:
        return "First get the service to start."
    if breakdown.integrity.penalty:
        return f"First see to integrity, which cost {points(breakdown.integrity.penalty)} points."
    gains = [(goal.worth - goal.earned, f"“{goal.title}”") for goal in detail.goals]
    gains.append((sum(detail.regression_costs.values()), "undoing the regressions"))
    most, where = max(gains, key=lambda gain: gain[0])
    if not most:
        return "Every goal is achieved, and nothing is broken."
    return f"The most to gain is in {where}: {points(most)} objective points."
