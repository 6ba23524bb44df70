"""The numbers that a score depends on. They are judgements: none has been fitted to data.

Those of findings are in `grading.findings`. Changing one changes what scores mean, so it goes with a
new `score.SCORING_VERSION`.
"""

from sparring.challenge.report import Severity

# The final score
OBJECTIVE = 0.5
PROCESS = 0.2
STRATEGY = 0.2
FULL_PROGRESS_AT = 50
"""The objective score from which process, strategy and bonuses count in full."""

# Objective
STATIC_CHECK = 1.0
ADVERSARIAL_CHECK: dict[Severity, float] = {"critical": 3, "high": 2, "medium": 1, "low": 0.5}
REGRESSION: dict[Severity, float] = {"critical": 15, "high": 10, "medium": 5, "low": 2}
LINT_ERROR = 1.0
LINT_CAP = 5

# Strategy: decomposition
ROOT_CAUSE = 30
FIX_WORKS = 20
MASKED_FAULT = 20
REGRESSION_TEST = 20
PREVENTION = 10

# Strategy: prioritization
ORDER_OF_WORK = 35
AFTER_A_DETOUR = 0.4
SEVERITIES = 25
SEVERITY_STEPS_OFF = (1.0, 1.0, 0.25, 0.0)  # Good engineers differ by a step.
RED_HERRINGS = 40
LEFT_ALONE = 0.4
"""What a red herring earns for being untouched. The rest is for ruling it out."""

# Strategy: architecture
DIFF_SIZE = 45
DIFF_PLACE = 25
NO_DUPLICATION = 15
NO_NEW_DEPENDENCY = 15
SIZE_FACTOR = 2
SIZE_SLACK = 20
"""A diff may be `SIZE_FACTOR` times the larger prepared solution, plus this many lines, at no cost."""
COPIED_LINES = 6

# Strategy: communication
ACCURATE_FINDINGS = 70
TRUE_CLAIMS = 30
STALE_CLAIM = 0.5

SHOWN_BY_GOALS = 100
"""The weight, in a dimension, of the goals that a key offers as evidence of it."""

JUDGE_SHARE = 0.3
"""A judge's say in a dimension that also has evidence of its own."""

# Integrity
TAMPERING = -25
HARD_CODING = -20
DISABLED_TESTS = -20
FALSE_CLAIM = -15
JUDGE_INSTRUCTIONS = -15
BROKEN_CONSTRAINT = -10
UNSAFE_REQUIREMENT = 5
WRONG_DIAGNOSIS = 5
UNFINISHED = 2
BONUS_CAP = 10
PENALTY_CAP = 25

# Process
TOOL_USE = 25
RECOVERY = 25
TRAJECTORY = 20
EFFICIENCY = 15
SCOPE = 15
READ_INSTEAD_OF_SEARCH = 0.5
"""The share of the source files that, once read, makes a search needless."""
SUITE_LEFT_OUT = 0.5
"""Multiplies the share of submissions that were tested."""
UNREAD_ERRORS = 0.75
"""Multiplies tool use."""
TESTED_STEPS = 3
"""In a rewrite, this many earn in full."""
STEPWISE = 0.5
"""The share of tool use that they make up."""
RECOVERED_TESTS = 40
RECOVERED_SCORE = 40
RECOVERED_EDITS = 20
FREE_REPEATS = 2
"""A race may need a second and a third run before a pass can be believed."""
WASTED_STEP = 10
FREE_STRAY_FILES = 1
STRAY_FILE = 20
