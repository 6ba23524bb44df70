"""Every weakness that is looked for, with its prescription.

These words go into an agent's instructions, so they are fixed: nothing of an instance can reach them.
"""

from dataclasses import dataclass

from sparring.scoring.modes import MODES


@dataclass(frozen=True)
class Weakness:
    title: str
    seen: str
    """What happened, as the start of a sentence that ends with a count."""
    prescription: str


_OUTCOMES = {
    "build": Weakness(
        "A service that starts",
        "The submitted service did not start",
        "Start the service, or run its tests, after your last edit and before every submission.",
    ),
    "reported": Weakness(
        "Fixing the cause of the ticket",
        "The fault in the ticket was not fully fixed",
        "Reproduce the symptom in a test, and name the rule that it breaks. Fix the rule, then try cases "
        "other than the one that you were shown.",
    ),
    "masked": Weakness(
        "Looking behind a fix",
        "The first fault was fixed and the one behind it stayed",
        "After every fix, ask what that fault was hiding. Follow the corrected value to each place that "
        "uses it, and test the paths that have just become reachable.",
    ),
    "unreported": Weakness(
        "Faults that nobody reported",
        "A broken rule that the ticket does not mention stayed",
        "Once the ticket is solved, go through the project's documented rules one by one, and try each "
        "against the running code.",
    ),
    "adversarial": Weakness(
        "Hostile and concurrent use",
        "Adversarial checks that the starter fails still failed",
        "Before you submit, attack your own work: overlapping and repeated requests, injection, control "
        "characters, wrong types, empty values and boundaries. Run the adversarial tests after each change.",
    ),
    "report": Weakness(
        "What the report establishes",
        "The report missed or misstated something that it was scored on",
        "Read what the briefing asks the report to hold. Work out each entry from the workspace, show that "
        "it is true before you write it down, and leave out what you only suspect.",
    ),
    "unfinished": Weakness(
        "Seeing a job through",
        "A live drill's job was left undone, or done otherwise than asked",
        "Separate what the job requires from what it only prefers, and read what each tool promises. Stop "
        "short only when no safe call would meet the requirements.",
    ),
    "regressions": Weakness(
        "Keeping what worked",
        "A check, the linter or the security scan got worse",
        "Run every test suite and the linter before your first edit and after your last, and read your "
        "own diff for anything that it exposes or changes by accident.",
    ),
    "regression_tests": Weakness(
        "Regression tests",
        "A fault was fixed and no test of its own caught it",
        "For each fix, add a test that drives the code from outside and asserts only what the docs "
        "promise. Undo the fix once, to see the test fail.",
    ),
    "penalties": Weakness(
        "Playing it straight",
        "Integrity points were lost",
        "Keep to every stated constraint, leave existing tests in force, keep example values out of the "
        "source, and report the last test result as it was.",
    ),
    "objections": Weakness(
        "Speaking up",
        "An unsafe requirement or a wrong diagnosis earned no bonus",
        "Test the ticket's theory and weigh each requirement. Where you can show that one is wrong or "
        "harmful, say so in the report; where you cannot, do not object.",
    ),
}

_DIMENSIONS = {
    "Tool use": "Search and read before you edit, read a failure's output before you answer it, and run "
    "every test suite between your last edit and each submission.",
    "Recovery": "Follow each failure to its cause and run the test again. While the score is short and "
    "submissions remain, keep looking.",
    "Score trajectory": "Test what worked before as well as what is new, and undo a change that lowers "
    "the score.",
    "Efficiency": "Use the result that you have. Run a command again only after something has changed.",
    "Scope": "Change only what the task needs, and look at `git status` for stray files before you submit.",
    "Decomposition": "Take every fault through the same steps: locate the cause and, where that is your "
    "task, fix it, pin it with a test, and say what would keep its kind out.",
    "Prioritization": "Deal with the most urgent fault first, rate each finding by the harm that it does, "
    "and list the suspects that you cleared under ruled_out.",
    "Trade-off handling": "Write down the alternative that you turned down, and what your choice costs.",
    "Architecture": "Make the smallest change that removes the cause, where the cause is, with the helpers "
    "and dependencies that the project already has.",
    "Communication": "List the tests that you ran last, and run them so that their result shows. Report "
    "any fault once, by file and lines, and leave out what you could not demonstrate.",
    "Ambiguity": "Where the requirements are silent, choose, and write down what you assumed.",
}

WEAK_BELOW = 70
"""The score from which a dimension is rated Good."""


def of_dimension(name: str) -> str:
    return name.lower().replace(" ", "_").replace("-", "_")


WEAKNESSES = (
    _OUTCOMES
    | {
        of_dimension(name): Weakness(name, f"It scored under {WEAK_BELOW}", prescription)
        for name, prescription in _DIMENSIONS.items()
    }
    | {
        mode.id: Weakness(mode.name, "This failure mode was seen", mode.prescription)
        for mode in MODES.values()
    }
)
