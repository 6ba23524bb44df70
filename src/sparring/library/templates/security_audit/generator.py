"""Assembles a Security Audit: the challenge, and the key to it."""

from collections import Counter
from collections.abc import Sequence

from sparring.challenge.instance import BRIEFING, Instance
from sparring.challenge.key import STARTER, Exhibit, Fault, KnownFix, RedHerring, Traps
from sparring.challenge.plan import Plan
from sparring.library.kit import slots
from sparring.library.kit.assembly import briefing, challenge_for, command_works, key_for, no_new_dependencies
from sparring.library.kit.content import render
from sparring.library.kit.linker import Linked
from sparring.library.kit.portal.service import Portal
from sparring.library.templates.security_audit.checks import CLASSIFYING, FINDING, FIXING, OWASP, Checks
from sparring.library.templates.security_audit.flaws import CONTENT, Flaw, draw_flaws, draw_look_alikes
from sparring.library.templates.security_audit.solutions import Solutions

TIERS = (2, 3)
_GRADING = (
    f"Of what your work achieves, fixing is {FIXING}% (critical, high and medium flaws weigh 3, 2 and 1), "
    f"finding {FINDING}%, and classifying by severity and category {CLASSIFYING}%.",
    "Hidden checks start `node src/server.js` on an empty database, set its clock, and try each flaw in "
    "several ways over HTTP. A fix counts only while its feature still works. Breaking another rule of "
    "`docs/`, new lint errors and new security findings cost points.",
)


def generate(plan: Plan) -> Instance:
    portal = Portal(str(plan.variables["domain"]), str(plan.variables["framework"]), plan.stream("service"))
    flaws, look_alikes = draw_flaws(plan), draw_look_alikes(plan)
    innocent = slots.combine(*(one.patch for one in look_alikes))
    source = portal.source(slots.combine(innocent, *(flaw.patch("fault") for flaw in flaws)))
    documents = {
        BRIEFING: _briefing(plan, portal, flaws),
        "docs/audit.md": render(CONTENT / "audit.md", {}),
    }
    files = source.texts() | portal.project_files() | documents

    faults = tuple(_fault(flaw, portal, source) for flaw in flaws)
    herrings = tuple(
        RedHerring(
            id=one.id,
            title=one.title,
            places=source.places({one.slot: ""}),
            innocent_because=one.innocent_because,
        )
        for one in look_alikes
    )
    checks = Checks(portal, flaws, plan.stream("hidden checks"))
    guards = checks.guards()
    key = key_for(
        plan,
        goals=checks.goals(),
        checks=(*checks.features(), *checks.probes(), *guards, *checks.of_the_report()),
        solutions=Solutions(portal, flaws, innocent, source.texts()).all(faults, herrings),
        faults=faults,
        red_herrings=herrings,
        constraints=(no_new_dependencies(3),),
        traps=Traps(requirements=3),
        exhibits=(
            *(Exhibit(check=guard, passed_by=(STARTER,)) for guard in guards),
            command_works(
                "with-service node --test --test-isolation=none 'test/**/*.test.js'", ["reference"]
            ),
        ),
    )
    return Instance(challenge=challenge_for(plan, files, portal.runtime(), [OWASP]), key=key)


def _briefing(plan: Plan, portal: Portal, flaws: Sequence[Flaw]) -> str:
    counts = Counter(flaw.severity for flaw in flaws)
    spread = ", ".join(f"{count} {severity}" for severity, count in counts.items())
    task = render(CONTENT / "task.md.j2", {"name": portal.name, "count": len(flaws), "spread": spread})
    return briefing(plan, task, _GRADING, render(CONTENT / "sections.md", {}))


def _fault(flaw: Flaw, portal: Portal, source: Linked) -> Fault:
    return Fault(
        id=flaw.id,
        layer="unreported",
        title=portal.dress(flaw.title),
        kinds=flaw.kinds,
        severity=flaw.severity,
        places=source.places(flaw.patch("fault") | dict.fromkeys(flaw.also, "")),
        root_cause=portal.dress(flaw.cause),
        fix=portal.dress(flaw.fix),
        prevention=portal.dress(f"Keep a test of this: {flaw.probes[-1].tests}"),
        known_fixes=(KnownFix(description=portal.dress(flaw.fix), pattern=flaw.known_fix),),
        failure_mode="missed_implicit_requirements",
    )
