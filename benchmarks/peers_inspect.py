"""Inspect's side of peers.py, which runs it with Inspect's own Python. It prints the mean score."""

import json
import sys
from pathlib import Path

from inspect_ai import Task, eval
from inspect_ai.dataset import Sample
from inspect_ai.scorer import Score, mean, scorer
from inspect_ai.solver import generate, use_tools
from inspect_ai.tool import bash
from inspect_ai.util import sandbox


@scorer(metrics=[mean()])
def checks(command):
    async def score(state, target):
        return Score(value=100 * (await sandbox().exec(command)).success)

    return score


def main() -> None:
    work = json.loads(Path(sys.argv[1]).read_text())
    files = work["files"]
    task = Task(
        dataset=[Sample(input=files["BRIEFING.md"], files=files) for _ in range(work["matches"])],
        solver=[use_tools(bash(timeout=300)), generate()],
        scorer=checks(work["checks"]),
        sandbox="local",
    )
    (log,) = eval(
        task,
        model=f"openai-api/local/{work['model']}",
        model_base_url=work["url"],
        max_samples=work["jobs"],
        display="none",
    )
    if log.status != "success":
        sys.exit(str(log.error))
    print(json.dumps(log.results.scores[0].metrics["mean"].value))


if __name__ == "__main__":
    main()
