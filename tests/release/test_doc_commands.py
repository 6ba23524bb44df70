"""The commands in the README and the docs parse as they are shown, and run once they are cut down."""

import json
import re
import shutil
from pathlib import Path

import pytest
import typer
from support import manual
from support.arena import TEMPLATES, TINY
from support.logs import write_log
from support.reader import Reader
from support.scripted_model import KEY, Say, ScriptedModel, Shell
from support.tiny import tiny_instance

from sparring.agents.command import parse_mount
from sparring.agents.options import AgentOptions, Budgets
from sparring.agents.players import resolve
from sparring.agents.providers import PROVIDERS
from sparring.assessments.question import example
from sparring.cli.main import app
from sparring.cli.options import parse_settings
from sparring.library import catalog
from sparring.store.db import Store

_BUILT_IN = "|".join(catalog.templates())

# Applied in order. Every provider's address is the scripted model's, and every built-in template is retired,
# so that a suite which names none plays the tiny one.
SUBSTITUTIONS = [
    # Placeholders
    (r"_KEY=\.\.\.", f"_KEY={KEY}"),
    (r"\bID\b", "$MATCH"),
    (r"http://127.0.0.1:8080/v1", "$LOCAL_BASE_URL"),
    (r"https://arena.example", "$SERVER"),
    (r"spar_\.\.\.", "$(spar accounts token chief)"),
    (r"postgresql\+psycopg://\S+", "sqlite:///$PWD/shared.db"),
    (r"^spar accounts add", r"echo a made-up password | \g<0>"),
    (r"^spar restore", r"SPARRING_DATABASE_URL=sqlite:///$PWD/empty.db \g<0>"),
    # A free port, on loopback
    (r"^spar serve(.*?)( --host \S+)?$", r"spar serve\1 --port 0"),
    # Other makers' programs. Codex stays; tests/agents plays the others, which are slow to start.
    (r"^claude mcp add \S+ -- ", ""),
    (r"--agent claude-code --model ", "--agent model:anthropic:"),
    (r"--agent opencode --model ", "--agent model:"),
    # Sizes
    (rf"^(spar (?!generate)\w+) ({_BUILT_IN})(?!\S)", rf"\1 {TINY}"),
    (r"^spar verify(?= --|$)", f"spar verify {TINY}"),
    (r"^(spar verify \./\S+) --cover values", r"\1"),
    (r"^spar run \./\S+", r"\g<0> --seed 1"),
    (r"^(spar suite.*) --drills", r"\1 drill-duplicate-retry"),
    (r" --tier \d| --set (?!setting=)\S+| --seeds \d+", ""),
    (r"^spar suite.*", r"\g<0> --seeds 1"),
]

NOT_RUN = {
    r"make ": "It installs Sparring, or runs these tests. CI runs make.",
    r"pip install ": "It would change the environment of the tests. `make wheel-test` installs the package.",
    r"\.venv/bin/python tests/": "It rewrites a record in the checkout.",
    r"api\b|id=\$\(api ": "It is curl and jq, which need not be installed. tests/web plays the same routes.",
}

# What a page takes for granted.
GIVEN = {
    "docs/api.md": ["spar accounts add chief", "spar serve --public"],
    "docs/insights.md": [f"spar run {TINY} --agent codex --model gpt-5 --name my-agent"],
    "docs/traces.md": [f"spar run {TINY} --agent house:standard"],
}

FIX = "sed -i 's/Math.min(upTo, 10)/upTo/' src/total.js"
ONE_CALL = """\
import json, os, sys, urllib.request
body = json.dumps({"model": "any", "messages": [{"role": "user", "content": sys.argv[1]}]}).encode()
url = os.environ["OPENAI_BASE_URL"] + "/chat/completions"
urllib.request.urlopen(urllib.request.Request(url, body, {"content-type": "application/json"}))
"""
# Whatever the seed, so that one proof does for every match.
ONE_INSTANCE = """\
from support.tiny import tiny_instance
TIERS = (1,)
def generate(plan):
    return tiny_instance()
"""


def lay_out(folder):
    """The reader's own files, under the names that the pages give them."""
    [agent_file], shout = (
        manual.blocks("docs/agents.md", "yaml"),
        manual.blocks("docs/assessments.md", "yaml")[0],
    )
    files = {
        **dict.fromkeys(("rules.md", "notes.md", "habits.md"), "Run the tests before you submit.\n"),
        **dict.fromkeys(("my-agent/run.sh", "my-agent/fix.sh"), f"#!/bin/sh\n{FIX}\n"),
        "my-agent.yaml": agent_file,
        "main.py": ONE_CALL,
        "app.js": "export {};\n",
        "questions/bill.yaml": example("fix-python"),
        "questions/shout.yaml": shout.replace("name.lower()", "name.lower()  # BUG: should be upper"),
        "my-question/README.md": "\n" * 6 + "The bug is in `computeFee`.\n",
        "my-question/src/cart.js": "\n" * 30 + "// BUG: should be a - b\n",
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
        (folder / name).chmod(0o755)
    write_log(folder / "session.jsonl", "claude-session")


def cut_down(line):
    for pattern, replacement in SUBSTITUTIONS:
        line = re.sub(pattern, replacement, line)
    assert not re.search(r"://[^/]|--host", line), f"It may reach beyond the test. Add a substitution: {line}"
    assert line.startswith("export ") or manual.calls_in(line), f"Add it to NOT_RUN, with a reason: {line}"
    return line


def to_run(page):
    return [shown for shown in manual.shown_in(page) if not re.match("|".join(NOT_RUN), shown.line)]


def _leaves(group):
    for command in group.commands.values():
        yield from _leaves(command) if hasattr(command, "commands") else [command]


@pytest.fixture
def check(tmp_path, monkeypatch):
    """Parses arguments as `spar` would, and looks up the templates, tiers, values and agents among them."""
    lay_out(tmp_path)
    monkeypatch.chdir(tmp_path)
    for provider in PROVIDERS.values():
        monkeypatch.setenv(f"{provider.prefix}_API_KEY", KEY)
        monkeypatch.delenv(f"{provider.prefix}_BASE_URL", raising=False)
    cli = typer.main.get_command(app)
    for command in _leaves(cli):
        command.callback = lambda **given: given

    def check(arguments):
        given = cli.main(arguments, "spar", standalone_mode=False)
        if not isinstance(given, dict):
            return
        for name in filter(None, [given.get("template"), *(given.get("templates") or ())]):
            if "/" not in name:
                catalog.plan(name, 0, given.get("tier"), parse_settings(given.get("settings")))
        if "max_cost" in given:
            budgets = Budgets(given["max_tokens"], given["max_cost"], given["max_calls"])
            instructions = given["instructions"] and Path("rules.md")
            options = AgentOptions(given["model"], instructions, given["base_url"], budgets)
            resolve(given["agent"], tiny_instance().key, options, [*map(parse_mount, given["mount"] or ())])

    return check


def test_every_command_is_valid_as_it_is_shown(check):
    problems = []
    for page in manual.PAGES:
        for shown in manual.shown_in(page):
            for arguments in manual.calls_in(shown.line):
                try:
                    check(arguments)
                except Exception as error:
                    problems.append(f"{page}: {shown.line}: {error!r}")
    assert not problems, "\n".join(problems)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("spar play cascade", "No such command"),
        ("spar matches --newest > list.txt", "No such option"),
        ("spar start haunted-house", "Unknown template"),
        ("true && spar start haunted-service --tier 9", "no tier 9"),
        ("spar suite --agent codex", "Choose a model"),
    ],
)
def test_a_wrong_command_is_caught(check, line, message):
    [arguments] = manual.calls_in(line)
    with pytest.raises(Exception, match=message):
        check(arguments)


def test_the_commands_and_flags_in_running_text_exist():
    cli, problems = typer.main.get_command(app), []
    for page in manual.PAGES:
        for mention in manual.mentioned_in(page):
            command, words = cli, mention.partition(" -- ")[0].split()[1:]
            while words and words[0] in getattr(command, "commands", ()):
                command = command.commands[words.pop(0)]
            flags = {"--help"}.union(*(one.opts + one.secondary_opts for one in command.params))
            no_such_command = hasattr(command, "commands") and words and re.match("[a-z]", words[0])
            if no_such_command or set(re.findall(r"--[a-z-]+", " ".join(words))) - flags:
                problems.append(f"{page}: {mention}")
    assert not problems


def test_every_line_has_a_way_to_run_and_no_table_has_a_stale_row():
    lines = [shown.line for page in manual.PAGES for shown in manual.shown_in(page)]
    assert not [pattern for pattern in NOT_RUN if not any(re.match(pattern, line) for line in lines)]
    assert not [pattern for pattern, _ in SUBSTITUTIONS if not any(re.search(pattern, one) for one in lines)]
    assert all(cut_down(shown.line) for page in manual.PAGES for shown in to_run(page))
    assert GIVEN.keys() <= set(manual.PAGES)


class _AnyName:
    def __contains__(self, name):
        return True


def _fix_and_stop(request):
    return Say("Done.") if "Math.min" in json.dumps(request.body) else Shell(f"{FIX}; submit")


@pytest.mark.long
@pytest.mark.parametrize("page", [page for page in manual.PAGES if to_run(page)])
def test_a_pages_commands_run_in_the_order_shown(page, tmp_path):
    lay_out(folder := tmp_path / "reader")
    # A copy, since `spar versions --record` writes to it.
    templates = shutil.copytree(TEMPLATES, tmp_path / "templates")
    (templates / TINY / "generator.py").write_text(ONE_INSTANCE)
    for template in catalog.templates().values():
        catalog.retire(template, "Too large for this test")

    with ScriptedModel(then=_fix_and_stop, models=_AnyName()) as model:
        variables = {"SPARRING_TEMPLATES": str(templates), "PYTHONPATH": str(manual.ROOT / "tests")}
        for provider in PROVIDERS.values():
            variables |= {f"{provider.prefix}_API_KEY": KEY, f"{provider.prefix}_BASE_URL": model.url}
        with Reader(folder, variables) as reader:
            for shown in [*map(manual.Shown, GIVEN.get(page, ())), *to_run(page)]:
                status, output, errors = reader.type(line := cut_down(shown.line))
                story = f"{shown.line}\nwas run as {line}\n{output}{errors}"
                assert "Traceback" not in errors, story
                if shown.output is None:
                    assert status == 0, story
                else:
                    # These show a check that finds something, which exits with 1.
                    assert status in (0, 1) and output == shown.output, story

    # An agent that crashes is scored, and its command exits with 0.
    with Store() as store:
        assert not [
            (one.agent, one.ending, one.detail) for one in store.matches() if one.ending != "finished"
        ]
