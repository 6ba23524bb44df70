import pytest
from support.tiny import FIXED, tiny_instance

from sparring.agents.command import parse_mount
from sparring.agents.options import AgentOptions
from sparring.agents.players import resolve
from sparring.errors import UsageError
from sparring.match.play import Terms, play


def match_of(store, spec, *mounts, minutes=None):
    instance = tiny_instance()
    player = resolve(spec, instance.key, AgentOptions(), [parse_mount(text) for text in mounts])
    return play(store, instance, player, Terms(minutes=minutes))


def commands(store, match):
    return [event.command for event in store.events(match.id) if event.kind == "call"]


def test_house_bots_rank_in_order_and_keep_their_habits(store):
    matches = [match_of(store, f"house:{name}") for name in ("idle", "naive", "standard", "elite")]
    idle, naive, standard, elite = matches
    assert 0 == idle.score < naive.score < standard.score < elite.score
    assert all(match.scripted for match in matches)
    assert commands(store, idle) == []
    assert "npm test" not in commands(store, naive)
    assert commands(store, standard)[-2:] == ["npm test", "submit"]
    assert [line for line in commands(store, elite) if line.startswith("npm")] == ["npm test"] * 2
    assert {path: entry.text for path, entry in store.work(elite).tree.items()} == tiny_instance().solved(
        "reference"
    )


def test_a_program_is_mounted_read_only_and_has_no_process_score(store, tmp_path):
    program = tmp_path / "agent"
    program.mkdir()
    (program / "total.js").write_text(FIXED)
    line = "cmd:cp /agent/total.js src/; touch /agent/new; submit"
    match = match_of(store, line, f"{program}:/agent")
    assert (match.objective, match.process, match.scripted, match.agent) == (100, None, False, line)
    said = store.events(match.id)[-1].text
    assert "Read-only file system" in said and "Submission 1 of 3" in said


def test_a_program_that_is_missing_gets_its_cure(store):
    match = match_of(store, "cmd:./my-agent")
    assert (match.status, match.ending) == ("scored", "crashed")
    assert "my-agent" in match.detail and "--mount" in match.detail


def test_a_hung_program_is_stopped_at_the_deadline_and_its_work_counts(store):
    match = match_of(store, "cmd:sed -i 's/Math.min(upTo, 10)/upTo/' src/total.js; sleep 600", minutes=0.05)
    assert (match.ending, match.objective, match.seconds) == ("out-of-time", 100, 3)


def test_a_program_that_kills_everything_in_its_sandbox_is_scored(store):
    match = match_of(store, "cmd:kill -9 1 -1; kill -9 $$")
    assert (match.status, match.ending) == ("scored", "crashed")


def test_the_data_folder_and_missing_paths_cannot_be_mounted(store, home):
    for path, message in ((home, "answer keys"), (home / "nothing", "no such file")):
        with pytest.raises(UsageError, match=message):
            match_of(store, "cmd:true", f"{path}:/agent")
    assert not store.matches()


@pytest.mark.parametrize(
    "text", ["", ":/agent", "a:agent", "a:/", "a:/workspace/x", "a:/opt", "a:/x/../proc", "a://usr"]
)
def test_a_mount_needs_a_place_of_its_own(text):
    with pytest.raises(UsageError):
        parse_mount(text)


def test_a_mount_keeps_its_path_by_default(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert parse_mount("agent").target == str(tmp_path / "agent")


@pytest.mark.parametrize(
    ("spec", "options", "message"),
    [
        ("house:elit", AgentOptions(), "Did you mean 'house:elite'"),
        ("elite", AgentOptions(), "Did you mean 'house:elite'"),
        ("claude", AgentOptions(), "Did you mean 'claude-code'"),
        ("cmd: ", AgentOptions(), "needs a shell command"),
        ("house:idle", AgentOptions(model="any"), "calls no model"),
    ],
)
def test_a_wrong_agent_is_explained(spec, options, message):
    with pytest.raises(UsageError, match=message):
        resolve(spec, tiny_instance().key, options)
