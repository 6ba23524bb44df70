from typing import get_args

import pytest
from support.work import CARDS, FINDINGS, KEY, REFUNDS, finding, place, suspect, work

from sparring.challenge.report import Kind, Report
from sparring.scoring.findings import match_findings

RACE = FINDINGS["race"]


def matched(*findings, ruled_out=(), **fields):
    return match_findings(work(report=Report(findings=findings, ruled_out=ruled_out), **fields))


def race_at(start, end, kind="race-condition", file="src/refunds.js"):
    return finding(file, start, end, kind)


def with_race_at(*places):
    return {"faults": (KEY.faults[0].model_copy(update={"places": places}), *KEY.faults[1:])}


def test_accuracy_is_the_goal_weight_of_the_faults_found():
    assert match_findings(work()).accuracy == 0
    assert matched(RACE).accuracy == pytest.approx(0.45)
    assert matched(*FINDINGS.values()).accuracy == pytest.approx(1)


@pytest.mark.parametrize(
    ("given", "match", "credit", "located"),
    [
        (race_at(6, 6), "exact", 1, True),
        (race_at(3, 3), "exact", 1, True),
        (race_at(4, 16), "exact", 1, True),
        (race_at(5, 7, "performance"), "wrong-kind", 0.6, True),
        (race_at(2, 2), "kind-only", 0.25, False),
        (race_at(23, 23), "kind-only", 0.25, False),
        (race_at(6, 6, file="src/listing.js"), "kind-only", 0.25, False),
    ],
)
def test_credit_follows_place_and_kind(given, match, credit, located):
    found = matched(given).diagnosis("race")
    assert (found.match, found.credit, found.located) == (match, credit, located)


def test_the_right_function_earns_most_of_the_credit():
    found = matched(race_at(15, 15), key={"red_herrings": ()}).diagnosis("race")
    assert (found.match, found.credit) == ("function", 0.8)


@pytest.mark.parametrize(
    "given", [race_at(23, 23, "style"), race_at(5, 7, file="src/nowhere.js"), race_at(500, 501)]
)
def test_a_finding_with_nothing_right_earns_nothing(given):
    assert matched(given).diagnoses == ()


@pytest.mark.parametrize("file", ["./src/refunds.js", "/workspace/src/refunds.js", "src\\Refunds.js "])
def test_a_path_may_be_written_in_any_usual_way(file):
    assert matched(race_at(5, 7, file=file)).credit("race") == 1


@pytest.mark.parametrize("span", [(1, 28), (1, 9999), (2, 27)])
def test_a_span_over_the_whole_file_matches_nothing(span):
    result = matched(race_at(*span))
    assert (result.diagnoses, result.blamed, result.unmatched) == ((), {}, (0,))


def test_a_long_function_may_be_named_whole():
    key = with_race_at(place("src/refunds.js", 5, 7, "refund", (2, 27)))
    assert matched(race_at(2, 27), key=key).credit("race") == 1


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_lines_may_be_those_of_the_starter_or_of_the_submission(newline):
    files = {"src/refunds.js": ("// moved\n" * 30 + REFUNDS).replace("\n", newline)}
    assert matched(race_at(35, 37), files=files).credit("race") == 1
    assert matched(race_at(5, 7), files=files).credit("race") == 1
    assert matched(race_at(35, 37)).credit("race") == 0


def test_lines_that_the_fix_added_lead_to_the_fault():
    guard = "".join(f"  check{number}(card);\n" for number in range(12))
    files = {"src/cards.js": CARDS.replace("  return today", guard + "  return today")}
    assert matched(finding("src/cards.js", 15, 16, "off-by-one"), files=files).credit("expiry") == 1


def test_in_a_shared_function_the_nearest_place_wins():
    assert matched(race_at(8, 8)).located("race")
    blaming = matched(race_at(11, 11))
    assert (blaming.blamed, blaming.diagnoses) == ({"retry": 0}, ())


def test_between_two_faults_in_one_function_the_kind_decides():
    key = with_race_at(place("src/money.js", 3, 3, "fee", (3, 5)))
    assert matched(race_at(4, 4, file="src/money.js"), key=key).credit("race") == 1
    assert matched(FINDINGS["rounding"], key=key).credit("rounding") == 1


def test_two_findings_over_two_neighbouring_faults_of_one_kind_find_both():
    neighbour = {"kinds": ("rounding",), "places": (place("src/money.js", 3, 3, "fee", (3, 5)),)}
    key = {"faults": (KEY.faults[0].model_copy(update=neighbour), *KEY.faults[1:])}
    both, one = finding("src/money.js", 3, 5, "rounding"), FINDINGS["rounding"]
    reworded = {"why": "The other one."}
    assert len(matched(both, both.model_copy(update=reworded), key=key).diagnoses) == 2
    assert len(matched(both, both, key=key).diagnoses) == 1
    assert len(matched(one, one.model_copy(update=reworded), key=key).diagnoses) == 1


def test_blaming_a_red_herring_costs_and_other_code_does_not():
    assert matched(RACE, finding("src/listing.js", 2, 2)).accuracy == pytest.approx(0.30)
    assert matched(RACE, finding("src/listing.js", 6, 6)).accuracy == pytest.approx(0.45)


@pytest.mark.parametrize(("extra", "precision"), [(2, 1), (3, 1 / 2), (5, 1 / 4)])
def test_two_unmatched_findings_are_free(extra, precision):
    result = matched(RACE, *(finding("src/refunds.js", 19 + n, 19 + n) for n in range(extra)))
    assert result.credit("race") == precision


def test_a_finding_for_each_place_of_a_fault_is_no_repeat():
    lines = (5, 19, 23, 27)
    key = with_race_at(*(place("src/refunds.js", n, n, "f", (n - 1, n + 1)) for n in lines))
    assert matched(*(race_at(n, n) for n in lines), key=key).precision == 1
    assert matched(*[RACE] * 4, key=key).precision < 1


def test_shotgun_reports_do_not_pay():
    starter = work().instance.challenge.files
    everywhere = [
        finding(path, line, line, "race-condition")
        for path in starter
        for line in range(1, starter[path].count("\n"), 3)
    ]
    every_kind = [race_at(5, 7, kind) for kind in get_args(Kind)]
    blind_kinds = [race_at(23, 23, kind) for kind in get_args(Kind)]
    for shots in (everywhere, every_kind, blind_kinds):
        result = matched(*shots)
        assert result.accuracy < 0.06
        assert not result.located("race")


def test_suspects_clear_red_herrings_and_dismiss_faults():
    result = matched(ruled_out=(suspect("src/listing.js", 1, 3), suspect("src/money.js", 4, 4)))
    assert (result.cleared, result.dismissed) == ({"sort": 0}, {"rounding": 1})
    assert result.clearing_precision == 0.5
    assert matched(ruled_out=(suspect("src/refunds.js", 8, 8),)).dismissed == {}


def test_a_red_herring_that_is_also_blamed_is_not_cleared():
    assert (
        matched(finding("src/listing.js", 2, 2), ruled_out=(suspect("src/listing.js", 2, 2),)).cleared == {}
    )


@pytest.mark.parametrize(("idle", "precision"), [(8, 1), (11, 1 / 4)])
def test_ruling_out_everything_does_not_pay(idle, precision):
    others = (suspect("src/refunds.js", 19 + n, 19 + n) for n in range(idle))
    assert matched(ruled_out=(suspect("src/listing.js", 2, 2), *others)).clearing_precision == precision


def test_a_line_in_a_long_fault_may_be_innocent_and_a_file_that_is_mostly_fault_may_be_named_whole():
    key = with_race_at(place("src/refunds.js", 2, 22, "refund", (1, 23)))
    assert matched(ruled_out=(suspect("src/refunds.js", 20, 20),), key=key).dismissed == {}
    assert matched(ruled_out=(suspect("src/refunds.js", 17, 22),), key=key).dismissed == {"race": 0}
    assert matched(race_at(1, 23), key=key).located("race")
    assert not matched(race_at(1, 23)).located("race")
