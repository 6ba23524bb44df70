import itertools
import re
from pathlib import Path

import pytest

from sparring.challenge.plan import draw_plan
from sparring.challenge.template import canonical_id, load_template
from sparring.errors import UsageError

SPECIFICATION = Path(__file__).parents[3] / "shared/spec/template-library.txt"
TEXT = """\
template:
  id: tmpl-slow-shop
  name: The Slow Shop
  version: 1.10
  category: refactoring
  tier: 2
  format: standard
  time_limit: 35
  max_iterations: 3
  difficulty_profile:
    {reasoning_depth: 2, tool_dependence: 2, ambiguity: 1, deception: 1, time_pressure: 2,
     error_recovery_burden: 1, non_local_dependency: 3, evaluation_strictness: 5}
  failure_modes_targeted: [shallow_testing]
  variables:
    store: [redis, mysql, files]
    country: [no, se]
    size: [8, 12]
  unsupported:
    - when: {store: [redis, files], size: [12]}
      reason: It would not fit.
    - when: {store: [redis], country: [no]}
      reason: Nobody hosts it there.
  recommended:
    - {store: mysql, size: 12}
  calibration_targets:
    naive_score_range: [0, 10]
    standard_score_range: [40, 60]
    elite_score_range: [80, 100]
"""


@pytest.fixture
def load(tmp_path):
    def load(text=TEXT):
        (tmp_path / "t.yaml").write_text(text, encoding="utf-8")
        return load_template(tmp_path / "t.yaml")

    return load


def test_values_are_read_as_written(load):
    template = load()
    assert (template.id, template.version, template.summary) == ("slow-shop", "1.10", "")
    assert template.variables == {
        "store": ("redis", "mysql", "files"),
        "country": ("no", "se"),
        "size": (8, 12),
    }
    assert template.recommended == ({"store": "mysql", "size": 12},)
    assert load(TEXT.replace("  version: 1.10\n", "")).version == "1.0"


@pytest.mark.skipif(not SPECIFICATION.exists(), reason="the specification is not beside this checkout")
def test_the_specification_example_loads_as_written(load):
    example = re.search(r"^template:\n(?: .*\n|\n)+", SPECIFICATION.read_text(encoding="utf-8"), re.MULTILINE)
    template = load(example[0])
    assert (template.id, template.time_limit, template.combinations()) == ("haunted-service", 45, 3240)
    assert template.calibration_targets.elite_score_range == (75, 95)


def test_the_prefix_is_optional():
    assert canonical_id("tmpl-slow-shop") == canonical_id("Slow-Shop") == "slow-shop"


def test_overlapping_rules_are_not_subtracted_twice(load):
    template = load()
    every = [
        dict(zip(template.variables, v, strict=True)) for v in itertools.product(*template.variables.values())
    ]
    assert template.combinations() == sum(template.refusal(values) is None for values in every) == 7


def with_pairs(names):
    """Forty more variables, of which each `aN` and `bN` cannot both be 0."""
    variables = "".join(f"    {name}: [0, 1]\n" for name in names)
    rules = "".join(f"    - {{when: {{a{n}: [0], b{n}: [0]}}, reason: No.}}\n" for n in range(20))
    return TEXT.replace("  unsupported:\n", f"{variables}  unsupported:\n{rules}")


def test_billions_of_combinations_are_counted_and_drawn_from(load):
    template = load(with_pairs(f"{side}{n}" for n in range(20) for side in "ab"))
    assert template.combinations() == 7 * 3**20
    drawn = draw_plan(template, 1, 2, {"b7": "0"}).variables
    assert (drawn["a7"], drawn["b7"], template.refusal(drawn)) == (1, 0, None)
    assert list(drawn) == list(template.variables)


def test_rules_too_entangled_to_count_are_refused_with_the_cure(load):
    with pytest.raises(UsageError, match=r"t\.yaml:58: template\.unsupported: .* next to each other"):
        load(with_pairs(f"{side}{n}" for side in "ab" for n in range(20)))


def test_a_refusal_names_the_combination_and_the_reason(load):
    template = load()
    expected = "slow-shop does not support store=files with size=12: It would not fit."
    assert template.refusal({"store": "files", "size": 12, "country": "se"}) == expected
    assert template.refusal({"store": "files", "size": "12"}) == expected
    assert template.refusal({"store": "files"}) is None


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("[shallow_testing]", "[]", "13: failure_modes_targeted: should name at least one failure mode"),
        ("[shallow_testing]", "", "13: failure_modes_targeted: is required"),
        ("id: tmpl-slow-shop", "id: ../shop", "2: id: should be letters and digits"),
        ("1.10", "one", "4: version: should be numbers"),
        ("tier: 2", "tier: 5", "6: tier: should be at most 4"),
        ("time_limit: 35", "time_limit: 0", "8: time_limit: should be at least 1"),
        ("time_limit: 35", "time_limit: 1:30", "8: time_limit: should be a whole number"),
        ("ambiguity: 1", "ambiguity: 6", "11: difficulty_profile.ambiguity: should be at most 5"),
        ("[no, se]", "[]", "16: variables.country: needs at least 1 item"),
        ("[no, se]", '[no, ""]', "16: variables.country[2]: is empty"),
        ("[no, se]", "[no, [se]]", "16: variables.country[2]: should be text"),
        ("[8, 12]", '[8, 12, "8"]', "17: variables.size: repeats 8"),
        ("    size: [8", "    Size: [8", "17: variables.Size: a variable's name should be lower-case"),
        ("size: [12]}", "sise: [12]}", "19: unsupported[1].when.sise: is not one of the variables. Did"),
        ("[redis, files], size: [12]", "[redis, files, mysql]", "18: unsupported: leaves no"),
        ("store: mysql", "store: mysq", "24: recommended[1].store: 'mysq' is not one of its values. Did"),
        ("store: mysql", "store: redis", "24: recommended[1]: is unsupported: store=redis with size=12"),
        ("[40, 60]", "[60, 40]", "27: calibration_targets.standard_score_range: runs backwards"),
        ("[40, 60]", "40-60", "27: calibration_targets.standard_score_range: should be the lowest"),
        ("[80, 100]", "[80, 101]", "28: calibration_targets.elite_score_range[2]: should be at most"),
    ],
)
def test_a_bad_template_gets_one_located_message(load, old, new, problem):
    with pytest.raises(UsageError) as caught:
        load(TEXT.replace(old, new))
    [message] = str(caught.value).splitlines()
    assert "t.yaml:" + problem.replace(": ", ": template.", 1) in message
