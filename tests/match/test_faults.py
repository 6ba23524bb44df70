"""What benchmarks/faults.py looks for by chance, each at its exact moment."""

import errno
import os
import socket
import time

import pytest
from support.matches import FIX, Scripted
from support.tiny import tiny_instance

from sparring.cli import main as cli
from sparring.errors import HostError
from sparring.match import closing, remote
from sparring.match.folder import Stop, live_folders
from sparring.match.outcome import GraderFault, Postponed
from sparring.match.play import Match, Terms, enter, play, quietly
from sparring.match.referee import insisting
from sparring.match.seat import Ending
from sparring.match.settle import settle_abandoned
from sparring.match.supervisor import supervise
from sparring.sandbox import scratch
from sparring.store.db import Store
from sparring.store.engine import StoreError

FULL = OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), "some/file")


def raising(error):
    def fail(*_, **__):
        raise error

    return fail


def entered(store):
    return enter(store, tiny_instance(), Terms(), "mine", True, False, quietly)


@pytest.mark.long
def test_a_finished_match_waits_for_the_disk_and_the_store_and_is_then_scored(store, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(closing, "conclude", raising(FULL))
        with pytest.raises(Postponed, match="No space"):
            play(store, tiny_instance(), Scripted((FIX,), "crashed"), Terms(), rescue=True)
    (folder,) = live_folders()
    seconds = folder.stop().seconds
    with monkeypatch.context() as patch:
        patch.setattr(Store, "tree", raising(StoreError("It is restarting.")))
        settle_abandoned(store)
    assert store.status(folder.id) == "live"
    settle_abandoned(store)
    match = store.match(folder.id)
    assert (match.ending, match.objective, match.iterations, match.seconds) == ("crashed", 100, 1, seconds)
    assert seconds and not live_folders()


@pytest.mark.long
@pytest.mark.parametrize("options", [{"terms": Terms()}, {"terms": Terms(judges=("a",)), "rescue": True}])
def test_a_match_that_no_later_command_may_score_is_void(store, monkeypatch, options):
    monkeypatch.setattr(closing, "conclude", raising(FULL))
    assert play(store, tiny_instance(), Scripted(), **options).ending == "error"


@pytest.mark.long
@pytest.mark.parametrize(("edited", "ending"), [(False, "outage"), (True, "lost")])
def test_a_killed_match_keeps_its_ending_unless_it_was_edited_since(store, edited, ending):
    with entered(store) as lease:
        Match(store, lease.folder).keep_stop(Ending("outage"))
    if edited:
        os.utime(lease.folder.workspace / "src/total.js", (time.time() + 1,) * 2)
    settle_abandoned(store)
    assert store.match(lease.folder.id).ending == ending


@pytest.mark.parametrize(
    ("change", "ending"),
    [
        (lambda workspace: (workspace / "src/total.js").unlink(), "lost"),
        (lambda workspace: (workspace / "src/total.js").rename(workspace / "src/sum.js"), "lost"),
        (lambda workspace: (workspace / "src/node_modules/late.js").touch(), "lost"),
        (lambda workspace: (workspace / ".git/index.lock").touch(), "outage"),
    ],
    ids=["deleted", "renamed", "nested", "git"],
)
def test_whatever_would_alter_the_snapshot_counts_as_a_late_change(store, change, ending):
    with entered(store) as lease:
        folder = lease.folder
        (folder.workspace / "src/node_modules").mkdir()
        Match(store, folder)
        folder.keep_stop(Stop("outage", "", time.time() - 60, 1.0))
    for path in (folder.workspace, *folder.workspace.rglob("*")):
        os.utime(path, (0, 0))
    change(folder.workspace)
    settle_abandoned(store)
    assert store.match(folder.id).ending == ending


def test_a_kill_leaves_no_submission_out_of_the_trace_and_no_scratch_folder(store):
    with entered(store) as lease:
        store.add_submission(lease.folder.id, 1, None, store.baseline(store.match(lease.folder.id)), 0)
        Match(store, lease.folder)
    left = scratch.root() / f"left-{lease.folder.id}"
    left.mkdir()
    settle_abandoned(store)
    assert [event.iteration for event in store.events(lease.folder.id)] == [1]
    assert not left.exists()


def test_the_folder_of_an_ended_match_does_not_wait_for_its_deadline(store, monkeypatch):
    with entered(store) as lease, monkeypatch.context() as patch:
        lease.folder.keep_deadline(time.time() + 3600)
        patch.setattr("sparring.match.play.remove", lambda _: None)
        Match(store, lease.folder).end(Ending("cancelled"))
    settle_abandoned(store)
    assert not live_folders()


def test_a_match_whose_beginning_was_not_acknowledged_does_not_stay_live(store, monkeypatch):
    def begin_unheard(*arguments, **options):
        Store.begin(store, *arguments, **options)
        raise StoreError("The connection was lost.")

    monkeypatch.setattr(store, "begin", begin_unheard)
    with pytest.raises(StoreError):
        entered(store)
    settle_abandoned(store)
    assert [match.ending for match in store.matches()] == ["lost"]


def test_a_failing_supervisor_tells_its_callers_why(store, monkeypatch):
    with entered(store) as lease, socket.socket(socket.AF_UNIX) as listener:
        listener.bind("")
        listener.listen()
        with socket.socket(socket.AF_UNIX) as caller:
            caller.connect(listener.getsockname())
            caller.sendall(remote.encode(remote.Request("finish")))
            monkeypatch.setattr(Store, "match", raising(StoreError("The disk is full.")))
            with pytest.raises(StoreError):
                supervise(lease.folder, listener, None)
            caller.settimeout(60)
            assert caller.recv(999) == remote.encode(remote.Answer(3, remark="The disk is full."))


@pytest.mark.parametrize(("error", "kind"), [(FULL, HostError), (OSError(errno.EBADF, "bad"), GraderFault)])
def test_a_full_disk_is_no_fault_of_the_graders(error, kind):
    with pytest.raises(kind):
        insisting(raising(error))


def test_any_command_names_a_full_disk_and_exits_with_3(monkeypatch, capsys):
    monkeypatch.setattr(cli, "app", raising(FULL))
    with pytest.raises(SystemExit, match="3"):
        cli.main()
    assert "some/file: No space left" in capsys.readouterr().err
