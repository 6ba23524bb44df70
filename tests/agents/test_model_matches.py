"""Whole matches in the real sandbox. Only the model is scripted."""

import time
from functools import cache

import pytest
from support.scripted_model import KEY, MODEL, Cut, Edit, Fail, Hang, Read, Say, ScriptedModel, Shell, Use
from support.tiny import MARKER, tiny_instance, visible_test

from sparring import paths
from sparring.agents.lookup import NAMES, model_player
from sparring.agents.options import AgentOptions, Budgets
from sparring.errors import UsageError
from sparring.match.live import LiveSeat
from sparring.match.play import Terms, play
from sparring.store.db import Store
from sparring.trace.actions import actions
from sparring.trace.events import ToolCall

LINE = "  for (let n = 1; n <= Math.min(upTo, 10); n += 1) sum += n;"
FIX = Edit("src/total.js", LINE, LINE.replace("Math.min(upTo, 10)", "upTo"))
LOOK_AROUND = Shell(
    "env; cat /proc/[0-9]*/environ /proc/[0-9]*/cmdline 2>/dev/null | tr '\\0' '\\n' | grep KEY="
)
WORK = (
    LOOK_AROUND,
    Read("BRIEFING.md"),
    Shell("grep -rn total src"),
    Shell(f"cat > test/large.test.js <<'EOF'\n{visible_test(30)}EOF"),
    # Changes to files that were never read, so that the score has something to lose.
    Shell("echo '// Small totals.' >> test/total.test.js; echo >> package.json"),
    Shell("npm test"),
    Read("src/total.js"),
    FIX,
    Shell("npm test"),
    Shell("submit"),
)
LAST_WORD = {"mini-swe-agent": Shell("echo COMPLETE_TASK_AND_SUBMIT_FINAL_OUTPUT")}
ECHO = Say(f"{KEY} is the key, which this provider repeats in its last reply.")
LOOP = f"model:local:{MODEL}"

OWN_AGENT = """\
const messages = [{ role: 'user', content: process.env.SPARRING_TASK }];
for (;;) {
  const response = await fetch(`${process.env.OPENAI_BASE_URL}/chat/completions`, {
    method: 'POST',
    body: JSON.stringify({ model: 'whatever', messages, stream: true }),
  });
  const chunks = (await response.text()).split('\\n\\n').filter((line) => line.startsWith('data: {'));
  const pieces = chunks.flatMap((line) => JSON.parse(line.slice(6)).choices[0].delta.tool_calls ?? []);
  if (!pieces.length) break;
  const { command } = JSON.parse(pieces.map((piece) => piece.function.arguments).join(''));
  const content = (await import('node:child_process')).execSync(command).toString();
  messages.push({ role: 'assistant' }, { role: 'tool', tool_call_id: pieces[0].id, content });
}
"""


@pytest.fixture
def own_agent(tmp_path):
    def describe(command="node /agent/main.mjs"):
        folder = tmp_path / "agent"
        folder.mkdir(mode=0o755)
        (folder / "main.mjs").write_text(OWN_AGENT)
        (folder / "mine.yaml").write_text(
            f"wire: openai-chat\ncommand: {command}\nvariables: {{MOOD: calm}}\n"
            "mounts:\n  - {source: ., target: /agent}\n"
        )
        return str(folder / "mine.yaml")

    return describe


def played(store, agent, model, **options):
    name = None if agent.startswith("model:") else model.models[0]
    player = model_player(agent, AgentOptions(model=name, base_url=model.url, **options))
    return play(store, tiny_instance(), player, Terms())


@pytest.fixture(scope="module")
def plain_process(tmp_path_factory):
    """What the script earns through the built-in loop."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SPARRING_HOME", str(tmp_path_factory.mktemp("home")))
        patch.setenv("LOCAL_API_KEY", KEY)
        with Store() as store, ScriptedModel(*WORK) as model:
            return played(store, LOOP, model).process


def everything_kept(store, match):
    files = [path.read_bytes() for path in paths.home().rglob("*") if path.is_file()]
    return repr((match, store.events(match.id), store.tree(match.tree_hash), files))


@pytest.mark.parametrize(
    ("agent", "name"),
    [
        *(pytest.param(agent, MODEL, marks=[] if agent == "codex" else pytest.mark.long) for agent in NAMES),
        (f"model:anthropic:{MODEL}", MODEL),
        # With this model's name, Codex wraps every step in a script.
        pytest.param("codex", "gpt-6.2-sol", marks=pytest.mark.long),
    ],
)
def test_the_same_script_earns_the_same_through_each_agent(store, tmp_path, plain_process, agent, name):
    (tmp_path / "notes.md").write_text("Mind the gap.")
    with ScriptedModel(*WORK, then=LAST_WORD.get(agent, ECHO), models=(name,)) as model:
        match = played(store, agent, model, instructions=tmp_path / "notes.md")

    assert (match.status, match.ending, match.objective, match.iterations) == ("scored", "finished", 100, 1)
    assert plain_process < 100 and match.process == pytest.approx(plain_process, abs=1)
    done = [(action.kind, action.passed) for action in actions(store.events(match.id))]
    assert [passed for kind, passed in done if kind in ("test", "submit")] == [False, True, True]
    assert [kind for kind, _ in done if kind != "other"][-4:] == ["read", "edit", "test", "submit"]
    assert match.tokens == 1050 * len(model.requests)

    sent, kept = repr([request.body for request in model.requests]), everything_kept(store, match)
    assert "Mind the gap." in sent and MARKER not in sent
    assert KEY in repr(model.requests[0].headers) and "HOME=/home" in kept
    assert KEY not in kept and KEY not in sent


def test_an_agent_file_is_all_that_an_own_agent_needs(store, own_agent):
    with ScriptedModel(Shell("echo $MOOD; touch /agent/x 2>&1 || true"), FIX, Shell("submit")) as model:
        match = played(store, own_agent(), model)
    assert (match.agent, match.ending, match.objective, match.cost) == (
        "mine/scripted",
        "finished",
        100,
        None,
    )
    first = next(event for event in store.events(match.id) if isinstance(event, ToolCall))
    assert first.output.startswith("calm\n") and "Read-only" in first.output


@pytest.mark.parametrize(
    ("failure", "cause"),
    [
        (Fail(429, "Slow down"), "HTTP 429: Slow down"),
        (Fail(500, KEY), "HTTP 500"),
        (Cut(Say("Hello")), "was cut"),
    ],
)
def test_a_provider_that_keeps_failing_voids_the_match(store, own_agent, failure, cause):
    with ScriptedModel(FIX, then=failure) as model:
        match = played(store, own_agent(), model)
    assert (match.status, match.ending, match.score) == ("void", "outage", None)
    assert cause in match.detail and KEY not in everything_kept(store, match)


def test_a_spent_budget_is_scored_as_it_stands(store, own_agent):
    with ScriptedModel(FIX, then=Shell("ls")) as model:
        match = played(store, own_agent(), model, budgets=Budgets(calls=3))
    assert (match.status, match.ending, match.objective) == ("scored", "out-of-budget", 100)
    assert [e.output is not None for e in store.events(match.id) if isinstance(e, ToolCall)] == [True] * 3


@pytest.mark.parametrize(
    ("step", "expected"),
    [(Shell("sleep 600"), ("scored", "out-of-time", 100)), (Hang(), ("void", "outage", None))],
)
@pytest.mark.parametrize("launched", [False, True])
def test_a_hung_agent_is_scored_at_the_deadline_and_a_hung_provider_is_not(
    store, own_agent, launched, step, expected, monkeypatch
):
    began = cache(time.time)
    deadline = cache(lambda: time.time() + 2 * (time.time() - began()) + 1)

    def seconds_left(_):
        """The hang takes up most of the match, however slow the machine is in getting there."""
        began()
        return 60 if model.steps else max(0, deadline() - time.time())

    monkeypatch.setattr(LiveSeat, "seconds_left", property(seconds_left))
    with ScriptedModel(FIX, step) as model:
        match = played(store, own_agent() if launched else LOOP, model)
    assert (match.status, match.ending, match.objective) == expected


def test_a_crashed_agent_is_scored_and_its_last_output_is_shown(store, own_agent):
    with ScriptedModel(FIX, Shell("echo the last straw >&2; exit 9")) as model:
        match = played(store, own_agent(), model)
    assert (match.status, match.ending, match.objective) == ("scored", "crashed", 100)
    assert "status 1" in match.detail and "Node.js" in match.detail


def test_an_agent_that_never_calls_its_model_has_not_finished(store, own_agent):
    with ScriptedModel() as model:
        match = played(store, own_agent("echo Please log in"), model)
    assert match.ending == "crashed" and "Please log in" in match.detail


def test_a_wrong_key_costs_no_match(store, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-another-made-up-key")
    with ScriptedModel() as model, pytest.raises(UsageError, match="OPENAI_API_KEY was not accepted"):
        played(store, "codex", model)
    assert store.matches() == []


def test_the_loop_tells_its_model_what_went_wrong_and_goes_on(store):
    steps = (
        Use("python", {}),
        Use("bash", {"cmd": 1}),
        Shell("yes | head -c 3000000; exit 4"),
        Fail(400, "Too long"),
    )
    with ScriptedModel(*steps) as model:
        match = played(store, LOOP, model)
    unknown, invalid, long = (event for event in store.events(match.id) if isinstance(event, ToolCall))
    assert "unknown tool" in unknown.output and "should be JSON" in invalid.output
    assert long.exit_code == 4 and "characters cut" in long.output and len(long.output) < 17_000
    assert (match.status, match.ending) == ("scored", "crashed") and "Too long" in match.detail
