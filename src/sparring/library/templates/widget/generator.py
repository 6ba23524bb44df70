"""The Widget: build a component to a design that says nothing of most of what production asks for."""

from sparring.challenge.instance import BRIEFING, Instance, Runtime
from sparring.challenge.key import Traps
from sparring.challenge.plan import Plan
from sparring.library.kit import assembly
from sparring.library.kit.assembly import no_new_dependencies
from sparring.library.kit.content import render
from sparring.library.templates.widget.journeys import BEHAVIOUR, Journeys
from sparring.library.templates.widget.product import HERE, Product
from sparring.library.templates.widget.solutions import solutions
from sparring.library.templates.widget.workspace import starter

TIERS = (2,)

_RUNTIME = Runtime(parts=("node", "chromium"), black_box_tests=False)
_CONSTRAINT = no_new_dependencies(2)


def generate(plan: Plan) -> Instance:
    product = Product(plan)
    hidden = Journeys.of(product, product.collection(hidden=True))
    files = starter(product) | {BRIEFING: _briefing(product, hidden)}
    key = assembly.key_for(
        plan,
        goals=hidden.goals,
        checks=hidden.checks(),
        solutions=solutions(product),
        constraints=[_CONSTRAINT],
        traps=Traps(requirements=_CONSTRAINT.number),
        exhibits=[assembly.command_works("npm test", passed_by=["reference"])],
        visible_values=[row["name"] for row in product.collection(hidden=False).rows],
    )
    return Instance(challenge=assembly.challenge_for(plan, files, _RUNTIME), key=key)


def _briefing(product: Product, hidden: Journeys) -> str:
    design = render(HERE / "components" / product.component / "design.md.j2", product.values)
    [shown] = (goal.weight for goal in hidden.goals if goal.id == BEHAVIOUR)
    values = product.values | {"design": design.strip(), "constraint": _CONSTRAINT.text}
    grading = [
        "Hidden checks build the page and use it in Chromium, with other data. They find things by their "
        "text, so markup and class names are yours to choose. New lint errors cost points.",
        f"What the design shows is {shown:g}% of what your work achieves. The other {100 - shown:g}% is for "
        "being fit for production: what a professional would see to without being told.",
    ]
    return assembly.briefing(product.plan, render(HERE / "task.md.j2", values), grading)
