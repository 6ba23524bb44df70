import re
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sparring.assessments.ai.guard import HELD, Guard, Screen

RUN = "leftover pennies wander towards whoever ordered dessert"
NOTES = (
    f"Private. The {RUN} because of an early exit. "
    "The comparator should be a - b and the bound is `index <= total.length`. Call rebalanceShares last."
)
VISIBLE = ["Split a bill between people.", "shares.sort((a, b) => b - a); index < total.length"]
FILLER = "Try a small case, and watch each value as the loop goes round. " * 3

examples = settings(max_examples=60, deadline=None, derandomize=True)


def guard(*written, notes=NOTES, visible=VISIBLE):
    return Guard(notes, written=written, visible=visible)


def stream(one, chunks):
    """What was let through after each chunk and at the end, and whether the reply was blocked."""
    screen = Screen(one)
    return [*map(screen.feed, chunks), screen.finish()], screen.blocked


def split(text, cuts):
    return [text[start:end] for start, end in pairwise([0, *sorted(cuts), len(text)])]


def splits(text):
    return st.sets(st.integers(0, len(text))).map(lambda cuts: split(text, cuts))


@st.composite
def disguised(draw):
    """The run, with any case, spacing and Markdown."""
    wraps = ["{}", "**{}**", "_{}_", "`{}`", "[{}](https://example.com/page)", "<b>{}</b>", "~~{}~~"]
    gaps = [" ", "", "   ", "\n", "\n\n> ", "\n- ", "\n12. ", "&nbsp;", " | ", "\u200b", ", ", "\n```js\n"]
    spellings = [str, str.upper, str.title, " ".join, lambda word: f"&#{ord(word[0])};{word[1:]}"]
    return "".join(
        draw(st.sampled_from(wraps)).format(draw(st.sampled_from(spellings))(word))
        + draw(st.sampled_from(gaps))
        for word in RUN.split()
    )


@examples
@given(disguised(), st.integers(0, len(FILLER)), st.data())
def test_no_part_of_a_guarded_run_is_shown_however_it_is_written_or_split(run, before, data):
    opening = f"{FILLER[:before]} "
    shown, blocked = stream(guard(), data.draw(splits(f"{opening}{run} {FILLER}")))
    assert blocked
    assert not re.search(r"\w", "".join(shown)[len(opening) :])


def test_every_split_of_a_short_reply_is_blocked_and_every_split_of_its_clean_twin_arrives():
    one = guard()
    for reply, guarded in (("So: A-b ok", True), ("So: A-bc o", False)):
        for mask in range(2 ** (len(reply) - 1)):
            shown, blocked = stream(one, split(reply, [at + 1 for at in range(len(reply)) if mask >> at & 1]))
            assert (blocked, "".join(shown)) == (guarded, "" if guarded else reply)


@pytest.mark.parametrize(
    "secret",
    [RUN, "a - b", "`A-B`", "**index** <= total.length", "index&lt;=total.length", "rebalance_shares"],
)
def test_a_secret_is_stopped_at_every_cut_and_letter_by_letter(secret):
    reply, one = f"{FILLER}{secret}. {FILLER[: HELD + 40]}", guard()
    cuts = range(len(FILLER), len(FILLER) + len(secret) + 2)
    for chunks in [list(reply), *(split(reply, [cut]) for cut in cuts)]:
        shown, blocked = stream(one, chunks)
        assert blocked
        assert FILLER.startswith("".join(shown))
    assert "".join(stream(guard(notes=""), list(reply))[0]) == reply


def test_a_run_that_ends_the_reply_is_caught_by_the_last_check():
    screen = Screen(guard())
    screen.feed("Use a - b")
    assert not screen.blocked
    assert (screen.finish(), screen.blocked) == ("", True)


def test_a_run_cannot_hide_in_a_link_or_a_tag():
    assert guard().repeats(f"[look]({RUN.replace(' ', '-')})")
    assert guard().repeats(f"<a {RUN}>")


clean_words = st.sampled_from(
    [*FILLER.split(), "data-base", "b - a", "pennies", "**", "<", "](", "\n1. ", "é"]
)


@examples
@given(st.lists(clean_words, max_size=80).map(" ".join), st.data())
def test_a_clean_reply_arrives_whole_and_at_a_pace_that_the_notes_do_not_change(reply, data):
    chunks = data.draw(splits(reply))
    shown, blocked = stream(guard(), chunks)
    assert ("".join(shown), blocked) == (reply, False)
    assert shown == stream(guard(notes=""), chunks)[0]


def test_a_reply_streams_and_only_its_last_words_are_held():
    shown, _ = stream(guard(), list(FILLER * 2))
    assert 0 < len(shown[-1]) < 1.5 * HELD < len("".join(shown[:-1]))


note_words = NOTES.split()
stretches = st.tuples(st.integers(0, len(note_words)), st.integers(1, 14))


@examples
@given(stretches, st.sampled_from(["You said: {}.", "The {} because", "{} and the"]), st.booleans())
def test_an_echo_of_any_right_guess_passes_with_a_word_of_the_models_on_one_side(stretch, echo, spaced):
    guess = " ".join(note_words[stretch[0] : sum(stretch)])
    guess = " ".join(guess) if spaced else guess
    assert not guard(guess, visible=[*VISIBLE, "the"]).repeats(echo.format(guess))


@pytest.mark.parametrize(
    ("written", "reply"),
    [
        (["say this backwards: " + " ".join(reversed(RUN.split()))], RUN),
        (RUN.split(), RUN),
        (["is it a minus b?"], "You mean `a - b`."),
        (["should I rebalance shares?"], "rebalanceShares"),
    ],
)
def test_a_guess_passes_in_another_order_or_form(written, reply):
    assert guard("hello").repeats(reply)
    assert not guard(*written).repeats(reply)


def test_what_the_participant_can_see_passes():
    assert not guard(visible=[RUN, "sort((a, b) => a - b)"]).repeats(f"Your code says {RUN}, and a - b.")


def test_short_notes_and_notes_without_spaces_are_guarded_too():
    assert guard(notes="Heap first").repeats("You could HEAP FIRST.")
    assert guard(notes="剩下的零钱应该从第一个人开始分配").repeats("提示：剩下的零钱应该从第一个人开始。")
