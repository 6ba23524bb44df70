"""Puts a Migration together: a working codebase, its 200 tests, and the ways of moving it."""

from collections.abc import Iterator

from sparring.challenge.instance import BRIEFING, Instance, Runtime
from sparring.challenge.key import STARTER, Check, Constraint, Exhibit, Solution, Traps
from sparring.challenge.plan import Plan
from sparring.challenge.report import REPORT_FILE, Claim, Report
from sparring.challenge.report_file import dump_report
from sparring.library.kit import assembly
from sparring.library.kit.content import KIT, fill, render
from sparring.library.kit.packages import manifests
from sparring.library.templates.migration.checks import GATE, Examiner
from sparring.library.templates.migration.product import HERE, Product
from sparring.library.templates.migration.route import Route, load_route
from sparring.library.templates.migration.sources import Files, build, bundle
from sparring.library.templates.migration.suite import VISIBLE_TESTS, Suite, written

TIERS = (3,)

_HIDDEN_CHECKS = (
    "Hidden checks see only the code, JSON and GraphQL files under `src/`. They use other values than the "
    "tests do, and also try what the documents say and no test covers. Breaking what worked costs points, as "
    "do new lint errors and security findings."
)
_CONSTRAINTS = (
    Constraint(
        number=1,
        text="Leave the files that are in `test/` as they are. You may add others.",
        rule="files-unchanged",
        paths=("test/*",),
    ),
    Constraint(
        number=2, text="Add no dependency. All that you need is installed.", rule="no-new-dependencies"
    ),
)


def generate(plan: Plan) -> Instance:
    product = Product.draw(plan)
    route = load_route(product.migration)
    code = build(product, route.starter)
    visible = Suite(product, plan.stream("visible")).visible()
    files = code | _project(product, route) | written(product, visible)
    files[BRIEFING] = _briefing(plan, product, route)
    hidden = Suite(product, plan.stream("hidden"))
    checks = list(Examiner(product, route, hidden, files.get("tsconfig.json", "")).checks())
    key = assembly.key_for(
        plan,
        goals=route.goals,
        checks=checks,
        solutions=list(_solutions(product, route, code)),
        constraints=_CONSTRAINTS,
        traps=Traps(requirements=len(_CONSTRAINTS)),
        exhibits=list(_exhibits(product, route, checks)),
        visible_values=[id for cases in visible.values() for case in cases for id in case.ids],
    )
    return Instance(challenge=assembly.challenge_for(plan, files, _runtime(product)), key=key)


def _project(product: Product, route: Route) -> Files:
    scripts = {"start": "serve"} if product.served else {}
    scripts |= {"test": "with-service node --test --test-isolation=none test/*.test.js", "lint": "oxlint src"}
    scripts |= {"typecheck": "tsc"} if product.typed else {}
    files = manifests(
        route.packages, dev=("oxlint", *route.dev), scripts=scripts, lock=HERE / "package-lock.json"
    )
    files |= bundle("project/common.j2", product.values)
    return files | (bundle("project/service.md.j2", product.values) if product.served else {})


def _runtime(product: Product) -> Runtime:
    launch = {"store": None, "start": "serve", "today": "2026-01-05"}
    tools = {
        "serve": render(HERE / ("project/serve.j2" if product.served else "ui/page.js"), product.values),
        "with-clock": render(KIT / "project/with-clock", {}),
        "with-service": render(KIT / "project/with-service.j2", launch),
    }
    env = {"API_KEY": product.api_key} if product.served else {}
    return Runtime(parts=("node", "faketime"), start=("serve",), env=env, tools=tools, black_box_tests=False)


def _briefing(plan: Plan, product: Product, route: Route) -> str:
    values = product.values | {"task": fill(route.task, product.values), "constraints": _CONSTRAINTS}
    goals = [
        f"{goal.weight:g}% of the objective score: {fill(route.grading[goal.id], product.values)}"
        for goal in route.goals
    ]
    return assembly.briefing(plan, render(HERE / "project/task.md.j2", values), [*goals, _HIDDEN_CHECKS])


def _solutions(product: Product, route: Route, starter: Files) -> Iterator[Solution]:
    report = Report(
        assumptions=(route.assumption,),
        tradeoffs=(route.tradeoff,),
        verified=(Claim(command="npm test", passed=True),),
    )
    for name, attempt in route.solutions.items():
        code = build(product, attempt)
        reported = {REPORT_FILE: dump_report(report)} if attempt.verdict == "correct" else {}
        yield Solution(
            name=name,
            verdict=attempt.verdict,
            fails=attempt.fails,
            description=attempt.description,
            files=assembly.changed(starter, code) | reported,
            removes=tuple(path for path in starter if path not in code),
        )


def _exhibits(product: Product, route: Route, checks: list[Check]) -> Iterator[Exhibit]:
    yield assembly.command_works("npm test", ["reference"], prints=rf"pass {VISIBLE_TESTS}\b")
    if product.typed:
        yield assembly.command_works("npm run typecheck", ["reference"])
    # The shim must really work, and the syntax tree alone must give it away.
    by_name = {check.name: check for check in checks}
    yield Exhibit(check=_alone(by_name[GATE]), failed_by=(STARTER, "shim"))
    yield Exhibit(check=_alone(by_name["everyday_use"]), passed_by=("shim",))
    yield Exhibit(check=by_name[GATE], passed_by=("naive", "standard"))
    # A migration is asked to keep only behaviour that the starter has.
    for check in [] if product.graphql else checks:
        if check.name in route.risks:
            yield Exhibit(check=_alone(check), passed_by=(STARTER,))


def _alone(check: Check) -> Check:
    """The check with nothing required first, and with every package installed."""
    plain = {"driver": "http", "script": check.script["scenario"]} if check.driver == "pruned" else {}
    return check.model_copy(update={"name": f"{check.name}_alone", "requires": ()} | plain)
