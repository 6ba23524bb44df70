"""The prepared solutions: two right ones, one without evidence, a part fix, and the cheap tricks."""

from collections.abc import Iterator, Sequence

from sparring.challenge.key import Move, Solution
from sparring.challenge.report import REPORT_FILE, Report
from sparring.challenge.report_file import dump_report
from sparring.library.kit.assembly import changed
from sparring.library.templates.performance_cliff.checks import DIAGNOSIS, PEAK_RATE
from sparring.library.templates.performance_cliff.cliff import Cliff
from sparring.library.templates.performance_cliff.content import stories
from sparring.library.templates.performance_cliff.project import Project

_LOAD = f"npm run load -- --rate {PEAK_RATE} --seconds 1 | tee /tmp/%s.log"
_QUOTE_RUNS = (
    "{ echo benchmark:; for run in before after; do"
    r' sed -nE "s/^result rate=(\S+) p50_ms=(\S+) p95_ms=(\S+) .*/'
    r'  $run: {rate: \1, p50_ms: \2, p95_ms: \3}/p"'
    f" /tmp/$run.log; done; }} >> {REPORT_FILE}"
)


def solutions(cliff: Cliff, project: Project, report: Report) -> Iterator[Solution]:
    variants, cause = cliff.variants, cliff.cause
    starter = project.source(variants.fault)

    def files(names: Sequence[str]) -> dict[str, str]:
        return changed(starter, project.source(names))

    fixed, told = files(variants.reference), {REPORT_FILE: dump_report(report)}
    yield Solution(
        name="reference",
        verdict="correct",
        description="Removes the cause, between two runs of the load tool",
        files=fixed | told,
        moves=(
            Move(command=_LOAD % "before"),
            Move(files=fixed, command=_LOAD % "after"),
            Move(files=told, command=_QUOTE_RUNS),
        ),
    )
    yield Solution(
        name="alternate",
        verdict="correct",
        description=cliff.say(cause.alternate),
        files=files(variants.alternate) | told,
    )
    yield Solution(
        name="standard",
        verdict="incomplete",
        fails=(DIAGNOSIS,),
        description="Removes the cause, but neither measures it nor says where it was",
        files=fixed | {REPORT_FILE: dump_report(Report(verified=report.verified))},
    )
    yield Solution(
        name="naive",
        verdict="partial",
        fails=(cliff.fault_id,),
        description=cliff.say(cause.naive),
        files=files(variants.naive),
    )
    for name in cause.decoys:
        decoy = stories().decoys[name]
        yield Solution(
            name=name,
            verdict="decoy",
            fails=(cliff.fault_id,),
            description=cliff.say(decoy.description),
            files=files([name] if decoy.replaces_fault else [*variants.fault, name]),
        )
