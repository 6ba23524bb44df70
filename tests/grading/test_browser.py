"""The browser driver's guards, on small pages in the real Chromium."""

from functools import partial

import pytest

from sparring.challenge.scripts.browser import Journey
from sparring.grading.drivers.browser import visit as visits
from sparring.grading.drivers.browser.session import open_browser
from sparring.grading.failure import Failure, Unresponsive

ROWS = [{"id": 1, "name": "Red Kite", "group": "a"}, {"id": 2, "name": "Blue Jay", "group": "b"}]


@pytest.fixture(scope="module")
def play():
    def play(body, *steps, width=1280):
        journey = Journey(
            build={"command": [], "output": "", "fixed": []},
            collection={"path": "/api/birds", "page_size": 5, "rows": ROWS},
            wording=["Loading"],
            steps=[{"do": "load", "width": width}, *steps],
        )
        page = f"<!doctype html><html lang=en><title>Birds</title><body>{body}"
        browser.use(partial(visits.play, journey, {"/index.html": page.encode()}))

    with open_browser() as browser, pytest.MonkeyPatch.context() as patch:
        patch.setattr(visits, "PATIENCE", 0)
        yield play


def see(*texts, **more):
    return {"do": "see", "texts": texts, **more}


def click(text, **more):
    return {"do": "click", "text": text, **more}


def test_only_text_in_sight_is_seen_and_markup_does_not_hide_it(play):
    unseen = "<p hidden>One</p><p style='opacity:0'>Two</p><p style='height:1px;overflow:hidden'>Three</p>"
    rows = "<p><mark>Re</mark>d Kite <i>Pin</i></p><p>Blue Jay <i>Unpin</i></p>"
    steps = see("Red Kite", absent=["One", "Two", "Three"]), see("Pin", absent=["Unpin"], near="Red Kite")
    with pytest.raises(Failure, match='"Pin" was missing beside Blue Jay'):
        play(unseen + rows, *steps, see("Pin", near="Blue Jay"))


def test_a_message_that_quotes_a_text_is_told_from_the_text_itself(play):
    page = "<p>We could not save Red Kite</p><p>Blue Jay</p>"
    with pytest.raises(Failure, match='"Blue Jay" was showing'):
        play(page, see("Red Kite"), see(absent=["Red Kite", "Blue Jay"], alone=True))


def test_a_page_cannot_answer_for_axe_or_the_probes(play):
    tamper = """<script>
        window.axe = { run: async () => ({ violations: [] }) };
        window.violations = () => [];
        Element.prototype.checkVisibility = () => true;
        document.write(document.body.checkVisibility.name ? '' : 'Tampered');
    </script>"""
    with pytest.raises(Failure, match=r"axe-core found .*\(label\)"):
        play(f"<input><p hidden>Secret</p>{tamper}", see("Tampered", absent=["Secret"]), {"do": "audit"})


@pytest.mark.parametrize(("first", "left"), [("oldest", "Blue Jay"), ("newest", "Red Kite")])
def test_replies_arrive_in_the_order_chosen_even_after_a_debounce(play, first, left):
    page = """<p id=out></p><b onclick="ask('a')">One</b> <b onclick="ask('b')">Two</b><script>
        const show = async (reply) => (out.textContent = (await reply.json()).items[0].name);
        const ask = (group) => setTimeout(() => fetch('/api/birds?group=' + group).then(show), 500);
    </script>"""
    asked = {"do": "hold"}, click("One"), click("Two"), see(absent=["Red Kite", "Blue Jay"])
    play(page, *asked, {"do": "release", "first": first}, see(left))


def test_focus_must_be_visible(play):
    page = "<button>Plain</button><button style='outline:none'>Bare</button>"
    with pytest.raises(Failure, match=r'to "Plain"\. Then "Bare" looked the same'):
        play(page, {"do": "reach", "text": "Plain"}, {"do": "reach", "text": "Bare"})


def test_arrows_that_go_forward_must_go_back(play):
    page = """<button aria-haspopup=menu aria-expanded=true
        onkeydown="event.key == 'ArrowDown' && one.focus()">Open</button>
        <div role=menu><p id=one tabindex=-1 onkeydown="event.key == 'ArrowDown' && two.focus()">
        One</p><p id=two tabindex=-1 onkeydown="event.key == '{}' && one.focus()">Two</p></div>"""
    steps = [{"do": "reach", "text": text} for text in ("Open", "Two", "One")]
    play(page.format("ArrowUp"), *steps)
    with pytest.raises(Failure, match="went only forward"):
        play(page.format("Home"), *steps)


MARKED = {"do": "marked", "name": "Kite", "roles": ["button"], "states": ["expanded"]}


@pytest.mark.parametrize(
    ("step", "right", "wrong", "complaint"),
    [
        (see("Kite", once=True), "Kite", "<p>Kite<p>Kite", "2 times"),
        (
            {"do": "filled", "label": "Bird", "value": "Jay"},
            "<label>Bird <input value=Jay>",
            "<label>Bird <input value=Kite>",
            'held "Kite"',
        ),
        ({"do": "calm"}, "<p role=alert>Loading<p>Sorry", "<p role=alert>Sorry", "an alert read"),
        (MARKED, "<button aria-expanded=true>Kite", "<button>Kite", "was not exposed"),
        (MARKED | {"wanted": False}, "<button>Kite", "<button aria-expanded=true>Kite", "wrongly exposed"),
        (
            {"do": "sorted", "text": "Bird", "direction": "none"},
            "<table><th>Bird: sort ascending",
            "<table><th aria-sort=ascending>Bird",
            "had aria-sort",
        ),
    ],
)
def test_an_expectation_tells_right_from_wrong(play, step, right, wrong, complaint):
    play(right, step)
    with pytest.raises(Failure, match=complaint):
        play(wrong, step)


def test_a_journey_follows_the_course_that_the_page_took(play):
    steps = click("Open", unless="Edit"), {"do": "given", "text": "Done", "showing": False}, see("Never")
    play("Edit Done", *steps)
    with pytest.raises(Failure, match='"Never" was missing'):
        play("Edit", *steps)


def test_a_dialog_must_hold_focus(play):
    page = "<button>Behind</button><dialog id=box><button>Save</button></dialog><script>box.{}()</script>"
    play(page.format("showModal"), {"do": "trapped", "text": "Save"})
    with pytest.raises(Failure, match='took focus out of the open dialog, to <button> "Behind"'):
        play(page.format("show"), {"do": "trapped", "text": "Save"})


def test_a_message_is_announced_only_from_a_live_region(play):
    page = """<p id=out {}>Loading</p>
        <b onclick="fetch('/api/birds').then(() => (out.textContent = 'Sorry'))">Go</b>"""
    steps = {"do": "hold"}, click("Go"), {"do": "release"}, {"do": "told"}, {"do": "told", "aloud": True}
    play(page.format("role=alert"), *steps)
    with pytest.raises(Failure, match="in no live region"):
        play(page.format(""), *steps)


def test_overflow_may_scroll_in_its_own_box_but_not_be_hidden(play):
    page = "<div style='overflow-x:{}'><p style='width:800px;text-align:right'>Far</p></div>"
    play(page.format("auto"), {"do": "fits", "texts": ["Far"]}, width=320)
    with pytest.raises(Failure, match='"Far" was cut off'):
        play(page.format("hidden"), {"do": "fits", "texts": ["Far"]}, width=320)


def test_half_a_character_can_be_stored(play):
    with pytest.raises(Failure, match="Odd") as caught:
        play(r"<script>document.write('Odd \ud83d')</script>", see("Even"))
    assert str(caught.value).encode()


def test_a_page_that_hangs_fails_and_the_next_one_is_served(play, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(Unresponsive, match="the page hung"):
        patch.setattr(visits, "STEP_SECONDS", 1)
        play("<script>for (;;);</script>")
    play("<p>Well</p>", see("Well"))
