"""What keeps other pages, unruled routes and large bodies out."""

from typing import Annotated

import pytest
from fastapi import APIRouter, Form
from fastapi.routing import iter_route_contexts
from support import web

from sparring.errors import HostError
from sparring.store.db import Store
from sparring.web import app as factory
from sparring.web import sessions
from sparring.web.access import ANYONE, SIGNED_IN, rules_in
from sparring.web.app import create_app

extra = APIRouter()


@extra.get("/unruled")
def unruled():
    return "reached"


@extra.post("/form", dependencies=[ANYONE])
def form(word: Annotated[str, Form()]):
    return word


@extra.post("/api/act", dependencies=[SIGNED_IN])
def act():
    return "done"


@extra.get("/operate", dependencies=[SIGNED_IN])
def operate():
    return "done"


@extra.get("/api/fail/{how}", dependencies=[ANYONE])
def fail(how: str):
    raise {"host": HostError, "bug": KeyError}[how]("/srv/private")


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    with Store(f"sqlite:///{tmp_path_factory.mktemp('store')}/store.db") as opened:
        yield opened


def extended(store, **options):
    app = create_app(store, **options)
    app.include_router(extra)
    return app


@pytest.fixture(scope="module")
def local(store):
    return extended(store)


@pytest.fixture(scope="module")
def public(store):
    return extended(store, public=True)


def test_every_route_has_an_access_rule(local):
    without = [
        r.path for r in iter_route_contexts(local.routes) if not rules_in(r.original_route.dependencies)
    ]

    assert without == ["/unruled"], (
        "Name a rule from sparring.web.access, as in `@router.get(path, dependencies=[SIGNED_IN])`, "
        "and read matches and agents through sparring.web.policy."
    )


def test_a_route_without_a_rule_is_refused_even_to_the_owner(local):
    response = web.visitor(local).get("/unruled")

    assert response.status_code == 403
    assert "reached" not in response.text


def test_a_mount_cannot_slip_past_the_rules(store, monkeypatch):
    mounted = APIRouter()
    mounted.mount("/files", lambda *_: None)
    monkeypatch.setattr(factory, "ROUTERS", [mounted])

    with pytest.raises(TypeError, match="/files"):
        create_app(store)


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("localhost:8000", 200),
        ("127.0.0.1:8000", 200),
        ("[::1]:8000", 200),
        ("rebound.example:8000", 403),
        ("localhost.rebound.example", 403),
        ("127.0.0.1.rebound.example", 403),
        ("[", 403),
        ("", 403),
    ],
)
def test_the_default_mode_answers_only_to_loopback_names(local, host, status):
    assert web.client(local).get("/health", headers={"Host": host}).status_code == status


@pytest.mark.parametrize("header", ["Forwarded", "X-Forwarded-For"])
def test_the_default_mode_answers_no_proxy(local, public, header):
    statuses = [
        web.client(app).get("/health", headers={header: "::1"}).status_code for app in (local, public)
    ]

    assert statuses == [403, 200]


def test_a_public_server_answers_to_any_name(public):
    assert web.client(public).get("/health", headers={"Host": "arena.example"}).status_code == 200


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"Origin": "http://127.0.0.1"}, 200),
        ({"Sec-Fetch-Site": "same-origin"}, 200),
        ({"Origin": "http://other.example"}, 403),
        ({"Origin": "http://127.0.0.1:3000"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "same-site"}, 403),
        ({"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}, 403),
    ],
)
def test_another_page_cannot_act(local, public, headers, status):
    for browser in (web.visitor(local), web.member(public, "blue")):
        assert browser.post("/api/act", headers=headers).status_code == status


@pytest.mark.parametrize(
    ("use", "status"), [("document", 200), ("script", 403), ("iframe", 403), ("empty", 403)]
)
def test_another_page_can_link_to_the_default_mode_and_no_more(local, use, status):
    headers = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": use}

    assert web.client(local).get("/health", headers=headers).status_code == status


def test_no_response_invites_another_origin(public):
    asking = {"Origin": "http://other.example", "Access-Control-Request-Method": "GET"}
    for method, path in (("GET", "/health"), ("OPTIONS", "/api/v1/matches"), ("GET", "/nowhere")):
        headers = web.client(public).request(method, path, headers=asking).headers

        assert not [name for name in headers if name.startswith("access-control")]
        assert headers["content-security-policy"].startswith("default-src 'self'")
        assert "unsafe" not in headers["content-security-policy"]
        assert headers["cache-control"] == "no-store"


def test_a_file_is_kept_unasked_only_under_its_version(public):
    browser, path = web.client(public), "/static/assess-server.js"
    imported = browser.get(path)

    assert imported.headers["cache-control"] == "no-cache"
    assert browser.get(path, headers={"If-None-Match": imported.headers["etag"]}).status_code == 304
    assert browser.get(f"{path}?v=1").headers["cache-control"] == "max-age=3600"


def test_a_form_needs_the_token_of_its_own_cookie(local, public):
    for app in (local, public):
        browser = web.visitor(app, "mine")
        del browser.headers[sessions.CSRF_HEADER]

        def posted(token, browser=browser):
            return browser.post("/form", data={"word": "hello", sessions.CSRF_FIELD: token}).status_code

        assert posted(sessions.token_for("mine")) == 200
        assert [posted(token) for token in ("", "é", sessions.token_for("theirs"))] == [403] * 3


def test_the_api_needs_the_csrf_token_with_a_cookie_and_not_with_an_api_token(public):
    browser = web.member(public, "blue")
    assert browser.post("/api/act").status_code == 200
    del browser.headers[sessions.CSRF_HEADER]

    assert browser.post("/api/act").status_code == 403
    assert web.program(public, "blue").post("/api/act").status_code == 200
    assert web.client(public).post("/api/act").status_code == 401


def test_a_visitor_is_sent_to_sign_in_and_back(local, public):
    anonymous = web.client(public, follow_redirects=False).get("/operate?x=1")

    assert anonymous.headers["location"] == "/sign-in?next=%2Foperate%3Fx%3D1"
    assert web.member(public, "blue").get("/operate").status_code == 200
    assert web.client(local).get("/operate").status_code == 200


def test_a_large_body_is_refused_whether_or_not_it_says_its_length(local):
    client, headers = web.client(local), {"Content-Type": "application/json"}
    padding = b" " * factory.LARGEST_BODY

    def posted(*parts):
        return [
            client.post("/api/v1/agents", content=content, headers=headers).status_code
            for content in (b"".join(parts), iter(parts))
        ]

    assert posted(padding[100:], b'{"name": 1}') == [422, 422]
    assert posted(padding, b'{"name": 1}') == [413, 413]


def test_our_failures_tell_a_stranger_nothing(local, public):
    def failed(app, how):
        response = web.client(app, raise_server_exceptions=False).get(f"/api/fail/{how}")
        return response.status_code, "/srv/private" in response.json()["detail"]

    assert failed(local, "host") == (503, True)
    assert failed(public, "host") == (503, False)
    assert failed(public, "bug") == (500, False)


def test_health_says_when_the_store_cannot_be_used():
    with Store() as store:
        client = web.client(create_app(store))
        assert client.get("/health").json() == {"status": "ok", "workers": 0, "waiting": 0}
        with store.engine.begin() as connection:
            connection.exec_driver_sql("ALTER TABLE workers RENAME TO lost")

        assert client.get("/health").status_code == 503
