"""Backups and pruning."""

import gzip
import json
import stat

import pytest
import sqlalchemy as sa
from support.arena import TINY, address, live, stock, turn
from support.work import work
from typer.testing import CliRunner

from sparring.arena import Arena, Settings
from sparring.breakdown.stored import breakdown_of
from sparring.cli.main import app
from sparring.errors import HostError, UsageError
from sparring.store import backup, blobs, fleet, hosted
from sparring.store.backup import back_up, restore
from sparring.store.blobs import Blobs, digest
from sparring.store.db import Store
from sparring.store.prune import NOTE, _kept_snapshots, prune
from sparring.store.rows import Result
from sparring.tree import from_texts


def begin(store, match_id):
    done = work()
    store.begin(match_id, "local", done.instance, done.profile, done.baseline, scripted=False)


def scored(store, agent):
    """A hosted match that saved a draft which no submission holds."""
    arena = Arena(store, Settings(slots=0))
    stock(store)
    started = arena.start(agent, agent, TINY)
    with turn(arena, started.id):
        match = live(arena, started)
        arena.write_file(match, "draft.txt", f"A draft of {agent}.")
        arena.delete_file(match, "draft.txt")
        arena.submit(match)
        arena.write_file(match, "notes.txt", "Not submitted.")
        arena.finish(match)
    return store.match(match)


def contents(store):
    tables = sa.MetaData()
    tables.reflect(store.engine)
    with store.engine.connect() as connection:
        return {
            name: sorted(map(repr, connection.execute(table.select())))
            for name, table in tables.tables.items()
            if name not in ("changes", "prepared_instances")
        }


def has(store, text):
    try:
        return Blobs(store.engine).get(digest(text.encode())) == text.encode()
    except HostError:
        return False


def age(store, seconds):
    with store.engine.begin() as connection:
        connection.execute(blobs.blobs.update().values(stamp=blobs.blobs.c.stamp - seconds))


def test_a_backup_comes_back_whole_on_the_other_database(store, postgresql, tmp_path):
    match, arena = scored(store, "kept"), Arena(store, Settings(slots=0))
    stock(store, 2)
    unfinished = arena.start("kept", "kept", TINY)
    with turn(arena, unfinished.id) as (hold, _):
        arena.write_file(live(arena, unfinished), "notes.txt", "So far.")
    hold.release()
    file = tmp_path / "odd ?#% name.db"
    assert back_up(store, file).matches == len(store.matches())
    assert [(path, stat.S_IMODE(path.stat().st_mode)) for path in tmp_path.iterdir()] == [(file, 0o600)]
    before = file.read_bytes()

    with Store(address(postgresql) if store.engine.dialect.name == "sqlite" else None) as other:
        assert not other.matches()
        restore(other, file)
        assert contents(other) == contents(store)
        assert breakdown_of(other, other.match(match.id)) == breakdown_of(store, match)
        assert (fleet.stock(store).total(), fleet.stock(other).total()) == (1, 0)
        with pytest.raises(UsageError, match="not empty"):
            restore(other, file)
        with turn(resumed := Arena(other, Settings(slots=0)), unfinished.id):
            assert resumed.read_file(unfinished.id, "notes.txt") == "So far."
    with pytest.raises(UsageError, match="exists already"):
        back_up(store, file)
    assert file.read_bytes() == before


def test_a_backup_shows_one_moment(store, tmp_path, monkeypatch):
    copy = backup._copy

    def with_a_match_begun_midway(tables, source, target):
        source.execute(blobs.blobs.select().limit(1)).all()
        begin(store, "latecomer")
        return copy(tables, source, target)

    begin(store, "punctual")
    with monkeypatch.context() as patch:
        patch.setattr(backup, "_copy", with_a_match_begun_midway)
        back_up(store, tmp_path / "backup.db")
    with Store() as other:
        restore(other, tmp_path / "backup.db")
        assert (store.status("latecomer"), other.status("latecomer")) == ("live", None)
        assert (store.status("punctual"), other.status("punctual")) == ("live", "void")


def test_the_commands_report_and_a_file_that_is_no_backup_changes_nothing(tmp_path, monkeypatch):
    def spar(*arguments):
        return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).stdout

    with Store() as store:
        begin(store, "first")
    good, bad = tmp_path / "good.db", tmp_path / "bad.db"
    made = json.loads(spar("backup", good, "--json"))
    assert made["matches"] == 1
    with pytest.raises(UsageError, match="Cannot write"):
        spar("backup", tmp_path / "no" / "folder.db")

    monkeypatch.setenv("SPARRING_HOME", str(tmp_path / "new"))
    whole = good.read_bytes()
    for data in (b"", b"matches,score\n", gzip.compress(whole), whole[: len(whole) // 2]):
        bad.write_bytes(data)
        with pytest.raises(UsageError, match="not a whole backup"):
            spar("restore", bad)
    with pytest.raises(UsageError, match="not a file"):
        spar("restore", tmp_path)
    assert f"1 match, {made['rows']} rows" in spar("restore", good)
    assert json.loads(spar("prune", "--json")) == {"calls": 0, "workspaces": 0, "files": 0, "bytes": 0}


def test_pruning_takes_drafts_and_calls_and_leaves_the_breakdown(store):
    arena, match = Arena(store, Settings(slots=0)), scored(store, "pruned")
    begin(store, "voided")
    store.finish("voided", Result("void", "outage", "Down.", 1.0, (), from_texts({"a": "Void work."})))
    shown, trace = breakdown_of(store, match), store.events(match.id)
    age(store, blobs.GRACE_SECONDS + 1)
    spared = prune(store, days=1)
    assert (spared.calls, spared.workspaces) == (0, 0)
    assert [has(store, text) for text in ("A draft of pruned.", "Void work.")] == [False, True]

    pruned = prune(store, days=0)
    assert min(pruned.calls, pruned.workspaces, pruned.files, pruned.bytes) > 0
    assert not has(store, "Void work.")
    assert (store.match("voided").tree_hash, store.match("voided").detail) == (None, f"Down.\n{NOTE}")
    assert breakdown_of(store, match) == shown
    assert all(store.tree(made.tree_hash) for made in store.submissions(match.id))
    assert (hosted.event_lines(store, match.id), arena.events(match.id).events) == ([], trace)
    assert arena.state(match.id).score == match.score
    assert not any(prune(store, days=0).model_dump().values())


def test_a_sweep_spares_what_is_stored_again_meanwhile_and_what_is_no_snapshot(store):
    kept = Blobs(store.engine)
    kept.put(b"A record first.")
    texts = ["A record first.", "A record later.", "Stored again.", "Forgotten."]
    kept.put_tree(from_texts(dict(zip("abcd", texts, strict=True))))
    kept.put(b"A record later.")
    age(store, blobs.GRACE_SECONDS + 1)
    kept.put_tree(from_texts({"a": "Just stored."}))

    def marking():
        kept.put_tree(from_texts({"a": "Stored again."}))
        return _kept_snapshots(store)

    kept.sweep(marking)
    assert [has(store, text) for text in (*texts, "Just stored.")] == [True, True, True, False, True]
