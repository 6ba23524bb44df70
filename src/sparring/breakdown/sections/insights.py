"""Level 4: how others passed, what recurs, and what to fix first."""

from sparring.breakdown.insights.patterns import FEWEST_CHALLENGES
from sparring.breakdown.insights.records import Insights, Lesson, Recommendation
from sparring.breakdown.page import Link, Page, Piece, signed, whole
from sparring.scoring.wording import count, some_of

_RECOMMENDATIONS_SHOWN = 5
_PATTERNS_SHOWN = 6


def insights(page: Page, shown: Insights) -> None:
    _lessons(page, shown, name_matches=False)
    _patterns(page, shown)
    _recommendations(page, shown)


def agent_insights(page: Page, shown: Insights) -> None:
    page.line(
        (shown.agent, "bold"),
        " (a scripted house bot)" if shown.scripted else "",
        f" · mean score {whole(shown.score)} over {count(len(shown.matches), 'challenge')}",
    )
    advice_for_agent(page, shown)


def advice_for_agent(page: Page, shown: Insights) -> None:
    _patterns(page, shown)
    _recommendations(page, shown)
    _lessons(page, shown, name_matches=True)


def _lessons(page: Page, shown: Insights, *, name_matches: bool) -> None:
    if shown.lessons:
        page.section("Ways to pass the failed checks")
    for index, lesson in enumerate(shown.lessons):
        if index:
            page.gap()
        match = Link(lesson.match, f"/matches/{lesson.match}")
        where: list[Piece] = [(" in match ", "dim"), match] if name_matches else []
        page.line(
            (lesson.title, "bold"), (f" ({count(len(lesson.checks), 'check')}", "dim"), *where, (")", "dim")
        )
        _ways(page, lesson)


def _patterns(page: Page, shown: Insights) -> None:
    played = len(shown.matches)
    page.section("Patterns" if played == 1 else f"Patterns in the last {played} challenges")
    if played < FEWEST_CHALLENGES:
        page.line(
            f"A pattern takes at least {FEWEST_CHALLENGES} challenges, and this agent has {played} so far."
        )
        return
    groups = {"static": shown.static, "adversarial": shown.adversarial}
    if won := [
        f"{whole(g.won)}% of the {name} ({count(g.challenges, 'challenge')})"
        for name, g in groups.items()
        if g
    ]:
        page.line(f"Of the checks that a starter fails, it won {' and '.join(won)}.")
    if not shown.patterns:
        page.line("Nothing recurs more often than occasional slips would explain.")
    recommended = {one.weakness for one in shown.recommendations[:_RECOMMENDATIONS_SHOWN]}
    for pattern in page.first(shown.patterns, _PATTERNS_SHOWN):
        page.marked(None, (f"{pattern.title}. ", "bold"), pattern.text, (f" (p={pattern.p_value:g})", "dim"))
        if pattern.weakness not in recommended:
            page.item(("→", "cyan"), pattern.prescription, indent=2)


def _recommendations(page: Page, shown: Insights) -> None:
    page.section("What to work on")
    if not shown.recommendations:
        page.line("No habit that is looked for cost any points. A goal that fell short is under Objective.")
        return
    rated = shown.recommendations[0].rating_gain is not None
    basis = "rating" if rated else "score, since it has no rating"
    scope = "this challenge" if len(shown.matches) == 1 else f"these {len(shown.matches)} challenges"
    page.line((f"From rescoring {scope} without each weakness. Ranked by {basis}.", "dim"))
    for rank, one in enumerate(page.first(shown.recommendations, _RECOMMENDATIONS_SHOWN), 1):
        page.item(f"{rank}.", (one.title, "bold"), f"  {_gain(one)}", (_seen(one, shown), "dim"), width=2)
        page.item(("→", "cyan"), one.prescription, indent=3)


def _ways(page: Page, lesson: Lesson) -> None:
    if lesson.source == "starter":
        page.line(
            "The starter passes these. Find the edit that changed what they test, and undo it.", indent=2
        )
        return
    recognised = lesson.passers > lesson.unrecognised
    if recognised:
        lead = f"What {some_of(lesson.passers, lesson.passers, 'passing agent')} used:"
    else:
        lead = "No other agent was found to have passed."
        if lesson.passers:
            lead = f"{count(lesson.passers, 'other agent')} passed, in no way that is recognised."
        lead += " The template's known ways:" if lesson.ways else ""
    page.line(lead, indent=2)
    for way in lesson.ways:
        used = f" ({way.agents} of {lesson.passers})" if recognised else ""
        page.item(("→", "cyan"), way.description, (used, "dim"), indent=2)
    if recognised and lesson.unrecognised:
        page.marked(
            None, "Some other way", (f" ({lesson.unrecognised} of {lesson.passers})", "dim"), indent=2
        )


def _gain(one: Recommendation) -> str:
    if one.weakness == "build" and not one.score_gain:
        return "nothing counts until it does"
    score = f"+{one.score_gain:.1f} points"
    return score if one.rating_gain is None else f"{signed(round(one.rating_gain))} Elo, {score}"


def _seen(one: Recommendation, shown: Insights) -> str:
    if len(shown.matches) == 1:
        return ""
    return f" (seen in {len(one.matches)} of {one.chances}{', a pattern' if one.pattern else ''})"
