import os
import subprocess

import pytest

from sparring import diffs, tree
from sparring.errors import UsageError
from sparring.tree import Entry

AWKWARD = {
    "crlf.txt": Entry(b"\xef\xbb\xbfone\r\ntwo\r\n"),
    "binary": Entry(bytes(range(256))),
    "empty": Entry(b""),
    "bin/run": Entry(b"#!/bin/sh\n", "executable"),
    "lib/node_modules/kept.js": Entry(b"1"),
    "name with\nbreak é": Entry(b"x"),
    "loop": Entry(b"loop", "link"),
    "up": Entry(b"..", "link"),
}


@pytest.fixture
def work(tmp_path):
    (tmp_path / "outside").mkdir()
    (tmp_path / "outside/file").write_text("MARKER")
    (tmp_path / "work").mkdir()
    return tmp_path / "work"


def test_files_survive_byte_for_byte(work):
    tree.write(AWKWARD, work)
    assert tree.capture(work) == tree.Capture(AWKWARD, ())


def test_dependencies_and_git_data_are_left_out(work):
    tree.write(tree.from_texts({"node_modules/a": "", ".git/config": "", ".gitignore": "*"}), work)
    assert list(tree.capture(work).tree) == [".gitignore"]


def test_links_are_kept_as_links(work):
    (work / "folder").symlink_to("../outside")
    (work / "file").symlink_to("../outside/file")
    assert (work / "file").read_text() == "MARKER"
    assert tree.capture(work).tree == {
        "file": Entry(b"../outside/file", "link"),
        "folder": Entry(b"../outside", "link"),
    }


@pytest.mark.parametrize(("name", "target"), [("src", "../outside"), ("file", "../outside/file")])
def test_a_link_swapped_in_after_the_listing_is_not_followed(work, monkeypatch, name, target):
    tree.write(tree.from_texts({"src/file": "mine", "file": "mine"}), work)
    real_open = os.open

    def swap_then_open(path, *arguments, **options):
        if path == name and not (work / name).is_symlink():
            (work / name).rename(work.parent / "moved")
            (work / name).symlink_to(target)
        return real_open(path, *arguments, **options)

    monkeypatch.setattr(os, "open", swap_then_open)
    captured = tree.capture(work)
    assert (work / name).is_symlink()
    assert b"MARKER" not in [entry.data for entry in captured.tree.values()]


def test_special_files_and_undecodable_names_are_skipped_and_named(work):
    os.mkfifo(work / "pipe")
    (work / os.fsdecode(b"bad\xff")).touch()
    (work / "good").touch()
    assert tree.capture(work) == tree.Capture({"good": Entry(b"")}, ("bad\\xff", "pipe"))


@pytest.mark.skipif(os.geteuid() == 0, reason="root can read everything")
def test_unreadable_files_are_skipped_and_named(work):
    (work / "file").touch(mode=0)
    (work / "folder").mkdir(mode=0)
    assert tree.capture(work) == tree.Capture({}, ("file", "folder"))


def test_a_missing_folder_is_bad_input(work):
    with pytest.raises(UsageError, match="absent"):
        tree.capture(work / "absent")


def test_too_many_bytes_are_refused_unread(work):
    with (work / "sparse").open("wb") as file:
        file.truncate(10**11)
    with pytest.raises(UsageError, match=r"50 MB.*sparse"):
        tree.capture(work)


def test_too_many_files_are_refused(work, monkeypatch):
    monkeypatch.setattr(tree, "MAX_FILES", 5)
    tree.write({f"src/{number}": Entry(b"") for number in range(5)}, work)
    assert len(tree.capture(work).tree) == 5
    (work / "more").touch()
    with pytest.raises(UsageError, match="more than 5 files"):
        tree.capture(work)


def test_endless_nesting_is_refused(work):
    tree.write({"a/" * 100 + "file": Entry(b"")}, work)
    with pytest.raises(UsageError, match="nested"):
        tree.capture(work)


def test_writing_replaces_links_and_never_goes_through_them(work):
    (work / "folder").symlink_to("../outside")
    (work / "file").symlink_to("../outside/file")
    (work / "twin").hardlink_to(work.parent / "outside/file")
    files = tree.from_texts({"folder/file": "new", "file": "new", "twin": "new"})
    tree.write(files, work)
    assert tree.capture(work).tree == files
    assert (work.parent / "outside/file").read_text() == "MARKER"


@pytest.mark.parametrize("path", ["../outside/new", "/absolute", "a//b", "a/../../b", "", "nul\0"])
def test_a_path_that_leaves_the_folder_is_refused_before_anything_is_written(work, path):
    with pytest.raises(UsageError, match="not a path inside"):
        tree.write({"first": Entry(b""), path: Entry(b"")}, work)
    assert list(work.iterdir()) == []


def test_git_applies_the_diff(work):
    before = tree.from_texts({"same": "a\n", "edit": "a\r\nb\u2028c\nd", "gone": "x\n", "mode": "m\n"})
    after = tree.from_texts({"same": "a\n", "edit": "a\r\nB\u2028c\nd\n", "src/new": "n", "empty": ""})
    after["mode"] = Entry(b"m\n", "executable")
    tree.write(before, work)
    patch = diffs.unified(before, after)
    subprocess.run(["git", "init", "-q"], cwd=work, check=True)
    subprocess.run(["git", "apply"], input=patch.encode(), cwd=work, check=True, capture_output=True)
    assert tree.capture(work).tree == after
    assert "same" not in patch


def test_binary_and_very_long_files_are_named_in_the_diff_but_not_shown():
    patch = diffs.unified({}, {"blob": Entry(b"\0MARKER"), "long": Entry(b"MARKER\n" * 100_000)})
    assert "b/blob differ" in patch and "b/long differ" in patch and "MARKER" not in patch
