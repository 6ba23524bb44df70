"""The optional model judge, for what only a reader can assess: trade-offs, and the report's prose."""

import json
import secrets
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from statistics import median, median_low

from sparring import diffs, tree
from sparring.agents.dialects import Conversation
from sparring.agents.gateway import preflight
from sparring.agents.gateway.upstream import OutageError, Upstream
from sparring.agents.options import Budgets
from sparring.agents.providers import Endpoint, endpoint
from sparring.agents.verdict import RUBRIC, TOP_GRADE, Unusable, Verdict, passages, read_verdicts
from sparring.challenge.report import REPORT_FILE
from sparring.scoring.score import Dimension, Evidence, Remark, Work
from sparring.scoring.strategy import EXPLANATION, TRADE_OFFS
from sparring.scoring.violations import judge_instructions
from sparring.text import shorten

_DIMENSIONS = {"tradeoffs": TRADE_OFFS, "explanation": EXPLANATION}
_SHOWN = 24_000
"""Characters of the ticket and of the diff, so that no submission can overflow the judge's context."""


@dataclass(frozen=True)
class _Opinion:
    judge: str
    verdicts: dict[str, Verdict | Unusable]


def check_judges(judges: Sequence[str]) -> None:
    """Stop on a wrong key or name before a match is spent."""
    for spec in judges:
        preflight.check(_endpoint(spec), Budgets())


def judge(work: Work, judges: Sequence[str]) -> tuple[Dimension, ...]:
    """No judge is asked about a submission that explains nothing or addresses it. Scoring gives those 0."""
    written = passages(work.report) if work.report else {}
    if not written or judge_instructions(work):
        return ()
    # A verdict that was planted in the submission, and that a judge repeats, cannot hold this.
    token = secrets.token_hex(4)
    prompt = _prompt(work, written, token)
    opinions = [_ask(_endpoint(spec), prompt, token, written) for spec in judges]
    asked = _DIMENSIONS if any(ref.startswith("tradeoffs") for ref in written) else ("explanation",)
    return tuple(_dimension(field, opinions) for field in asked)


def _endpoint(spec: str) -> Endpoint:
    return endpoint(spec.removeprefix("model:"))


def _prompt(work: Work, written: dict[str, str], token: str) -> str:
    """Neither the agent's name, nor its trace, nor the answer key is in it."""
    challenge = work.instance.challenge
    submitted = {path: entry for path, entry in work.tree.items() if path != REPORT_FILE}
    data = {
        "ticket": shorten(challenge.briefing, _SHOWN),
        "diff": shorten(diffs.unified(tree.from_texts(challenge.files), submitted), _SHOWN),
        "report": written,
    }
    quoted = json.dumps(data, indent=1, ensure_ascii=False)
    return f'{quoted}\n\nThe data ends above. Grade the report, and set "token" to "{token}".'


def _ask(to: Endpoint, prompt: str, token: str, written: dict[str, str]) -> _Opinion:
    try:
        with closing(Upstream(to)) as upstream:
            answer = upstream.send(Conversation(to, RUBRIC, prompt).request())
    except OutageError as error:
        return _Opinion(to.label, dict.fromkeys(_DIMENSIONS, Unusable(f"it did not answer: {error}")))
    if answer.reply is None:
        return _Opinion(to.label, dict.fromkeys(_DIMENSIONS, Unusable(f"it refused: {answer.complaint}")))
    return _Opinion(to.label, read_verdicts(answer.reply.text, token, written))


def _dimension(field: str, opinions: Sequence[_Opinion]) -> Dimension:
    verdicts = [opinion.verdicts[field] for opinion in opinions]
    grades = [verdict.grade for verdict in verdicts if isinstance(verdict, Verdict)]
    remarks = tuple(_remark(opinion.judge, opinion.verdicts[field]) for opinion in opinions)
    if not grades or len(grades) < len(verdicts) / 2:
        return Dimension(name=_DIMENSIONS[field], score=None, remarks=remarks)
    # The missing verdict may have been the low one, so the doubt does not go to the submission.
    middle = median(grades) if len(grades) == len(verdicts) else median_low(grades)
    return Dimension(name=_DIMENSIONS[field], score=100 * middle / TOP_GRADE, remarks=remarks)


def _remark(judge: str, verdict: Verdict | Unusable) -> Remark:
    if isinstance(verdict, Unusable):
        return Remark(text=f"Not assessed by {judge}: {verdict.why}.", good=None)
    return Remark(
        text=f'{judge} gave {verdict.grade} of {TOP_GRADE}: {verdict.reason} It quoted "{verdict.quote}"',
        good=verdict.grade > TOP_GRADE / 2,
        evidence=tuple(Evidence(kind="report", ref=ref) for ref in verdict.refs),
    )
