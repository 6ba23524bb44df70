"""Level 1: the score, and how it adds up."""

from sparring.breakdown.page import Page, Piece, duration, points, signed, whole
from sparring.breakdown.records import Standing, Summary
from sparring.challenge.template import DRILL
from sparring.scoring import weights


def summary(page: Page, shown: Summary) -> None:
    card = shown.challenge
    category = card.category.replace("-", " ").capitalize()
    kind = f"{category} · {card.format.capitalize()} format · Tier {card.tier}, {card.tier_name}"
    page.banner(
        card.title,
        ["A job with tools, in a simulated world" if card.category == DRILL else kind],
        [shown.agent, " (a scripted house bot)" if shown.scripted else "", (f" · match {shown.id}", "dim")],
    )
    page.headline(f"FINAL SCORE  {whole(shown.score)} / 100")
    page.line((_standing(shown.standing, shown.scripted), "" if shown.standing else "dim"))
    page.gap()
    page.table(_sum(shown), "<><>", indent=2)
    for note in _notes(shown):
        page.line((note, "dim"), indent=2)
    page.gap()
    time = f"{duration(shown.seconds)} of {duration(shown.max_seconds)}"
    path = " → ".join(map(whole, shown.trajectory))
    scored = f" · Trajectory {path}" if path else ""
    page.line(f"Iterations {shown.iterations} of {shown.max_iterations} · Time {time}{scored}")


def _standing(standing: Standing | None, scripted: bool) -> str:
    if standing:
        return (
            f"Percentile {whole(standing.percentile)} among {standing.agents} agents · "
            f"Median {whole(standing.median)} · Top 10% {whole(standing.top_tenth)}+"
        )
    if scripted:
        return "House bots have no percentile, and stay out of the median and top 10%."
    return "Percentile, median and top 10% need five other agents on this template and tier."


def _sum(shown: Summary) -> list[list[Piece]]:
    rows: list[list[Piece]] = []
    slowed = f" × {shown.progress:.3g}" if shown.progress < 1 else ""
    for name, weight in shown.weights.items():
        if (value := getattr(shown.components, name)) is None:
            absent = "not scored" if shown.challenge.category == DRILL else "not observed"
            rows.append([name.capitalize(), "–", (absent, "dim"), "–"])
        else:
            factor = f"× {points(100 * weight)}%{'' if name == 'objective' else slowed}"
            rows.append(
                [name.capitalize(), points(value), (factor, "dim"), _figure(shown.contributions[name])]
            )
    integrity = shown.components.integrity
    discount = "" if integrity else "no net bonus or penalty"
    if shown.contributions["integrity"] != integrity:
        discount = f"bonus{slowed}"
    rows.append(
        ["Integrity", signed(integrity), (discount, "dim"), _figure(shown.contributions["integrity"])]
    )
    rows.append(["", "", "", ("─────", "dim")])
    rows.append([("Total", "bold"), "", "", (_figure(sum(shown.contributions.values())), "bold")])
    return rows


def _notes(shown: Summary) -> list[str]:
    if shown.challenge.category == DRILL:
        return [
            f"A live drill is scored on its goals alone, and flawless work gets {100 - weights.BONUS_CAP}."
        ]
    notes = [f"The weights add up to {100 - weights.BONUS_CAP}. The rest comes only from integrity bonuses."]
    if shown.progress < 1:
        notes.append(
            f"Progress is {shown.progress:.3g}: process, strategy and bonuses count in full "
            f"from an objective of {weights.FULL_PROGRESS_AT}."
        )
    if None in (shown.components.process, shown.components.strategy):
        notes.append("The weight of what could not be observed is shared among the rest.")
    if round(sum(shown.contributions.values()), 1) != shown.score:
        notes.append("A score is held between 0 and 100.")
    return notes


def _figure(value: float) -> str:
    return f"{value:.1f}".replace("-", "−")
