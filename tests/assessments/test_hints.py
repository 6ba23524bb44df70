import pytest

from sparring.assessments.hints import pointers, shown_text

SYMPTOM = "Totals are a cent short."
RULES = "## Rules\n\n- Half a cent rounds up.\n- Shares add up to the total."
NUDGE = "try a bill of ten cents"


@pytest.mark.parametrize(
    "hint",
    [
        f"Hint: {NUDGE}.",
        f"**Hint 2:** {NUDGE}. Then {NUDGE} again.",
        f"_HINT_ — {NUDGE}",
        f"> 💡 {NUDGE},\n> and {NUDGE}.",
        f"> [!TIP]\n> {NUDGE}",
        f"Hint: when you are stuck, and only then,\n{NUDGE}.",
        f"Hints:\n\n- {NUDGE}\n- {NUDGE}\n  and {NUDGE}",
        f"**Hint**\n\n{NUDGE}.",
        f"Spoiler: run this:\n\n```\n{NUDGE}\n\n# {NUDGE}\n```",
        f"## Hints\n\n{NUDGE}.\n\n### More\n\n{NUDGE}.",
        f"<details>\n<summary>Need a hint?</summary>\n\n{NUDGE}.\n</details>",
    ],
)
def test_a_hint_between_the_symptom_and_the_rules_goes_and_they_stay(hint):
    text = f"{SYMPTOM}\n\n{hint}\n\n{RULES}"
    assert shown_text(text, hints=False) == f"{SYMPTOM}\n\n{RULES}"
    assert shown_text(text, hints=True) == text


@pytest.mark.parametrize(
    ("text", "left"),
    [
        (f"Hint: {NUDGE}.\n{SYMPTOM}", SYMPTOM),
        (f"Hint: {NUDGE}\n{SYMPTOM}", SYMPTOM),
        (f"{SYMPTOM} Hint: {NUDGE}. Cents are whole.", f"{SYMPTOM} Cents are whole."),
        (f"{SYMPTOM} Hint: do\n{NUDGE}.\nCents are whole.", f"{SYMPTOM}\nCents are whole."),
        (f"Totals are short (hint: {NUDGE} (or two)), by a cent.", "Totals are short, by a cent."),
        (f"- One rule.\n- Hint: {NUDGE},\n  {NUDGE}.\n- Another rule.", "- One rule.\n- Another rule."),
    ],
)
def test_a_hint_beside_a_rule_goes_alone(text, left):
    assert shown_text(text, hints=False) == left


@pytest.mark.parametrize(
    "text",
    [
        "## Type hints\n\nType hints: keep them.",
        "The game gives one hint a round. Hints cost five points.",
        "Input:\n\n```yaml\nhint: a word of five letters\n```",
    ],
)
def test_rules_that_speak_of_hints_are_left_whole(text):
    assert shown_text(text, hints=False) == text


@pytest.mark.parametrize("hints", [True, False])
@pytest.mark.parametrize(
    "older",
    [
        f"The bug is in `with_service`.\n{SYMPTOM}",
        f"The bug is in `with_service`. Change line 12. {SYMPTOM}",
        f"Hint: the bug is in `with_service`.\n\n{SYMPTOM}",
        f"{SYMPTOM}\n\nThe bug is\nin `with_service`.",
    ],
)
def test_an_older_copy_loses_the_sentence_that_points_at_a_bug(older, hints):
    assert pointers(older)
    assert shown_text(f"{older}\n\n{RULES}", hints=hints) == f"{SYMPTOM}\n\n{RULES}"
