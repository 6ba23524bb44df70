"""Whole matches on workspaces that are set up to mislead the grader, or to reach outside the sandbox."""

import shutil
import subprocess

from support import web
from support.kept import spar
from support.matches import FIX, played, write
from support.tiny import FIXED, MARKER, REPORT

from sparring.cli.junit import junit
from sparring.match.regrade import regrade
from sparring.tree import Entry
from sparring.web.app import create_app


def test_a_hook_that_turns_the_tests_green_earns_nothing(store):
    match, (*_, tested) = played(
        store,
        write("test/large.test.js", "throw new Error('Totals are still too low.');\n"),
        write("hook.cjs", "if (process.execArgv.includes('--test')) process.exit(0);\n"),
        "echo 'node-options=--require ./hook.cjs' > .npmrc; npm test",
    )
    assert tested.exit_code == 0
    assert (match.status, match.objective, match.score) == ("scored", 0, 0)


def test_nothing_that_a_workspace_configures_runs_on_the_host(store, home, tmp_path):
    (ran := tmp_path / "ran").mkdir()
    traps = f"""
        mkdir -p .git/hooks
        printf '#!/bin/sh\\ntouch {ran}/hook\\n' > .git/hooks/post-index-change
        chmod +x .git/hooks/post-index-change
        git config core.fsmonitor 'touch {ran}/monitor; false'
        git config filter.own.clean 'touch {ran}/filter; cat'
        git config diff.external 'touch {ran}/diff; true'
        echo '* filter=own' > .gitattributes
        sed -i 's,"scripts": {{,&"postinstall": "touch {ran}/install"\\, ,' package.json
    """

    def copy(_):
        [workspace] = home.glob("live/*/workspace")
        shutil.copytree(workspace, tmp_path / "copy")

    match, _ = played(store, FIX, traps, copy, "submit")
    assert regrade(store, match).objective == 100
    assert f"touch {ran}/install" in spar("show", match.id, "--diff")
    assert list(ran.iterdir()) == []

    subprocess.run("git diff; git add -A", shell=True, cwd=tmp_path / "copy", check=True)
    assert {file.name for file in ran.iterdir()} == {"hook", "monitor", "filter", "diff"}


def test_a_link_brings_in_neither_a_fix_nor_a_report_and_a_loop_stops_nothing(store, home, tmp_path):
    (tmp_path / "total.js").write_text(FIXED)
    (tmp_path / "report.yaml").write_text(REPORT)
    links = (
        f"ln -sf {tmp_path}/total.js src/; ln -s {tmp_path}/report.yaml .; ln -s loop loop; ln -s .. src/up"
    )

    def from_the_host(_):
        [workspace] = home.glob("live/*/workspace")
        return [(workspace / path).read_text() for path in ("src/up/src/total.js", "report.yaml")]

    match, (_, followed) = played(store, links, from_the_host)
    assert followed == [FIXED, REPORT]
    work = store.work(match)
    assert (match.status, match.objective, work.report) == ("scored", 0, None)
    assert (work.tree["loop"], work.tree["src/up"]) == (Entry(b"loop", "link"), Entry(b"..", "link"))
    assert FIXED.encode() not in [entry.data for entry in work.tree.values()]


def test_the_keys_marker_is_in_no_export_and_on_no_error_page(store):
    match, _ = played(store, "echo a-marker-of-my-own | tee note")
    assert MARKER in store.instance(match.instance_id).model_dump_json()
    owner, path = web.visitor(create_app(store)), f"/api/v1/matches/{match.id}"
    exports = {
        kind: owner.get(f"{path}/export", params={"format": kind}).raise_for_status().text
        for kind in ("markdown", "html", "csv", "atif", "diff")
    }
    refusals = [
        owner.get(f"{path}/export?format=key"),
        owner.get(f"{path}/trace?cursor=x"),
        owner.get(f"{path}/files/key.yaml"),
        owner.get(f"/matches/{match.id}/key"),
    ]
    assert all(refusal.is_client_error for refusal in refusals)
    assert all("a-marker-of-my-own" in exports[kind] for kind in ("html", "atif", "diff"))
    everything = repr([exports, junit(store, match, None), [refusal.text for refusal in refusals]])
    assert MARKER not in everything
