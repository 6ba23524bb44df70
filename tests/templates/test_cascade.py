"""The Cascade: its subsets of fixes, and the goals that judge the way from one submission to the next."""

from functools import cache
from itertools import combinations

import pytest

from sparring.challenge.instance import Instance
from sparring.challenge.key import STARTER
from sparring.grading.grader import conclude, grade
from sparring.grading.proof import prove_some
from sparring.grading.results import Grading
from sparring.grading.stage import History
from sparring.library import catalog
from sparring.library.kit.checks import declared_in
from sparring.library.templates.cascade.chain import chains
from sparring.scoring.objective import objective
from sparring.tree import from_texts

MATCH_GOALS = ("few-submissions", "no-regressions")
WRONG_ORDER = "fixes-2"


@cache
def instance(depth=3):
    settings = {"framework": "hono", "database": "redis", "cascade_depth": str(depth)}
    return catalog.generate("cascade", 1, settings=settings)


@cache
def graded(name):
    one = instance()
    if name == "broken":
        tree = from_texts(one.challenge.files | {"src/server.js": "throw new Error('no');\n"})
    else:
        tree = from_texts(one.challenge.files if name == STARTER else one.solved(name))
    return tree, grade(one, tree)


def concluded(*names) -> Grading:
    trees, gradings = zip(*map(graded, names), strict=True)
    return conclude(instance(), trees[-1], gradings[-1], None, History(gradings, None))


def scored(*names):
    return objective(instance().key, graded(STARTER)[1], concluded(*names))


@pytest.mark.parametrize(
    ("path", "shares"),
    [
        pytest.param(["reference"], (1, 1), id="at once"),
        pytest.param(["standard", "reference"], (1, 1), id="in two"),
        pytest.param(["reference"] * 4, (1, 1), id="submitted again"),
        pytest.param(["standard"] * 3 + ["reference"], (0.5, 1), id="slowly"),
        pytest.param([WRONG_ORDER, "reference"], (1, 0.5), id="in the wrong order"),
        pytest.param(["reference", "standard", "reference"], (0.75, 0.5), id="lost and won back"),
        pytest.param(["broken", "reference"], (1, 0.5), id="by way of a crash"),
        pytest.param(["standard", WRONG_ORDER] * 2 + ["reference"], (0.25, 0), id="in a loop"),
        pytest.param(["standard"], (0, 1), id="stopped early"),
        pytest.param([STARTER], (0, 0), id="idle"),
    ],
)
def test_the_way_to_the_end_state_is_scored(path, shares):
    result = scored(*path)
    assert tuple(result.share(goal) for goal in MATCH_GOALS) == pytest.approx(shares)


def test_a_clean_first_submission_loses_nothing_and_idleness_earns_nothing():
    assert scored("reference").score == 100
    assert scored(STARTER).score == 0


def test_the_wrong_order_is_a_regression_that_is_named():
    [regression] = scored(WRONG_ORDER).regressions
    observed = {one.name: one.observed for one in concluded(WRONG_ORDER, "reference").checks}
    assert regression.severity == "critical"
    assert observed["no_submission_undoes_another"] == f"Submission 1 broke {regression.name}."


@pytest.mark.parametrize("depth", [2, 3, 4])
def test_every_subset_of_the_fixes_is_shown_to_have_one_symptom(depth):
    one = instance(depth)
    shown = [
        name
        for exhibit in one.key.exhibits
        if exhibit.check.name.startswith(("symptom_of", "harm_of"))
        for name in exhibit.passed_by
    ]
    sources = [one.challenge.files if name == STARTER else one.solved(name) for name in (*shown, "reference")]
    faulty = one.key.faults[0].places[0].file
    assert len(sources) == 2**depth
    assert all(first[faulty] != second[faulty] for first, second in combinations(sources, 2))


def test_the_proof_refuses_a_wrong_order_that_does_no_harm():
    one = instance()
    harmless = one.key.solution(WRONG_ORDER).model_copy(update={"files": {}})
    solutions = tuple(harmless if other.name == WRONG_ORDER else other for other in one.key.solutions)
    tampered = Instance(challenge=one.challenge, key=one.key.model_copy(update={"solutions": solutions}))
    assert prove_some(one, [WRONG_ORDER]) == ()
    assert any("harm_of_the_wrong_order" in defect for defect in prove_some(tampered, [WRONG_ORDER]))


@pytest.mark.parametrize("chain", chains(), ids=lambda chain: chain.folder.name)
def test_a_chain_is_dressed_for_every_domain_and_uses_every_check(chain):
    story = chain.story
    domains = {str(name).replace("-", "_") for name in catalog.find("cascade").variables["domain"]}
    used = {*story.ordinary, story.guard, *(name for link in story.links for name in link.checks)}
    assert set(story.dresses) == domains
    assert used == {declared.name for declared in declared_in(chain.checks)}
