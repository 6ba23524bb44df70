"""Every page, on a store that has something for each to show: over HTTP, and then in Chromium."""

# ruff: noqa: F811

import re
from dataclasses import dataclass
from html import unescape
from urllib.parse import quote

import pytest
from fastapi.routing import iter_route_contexts
from playwright.sync_api import expect
from support import showcase, web
from support.browser import axe, browser, new_tab, overflows, screenshots  # noqa: F401
from support.cohorts import cohort, entry, insert, store_work
from support.work import careful_trace, shell, work

from sparring.library import catalog
from sparring.ranking.history import rating_history
from sparring.ranking.ratings import fit
from sparring.store.db import Store
from sparring.web.app import create_app
from sparring.web.pages import breakdown, routes

# Who reads it, and where. Signing up, the account and a hosted match are in test_browser.py.
PAGES = {
    "home": (None, "/"),
    "matches": (None, "/matches?template=made-up"),
    "breakdown": ("chief", "/matches/{scored}"),
    "breakdown-public": (None, "/matches/{scored}"),
    "breakdown-frontier": ("chief", "/matches/{frontier}"),
    "void": ("chief", "/matches/{void}"),
    "leaderboard": ("chief", "/leaderboard"),
    "agent": ("chief", "/agents/learner"),
    "compare": ("chief", "/compare?baseline=learner&candidate=learner-v2"),
    "templates": (None, "/templates"),
    "template": (None, "/templates/haunted-service"),
    "health": ("chief", "/template-health"),
    "sign-in": (None, "/sign-in"),
    "not-found": (None, "/matches/nothing"),
}


@dataclass
class Shown:
    app: object
    url: str
    ids: dict

    def open(self, tab, account, path):
        tab.context.clear_cookies()
        if account:
            tab.context.add_cookies([web.session_cookie(self.app, account, self.url)])
        tab.goto(self.url + path.format(**self.ids))


@pytest.fixture(scope="module")
def shown(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SPARRING_HOME", str(tmp_path_factory.mktemp("home")))
        patch.setenv("SPARRING_TEMPLATES", "")
        patch.delenv("SPARRING_DATABASE_URL", raising=False)
        with Store() as store:
            ids, app = showcase.fill(store), create_app(store, public=True)
            web.account(app, "chief", operator=True)
            with web.serving(app) as url:
                yield Shown(app, url, ids)


@pytest.fixture(scope="module")
def tab(browser):
    with new_tab(browser) as page:
        yield page


@pytest.fixture
def chief(shown):
    return web.member(shown.app, "chief")


@pytest.fixture
def store():
    with Store() as opened:
        yield opened


def text(response):
    return " ".join(unescape(re.sub("<[^>]*>", " ", response.text)).split())


def links(response):
    return {unescape(link) for link in re.findall('href="([^"]*)"', response.text)}


def test_the_list_of_pages_is_complete():
    routed = {
        route.path_regex for route in iter_route_contexts(routes.router.routes) if "GET" in route.methods
    }
    paths = [path.partition("?")[0] for _, path in PAGES.values()] + ["/sign-up", "/account"]
    assert [pattern for pattern in routed if not any(map(pattern.match, paths))] == []


@pytest.mark.parametrize("name", ["scored", "frontier", "void", "cancelled", "live"])
def test_every_link_of_a_match_leads_somewhere(shown, chief, name):
    page = chief.get(f"/matches/{shown.ids[name]}")
    ids = re.findall(' id="([^"]*)"', page.text)
    assert len(set(ids)) == len(ids)
    assert {link[1:] for link in links(page) if link.startswith("#")} <= set(ids)
    for link in links(page):
        if link.startswith(("/agents/", "/templates/", "/matches?")) or (
            name == "frontier" and "export" in link
        ):
            assert chief.get(link).status_code == 200, link


def test_every_template_and_drill_has_a_page(chief):
    assert {f"/templates/{name}" for name in catalog.templates()} <= links(chief.get("/templates"))
    for name in ("schema", next(iter(catalog.drills()))):
        assert catalog.find(name).summary in text(chief.get(f"/templates/{name}"))
    missing = chief.get("/templates/hauntd-service")
    assert missing.status_code == 404
    assert "haunted-service" in text(missing)


def test_tier_four_has_its_table_of_costs(shown, chief):
    assert (
        "Mean cents Yours Plain Reference Best stored Bound "
        "Fees 20.0 60.0 20.0 10.0 10.0 Late 40.0 60.0 50.0 30.0 10.0 "
        "In all 60.0 120 70.0 40.0 20.0 Earns 60.0% 0.0% 50.0% 80.0% 100.0%"
    ) in text(chief.get(f"/matches/{shown.ids['frontier']}"))


def test_a_kept_page_is_not_served_to_a_lesser_reader(shown, chief):
    stranger = web.member(shown.app, "green")
    private = {
        f"/matches/{shown.ids['scored']}": "Failed checks",
        f"/matches/{shown.ids['void']}": "The disk was full.",
        "/compare?baseline=learner&candidate=learner-v2": "Surface debugging",
        "/agents/learner": "Looking behind a fix",
        "/leaderboard": "Time Cost",
    }
    for path, words in private.items():
        assert [words in text(reader.get(path)) for reader in (chief, stranger, chief)] == [True, False, True]


def test_the_leaderboard_gives_each_interval_and_filters_by_category(chief):
    best = chief.get("/api/v1/leaderboard", params={"category": "adversarial"}).json()["items"][0]
    figures = (round(figure) for figure in (best["rating"], *best["interval"]))
    page = text(chief.get("/leaderboard?category=adversarial"))
    assert "1 {} {} {} to {} 12".format(best["agent"], *figures) in page
    assert "learner" not in page
    assert chief.get("/leaderboard?category=nothing").status_code == 404


def test_the_leaderboard_has_no_tab_for_drills(store):
    kinds = ("debugging", "drill", "review")
    insert(store, [entry("me", number, 50, category=kind) for number, kind in enumerate(kinds)])
    page = web.visitor(create_app(store)).get("/leaderboard").text
    assert re.findall(r"\?category=(\w+)", page) == ["debugging", "review"]


def test_the_leaders_at_home_are_established_ones(chief):
    assert text(chief.get("/")).partition("Leaders # Agent Rating ")[2].startswith("1 team-ash")


def test_the_list_of_matches_comes_in_pages_that_miss_nothing(shown, chief):
    path, seen = "/matches?status=scored", []
    while path:
        page = chief.get(path)
        seen += re.findall('href="/matches/([^"]+)"', page.text)
        path = next(map(unescape, re.findall('rel="next" href="([^"]+)"', page.text)), None)
    assert seen == [match.id for match in shown.app.state.site.store.matches(status="scored")]
    assert len(seen) > 100


def test_an_empty_page_says_what_to_do(store):
    client = web.visitor(create_app(store))
    for path, words in {
        "/": "spar run haunted-service --agent house:standard",
        "/matches": "No matches yet",
        "/matches?agent=nobody": "No match fits",
        "/leaderboard": "A rating takes two real agents",
        "/compare": "spar suite --agent AGENT --name before",
        "/compare?baseline=a&candidate=b": "A comparison takes two agents",
        "/templates/fortress": "spar run fortress",
        "/template-health": "No matches to go by yet",
    }.items():
        assert words in text(client.get(path)), path


def test_a_page_changes_as_soon_as_a_match_ends(store):
    client = web.visitor(create_app(store))
    mine = f"/matches/{store_work(store, 'me', work(['race'])).id}"
    assert "need five other agents" in text(client.get(mine))
    assert "No ratings yet" in text(client.get("/leaderboard"))
    for number in range(5):
        store_work(store, f"rival-{number}", work())
    assert "Percentile 100 among 5 agents" in text(client.get(mine))
    assert "rival-4" in text(client.get("/leaderboard"))


def test_a_huge_match_is_cut_but_keeps_what_is_cited(store):
    idle = [shell(f"echo {number}") for number in range(breakdown.MOST_STEPS)]
    files = {"src/minified.js": "x" * 200 * breakdown.MOST_DIFF_LINES}
    match = store_work(
        store, "me", work(["race"], files=files, events=(*idle, *careful_trace(["race"]), *idle))
    )
    page = text(web.visitor(create_app(store)).get(f"/matches/{match.id}"))
    assert "Left out for their size: 1 file." in page
    assert "findForUpdate" in page
    assert "$ grep -rn refund src" in page
    assert page.count("$ echo") == 2 * breakdown.MOST_STEPS


def test_a_rating_history_is_what_the_leaderboard_showed_at_the_time():
    entries = cohort({"a": 60, "b": 50, "c": 40}, 20)
    history = rating_history(entries, "a")
    assert [point.rating.matches for point in history] == list(range(2, 21, 2))
    assert history[-1].rating == fit(entries)["a"]
    assert history[4].rating == fit(entries[:28])["a"]
    assert rating_history(entries, "nobody") == []


@pytest.mark.parametrize(
    ("back", "arrives"), [("/matches?x=1", "/matches?x=1"), ("//elsewhere.test", "/account")]
)
def test_signing_in_leads_back_only_within_the_site(shown, back, arrives):
    form = {"name": "chief", "password": web.PASSWORD}
    reply = web.visitor(shown.app).post(f"/sign-in?next={quote(back)}", data=form, follow_redirects=False)
    assert reply.headers["location"] == arrives


def test_changing_a_password_takes_the_old_one_and_signs_out_other_browsers(shown):
    here, there = web.member(shown.app, "mover"), web.member(shown.app, "mover")
    new = "another long phrase"
    assert here.post("/account/password", data={"current": "a guess", "new": new}).status_code == 400
    assert "API tokens" in text(there.get("/account"))
    assert "is changed" in text(here.post("/account/password", data={"current": web.PASSWORD, "new": new}))
    assert [client.get("/account").url.path for client in (here, there)] == ["/account", "/sign-in"]
    assert there.post("/sign-in", data={"name": "mover", "password": new}).url.path == "/account"


@pytest.mark.parametrize("name", PAGES)
def test_a_page_is_accessible_and_fits_a_phone(shown, tab, name):
    shown.open(tab, *PAGES[name])
    assert (tab.title() == "Not Found · Sparring") == (name == "not-found")
    screenshots(tab, name)
    assert axe(tab) == []
    assert not overflows(tab)


def test_the_browsers_checks_can_fail(browser):
    with pytest.raises(AssertionError, match="planted"), new_tab(browser) as page:
        page.set_content(
            "<style>@media (prefers-color-scheme: dark) { p { color: #222; background: #111 } }</style>"
            "<p style='width: 500px'>Faint</p><button></button><script>throw new Error('planted')</script>"
        )
        found, too_wide = [one.partition(":")[0] for one in axe(page)], overflows(page)
    assert {"dark, color-contrast", "button-name"} <= set(found)
    assert too_wide


def test_the_keyboard_follows_a_claim_to_its_evidence(shown, tab):
    shown.open(tab, *PAGES["breakdown"])
    tab.keyboard.press("Tab")
    expect(tab.get_by_role("link", name="Skip to the content")).to_be_focused()
    expect(tab.locator(".level")).to_have_text([re.compile(f"Level {n}") for n in (2, 3, 4)] + ["Evidence"])

    def follow(claim):
        tab.locator(".card > .item", has_text=claim).get_by_role("link").first.press("Enter")
        expect(tab.locator(":target")).to_be_in_viewport()
        return tab.locator(":target")

    step = follow("Searched or listed the project before editing.")
    expect(step.locator("summary")).to_be_focused()
    expect(step.locator("pre")).to_be_visible()
    expect(step).to_contain_text("$ grep -rn refund src")
    expect(follow("Fully achieved 1 of 3 goals.")).to_have_text("refunds_overlapping_with_room_for_one")
    expect(follow("That is in proportion.")).to_contain_text("FOR UPDATE")
    finding = follow("Located the root cause.")
    expect(finding).to_contain_text("The report, finding 1")
    expect(tab.locator(".file", has=finding).locator("summary")).to_contain_text("src/db.js")


def test_a_contestants_text_stays_text(shown, tab):
    markup = showcase.HOSTILE.partition("\x1b")[0]
    shown.open(tab, "chief", "/matches/{hostile}")
    for section in ("#failed-checks", "#diff .add", "#diff .finding", "#timeline"):
        expect(tab.locator(section, has_text=markup).first).to_be_attached()
    assert not overflows(tab)
    assert "\x1b" not in tab.content()
    expect(tab.locator("main :is(img, script)")).to_have_count(0)
    tab.get_by_role("link", name=showcase.ODD_NAME).click()
    expect(tab.locator("h1")).to_have_text(showcase.ODD_NAME)
    tab.get_by_role("link", name="Compare with another").click()
    expect(tab.get_by_label("Baseline")).to_have_value(showcase.ODD_NAME)
    expect(tab.locator("main :is(img, script)")).to_have_count(0)


def test_an_agent_with_no_rating_is_not_rated_and_an_operator_is_told_what_it_owns(shown, chief):
    assert "Rating Not rated" in text(chief.get("/agents/house:elite"))
    assert "you also own" in text(chief.get("/account"))
    assert "you also own" not in text(web.member(shown.app, "green").get("/account"))
