"""A script that reads --json works on a local match and on a server's."""

import re

from support import arena, web
from support.kept import spar_json

from sparring.arena import Settings
from sparring.store.db import Store
from sparring.web.app import create_app

tiny_template = arena.tiny_template

ONLY_ON_A_SERVER = {"practice", "yours", "summary", "briefing", "seconds_left", "submissions_left"}


def played(template, *where):
    started = spar_json("start", template, "--seed", 1, "--name", "mine", *where)
    replies = [spar_json(command, started["id"], *where) for command in ("submit", "finish", "show")]
    return started, *replies


def kinds(value, without=()):
    return {key: type(inner) for key, inner in value.items() if key not in without}


def test_only_the_documented_keys_differ(tiny_template, monkeypatch):
    monkeypatch.delenv("SPARRING_SERVER", raising=False)
    local = played(tiny_template)
    with Store() as store, web.serving(create_app(store, settings=Settings(pool=0))) as url:
        hosted = played(tiny_template, "--server", url)

    assert kinds(local[0]) | {"workspace": type(None)} == kinds(hosted[0])
    assert local[1] == hosted[1]
    for here, there in zip(local[2:], hosted[2:], strict=True):
        assert there.keys() - here.keys() == ONLY_ON_A_SERVER
        assert kinds(here) == kinds(there, ONLY_ON_A_SERVER)
    for started, *_, shown in (local, hosted):
        for moment in (started["deadline"], shown["started_at"]):
            assert re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ", moment)
