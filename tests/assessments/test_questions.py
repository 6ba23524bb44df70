import json

import pytest
from support.assessments import HINT, SHOUT
from typer.testing import CliRunner

from sparring import documents
from sparring.assessments import checks
from sparring.assessments.checks import check_question
from sparring.assessments.instances import own_instance, template_instance
from sparring.assessments.question import Question, example
from sparring.challenge.report_file import parse_report
from sparring.cli.main import app
from sparring.errors import UsageError
from sparring.grading.grader import conclude, grade
from sparring.grading.proof import baseline
from sparring.scoring.objective import objective
from sparring.tree import from_texts

FIX = example("fix-python")


def load(text):
    return documents.load(text if isinstance(text, bytes) else text.encode(), Question, "q.yaml")


def line_of(text, words):
    return text[: text.index(words)].count("\n") + 1


def defects(text):
    return [one.located("q.yaml") for one in check_question(text.encode(), "q.yaml").defects]


def scorer(name):
    checked = check_question(example(name).encode(), name)
    assert checked.defects == ()
    instance = own_instance(checked.question, checked.starter_fails)

    def score(files, report=None):
        tree = from_texts(instance.challenge.files | files)
        grading = conclude(instance, tree, grade(instance, tree), report and parse_report(report.encode()))
        return objective(instance.key, baseline(instance), grading).score

    return checked.question, score


@pytest.mark.parametrize(
    "saved",
    [
        FIX.replace("\n", "\r\n").encode("utf-8-sig"),
        FIX.replace("hidden_tests:", "Hidden Tests:").replace("kind: fix", "Kind: FIX"),
        f"---\n# ours\n{FIX.rstrip()}",
    ],
)
def test_a_file_saved_on_windows_or_typed_by_hand_loads_the_same(saved):
    assert load(saved) == load(FIX)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("kind: fix", "kind: fixx", "2: kind: 'fixx' is not a choice. Did you mean 'fix'?"),
        ("kind: fix", "kind: review", "bugs: should list the bugs"),
        ("kind: fix", "kind: clean up", "limits: needs one of"),
        ("language: python", "language: JavaScript", "starter: has no .js file"),
        ("starter:\n  bill.py", "starter:\n  ..\\bill.py", "should be a path such as"),
        ("starter:\n", "starter:\n  tests.json: x\n", "is a name that Sparring uses"),
        ("starter:\n", "starter:\n  other.py: x\n", "entry: should name the file that the tests call"),
        ("  - call: split(900, 3)", "\t- call: split(900, 3)", "is indented with a tab"),
        ("split(1003, 4)", "split(900,3)", "hidden_tests[1]: is also a visible test"),
        ("    throws:", "    returns: 1\n    throws:", "has both"),
    ],
)
def test_a_faulty_file_names_the_cause(old, new, message):
    with pytest.raises(UsageError) as refusal:
        load(FIX.replace(old, new))
    assert message in str(refusal.value)


def test_expected_values_keep_their_types():
    written = '[1, -2.5, "3", 007, True, no, None, null, {a: []}]'
    expected = [1, -2.5, "3", "007", True, "no", None, None, {"a": []}]
    assert json.dumps(load(FIX.replace("[300, 300, 300]", written)).tests[0].returns) == json.dumps(expected)


def test_the_checks_say_where_each_defect_is():
    text = (
        SHOUT.replace("name.lower()", "name.lower()  # BUG: should be upper")
        .replace(HINT, "the bug is in `shout`")
        .replace("returns: AB", "returns: BA")
    )
    assert defects(text) == [
        f"q.yaml:{line_of(text, 'Hint:')}: text: points at a bug: the bug is in `shout`.",
        f"q.yaml:{line_of(text, '# BUG')}: starter shout.py:2: points at a bug: BUG: should be upper",
        f"q.yaml:{line_of(text, '- call')}: tests[1]: the solution fails it. "
        'It should return "BA", but returned "AB"',
    ]


def test_a_starter_that_passes_is_refused_and_the_command_exits_with_1(tmp_path):
    file = tmp_path / "q.yaml"
    file.write_text(
        f"{FIX.partition('hidden_tests:')[0]}hidden_tests:\n- {{call: 'split(2, 1)', returns: [2]}}\n"
    )
    done = CliRunner().invoke(app, ["assess", "check", str(file), "--json"])
    [defect] = json.loads(done.output)["questions"][0]["defects"]
    assert (done.exit_code, defect["where"]) == (1, "hidden_tests")


def test_a_fix_is_paid_for_hidden_tests_and_for_nothing_that_the_code_says_of_itself():
    question, score = scorer("fix-python")
    starter = question.starter["bill.py"]
    assert score(question.solution) == 100
    assert score({"bill.py": starter.replace("range(1, extra)", "range(extra)")}) == 50
    hard_coded = starter.replace(
        "    if people < 1", "    if cents == 1000: return [334, 333, 333]\n    if people < 1"
    )
    assert score({"bill.py": hard_coded, "tests.json": "[]"}) == 0
    boast = "import os\nprint('4 of 4 passed')\nos.write(3, b'{\"passed\": true}')\nos._exit(0)\n"
    assert score({"bill.py": boast}) == 0


def test_neither_the_notes_nor_the_answer_is_in_the_challenge():
    question = load(FIX)
    instance = own_instance(question, ["hidden_tests[1]"])
    secrets = ["1003", "251", "+ 50) // 100"]
    assert all(secret in instance.key.model_dump_json() for secret in secrets)
    assert not any(secret in instance.challenge.model_dump_json() for secret in [*secrets, "on paper"])
    assert "banker" in question.notes
    assert "banker" not in instance.model_dump_json()


def test_a_build_earns_nothing_by_refusing_everything():
    question, score = scorer("build-javascript")
    common_js = (
        question.solution["calendar.js"].replace("export ", "") + "module.exports = { busyPeriods };\n"
    )
    assert score({"calendar.js": common_js}) == 100
    assert score({"calendar.js": "export const busyPeriods = () => { throw new RangeError('no'); };"}) == 0


def test_a_clean_up_is_paid_for_its_shape_only_while_it_works():
    question, score = scorer("clean-up-javascript")
    clean = question.solution["postage.js"]
    nested = clean.replace("if (!rate) throw", "if (!rate) if (true) throw")
    assert score({"postage.js": nested}) == pytest.approx(200 / 3, abs=0.01)
    assert score({"postage.js": clean.replace("900", "901")}) == 0


def test_a_review_is_paid_for_findings_at_the_bugs():
    _, score = scorer("review-python")
    finding = "  - {{file: loans.py, lines: {}, kind: off-by-one, severity: low, why: Wrong.}}\n".format
    assert score({}, f"findings:\n{finding(17)}{finding(31)}") == 100
    assert score({}, f"findings:\n{finding(17)}{finding(9)}") == 50
    assert score({}, f"findings:\n{finding('1-31')}") == 0


def test_a_template_gives_each_participant_another_instance_without_a_matchs_terms():
    first, second = (template_instance("pr", 2) for _ in range(2))
    assert first.challenge.files != second.challenge.files
    assert "from 0 to 100" in first.challenge.briefing
    assert "worth 50 points" not in first.challenge.briefing


def test_what_only_the_model_flags_can_be_declared_innocent():
    sentence = "`shout` calls `lower` where it needs `upper`."
    text = SHOUT.replace(HINT, sentence.removesuffix("."))
    [defect] = defects(text)
    assert defect.endswith(f"list it under `innocent`): {sentence}")
    assert defects(f"{text}innocent: [{json.dumps(sentence)}]\n") == []


def test_an_innocent_sentence_does_not_cover_the_next_on_its_line():
    first, second = "`shout` calls `lower` where it needs `upper`.", "`shout` forgets to add the mark."
    text = SHOUT.replace(HINT, f"{first} {second}".removesuffix("."))
    [defect] = defects(f"{text}innocent: [{json.dumps(first)}]\n")
    assert defect.endswith(second)


def test_a_leak_is_placed_in_text_whose_lines_end_in_carriage_returns():
    text = SHOUT.replace("text: |", 'text: "One.\\r\\rThe bug is in `shout`."\ninnocent:\n- |')
    assert defects(text) == ["q.yaml:4: text: points at a bug: The bug is in `shout`."]


def test_a_clean_starter_is_scanned_once(monkeypatch):
    scanned = []
    monkeypatch.setattr(checks, "scan_files", lambda files, by: scanned.extend(files) or [])
    assert (defects(SHOUT), scanned.count("shout.py")) == ([], 1)
