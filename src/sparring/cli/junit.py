"""Matches and suites as JUnit XML."""

from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from sparring.cli.results import how_it_ended
from sparring.jobs.summary import Summary
from sparring.scoring.objective import judged_checks, passed_checks
from sparring.scoring.score import Work
from sparring.store.db import Store
from sparring.store.rows import StoredMatch
from sparring.text import inert


def junit(store: Store, match: StoredMatch, shortfall: str | None) -> bytes:
    """A test case for the score, and one for each check. `shortfall` says how it missed `--fail-under`."""
    root = Element("testsuites")
    suite = SubElement(root, "testsuite", name=match.template, time=f"{match.seconds or 0:.3f}")
    properties = SubElement(suite, "properties")
    for name in ("id", "agent", "status", "tier", "seed", "score"):
        if (value := getattr(match, name)) is not None:
            SubElement(properties, "property", name=name, value=_legal(str(value)))

    score = SubElement(suite, "testcase", classname=match.template, name="score")
    if match.status == "scored":
        if shortfall:
            SubElement(score, "failure", message=shortfall)
        _add_checks(suite, store.work(match))
    else:
        SubElement(score, "error", message=f"The match is {match.status}.").text = _legal(how_it_ended(match))

    return _finished(root, suite)


def suite_junit(summary: Summary, shortfall: str | None) -> bytes:
    """A test case for the mean, which is the gate, and one for each instance."""
    root = Element("testsuites")
    suite = SubElement(root, "testsuite", name=_legal(summary.agent), time=f"{summary.seconds:.3f}")
    mean = SubElement(suite, "testcase", classname="suite", name="mean score")
    if summary.status != "complete":
        SubElement(mean, "error", message=_legal(summary.detail))
    elif shortfall:
        SubElement(mean, "failure", message=shortfall)
    for row in summary.matches:
        name = f"tier {row.tier}, seed {row.seed}"
        case = SubElement(
            suite, "testcase", classname=row.template, name=name, time=f"{row.seconds or 0:.3f}"
        )
        if row.status == "scored":
            SubElement(case, "system-out").text = f"Score {row.score:g}. See: spar show {row.id}"
        elif row.status == "void":
            SubElement(case, "error", message=f"The match is void. See: spar show {row.id}")
        else:
            SubElement(case, "skipped", message="Not played to its end.")
    return _finished(root, suite)


def _finished(root: Element, suite: Element) -> bytes:
    for count, tag in (("tests", "testcase"), ("failures", "failure"), ("errors", "error")):
        suite.set(count, str(len(suite.findall(f".//{tag}"))))
    ElementTree.indent(root)
    xml: bytes = ElementTree.tostring(root, encoding="utf-8", xml_declaration=True)
    return xml


def _add_checks(suite: Element, work: Work) -> None:
    key = work.instance.key
    passed = passed_checks(work.grading)
    observed = {result.name: result.observed for result in work.grading.checks}
    for check in judged_checks(key, work.grading):
        case = SubElement(suite, "testcase", classname=f"{key.template}.{check.group}", name=check.name)
        if check.name not in passed:
            seen = work.grading.build_error or observed.get(check.name, "")
            failure = SubElement(case, "failure", message=_legal(check.tests), type=check.severity)
            failure.text = _legal("\n".join(filter(None, (seen, check.danger, check.advice))))


def _legal(text: str) -> str:
    """XML forbids control characters and these two, even as references."""
    return inert(text).replace("\ufffe", "\\ufffe").replace("\uffff", "\\uffff")
