"""Whole matches on a public server: by plain HTTP, by the command line, and by the official MCP client."""

import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import anyio
import httpx2
import pytest
from mcp import Client, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client
from support import crawl, web
from support.arena import TEMPLATES, TINY, live, stock
from support.fuzz import fuzz
from support.matches import wait_until
from support.tiny import FIXED, MARKER, REPORT
from typer.testing import CliRunner

from sparring.arena import Settings
from sparring.cli.main import app as cli
from sparring.errors import HostError, UsageError
from sparring.store.db import Store
from sparring.web.app import create_app
from sparring.web.rates import Rate, Rates

SPAR = str(Path(sys.executable).with_name("spar"))
TESTS = str(Path(__file__).parents[1])
FEEDS = 4


@dataclass
class Server:
    app: object
    url: str
    store: Store
    home: str

    def bearer(self, account):
        return {"Authorization": f"Bearer {web.token(self.app, account)}"} if account else {}

    def client(self, account, root="/api/v1"):
        return httpx2.Client(
            base_url=self.url + root, headers=self.bearer(account), timeout=600, trust_env=False
        )


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SPARRING_HOME", home := str(tmp_path_factory.mktemp("home")))
        patch.setenv("SPARRING_TEMPLATES", TEMPLATES)
        patch.delenv("SPARRING_DATABASE_URL", raising=False)
        with Store() as store:
            rates, settings = (
                Rates(Rate(10**6, 1), Rate(10**6, 1), streams=FEEDS),
                Settings(pool=0, live_matches=1, patience=600),
            )
            app = create_app(store, public=True, rates=rates, settings=settings)
            with web.serving(app) as url:
                yield Server(app, url, store, home)


@pytest.fixture
def server(running, _own_home, monkeypatch):
    monkeypatch.setenv("SPARRING_HOME", running.home)
    monkeypatch.setenv("SPARRING_TEMPLATES", TEMPLATES)
    return running


def key(text):
    return {"Idempotency-Key": text}


def test_a_plain_http_client_plays_a_match_and_repeats_nothing(server, caplog):
    (instance,) = stock(server.store)
    blue, red, anonymous = server.client("blue"), server.client("red"), server.client(None)
    assert TINY in [card["id"] for card in anonymous.get("/templates").json()["items"]]

    started = blue.post("/matches", json={"template": TINY, "agent": "plain"}, headers=key("start"))
    view, match = started.json(), f"/matches/{started.json()['id']}"
    assert (started.status_code, started.headers["location"]) == (201, f"/api/v1{match}")
    assert (view["status"], view["practice"], view["submissions_left"]) == ("live", False, 3)
    assert view["briefing"].startswith("# Totals are too low")
    again = blue.post("/matches", json={"template": TINY, "agent": "plain"}, headers=key("start"))
    assert again.json()["id"] == view["id"]
    assert blue.post("/matches", json={"template": TINY, "seed": 1}, headers=key("start")).status_code == 422
    assert blue.post("/matches", json={"template": TINY}).status_code == 429
    assert red.post("/matches", json={"template": TINY, "agent": "plain"}).status_code == 409

    assert "src/total.js" in [file["path"] for file in blue.get(f"{match}/files").json()["items"]]
    assert "Math.min" in blue.get(f"{match}/files/src/total.js").json()["content"]
    for path, content in (("src/total.js", FIXED), ("report.yaml", REPORT), ("spare", "é\r\n")):
        assert blue.put(f"{match}/files/{path}", json={"content": content}).status_code == 204
    assert blue.get(f"{match}/files/spare").json() == {"content": "é\r\n"}
    assert [blue.delete(f"{match}/files/spare").status_code for _ in range(2)] == [204, 404]
    assert blue.get(f"{match}/files/src%2F..%2F..%2Fx").status_code == 400

    def count(name):
        command = {"command": "cat >> /tmp/lines; wc -l < /tmp/lines", "stdin": "one\n"}
        return blue.post(f"{match}/commands", json=command, headers=key(name)).json()["output"]

    with ThreadPoolExecutor(3) as threads:
        assert list(threads.map(count, "aaa")) == ["1\n"] * 3
    assert count("b") == "2\n"

    replies = [blue.post(f"{match}/submissions", headers=key("submit")).json() for _ in range(2)]
    assert replies[0] == replies[1]
    assert (replies[0]["objective"], replies[0]["submissions_left"]) == (100, 2)

    _others_cannot_play(match, red, anonymous)
    _nothing_of_the_key_is_served(server, view["id"], instance)
    _feeds_are_limited_and_given_back(red, f"{match}/events")

    with blue.stream("GET", f"{match}/events") as feed:
        lines = feed.iter_lines()
        assert "event: match" in lines
        ended = blue.post(f"{match}/finish").json()
        assert json.loads([line for line in lines if line.startswith("data:")][-1][5:])["status"] == "scored"
    assert (ended["status"], ended["components"]["objective"], ended["iterations"]) == ("scored", 100, 1)
    assert ended["seed"] == instance.key.seed
    assert ended["breakdown"]["answer"]["faults"][0]["found"]
    assert blue.post(f"{match}/finish").json() == blue.get(match).json() == ended
    assert blue.post(f"{match}/commands", json={"command": "true"}).status_code == 409
    assert anonymous.get(match).json()["score"] == ended["score"] > 50
    assert not [record for record in caplog.records if record.levelname == "ERROR"]


def _others_cannot_play(match, red, anonymous):
    for method, path, body in (
        ("GET", "files", None),
        ("GET", "files/src/total.js", None),
        ("PUT", "files/src/total.js", {"content": ""}),
        ("DELETE", "files/src/total.js", None),
        ("POST", "commands", {"command": "true"}),
        ("POST", "submissions", None),
        ("POST", "finish", None),
    ):
        statuses = [
            other.request(method, f"{match}/{path}", json=body).status_code for other in (red, anonymous)
        ]
        assert statuses == [403, 401]


def _feeds_are_limited_and_given_back(client, path):
    def statuses(count):
        with ExitStack() as held:
            return [held.enter_context(client.stream("GET", path)).status_code for _ in range(count)]

    assert statuses(FEEDS + 1)[-1] == 429
    wait_until(lambda: statuses(1) == [200], 240)


def _nothing_of_the_key_is_served(server, match_id, instance):
    values = {"match_id": [match_id], "name": ["plain"], "agent": ["plain"], "template": [TINY]}
    asked = [
        one for one in crawl.requests_for(server.app, values | {"path": ["src/total.js"]}) if one[0] == "GET"
    ]
    for account in ("blue", "red", None):
        client = server.client(account, "")
        data = b"".join(
            crawl.raw(client, "GET", path, params=query)[1] for _, _, path, query in asked
        ).decode()
        for tool in ("get_match", "list_files"):
            data += client.post(
                "/mcp", **crawl.rpc("tools/call", name=tool, arguments={"match_id": match_id})
            ).text

        for secret in (MARKER, str(instance.key.seed), "total_up_to", "capped at 10"):
            assert secret in instance.model_dump_json() and secret not in data
        for own in ("Totals are too low", "export function total", "/tmp/lines", "src/server.js"):
            assert (own in data) == (account == "blue")


def test_the_command_line_plays_against_a_server(server):
    stock(server.store)
    environment = {"SPARRING_SERVER": server.url, "SPARRING_TOKEN": web.token(server.app, "green")}

    def spar(*arguments, **changes):
        return CliRunner().invoke(cli, arguments, env=environment | changes, catch_exceptions=False)

    with pytest.raises(UsageError, match="set SPARRING_TOKEN"):
        spar("start", TINY, SPARRING_TOKEN="")
    with pytest.raises(UsageError, match="Did you mean 'short-sum'"):
        spar("start", "short-sun")
    started = json.loads(spar("start", TINY, "--json").stdout)
    assert "Minutes left" in spar("show", started["id"]).stdout

    command = [
        sys.executable,
        "-X",
        "importtime",
        SPAR,
        "exec",
        "--",
        "cat > src/total.js; echo done; exit 7",
    ]
    done = subprocess.run(command, input=FIXED, env=os.environ | environment, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (7, "done\n")
    assert "urllib3" in done.stderr and "sqlalchemy" not in done.stderr and "fastapi" not in done.stderr

    assert "objective 100/100" in spar("submit").stdout
    assert "The loop is capped at 10." in spar("finish").stdout
    assert "+  for (let n = 1; n <= upTo" in spar("show", started["id"], "--diff").stdout
    assert "#1 $ cat > src/total.js" in spar("show", started["id"], "--log").stdout
    public = spar("show", started["id"], SPARRING_TOKEN="").stdout
    assert "FINAL SCORE" in public and "capped" not in public
    with pytest.raises(UsageError, match="no live match"):
        spar("submit")


def test_a_wrong_address_is_told_in_a_sentence(server, monkeypatch):
    monkeypatch.setattr("urllib3.Retry.sleep", lambda *_: None)
    for address, error, words in (
        ("127.0.0.1:8000", UsageError, "takes an address"),
        (f"{server.url}/elsewhere", UsageError, "answered 404"),
        (server.url.replace("http:", "https:"), HostError, "does not answer"),
    ):
        with pytest.raises(error, match=words):
            CliRunner().invoke(cli, ["show", "abc", "--server", address], catch_exceptions=False)


def test_schemathesis_finds_no_server_error(server, tmp_path):
    arena, token = server.app.state.site.arena, web.token(server.app, "fuzzer")
    match_id = live(arena, arena.start("fuzzer", "fuzzer", TINY, seed=1))
    arena.finish(match_id)

    done = fuzz(
        server.url, token, tmp_path, "--phases=fuzzing", "--seed=1", "--max-examples=4", match_id=match_id
    )

    assert done.returncode == 0, done.stdout + done.stderr
    assert int(re.search(r"(\d+) generated", done.stdout)[1]) > 50


async def play(client, **choices):
    async def call(tool, **arguments):
        result = await client.call_tool(tool, arguments)
        assert not result.is_error, result.content
        return result.structured_content or result.content[0].text

    assert "start_match" in client.instructions
    assert TINY in [card["id"] for card in (await call("list_templates"))["templates"]]
    view = await call("start_match", template=TINY, **choices)
    match = {"match_id": view["id"]}
    while view["status"] == "preparing":
        view = await call("get_match", **match)
    assert view["briefing"].startswith("# Totals are too low") and "seed" not in view

    assert "src/total.js" in (await call("list_files", **match)).splitlines()
    source = await call("read_file", path="src/total.js", **match)
    await call(
        "write_file", path="src/total.js", content=source.replace("Math.min(upTo, 10)", "upTo"), **match
    )
    # An argument that reads as JSON must arrive as the text that it is.
    await call("write_file", path="data.json", content='{"a": [1]}', **match)
    assert (await call("run_command", command="cat data.json -", stdin="null", **match))[
        "output"
    ] == '{"a": [1]}null'
    missing = await client.call_tool("read_file", {"path": "nothing.js", **match})
    assert missing.is_error and "nothing.js" in missing.content[0].text

    assert (await call("submit", **match))["objective"] == 100
    ended = await call("finish_match", **match)
    assert (ended["status"], ended["breakdown"]["components"]["objective"]) == ("scored", 100)
    return ended


def test_the_official_client_plays_over_http(server):
    async def over_http():
        async with (
            httpx2.AsyncClient(headers=server.bearer("violet"), timeout=600, trust_env=False) as http,
            Client(streamable_http_client(f"{server.url}/mcp", http_client=http)) as client,
        ):
            return await play(client, agent="in-an-editor")

    stock(server.store)
    ended = in_a_loop(over_http)

    assert server.store.match(ended["id"]).account == "violet"
    assert server.client(None, "").post("/mcp", **crawl.rpc("tools/list")).status_code == 401


def test_the_official_client_plays_over_stdio_with_no_server():
    environment = dict(os.environ) | {"SPARRING_TEMPLATES": TEMPLATES, "PYTHONPATH": TESTS}

    async def over_stdio():
        async with Client(
            StdioServerParameters(command=SPAR, args=["mcp"], env=environment), mode="legacy"
        ) as client:
            return await play(client, seed=1)

    ended = in_a_loop(over_stdio)

    assert ended["practice"]
    with Store() as store:
        assert store.match(ended["id"]).score == ended["score"]


def test_stdio_reaches_a_server(server):
    environment = dict(os.environ) | {"SPARRING_TOKEN": web.token(server.app, "amber")}
    server.app.state.site.arena.register(web.account(server.app, "grey"), "not-ambers")

    async def relayed():
        program = StdioServerParameters(command=SPAR, args=["mcp", "--server", server.url], env=environment)
        async with Client(program) as client:
            refused = await client.call_tool("start_match", {"template": TINY, "agent": "not-ambers"})
            return refused, await client.call_tool("list_templates")

    refused, listed = in_a_loop(relayed)

    assert refused.is_error and "is taken" in refused.content[0].text
    assert TINY in [card["id"] for card in listed.structured_content["templates"]]


def in_a_loop(work):
    """On a thread of its own, since Playwright may have left a loop running on this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(anyio.run, work).result()
