"""What each version stored opens whole in this one. tests/make_data_folder.py makes the folders."""

import html
from importlib.metadata import version

import pytest
import sqlalchemy as sa
from support import kept, web
from support.arena import TEMPLATES, TINY, turn
from support.assessments import SHOUT
from support.kept import spar, spar_json
from support.tiny import FIXED

from sparring.arena import Arena, Settings
from sparring.assessments import taking
from sparring.assessments.organizing import Organizing
from sparring.assessments.records import copy_of
from sparring.assessments.results import as_rows, released, standings
from sparring.match.folder import live_folders
from sparring.store import tables
from sparring.store.blobs import Blobs, digest
from sparring.store.db import Store
from sparring.store.drills import Learner
from sparring.tree import Entry
from sparring.web.app import create_app
from sparring.web.assessments.common import hall_of

pytestmark = pytest.mark.parametrize("made_by", kept.VERSIONS)


@pytest.fixture
def facts(made_by, _own_home, tmp_path, monkeypatch):
    monkeypatch.setenv("SPARRING_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("SPARRING_TEMPLATES", TEMPLATES)
    return kept.unpack(made_by, tmp_path / "home")


@pytest.fixture
def store(facts):
    with Store() as opened:
        yield opened


def narrowed(now, then):
    """Without the keys that have been added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: narrowed(now[key], then[key]) for key in now if key in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(narrowed, now, then))
    return now


def test_every_match_reads_as_it_did_and_an_abandoned_one_is_scored(facts, store):
    assert version("sparring") in kept.VERSIONS, "Run: python tests/make_data_folder.py"
    assert [folder.id for folder in live_folders()] == [facts["abandoned"]]
    for label, then in facts["ended"].items():
        now = spar_json("show", then["id"], "--diff", "--log")
        assert narrowed(now, then) == then, label
        assert (now["breakdown"] or {}).get("score") == then["score"], label
    settled = store.match(facts["abandoned"])
    assert (settled.ending, settled.objective, live_folders()) == ("out-of-time", 100, [])
    assert store.events(settled.id)[0].command == "cat > src/total.js"

    odd = store.match(facts["ended"]["odd files"]["id"])
    first, last = (store.tree(one.tree_hash) for one in store.submissions(odd.id))
    assert first.keys() - last.keys() == {"test/total.test.js"}
    assert (last["odd"], last["link"]) == (Entry(b"a\r\n\0\xff"), Entry(b"odd", "link"))
    with store.engine.connect() as connection:
        hashes = connection.scalars(sa.select(tables.blobs.c.hash)).all()
    assert [digest(Blobs(store.engine).get(key)) for key in hashes] == hashes
    assert spar_json("regrade", odd.id)["components"]["objective"] == 100


def test_suites_are_remembered_and_a_retired_template_stays_retired(facts):
    for name, agent in facts["suites"].items():
        again = spar_json("suite", TINY, "--seeds", 2, "--name", name, "--agent", agent)
        assert (again["status"], again["scored"], again["played"]) == ("complete", 2, 0)
    compared = spar_json("compare", "before", "after")
    assert compared["pairs"] == 2 and compared["difference"] > 0
    assert "retired: Too easy." in spar("versions", TINY)


def test_accounts_assessments_and_drills_are_as_they_were_left(facts, store):
    app = create_app(store, public=True)
    site, assessed, drill = app.state.site, facts["assessment"], facts["drill"]
    assert site.accounts.sign_in("chief", kept.PASSWORD, "127.0.0.1").operator
    program = web.client(app, headers={"Authorization": f"Bearer {kept.TOKEN}"})
    assert program.get("/api/v1/me").json()["unfinished_matches"] == [facts["paused"]]
    assert (site.arena.agents("blue"), site.arena.health().prepared) == (["blue-bot"], 1)

    hall = hall_of(site)
    own = Organizing(hall, "blue", assessed["id"])
    written, from_template = map(copy_of, own.questions())
    assert hall.trusts("blue") and (written.source, from_template.template) == (SHOUT, TINY)
    rows = as_rows(standings(own, own.participants()))
    assert [(row["score"], row["tutor_messages"]) for row in rows] == [(100, 1), (None, 0)]
    sitting = taking.admit(hall, assessed["participant"], kept.INVITATION).sitting(assessed["question"])
    assert (sitting.paper.title, sitting.taking.settings.minutes) == ("Shout a name", 20)
    assert sitting.turns()[0].reply == "What does the first test expect?"
    assert "+    return name.upper()" in released(sitting).diff

    learner = Learner(store, "blue")
    assert [mission.id for mission in learner.pack().missions] == [drill["mission"]]
    assert learner.play(drill["attempt"]).solved and learner.results()[0].hinted
    page = web.visitor(app, kept.SESSION).get(f"/drills/attempts/{drill['attempt']}")
    assert page.status_code == 200 and drill["title"] in html.unescape(page.text)


def test_a_paused_hosted_match_resumes_and_repeats_no_call(facts, store):
    arena, match = Arena(store, Settings(slots=0)), facts["paused"]
    with turn(arena, match):
        assert arena.run(match, "echo once >> count; cat count", key="first").output == "once\n"
        assert arena.read_file(match, "count") == "once\n"
        assert arena.read_file(match, "src/total.js") == FIXED
        assert arena.finish(match).status == "scored"
    assert store.match(match).objective == 100
    assert "echo once" in repr(store.events(match))
