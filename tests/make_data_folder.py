"""Makes this version's data folder for tests/release: one of every kind of thing that Sparring stores.

Run it for each release: python tests/make_data_folder.py
"""

import json
import os
import re
import sqlite3
import subprocess
import sys
import tarfile
import tempfile
import time
import zlib
from contextlib import closing, suppress
from importlib.metadata import version
from pathlib import Path
from types import SimpleNamespace

from support import kept, priced
from support.arena import TEMPLATES, TINY, live, stock, turn
from support.assessments import FIXED as SHOUTED
from support.assessments import SHOUT
from support.drills import bot_match, live_instance, own_pack, right_repair
from support.matches import FIX, Scripted, played, write
from support.scripted_model import KEY, MODEL, Say, ScriptedModel, Shell
from support.tiny import FIXED, REPORT, tiny_instance

from sparring.agents.judge import judge
from sparring.agents.options import AgentOptions
from sparring.agents.players import resolve
from sparring.agents.providers import endpoint
from sparring.arena import Arena, Settings
from sparring.assessments import organizing, records, taking
from sparring.assessments.hall import Hall, token_hash
from sparring.drills.play import Play
from sparring.match.play import Match, Terms, enter, play, quietly
from sparring.store import fleet
from sparring.store.db import Store
from sparring.store.drills import Learner
from sparring.web.accounts import Accounts, hashed
from sparring.web.rates import Rates

TESTS = Path(__file__).resolve().parent
LOCAL = f"local:{MODEL}"
REPAIR = "sed -i 's/Math.min(upTo, 10)/upTo/' src/total.js"
SUITES = {"before": "cmd:true", "after": f"cmd:{REPAIR}"}
TRADE_OFF = "A loop over a formula, since it is the smaller change."
ODD_FILES = r"printf 'a\r\n\0\377' > odd; : > empty; echo : > run; chmod +x run; ln -s odd link; rm test/*"
YEAR_2200 = 7_258_118_400


def suites():
    for name, agent in SUITES.items():
        arguments = ("suite", TINY, "--seeds", "2", "--jobs", "1", "--name", name, "--agent", agent)
        subprocess.run([Path(sys.executable).with_name("spar"), *arguments], check=True)


def local_matches(store):
    drafts = ("submit", ODD_FILES, r"printf '\0\033[2J\377\342\200\250'", FIX, "submit")
    cheap = [write(path, text) for path, text in priced.work(30, 50).items()]
    with suppress(KeyboardInterrupt):
        played(store, FIX, _interrupt)
    cancelled = store.matches(status="cancelled")[0]
    matches = {
        "cancelled": cancelled,
        "void": played(store, FIX, ending="outage")[0],
        "odd files": played(store, *drafts)[0],
        "house bot": bot_match(store, tiny_instance(), "elite"),
        "drill": bot_match(store, live_instance("interpreter"), "naive"),
        "open goal": played(store, *cheap, instance=priced.priced_instance())[0],
    }
    return {label: match.id for label, match in matches.items()}


def _interrupt(_):
    raise KeyboardInterrupt


def judged_match(store, model):
    def verdict(request):
        token = re.search(r'"token" to "(\w+)"\.$', request.body["messages"][-1]["content"])[1]
        graded = {"reason": "Sound.", "quotes": [TRADE_OFF], "grade": 3}
        return Say(json.dumps({"token": token, "tradeoffs": graded, "explanation": graded}))

    report = f"cat > report.yaml <<'EOF'\n{REPORT}tradeoffs:\n  - {TRADE_OFF}\nEOF"
    model.steps[:] = (Shell(REPAIR), Shell(report), Shell("submit"), Say("Done."), verdict)
    instance = tiny_instance()
    player = resolve(f"model:{LOCAL}", instance.key, AgentOptions())
    match = play(store, instance, player, Terms(judges=(LOCAL,)), judge=judge)
    assert any(dimension.score for dimension in store.work(match).judged)
    return match.id


def accounts(store):
    rules = Accounts(store, Rates())
    rules.create("chief", kept.PASSWORD, operator=True)
    rules.create("blue", kept.PASSWORD)
    rules.tables.add_session("blue", hashed(kept.SESSION), YEAR_2200)
    rules.tables.add_token("blue", hashed(kept.TOKEN), "laptop")
    kept.spar("assess", "trust", "blue")


def hosted_matches(store, arena):
    stock(store, 2)
    ended = arena.start("blue", "blue-bot", TINY)
    with turn(arena, ended.id):
        arena.write_file(live(arena, ended), "src/total.js", FIXED)
        arena.submit(ended.id)
        arena.finish(ended.id)
    paused = arena.start("blue", "blue-bot", TINY, seed=1)
    with turn(arena, paused.id) as (hold, _):
        arena.write_file(live(arena, paused), "src/total.js", FIXED)
        arena.run(paused.id, "echo once >> count; cat count", key="first")
    hold.release()
    fleet.beat(store, "stopped-worker", 2, 0, ())
    return ended.id, paused.id


def assessment(store, arena, model):
    hall = Hall(store, arena, endpoint(LOCAL), public=True)
    own = organizing.Organizing(hall, "blue", organizing.create(hall, "blue", "First round").id)
    own.configure("First round", records.Settings(minutes=20, tutor=True))
    assert own.save_question(SHOUT.encode(), "shout.yaml", None) == ()
    own.add_template(TINY, None)
    [invitation] = own.invite(["Participant 1"])
    hall.tables.change(own.participant(invitation.participant_id), token_hash=token_hash(kept.INVITATION))
    person, question = taking.admit(hall, invitation.participant_id, kept.INVITATION), own.questions()[0].id
    person.start(question)
    sitting = person.sitting(question)
    with turn(arena, sitting.match_id):
        assert sitting.clock(240).progress == "under way"
        model.steps[:] = [Say("What does the first test expect?")]
        list(sitting.ask("tutor", "Where do I start?", "shout.py"))
        sitting.bench.write("shout.py", SHOUTED)
        sitting.finish()
    own.release(released=True)
    ids = {"id": own.assessment.id, "participant": invitation.participant_id, "question": question}
    return sitting.match_id, ids


def drills(store):
    pack = own_pack()
    mission = pack.missions[0]
    learner = Learner(store, "blue")
    learner.use_pack(pack.model_copy(update={"missions": (mission,)}))
    attempt = learner.begin(Play(mission))
    learner.move(attempt, lambda play: play.hint().diagnose(mission.diagnosis).repair(right_repair(mission)))
    return {"attempt": attempt, "title": mission.title, "mission": mission.id}


def abandoned_match(store):
    """Played by hand, and left on disk by a supervisor that died."""
    with enter(store, tiny_instance(), Terms(), "by-hand", True, False, quietly) as lease:
        Match(store, lease.folder).play(Scripted((FIX,)))
        lease.folder.keep_deadline(time.time() + 1)
    return lease.folder.id


def as_shown(match_id):
    """A breakdown is worded afresh by each version, so it is left out."""
    shown = kept.spar_json("show", match_id, "--diff", "--log")
    del shown["breakdown"]
    return shown


def fill():
    suites()
    with Store() as store, ScriptedModel() as model:
        os.environ.update(LOCAL_BASE_URL=model.url, LOCAL_API_KEY=KEY)
        ids = {f"suite {number}": match.id for number, match in enumerate(store.matches(), 1)}
        ids |= local_matches(store) | {"judged": judged_match(store, model)}
        accounts(store)
        arena = Arena(store, Settings(slots=0))
        ids["assessment"], assessed = assessment(store, arena, model)
        ids["hosted"], paused = hosted_matches(store, arena)
        kept.spar("retire", TINY, "--reason", "Too easy.")
        return {
            "ended": {label: as_shown(match_id) for label, match_id in ids.items()},
            "suites": SUITES,
            "paused": paused,
            "assessment": assessed,
            "drill": drills(store),
            "abandoned": abandoned_match(store),
        }


def tidy(home):
    # The queue is in DBOS's own format, and is refilled from the store.
    for file in home.glob("queue.db*"):
        file.unlink()
    with closing(sqlite3.connect(home / "sparring.db")) as database:
        database.execute("VACUUM")
        for (table,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
            assert database.execute(f"SELECT 1 FROM {table}").fetchone(), f"Nothing here fills {table}."
        contents = [zlib.decompress(data) for (data,) in database.execute("SELECT data FROM blobs")]
    contents += [file.read_bytes() for file in home.rglob("*") if file.is_file()]
    for private in (home, TESTS.parent, f"{Path.home()}/", sys.prefix, KEY):
        assert not any(str(private).encode() in data for data in contents), f"The folder holds {private}."


def _ownerless(entry):
    entry.uid = entry.gid = 0
    entry.uname = entry.gname = ""
    return entry


def main():
    name = version("sparring")
    if name in kept.VERSIONS:
        sys.exit(f"Version {name} has its folder. Delete its two files only if it was never released.")
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch, "home")
        os.environ.pop("SPARRING_DATABASE_URL", None)
        os.environ.pop("SPARRING_SERVER", None)
        os.environ.update(SPARRING_HOME=str(home), SPARRING_TEMPLATES=TEMPLATES, PYTHONPATH=str(TESTS))
        sys.modules["sparring.grading.drivers.priced"] = SimpleNamespace(measure=priced.measure)
        facts = fill()
        tidy(home)
        # An archive, because git keeps neither the files' times nor a workspace's own repository.
        with tarfile.open(kept.FOLDER / f"{name}.tar.gz", "w:gz") as archive:
            archive.add(home, ".", filter=_ownerless)
    (kept.FOLDER / f"{name}.json").write_text(json.dumps(facts, indent=1) + "\n", "utf-8")


if __name__ == "__main__":
    main()
