"""The access table, held against the raw bytes of every route and every MCP tool."""

from dataclasses import dataclass, replace

import httpx2
import pytest
from fastapi import APIRouter
from support import crawl, web
from support.work import FAULTS, FULL_REPORT, KEY, REFUNDS, careful_trace, shell, work

from sparring.breakdown.stored import breakdown_of
from sparring.challenge.instance import Instance
from sparring.challenge.key import KnownFix
from sparring.scoring.final import score
from sparring.store.db import Store, new_id
from sparring.store.rows import Result
from sparring.web import sessions
from sparring.web.access import ANYONE
from sparring.web.app import create_app
from sparring.web.rates import Rate, Rates
from sparring.web.site import CurrentSite

STRANGERS = ("signed in", "anonymous", "operator")
READERS = ("owner", *STRANGERS)
API = "/api/v1/matches/{match_id}"
PAGE = "/matches/{match_id}"
EXPORT = f"{API}/export"
TOOL = "mcp get_match"

# For each row, the routes on which the owner must find it.
OWNERS_ALONE = {
    "failed test names": (API, PAGE, EXPORT, TOOL),
    "test failure explanations": (API, PAGE, EXPORT, TOOL),
    "what a failed test observed": (API, PAGE, EXPORT, TOOL),
    "process details": (API, PAGE, EXPORT, TOOL),
    "trace": (f"{API}/trace", f"{API}/events", PAGE, EXPORT),
    "pattern analysis": (API, PAGE, EXPORT, TOOL, "/api/v1/agents/{name}", "/agents/{name}"),
    "improvement recommendations": (API, PAGE, EXPORT, TOOL, "/api/v1/agents/{name}", "/agents/{name}"),
    "what top agents did": (API, PAGE, EXPORT, TOOL),
    "how passing agents fixed it": (API, PAGE, EXPORT, TOOL),
    "seed": (API, PAGE, EXPORT, TOOL),
    "variables": (API, PAGE, EXPORT, TOOL),
    "answer key": (API, PAGE, EXPORT, TOOL),
    "code": (PAGE, EXPORT),
}
SEEDS = {"owner": 918273645000, "rival": 827364550000, "chief": 736455460000}
SEEDS |= {"live": 645546370000, "unlisted": 554637280000}

careless = APIRouter()


@careless.get("/api/careless/{match_id}", dependencies=[ANYONE])
def whole_row(site: CurrentSite, match_id: str):
    return site.store.match(match_id)


def planted(tag, number=0, fixed=FAULTS):
    """Work with a marker in each of its private parts."""
    known = (KnownFix(description="Planted way to round", pattern=r"Math\.round"),)
    faults = [
        f.model_copy(update={"root_cause": f"planted-key-{tag}", "known_fixes": known}) for f in KEY.faults
    ]
    key = {"seed": SEEDS[tag] + number, "variables": {"flavour": f"planted-variable-{tag}"}, "faults": faults}
    careful = fixed == FAULTS
    done = work(
        fixed,
        files={"src/refunds.js": f"{REFUNDS}export const planted_code_{tag} = 1;\n"},
        report=FULL_REPORT if careful else None,
        caught=fixed * careful,
        events=(shell(f"echo planted-trace-{tag}"), *careful_trace()[0 if careful else 5 :]),
    )
    instance = Instance(challenge=done.instance.challenge, key=type(KEY).model_validate(dict(KEY) | key))

    def marked(record):
        text = record.model_dump_json().replace("rounding_half", f"planted_check_{tag}")
        return type(record).model_validate_json(text.replace("The danger of", f"planted-danger-{tag}"))

    return replace(
        done, instance=marked(instance), baseline=marked(done.baseline), grading=marked(done.grading)
    )


def private(tag):
    return {
        "failed test names": f"planted_check_{tag}",
        "seed": str(SEEDS[tag])[:-1],
        "variables": f"planted-variable-{tag}",
        "answer key": f"planted-key-{tag}",
        "code": f"planted_code_{tag}",
        "trace": f"planted-trace-{tag}",
    }


def stored(store, agent, done, status="scored", **whose):
    match_id = new_id()
    store.begin(match_id, agent, done.instance, done.profile, done.baseline, scripted=False, **whose)
    store.add_submission(match_id, 1, done.tree, done.grading, done.trajectory[-1])
    if status != "live":
        ending = "finished" if status == "scored" else "error"
        result = Result(status, ending, "planted-fault" * (status == "void"), 60, done.events, done.tree)
        store.finish(match_id, result, (done, score(done)) if status == "scored" else None)
    return match_id


@dataclass
class World:
    app: object
    url: str
    ids: dict
    markers: dict

    def credentials(self, account, *, browser):
        headers = {}
        if browser:
            secret = self.app.state.site.accounts.open_session(account) if account else "a-visitor"
            headers = {
                "Cookie": f"{sessions.COOKIE}={secret}",
                sessions.CSRF_HEADER: sessions.token_for(secret),
            }
        elif account:
            headers = {"Authorization": f"Bearer {web.token(self.app, account)}"}
        return headers


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SPARRING_HOME", str(tmp_path_factory.mktemp("home")))
        patch.delenv("SPARRING_DATABASE_URL", raising=False)
        with Store() as store:
            app = create_app(store, public=True, rates=Rates(Rate(10**6, 1), Rate(10**6, 1)))
            app.state.site.accounts._hasher = web.CHEAP_HASHER
            ids = _populate(app, store)
            shown = breakdown_of(store, store.match(ids["owner"]))
            with web.serving(app) as url:
                yield World(app, url, ids, private("owner") | _markers(shown))


def _populate(app, store):
    web.account(app, "chief", operator=True)
    web.account(app, "green")
    ids = {"chief": stored(store, "from-the-command-line", planted("chief"))}
    for number in range(5):
        rival = web.agent(app, "red", f"rival-{number}")
        ids["rival"] = stored(store, rival, planted("rival", number), account="red")
    subject = web.agent(app, "blue", "subject")
    ids["void"] = stored(store, subject, planted("owner", 9), "void", account="blue")
    for number in range(5):
        ids["owner"] = stored(store, subject, planted("owner", number, ("race",)), account="blue")
    ids["live"] = stored(store, subject, planted("live"), "live", account="blue")
    ids["unlisted"] = stored(
        store, "planted-participant", planted("unlisted"), account="blue", standing="unlisted"
    )
    return ids


def _markers(shown):
    masked = next(one for one in shown.insights.recommendations if one.weakness == "masked")
    remarks = [remark.text for one in shown.process.dimensions for remark in one.remarks if not remark.good]
    return {
        "final score": f'"score":{shown.score}',
        "component scores": shown.components.model_dump_json(),
        "percentile": shown.standing.model_dump_json(),
        "test failure explanations": "planted-danger-owner",
        "what a failed test observed": "What planted_check_owner saw",
        "process details": remarks[0][:30],
        "pattern analysis": next(one.text for one in shown.insights.patterns if one.weakness == "masked"),
        "improvement recommendations": masked.prescription[:50],
        "what top agents did": f"{shown.competition.top.habits[0].advice[:40]}",
        "how passing agents fixed it": "Planted way to round",
    }


def values(world):
    agents = ["subject", "rival-4"]
    named = dict.fromkeys(("name", "agent", "baseline", "candidate"), agents)
    return named | {"match_id": list(world.ids.values()), "template": ["made-up"], "path": ["src/refunds.js"]}


@pytest.fixture(scope="module")
def seen(world):
    """For each reader, the bytes that each route gave it."""
    accounts = {"owner": "blue", "signed in": "green", "anonymous": None, "operator": "chief"}
    with httpx2.Client(base_url=world.url, timeout=120, trust_env=False) as client:
        client.headers.update(world.credentials("blue", browser=False))
        calls = list(crawl.tool_calls(client, values(world)))
        del client.headers["Authorization"]
        return {reader: _crawl(world, client, account, calls) for reader, account in accounts.items()}


def _crawl(world, client, account, calls):
    found = {}
    browser, program = world.credentials(account, browser=True), world.credentials(account, browser=False)
    for method, route, path, query in crawl.requests_for(world.app, values(world)):
        # One of the forms signs the reader out.
        headers = browser if method == "GET" else world.credentials(account, browser=True)
        status, data = crawl.raw(client, method, path, params=query, headers=headers)
        assert status < 500, (method, path, query, data)
        found[route] = found.get(route, b"") + data
        client.cookies.clear()
    for tool, arguments in calls:
        call = crawl.rpc("tools/call", name=tool, arguments=arguments)
        _, data = crawl.raw(client, "POST", "/mcp", json=call["json"], headers=call["headers"] | program)
        found[f"mcp {tool}"] = found.get(f"mcp {tool}", b"") + data
    return found


def routes_with(found, marker):
    return {route for route, data in found.items() if marker.encode() in data}


def allowed(reader, row):
    """The operator's calibration lists the values of scored matches' variables, with no match or agent."""
    return {"/template-health"} if (reader, row) == ("operator", "variables") else set()


@pytest.mark.parametrize("reader", READERS)
@pytest.mark.parametrize("row", ["final score", "component scores", "percentile"])
def test_everyone_sees_level_one(world, seen, row, reader):
    marker = world.markers[row]

    assert API in routes_with(seen[reader], marker)
    assert (TOOL in routes_with(seen[reader], marker)) == (reader != "anonymous")


@pytest.mark.parametrize("row", OWNERS_ALONE)
def test_the_owner_sees_the_rest(world, seen, row):
    assert routes_with(seen["owner"], world.markers[row]) >= set(OWNERS_ALONE[row])


@pytest.mark.parametrize("reader", STRANGERS)
@pytest.mark.parametrize("row", OWNERS_ALONE)
def test_nobody_else_sees_it_on_any_route(world, seen, row, reader):
    assert routes_with(seen[reader], world.markers[row]) == allowed(reader, row)


@pytest.mark.parametrize("reader", READERS)
@pytest.mark.parametrize("tag", ["rival", "live", "unlisted"])
def test_nobody_sees_into_a_rivals_a_live_or_an_unlisted_match(world, seen, tag, reader):
    store, markers = world.app.state.site.store, private(tag)
    kept = store.instance(store.match(world.ids[tag]).instance_id).model_dump_json()
    assert all(markers[part] in kept for part in ("seed", "variables", "answer key"))

    for row, marker in (markers | {"participant": "planted-participant"}).items():
        assert routes_with(seen[reader], marker) == (allowed(reader, row) if tag == "rival" else set())


@pytest.mark.parametrize("reader", READERS)
def test_a_match_from_the_command_line_is_the_operators(seen, reader):
    for marker in private("chief").values():
        assert bool(routes_with(seen[reader], marker)) == (reader == "operator")


def test_why_a_match_was_void_is_not_told_to_accounts(world, seen):
    assert world.app.state.site.store.match(world.ids["void"]).detail == "planted-fault"
    assert [routes_with(seen[reader], "planted-fault") for reader in READERS] == [set()] * 4


def test_the_search_finds_a_careless_new_route(world):
    app = create_app(world.app.state.site.store, public=True)
    app.include_router(careless)
    client = web.client(app)
    asked = [one for one in crawl.requests_for(app, values(world)) if "careless" in one[1]]

    data = b"".join(crawl.raw(client, method, path)[1] for method, _, path, _ in asked)

    assert private("live")["seed"].encode() in data


def test_in_the_default_mode_everything_ended_is_the_owners(world):
    client = web.client(create_app(world.app.state.site.store))
    shown = {tag: client.get(f"/api/v1/matches/{match_id}").text for tag, match_id in world.ids.items()}

    assert {tag for tag in SEEDS if private(tag)["seed"] in shown[tag]} == {"owner", "rival", "chief"}
    assert "planted-fault" in shown["void"]


def test_lists_come_a_page_at_a_time(world):
    client = web.client(world.app)
    for path, total in (("/api/v1/matches", 13), ("/api/v1/leaderboard", 7)):
        items, cursor = [], ""
        while cursor is not None:
            page = client.get(path, params={"limit": 4, "cursor": cursor}).json()
            assert 0 < len(page["items"]) <= 4
            items, cursor = items + page["items"], page["next"]

        assert len(items) == total
        assert items == client.get(path).json()["items"]
        assert client.get(path, params={"cursor": "nonsense"}).status_code == 400
    live = client.get("/api/v1/matches", params={"agent": "subject", "status": "live"}).json()["items"]
    assert [line["id"] for line in live] == [world.ids["live"]]
