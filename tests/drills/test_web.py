import json
from html import unescape

import pytest
from playwright.sync_api import expect
from support import web
from support.browser import axe, browser, overflows, screenshots, tab  # noqa: F401
from support.drills import SPECIFICATION, as_written, needs_the_specification, own_pack, right_repair

from sparring.drills.pack import read_pack
from sparring.drills.principles import NOTICE
from sparring.store.db import Store
from sparring.store.drills import Learner
from sparring.web.app import create_app

# ruff: noqa: F811


@pytest.fixture
def store():
    with Store() as opened:
        yield opened


@pytest.fixture
def url(store):
    with web.serving(create_app(store)) as address:
        yield address


def tab_to(page, label):
    for _ in range(60):
        if page.evaluate("document.activeElement.closest('button, a, input')?.textContent") == label:
            return
        page.keyboard.press("Tab")
    pytest.fail(f"Tab does not reach {label!r}")


def press(page, label):
    tab_to(page, label)
    with page.expect_navigation():
        page.keyboard.press("Enter")


def watch(page, repair):
    """The focus must be on the next step with no Tab, and the verdict must wait for the last one."""
    press(page, repair.label)
    for shown in range(1, len(repair.replay)):
        expect(page.get_by_role("button", name="Next step")).to_be_focused()
        assert page.locator(".replay li:visible").count() == shown
        assert repair.why not in page.inner_text("main")
        page.keyboard.press("Enter")
    expect(page.locator("#verdict")).to_be_focused()
    assert repair.why in page.inner_text("#verdict")


def look(page, name):
    assert not axe(page) and not overflows(page)
    screenshots(page, f"drills-{name}")


@needs_the_specification
def test_all_seven_missions_of_the_specification_play_by_keyboard_alone(tab, url):
    pack = read_pack(SPECIFICATION)
    tab.goto(f"{url}/drills")
    tab_to(tab, "Load pack")
    tab.keyboard.press("Shift+Tab")
    # The file dialog is the system's, and a key press can outrun Playwright's interception of it.
    tab.locator("input[type=file]:focus").set_input_files(SPECIFICATION)
    press(tab, "Load pack")
    assert pack.origin in tab.inner_text("main") and pack.limitations in tab.inner_text("main")
    for mission in pack.missions:
        press(tab, "Start a mission" if mission is pack.missions[0] else "Next mission")
        assert tab.inner_text("h1") == mission.title
        press(tab, mission.diagnoses[mission.diagnosis])
        watch(tab, mission.repairs[right_repair(mission)])
        assert mission.principle in tab.inner_text("main")
    press(tab, "See your progress")
    assert tab.get_by_text("Solved", exact=True).count() == 7


def test_a_mission_of_ours_with_slips_plays_by_keyboard_and_is_accessible(tab, url, store):
    tab.goto(f"{url}/drills")
    press(tab, "Goods in")
    mission = Learner(store).play(tab.url.rpartition("/")[2]).mission
    press(tab, mission.diagnoses[mission.diagnosis - 1])
    expect(tab.get_by_text("Not that one. Look at the trace again.")).to_be_focused()
    press(tab, "Show a hint")
    expect(tab.get_by_text(mission.hint)).to_be_focused()
    screenshots(tab, "drills-diagnosis")
    press(tab, mission.diagnoses[mission.diagnosis])
    watch(tab, mission.repairs[right_repair(mission) - 1])
    look(tab, "another-try")
    press(tab, mission.repairs[right_repair(mission)].label)
    screenshots(tab, "drills-replay")
    tab_to(tab, "Show all")
    tab.keyboard.press("Enter")
    expect(tab.get_by_text(mission.principle)).to_be_visible()
    look(tab, "solved")
    press(tab, "See your progress")
    assert tab.inner_text(".principles section").split("\n")[0] == "Retries"
    assert "0 of 2 right first time (0%), 1 hint" in tab.inner_text("#duplicate-retry")
    look(tab, "overview")


def test_answers_stay_on_the_server_until_they_are_earned(store):
    player = web.visitor(create_app(store))
    page = player.post("/drills/attempts", data={"name": "timesheets"})
    address = page.url.path
    mission = Learner(store).play(address.rpartition("/")[2]).mission
    right, wrong = right_repair(mission), (right_repair(mission) + 1) % 4
    secrets = {"hint": mission.hint, "why": mission.diagnosis_why, "principle": mission.principle}
    secrets |= {"repairs": mission.repairs[0].label} | dict(enumerate(one.why for one in mission.repairs))

    def told(page):
        assert page.status_code == 200 and NOTICE in page.text
        return {name for name, text in secrets.items() if text in unescape(page.text)}

    assert told(page) == told(player.get("/drills")) == told(player.get(f"{address}?after=repair")) == set()
    buttons = [line for line in page.text.splitlines() if 'name="diagnosis"' in line]
    assert [line.partition(">")[0] for line in buttons] == [
        f'<button name="diagnosis" value="{index}"' for index in range(4)
    ]
    for early in ({"repair": right}, {"diagnosis": 4}, {"diagnosis": "x"}, {}):
        assert player.post(address, data=early).status_code in (400, 422)
    assert told(player.post(address, data={"diagnosis": (mission.diagnosis + 1) % 4})) == set()
    assert told(player.post(address, data={"diagnosis": mission.diagnosis})) == {"why", "repairs"}
    assert told(player.post(address, data={"repair": wrong})) == {"why", "repairs", wrong}
    assert "hint" in told(player.post(address, data={"hint": True}))
    assert told(player.post(address, data={"repair": right})) - {"repairs"} == {"why", right, "principle"}


def test_on_a_public_server_each_account_has_its_own_attempts_progress_and_pack(store):
    app = create_app(store, public=True)
    blue, red, visitor = web.member(app, "blue"), web.member(app, "red"), web.visitor(app)
    pack = as_written(own_pack())
    pack["origin"] = pack["missions"][0]["title"] = "<script>alert(1)</script>"
    loaded = blue.post("/drills/pack", files={"pack": ("mine.json", json.dumps(pack))})
    attempt = blue.post("/drills/attempts")
    for page in (loaded, attempt):
        assert "&lt;script&gt;alert(1)" in page.text and "<script>alert" not in page.text
    assert blue.post(attempt.url.path, data={"diagnosis": 0}).status_code == 200
    assert "right first time" in blue.get("/drills").text

    assert red.get(attempt.url.path).status_code == 404
    assert red.post(attempt.url.path, data={"hint": True}).status_code == 404
    assert visitor.post("/drills/attempts", follow_redirects=False).status_code == 401
    for other in (red, visitor):
        page = other.get("/drills").text
        assert "Goods in" in page and "alert(1)" not in page and "right first time" not in page

    pack["missions"][1]["diagnosis"] = 7
    refused = blue.post("/drills/pack", files={"pack": ("mine.json", json.dumps(pack))})
    assert refused.status_code == 400 and "mine.json: missions[1].diagnosis" in refused.text
    assert "alert(1)" in refused.text and "alert(1)" not in blue.post("/drills/pack/remove").text
