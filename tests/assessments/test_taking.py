"""What a participant can and cannot reach, on a public server with real sandboxes."""

import html
import json
import re
from contextlib import ExitStack

import pytest
from fastapi.routing import iter_route_contexts
from support import web
from support.arena import TEMPLATES, TINY
from support.assessments import FIXED, HINT, MARKERS, SHOUT, STARTER, SYMPTOM, open_venue, question
from support.matches import wait_until
from support.scripted_model import Fail, Use
from typer.testing import CliRunner

from sparring.assessments import organizing, starting, taking
from sparring.assessments.organizing import Organizing
from sparring.assessments.records import OwnCopy, Settings
from sparring.cli.main import app as spar
from sparring.errors import HostError, UsageError
from sparring.library import catalog
from sparring.store.assessments import AttemptRow, QuestionRow
from sparring.store.db import new_id
from sparring.web import sessions
from sparring.web.app import create_app
from sparring.web.assessments.common import COOKIE, hall_of
from sparring.web.rates import Rates

POINTER = "The bug is in `shout`."
HELPED = Settings(tutor=True, agent=True)


@pytest.fixture(scope="module")
def venue(tmp_path_factory):
    with open_venue(tmp_path_factory.mktemp("home")) as opened:
        web.account(opened.app, "chief", operator=True)
        yield opened


class Browser:
    """It follows the server to whichever port it has."""

    def __init__(self, venue, account=None, token=""):
        self.venue, self.token = venue, token
        accounts = venue.app.state.site.accounts
        self.secret = accounts.open_session(web.account(venue.app, account)) if account else "a-visitor"

    def __call__(self, method, path, **options):
        headers = {
            "Cookie": f"{sessions.COOKIE}={self.secret}; {COOKIE}={self.token}",
            sessions.CSRF_HEADER: sessions.token_for(self.secret),
        }
        return self.venue.client.request(method, self.venue.url + path, headers=headers, **options)


class Person:
    def __init__(self, venue, own, name="Someone"):
        [invitation] = own.invite([name])
        self.id, self.own, self.question = invitation.participant_id, own, own.questions()[0].id
        self.browser, self.path = Browser(venue, token=invitation.token), f"/take/{self.id}/{self.question}"

    def __call__(self, method, route="", **options):
        return self.browser(method, f"{self.path}/{route}".rstrip("/"), **options)

    def start(self):
        assert self("POST", "start").status_code == 303
        self.reach("under way")
        return self

    def reach(self, progress):
        wait_until(lambda: self.clock()["progress"] == progress, 240)

    def clock(self):
        return self("GET", "clock").json()

    def read(self, path="shout.py"):
        return self("GET", "file", params={"path": path}).json()

    def write(self, text, path="shout.py"):
        edited = {"path": path, "text": text, "version": self.read(path)["version"]}
        assert self("PUT", "file", json=edited).json()["version"]

    def ask(self, helper):
        return self("POST", f"ask/{helper}", json={"text": "Help?"})


def assessment(venue, chosen=HELPED, organizer="chief"):
    """Its copy of the question is as an older Sparring might have saved it, with a pointer at the bug."""
    hall = hall_of(venue.app.state.site)
    row = organizing.create(hall, organizer, "Round")
    Organizing(hall, organizer, row.id).configure("Round", chosen)
    older = SHOUT.replace(SYMPTOM, f"{POINTER} {SYMPTOM}")
    copy = OwnCopy(source=older, question=question(older), starter_fails=("tests[1]", "hidden_tests[1]"))
    hall.tables.add(
        QuestionRow(id=new_id(), created_at=0, assessment_id=row.id, content=copy.model_dump_json())
    )
    return Organizing(hall, organizer, row.id)


@pytest.fixture(scope="module")
def worker(venue):
    """A participant whose question stays under way."""
    person = Person(venue, assessment(venue)).start()
    person.write(f"{STARTER}# private-work\n")
    return person


def routes(venue, prefix, **values):
    for route in iter_route_contexts(venue.app.routes):
        if route.path_format.startswith(prefix):
            for method in route.methods:
                yield method, route.path_format.format(helper="tutor", **values)


def test_nobody_reaches_anothers_work(venue, worker):
    neighbour = Person(venue, worker.own)
    asked = list(
        routes(venue, "/take/{participant_id}/", participant_id=worker.id, question_id=worker.question)
    )
    assert len(asked) >= 12
    for stranger in (neighbour.browser, Browser(venue), Browser(venue, "chief")):
        assert {stranger(method, path).status_code for method, path in asked} == {403}
        assert "Shout a name" not in stranger("GET", f"/take/{worker.id}").text
    assert (
        neighbour.browser("POST", f"/take/{worker.id}", data={"token": neighbour.browser.token}).status_code
        == 403
    )
    assert neighbour("GET", "files").status_code == 404
    assert "private-work" in worker.read()["text"]


def test_only_its_organizer_reaches_an_assessment(venue, worker):
    ids = {
        "assessment_id": worker.own.assessment.id,
        "participant_id": worker.id,
        "question_id": worker.question,
    }
    asked = list(routes(venue, "/assessments/{assessment_id}", **ids))
    assert len(asked) >= 15
    for method, path in asked:
        reply = worker.browser(method, path)
        assert reply.status_code == 401 or reply.headers["location"].startswith("/sign-in")
    rival = Browser(venue, "rival", worker.browser.token)
    assert {rival(method, path).status_code for method, path in asked} == {404}
    page = f"/assessments/{ids['assessment_id']}/question?id={worker.question}"
    assert MARKERS["notes"] in Browser(venue, "chief")("GET", page).text


def test_an_attempt_is_no_match_of_the_arenas(venue, worker):
    match_id = worker.own.hall.tables.one(AttemptRow, participant_id=worker.id).id
    assert venue.store.match(match_id).status == "live"
    for reader in (worker.browser, Browser(venue, "chief")):
        for path in ("/matches/{}", "/api/v1/matches/{}", "/api/v1/matches/{}/files"):
            assert reader("GET", path.format(match_id)).status_code == 404
        assert match_id not in reader("GET", "/api/v1/matches").text


def test_the_sandbox_holds_no_answer(worker):
    places = "/workspace /tmp $HOME $(dirname $(command -v run-tests))"
    ran = worker("POST", "run", json={"command": f"env; git log -p; grep -rhI '' {places}"}).json()

    assert (ran["truncated"], "private-work" in ran["output"], SYMPTOM in ran["output"]) == (
        False,
        True,
        True,
    )
    assert not any(secret in ran["output"].lower() for secret in (*MARKERS.values(), HINT, "the bug is in"))


@pytest.mark.parametrize("hints", [False, True])
def test_hints_follow_the_setting_in_a_copy_that_was_saved_before(worker, hints):
    worker.own.configure("Round", HELPED.model_copy(update={"hints": hints}))
    page = worker("GET").text

    assert (HINT in page, "The bug is in" in page, SYMPTOM in page) == (hints, False, True)
    assert "returns the name in capitals" in page


def test_a_save_does_not_overwrite_what_changed_elsewhere(worker):
    stale = worker.read()
    worker.write(f"{stale['text']}# from another tab\n")

    assert worker("PUT", "file", json=stale | {"text": "old"}).json()["version"] is None
    assert "from another tab" in worker.read()["text"]


def test_an_outage_loses_no_work(venue, worker):
    edit = Use("write_file", {"path": "plan.txt", "text": "begun"})
    venue.model.steps += [Fail(401), edit, Fail(401)]
    for helper in ("tutor", "agent"):
        assert "The model did not answer" in json.loads(worker.ask(helper).text.splitlines()[-1])["turn"]

    assert (worker.read("plan.txt")["text"], "private-work" in worker.read()["text"]) == ("begun", True)
    assert "+begun" in worker("GET").text
    assert "Done." in worker.ask("tutor").text


def test_an_ai_is_refused_when_it_is_off_or_its_messages_are_spent(venue, worker, monkeypatch):
    assert worker.ask("tutor").status_code == 200
    calls = len(venue.model.requests)
    monkeypatch.setattr(taking, "MOST_MESSAGES", 1)
    assert worker.ask("tutor").status_code == 429
    worker.own.configure("Round", Settings(tutor=True))
    assert worker.ask("agent").status_code == 400
    worker.own.configure("Round", HELPED)
    assert len(venue.model.requests) == calls


def test_with_no_model_the_pages_say_so_and_the_rest_works(venue, worker, monkeypatch):
    monkeypatch.setattr(venue.app.state.site, "assessment_model", None)
    organizers = Browser(venue, "chief")("GET", f"/assessments/{worker.own.assessment.id}")

    for page in (worker("GET"), worker.browser("GET", f"/take/{worker.id}"), organizers):
        assert "No model is configured" in page.text
    assert worker.ask("tutor").status_code == 400
    assert "0 of 1 passed" in worker("POST", "tests").json()["output"]


def test_a_model_that_is_named_wrongly_stops_the_server_from_starting(venue, monkeypatch):
    monkeypatch.setenv("SPARRING_ASSESSMENT_MODEL", "gpt-5")
    with pytest.raises(UsageError, match="SPARRING_ASSESSMENT_MODEL: Name the model as PROVIDER:NAME"):
        create_app(venue.store)


def test_nothing_gives_more_time(worker):
    before = worker.clock()["seconds_left"]
    worker.own.configure("Round", HELPED.model_copy(update={"minutes": 400}))
    worker.browser("POST", f"/take/{worker.id}", data={"token": worker.browser.token})
    worker.start()

    assert 0 < worker.clock()["seconds_left"] <= before <= 30 * 60
    assert "private-work" in worker.read()["text"]


def test_a_second_click_on_start_keeps_the_attempt_that_the_first_made(venue, worker, monkeypatch):
    tables, look = worker.own.hall.tables, taking.Taking._attempt
    first, too_early = tables.one(AttemptRow, participant_id=worker.id), [None]
    monkeypatch.setattr(
        taking.Taking, "_attempt", lambda *asked: too_early.pop() if too_early else look(*asked)
    )

    assert worker("POST", "start").status_code == 303
    assert (too_early, tables.one(AttemptRow, participant_id=worker.id)) == ([], first)


def test_an_account_named_like_a_participant_does_not_use_up_their_calls(venue, worker):
    with ExitStack() as held:
        for _ in range(Rates().calls):
            held.enter_context(venue.app.state.site.calls.one_of(worker.id))
        assert worker("GET", "files").status_code == 200


def test_a_question_that_cannot_be_checked_now_comes_back_in_its_form(venue, monkeypatch):
    def fail(*_):
        raise HostError("No room in /srv/cache.")

    monkeypatch.setattr(organizing, "check_question", fail)
    chief, form = Browser(venue, "chief"), f"/assessments/{assessment(venue).assessment.id}/question"
    failed = chief("POST", form, data={"source": SHOUT})
    with venue.app.state.site.question_checks.one_of("chief"):
        busy = chief("POST", form, data={"source": SHOUT})

    assert (failed.status_code, busy.status_code, "/srv/cache" in failed.text) == (503, 429, False)
    assert all(f"{SHOUT}</textarea>" in html.unescape(reply.text) for reply in (failed, busy))


def test_a_name_may_be_spelled_with_joiners(venue):
    own, name = assessment(venue), "علی\u200cرضا"

    assert [invitation.name for invitation in own.invite([name])] == [name]
    with pytest.raises(UsageError, match="printable"):
        own.invite(["\u200c \u200d"])


def test_when_time_is_up_the_question_is_closed_and_its_breakdown_waits_for_release(venue):
    late = Person(venue, assessment(venue, HELPED.model_copy(update={"minutes": 0.005})))
    late("POST", "start")
    late.reach("finished")
    late("POST", "start")

    assert late.clock()["progress"] == "finished"
    assert late("PUT", "file", json={"path": "shout.py", "text": FIXED}).status_code == 409
    assert {late("POST", route).status_code for route in ("submit", "tests")} == {409}
    assert late.ask("tutor").status_code == 409
    for released in (False, True, False):
        late.own.release(released=released)
        page = late("GET").text
        assert (MARKERS["hidden tests"] in page, "Score" in page) == (released, released)
        assert MARKERS["notes"] not in page
        assert MARKERS["solution"] not in page


def test_a_template_is_played_without_its_name(venue, monkeypatch):
    monkeypatch.setenv("SPARRING_TEMPLATES", TEMPLATES)
    hall, chief = hall_of(venue.app.state.site), Browser(venue, "chief")
    own = Organizing(hall, "chief", organizing.create(hall, "chief", "Round").id)
    chief("POST", f"/assessments/{own.assessment.id}/templates", data={"template": TINY, "tier": ""})
    person, name = Person(venue, own).start(), catalog.find(TINY).name

    assert "Score so far: 0 of 100." in person("POST", "submit").json()
    assert name in chief("GET", f"/assessments/{own.assessment.id}/results.csv").text
    for page in (person("GET").text, person.browser("GET", f"/take/{person.id}").text):
        assert ("Debugging and diagnosis" in page, name in page) == (True, False)


def test_a_new_link_ends_the_old_one(venue, worker):
    person = Person(venue, worker.own)
    home = f"/take/{person.id}"
    page = Browser(venue, "chief")(
        "POST", f"/assessments/{worker.own.assessment.id}/participants/{person.id}/link"
    )
    [token] = re.findall(rf"{home}#([\w-]+)", page.text)

    assert "Shout a name" not in person.browser("GET", home).text
    assert "Shout a name" in Browser(venue, token=token)("GET", home).text


def test_a_preview_is_a_participant_in_no_result(venue):
    own, chief = assessment(venue), Browser(venue, "chief")
    entered = chief("POST", f"/assessments/{own.assessment.id}/preview")
    chief.token = entered.cookies[COOKIE]

    assert "This is what a participant sees" in chief("GET", entered.headers["location"]).text
    assert own.participants() == []


def test_a_stranger_who_signs_up_spends_no_model_and_few_sandboxes_until_trusted(venue, monkeypatch):
    monkeypatch.setenv("SPARRING_HOME", str(venue.home))
    monkeypatch.setattr(starting, "AT_ONCE_WITHOUT_TRUST", 1)
    own = assessment(venue, organizer=web.account(venue.app, "newcomer"))
    first, second = Person(venue, own).start(), Person(venue, own)

    assert (first.ask("tutor").status_code, second("POST", "start").status_code) == (400, 429)
    assert CliRunner().invoke(spar, ["assess", "trust", "Newcomer"]).exit_code == 0
    assert first.ask("tutor").status_code == 200


@pytest.mark.parametrize(
    ("route", "form", "message"),
    [
        ("settings", {"title": "Round", "minutes": "nan"}, "minutes"),
        ("settings", {"title": " ", "minutes": "5"}, "A title is 1 to 100"),
        ("templates", {"template": "../haunted-service"}, "Did you mean 'haunted-service'?"),
        ("invitations", {"names": "one\n" * 1001}, "the limit is 1,000"),
        ("invitations", {"names": "one\ntw\u202eo"}, r"'tw\u202eo' is not"),
        ("question", {"source": "title: [unclosed"}, "title: [unclosed</textarea>"),
        ("questions/{}/remove", {}, "A participant has started this question"),
    ],
)
def test_an_organizers_slip_is_named_and_changes_nothing(venue, worker, route, form, message):
    chief, home = Browser(venue, "chief"), f"/assessments/{worker.own.assessment.id}"
    before = chief("GET", home).text
    reply = chief("POST", f"{home}/{route.format(worker.question)}", data=form)

    assert reply.status_code in (400, 422)
    assert message in html.unescape(reply.text)
    assert chief("GET", home).text == before


def test_work_survives_a_restart_and_is_graded_as_it_stands(venue):
    person = Person(venue, assessment(venue)).start()
    assert person("POST", "submit").json().startswith("Score so far: 0 of 100.")
    person.write(FIXED)
    before = person.clock()
    venue.close()
    venue.open()

    assert person.read()["text"] == FIXED
    assert 0 < person.clock()["seconds_left"] <= before["seconds_left"]
    assert person.clock()["submissions_left"] == before["submissions_left"] == 2
    assert person("POST", "finish").status_code == 200
    chief, home = Browser(venue, "chief"), f"/assessments/{person.own.assessment.id}"
    assert '"finished",100.0' in chief("GET", f"{home}/results.csv").text

    assert chief("POST", f"{home}/participants/{person.id}/{person.question}/reset").status_code == 303
    assert '"not started"' in chief("GET", f"{home}/results.csv").text
    assert chief("POST", f"{home}/delete").status_code == 303
    assert (chief("GET", home).status_code, person("POST", "start").status_code) == (404, 403)
