"""`spar serve` as a process, and what a server tells of matches and templates that nobody has played."""

import json
import os
import signal
import socket
import subprocess
import sys
from pathlib import Path

import httpx2
import pytest
from support import web
from support.arena import TEMPLATES, TINY
from typer.testing import CliRunner

from sparring.cli.main import app as cli
from sparring.cli.serve import listen
from sparring.errors import UsageError
from sparring.scoring.modes import MODES
from sparring.store.db import Store
from sparring.web.api.live import Watch
from sparring.web.app import create_app
from sparring.web.readers import ANONYMOUS


@pytest.fixture
def app(_own_home, monkeypatch):
    monkeypatch.setenv("SPARRING_TEMPLATES", TEMPLATES)
    with Store() as store:
        yield create_app(store, public=True)


def test_it_says_where_it_is_logs_json_without_secrets_and_stops_when_asked(app):
    token = web.token(app, "chief", operator=True)
    command = [Path(sys.executable).with_name("spar"), "serve", "--public", "--port", "0", "--slots", "0"]
    command.append("--no-sign-up")
    with subprocess.Popen(command, env=os.environ, stderr=subprocess.PIPE, text=True) as server:
        try:
            url = server.stderr.readline().removeprefix("Sparring is at ").split()[0]
            with httpx2.Client(base_url=url, timeout=240, trust_env=False) as client:
                assert client.get("/health").json()["status"] == "ok"
                client.get("/api/v1/matches/abc?cursor=hidden", headers={"Authorization": f"Bearer {token}"})
                client.get("/a/hidden/link")
                client.get("/sign-up")
            server.send_signal(signal.SIGINT)
            log = server.communicate(timeout=240)[1]
        finally:
            server.kill()

    requests = [line for line in map(json.loads, log.splitlines()) if line["message"] == "Request"]
    assert [(line["route"], line["match"], line["status"], line["account"]) for line in requests] == [
        ("health", None, 200, None),
        ("get_match", "abc", 404, "chief"),
        (None, None, 404, None),
        ("sign_up_page", None, 403, None),
    ]
    assert token not in log and "hidden" not in log
    assert server.returncode == 130


def test_a_busy_port_and_a_wrong_folder_of_templates_are_told_before_it_starts(monkeypatch, tmp_path):
    def serve(port):
        CliRunner().invoke(cli, ["serve", "--port", str(port)], catch_exceptions=False)

    with listen("127.0.0.1", 0) as taken, pytest.raises(UsageError, match="Try another --port"):
        serve(taken.getsockname()[1])
    monkeypatch.setenv("SPARRING_TEMPLATES", str(tmp_path / "missing"))
    with pytest.raises(UsageError, match="not a folder"):
        serve(0)


def test_answers_are_not_held_back_for_an_acknowledgement():
    with (
        listen("127.0.0.1", 0) as listener,
        socket.create_connection(listener.getsockname()),
        listener.accept()[0] as accepted,
    ):
        assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


def test_the_variables_of_the_operators_own_template_are_the_operators(app):
    blue, chief = web.program(app, "blue"), web.program(app, "chief", operator=True)

    def variables(reader):
        return {card["id"]: card["variables"] for card in reader.get("/api/v1/templates").json()["items"]}

    def guessed(reader):
        return reader.post("/api/v1/matches", json={"template": TINY, "variables": {"resource": "?"}}).text

    assert variables(blue)["haunted-service"] and not variables(blue)[TINY]
    assert "orders" in variables(chief)[TINY]["resource"]
    assert ("orders" in guessed(blue), "orders" in guessed(chief)) == (False, True)


def test_the_failure_modes_of_the_operators_own_template_are_the_operators(app):
    blue, chief = web.member(app, "blue"), web.member(app, "chief", operator=True)
    mode = MODES["surface_debugging"].name

    assert [mode in reader.get(f"/templates/{TINY}").text for reader in (blue, chief)] == [False, True]
    assert "Failure modes that it targets" in blue.get("/templates/haunted-service").text


def test_a_match_can_be_watched_while_it_is_prepared(app):
    site = app.state.site
    started = site.arena.start("blue", "blue", TINY)
    watch = Watch(site, ANONYMOUS, started.id)
    assert ([line.status for _, line in watch.news()], watch.ended) == (["preparing"], False)

    site.arena.finish(started.id)

    feed = web.program(app, "blue").get(f"/api/v1/matches/{started.id}/events")
    assert '"status":"cancelled"' in feed.text
