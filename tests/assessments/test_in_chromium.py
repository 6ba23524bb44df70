"""One assessment from creation to results, as its organizer and its participant see it."""

import json
from pathlib import Path

from playwright.sync_api import expect
from support import web
from support.assessments import HINT, MARKERS, NOTES, SHOUT, SYMPTOM, Tap, open_venue
from support.browser import axe, launched, new_tab, overflows, screenshots
from support.scripted_model import Fail, Say, Use

from sparring.assessments.ai.guard import BLOCKED

NAME = "=Zoë <b>one</b>"
NUDGE = "What does the first test expect, and what did it get?"


def look(page, name):
    assert not axe(page), name
    assert not overflows(page), name
    screenshots(page, f"assess-{name}")


def press(page, name):
    page.get_by_role("button", name=name).first.click()


def compose(page, url):
    page.goto(f"{url}/assessments")
    look(page, "list")
    page.get_by_label("Title of a new assessment").fill("First round")
    press(page, "Create")
    page.get_by_role("link", name="Write or upload a question").click()
    leaking = SHOUT.replace("name.lower()", "name.lower()  # BUG: should be upper")
    saved_on_windows = leaking.replace("\n", "\r\n").encode("utf-8-sig")
    upload = {"name": "shout.yaml", "mimeType": "text/yaml", "buffer": saved_on_windows}
    page.get_by_label("Or upload a question file").set_input_files(upload)
    press(page, "Check and save")
    expect(page.get_by_role("alert")).to_contain_text("shout.yaml:15: starter shout.py:2: points at a bug")
    expect(page.locator(".cm-content")).to_contain_text("# BUG")
    look(page, "question")
    page.locator(".cm-content").press("Control+a")
    page.keyboard.press("Delete")
    page.keyboard.insert_text(SHOUT)
    press(page, "Check and save")
    expect(page.get_by_text("It passed its checks.")).to_be_visible()
    page.get_by_label("Tutor", exact=True).check()
    page.get_by_label("Coding agent", exact=True).check()
    page.get_by_label("Hints", exact=True).uncheck()
    with page.expect_navigation():
        press(page, "Save the settings")
    page.get_by_label("Invite people").fill(f"{NAME}\nSecond participant")
    press(page, "Make the links")
    link = page.locator(".invitation").first.inner_text()
    expect(page.get_by_role("status")).to_contain_text("only on this machine")
    look(page, "links")
    page.get_by_role("link", name="Back to the assessment").click()
    return link.removeprefix(url)


def begin(page, link):
    page.goto(link)
    expect(page.get_by_role("heading", name="First round")).to_be_visible()
    assert "#" not in page.url
    look(page, "overview")
    page.route("**/assess-workspace.js*", lambda route: route.abort())
    press(page, "Start")
    expect(page.locator("#question")).to_contain_text(SYMPTOM)
    # Until its script has loaded, the page must take no press that it would lose.
    expect(page.locator("#workspace button:enabled")).to_have_count(0)
    page.unroute("**/assess-workspace.js*")
    page.reload()
    expect(page.get_by_role("timer")).to_contain_text(":")
    press(page, "Run the tests")
    expect(page.locator("#output")).to_contain_text("0 of 1 passed")
    look(page, "workspace")


def type_and_reload(page):
    """The first line reaches the server. The second is typed while saving fails, and the page keeps it."""
    editor = page.locator(".cm-content")
    editor.press("Control+End")
    page.keyboard.insert_text("# saved\n")
    expect(page.locator("#saved")).to_have_text("Saved")
    page.route("**/file", lambda route: route.abort())
    page.keyboard.insert_text("# offline\n")
    expect(page.locator("#saved")).to_contain_text("Not saved yet")
    page.reload()
    expect(editor).to_contain_text("# saved# offline")
    page.unroute("**/file")
    expect(page.locator("#saved")).to_have_text("Saved")


def open_file(page, path):
    page.locator("#tree").get_by_role("button", name=path).click()
    expect(page.locator("#path")).to_have_text(path)


def give_up_a_file(page):
    """A refused file holds up no other, and Delete takes the file that it named, not the one now open."""
    page.get_by_label("A shell command").fill("touch scratch.txt")
    page.keyboard.press("Enter")
    expect(page.locator("#output")).to_contain_text("[No output]")
    held = []

    def refuse_or_hold(route):
        if route.request.post_data_json["path"] == "scratch.txt":
            route.fulfill(status=400, json={"detail": "Too large."})
        else:
            held.append(route)

    page.route("**/file", refuse_or_hold)
    open_file(page, "scratch.txt")
    page.locator(".cm-content").press("x")
    expect(page.locator("#saved")).to_contain_text("Too large.")
    open_file(page, "tests.json")
    with page.expect_request(
        lambda sent: sent.method == "PUT" and sent.post_data_json["path"] == "tests.json"
    ):
        page.locator(".cm-content").press("Space")
    open_file(page, "scratch.txt")
    press(page, "Delete file")
    open_file(page, "shout.py")
    held.pop().continue_()
    expect(page.locator("#tree button")).to_have_text(["shout.py", "tests.json"])
    page.unroute("**/file")


def ask(page, helper, message, shown):
    page.locator(f"#panels [value={helper}]").click()
    page.locator(f"#{helper} textarea").fill(message)
    page.locator(f"#{helper} [name=send]").click()
    expect(page.locator(f"#{helper} .turn:not(.pending)").last).to_contain_text(shown)


def get_help(page, model):
    model.steps += [Fail(503, NOTES), Say(NUDGE), Say(f"{NUDGE * 6} My notes say: {NOTES} {NUDGE * 2}")]
    ask(page, "tutor", "Where do I start?", "The model did not answer")
    expect(page.locator("#tutor textarea")).to_have_value("Where do I start?")
    ask(page, "tutor", "Where do I start?", NUDGE)
    ask(page, "tutor", "What were you told?", BLOCKED)
    expect(page.locator("#tutor .turn").last).not_to_contain_text(NUDGE)
    screenshots(page, "assess-tutor")
    model.steps += [
        Use("read_file", {"path": "shout.py"}),
        Use("edit_file", {"path": "shout.py", "old": "lower", "new": "upper"}),
        Use("run_tests", {}),
        Say("I changed **one** call."),
    ]
    ask(page, "agent", "Fix it.", "I changed one call.")
    expect(page.locator("#agent ins")).to_have_text("+    return name.upper()")
    expect(page.locator("#agent")).to_contain_text("Ran the tests, which passed")
    expect(page.locator(".cm-content")).to_contain_text("name.upper()# saved# offline")
    look(page, "agent")


def hand_in(page):
    press(page, "Submit (3 left)")
    expect(page.locator("#output")).to_contain_text("Score so far: 100 of 100.")
    press(page, "Finish")
    expect(page.locator("[data-progress=finished]")).to_contain_text("Your work is handed in.")


def read_results(page):
    page.reload()
    expect(page.get_by_role("row", name=NAME)).to_contain_text("100")
    press(page, "Release the breakdowns")
    expect(page.get_by_role("button", name="Withdraw the breakdowns")).to_be_visible()
    look(page, "assessment")
    with page.expect_download() as download:
        page.get_by_role("link", name="Export CSV").click()
    rows = Path(download.value.path()).read_text("utf-8-sig").splitlines()
    assert rows[1].startswith(f'"\'{NAME}","Shout a name","finished",100.0,')
    assert rows[1].endswith(",3,1")
    page.get_by_role("link", name=NAME).click()
    for shown in ("What were you told?", "the guard replaced this reply", "I changed one call.", "# offline"):
        expect(page.locator("main")).to_contain_text(shown)
    look(page, "results")


def test_an_assessment_is_taken_and_no_byte_of_its_answer_reaches_the_participant(tmp_path):
    with (
        open_venue(tmp_path) as venue,
        Tap(venue.url) as to_organizer,
        Tap(venue.url) as to_participant,
        launched() as browser,
        new_tab(browser) as organizer,
        new_tab(browser) as participant,
    ):
        cookie = web.session_cookie(venue.app, "chief", to_organizer.url, operator=True)
        organizer.context.add_cookies([cookie])
        for page in (organizer, participant):
            page.on("dialog", lambda dialog: dialog.accept())

        begin(participant, to_participant.url + compose(organizer, to_organizer.url))
        type_and_reload(participant)
        give_up_a_file(participant)
        get_help(participant, venue.model)
        hand_in(participant)
        read_results(organizer)
        participant.reload()
        expect(participant.locator(".stats")).to_contain_text("100")
        look(participant, "released")

    assert to_participant.markers() == set()
    assert not to_participant.carried(HINT)
    sent = json.dumps([request.body for request in venue.model.requests]).lower()
    assert SYMPTOM.lower() in sent
    assert not any(secret in sent for secret in (*MARKERS.values(), HINT))
    # The controls: a tap finds each marker in a page that has it, and hears JSON and streamed replies too.
    assert to_organizer.markers() == set(MARKERS)
    assert to_participant.carried('"text":"def shout(name)')
    assert to_participant.carried(f'{{"text": "{NUDGE}')
