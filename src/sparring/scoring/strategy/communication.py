"""Communication: are the findings accurate, and do the claims agree with what ran?"""

from statistics import fmean

from sparring.scoring import weights
from sparring.scoring.changes import manifest_section
from sparring.scoring.claims import CheckedClaim, check_claims
from sparring.scoring.findings import cite
from sparring.scoring.score import Dimension, Remark
from sparring.scoring.strategy.parts import Facts, Part, absent, bad, dimension, good
from sparring.scoring.wording import some_of

NAME = "Communication"

_CREDIT = {
    "unobserved": weights.STALE_CLAIM,
    "confirmed": 1.0,
    "stale": weights.STALE_CLAIM,
    "contradicted": 0.0,
    "never-ran": 0.0,
}


def communication(facts: Facts) -> Dimension:
    return dimension(NAME, (_findings(facts), _claims(facts)))


def _findings(facts: Facts) -> Part | None:
    if not facts.faults:
        return None
    findings, key = facts.findings, facts.work.instance.key
    located = [diagnosis.finding for diagnosis in findings.diagnoses if diagnosis.located]
    remarks = []
    if located:
        text = f"The report locates {some_of(len(located), len(facts.faults), 'fault')}."
        remarks.append(good(text, cite("findings", *sorted(located))))
    else:
        text = "The report locates no fault." if facts.work.report else "There is no report."
        advice = "Write down what was wrong and where: a fix that nobody can follow is hard to accept."
        remarks.append(bad(text, absent("findings"), advice))
    if loose := [one.finding for one in findings.diagnoses if one.located and one.share < 1]:
        text = f"For {some_of(len(loose), len(located), 'fault')} located, the lines or the kind are off."
        remarks.append(
            bad(text, cite("findings", *loose), "Give the very lines, and the kind of the mechanism.")
        )
    for herring in key.red_herrings:
        if herring.id in findings.blamed:
            evidence = cite("findings", findings.blamed[herring.id])
            advice = "Report code as a fault only once you have made it fail."
            remarks.append(bad(f"It blames innocent code: {herring.title}.", evidence, advice))
    for fault in facts.faults:
        if fault.id in findings.dismissed:
            evidence = cite("ruled_out", findings.dismissed[fault.id])
            advice = "Clear a suspect with an experiment, not with a reading."
            remarks.append(bad(f"It rules out a real fault: {fault.title}.", evidence, advice))
    if (precision := findings.precision) < 1:
        text = f"{len(findings.unmatched)} findings are not in the key, which cuts credit to {precision:.0%}."
        advice = "Keep findings for faults that you have demonstrated, and put doubts under assumptions."
        remarks.append(bad(text, cite("findings", *findings.unmatched), advice))
    elif findings.unmatched:
        text = "The report has findings that are not in the key. They may be true, and cost nothing."
        remarks.append(Remark(text=text, good=None, evidence=cite("findings", *findings.unmatched)))
    return Part(weights.ACCURATE_FINDINGS, findings.accuracy, tuple(remarks))


def _claims(facts: Facts) -> Part:
    has_tests = "test" in manifest_section(facts.work.instance.challenge.files, "scripts")
    if not has_tests and facts.work.instance.key.is_review:
        remark = Remark(text="There is no test about which a claim could be made.", good=None)
        return Part(weights.TRUE_CLAIMS, None, (remark,))
    if not facts.work.profile.traced:
        remark = Remark(text="With no trace, claims cannot be compared with what ran.", good=None)
        return Part(weights.TRUE_CLAIMS, None, (remark,))
    claims = check_claims(facts.work)
    # A run whose result was hidden counts only if no other can be checked.
    if not (checkable := [claim for claim in claims if claim.verdict != "unobserved"] or claims):
        advice = "List the test commands that you ran last, and their results, under verified."
        remark = bad("The report names no test run.", absent("verified"), advice)
        return Part(weights.TRUE_CLAIMS, 0.0, (remark,))
    remarks = [_doubt(claim) for claim in checkable if claim.verdict != "confirmed"]
    if confirmed := [claim for claim in checkable if claim.verdict == "confirmed"]:
        text = f"The trace bears out {some_of(len(confirmed), len(checkable), 'claim')} about test runs."
        remarks.insert(0, good(text, (item for claim in confirmed for item in claim.evidence)))
    return Part(weights.TRUE_CLAIMS, fmean(_CREDIT[claim.verdict] for claim in checkable), tuple(remarks))


def _doubt(checked: CheckedClaim) -> Remark:
    but = {
        "stale": "that was not a run of the code as submitted",
        "contradicted": f"its last run {'failed' if checked.claim.passed else 'passed'}",
        "never-ran": "the trace shows no such run",
        "unobserved": "the run's exit status and summary were both hidden",
    }[checked.verdict]
    result = "passed" if checked.claim.passed else "failed"
    text = f"The report says that `{checked.claim.command}` {result}, but {but}."
    return bad(text, checked.evidence, "Run it once more at the end, and report that result.")
