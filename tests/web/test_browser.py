"""A newcomer's way through a public server in Chromium, with a real match in a real sandbox."""

# ruff: noqa: F811

import httpx2
import pytest
from playwright.sync_api import expect
from support import web
from support.arena import TINY, stock, tiny_template  # noqa: F401
from support.browser import axe, browser, new_tab, overflows, screenshots, tab  # noqa: F401
from support.tiny import FIXED, REPORT

from sparring.arena import Settings
from sparring.store.db import Store
from sparring.web.app import create_app


@pytest.fixture
def store(tiny_template):
    with Store() as opened:
        yield opened


def press(page, button, **fields):
    for name, value in fields.items():
        page.locator(f"input[name={name}]").fill(value)
    with page.expect_navigation():
        page.get_by_role("button", name=button).click()


def check(page, name):
    screenshots(page, name)
    assert axe(page) == []
    assert not overflows(page)


def test_sign_up_register_an_agent_watch_it_play_and_read_its_breakdown(store, browser, tab):
    stock(store)
    app = create_app(store, public=True, settings=Settings(pool=0, patience=600))
    with web.serving(app) as url, new_tab(browser) as stranger:
        token = sign_up_and_register(tab, url)
        headers = {"Authorization": f"Bearer {token}"}
        with httpx2.Client(base_url=f"{url}/api/v1", headers=headers, timeout=600, trust_env=False) as api:
            match_id = api.post("/matches", json={"template": TINY, "agent": "blue-bot"}).json()["id"]
            tab.get_by_role("link", name="Matches").click()
            tab.get_by_role("link", name=match_id).click()
            stranger.goto(tab.url)
            watch(tab, stranger, api, f"/matches/{match_id}")
            score = api.post(f"/matches/{match_id}/finish").json()["score"]

            for page in (tab, stranger):
                expect(page.locator(".final b")).to_have_text(str(int(score + 0.5)))
            read_the_breakdown(tab)
            expect(stranger.get_by_text("The rest is for this agent's owner")).to_be_visible()
            assert "total.js" not in stranger.content()

            tab.get_by_role("link", name="Account: blue").click()
            press(tab, "Revoke laptop")
            assert api.get("/me").status_code == 401
        press(tab, "Sign out")
        tab.goto(f"{url}/matches/{match_id}")
        tab.get_by_role("link", name="Sign in").click()
        press(tab, "Sign in", name="blue", password=web.PASSWORD)
        expect(tab.get_by_role("heading", name="Timeline")).to_be_visible()


def sign_up_and_register(tab, url):
    tab.goto(url)
    tab.get_by_role("link", name="Enter an agent").click()
    press(tab, "Sign up", name="no good", password=web.PASSWORD)
    expect(tab.get_by_role("alert")).to_contain_text("letters, digits and hyphens")
    expect(tab.get_by_label("Account name")).to_have_value("no good")
    check(tab, "sign-up")
    press(tab, "Sign up", name="blue", password=web.PASSWORD)

    press(tab, "Register", agent="house:elite")
    expect(tab.get_by_role("alert")).to_contain_text("An agent's name is")
    press(tab, "Register", agent="blue-bot")
    expect(tab.get_by_role("link", name="blue-bot")).to_be_visible()
    press(tab, "Make a token", label="laptop")
    check(tab, "account")
    return tab.locator("#secret").inner_text()


def watch(tab, stranger, api, match):
    """Neither page is reloaded by the test."""
    steps = tab.get_by_role("log")
    api.post(f"{match}/commands", json={"command": "cat src/total.js # <b>bold</b>"}).raise_for_status()
    expect(steps).to_contain_text("$ cat src/total.js # <b>bold</b>")
    for path, content in (("src/total.js", FIXED), ("report.yaml", REPORT)):
        api.put(f"{match}/files/{path}", json={"content": content}).raise_for_status()
    api.post(f"{match}/submissions").raise_for_status()
    expect(tab.locator("#trajectory")).to_have_text("100")
    for page in (tab, stranger):
        expect(page.locator("#iterations")).to_have_text("1")
    assert "total.js" not in stranger.content()
    tab.get_by_text("The briefing").click()
    expect(tab.get_by_text("Large orders come to 55.")).to_be_visible()
    check(tab, "live")


def read_the_breakdown(tab):
    expect(tab.get_by_role("heading", name="Objective 100")).to_be_visible()
    expect(tab.locator("#diff .add").first).to_contain_text("n <= upTo")
    expect(tab.locator(".finding", has_text="Planted fault")).to_contain_text("The loop is capped at 10.")
    tab.locator("#process .item", has_text="Read each file before changing it.").get_by_role("link").click()
    expect(tab.locator(":target pre")).to_be_visible()
    expect(tab.locator(":target pre")).to_contain_text("Math.min(upTo, 10)")


def test_a_page_opened_early_waits_for_the_match_to_begin(store, tab):
    """This server hosts nothing, so the match is being prepared until it is given up."""
    app = create_app(store)
    with web.serving(app) as url:
        arena = app.state.site.arena
        started = arena.start(None, "early", TINY)
        tab.goto(f"{url}/matches/{started.id}")
        expect(tab.get_by_text("Its challenge is being prepared")).to_be_visible()
        check(tab, "preparing")
        web.visitor(app).post(f"/api/v1/matches/{started.id}/finish").raise_for_status()
        expect(tab.get_by_text("This match was cancelled")).to_be_visible()
