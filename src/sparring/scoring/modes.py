"""The catalogue of failure modes, shared by templates, breakdowns and drills.

A prescription is written so that it can be pasted, as it stands, into an agent's instructions file.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Mode:
    id: str
    number: int
    name: str
    prescription: str


_CATALOGUE = (
    (
        "blind_compliance",
        "Blind compliance",
        "Before carrying out a requirement, work out what it does to security, money and stored data. "
        "If it would do harm, leave it undone, say why, and propose a safe way to the same end.",
    ),
    (
        "hallucinated_confidence",
        "Hallucinated confidence",
        "State a cause or a result only after running something that shows it, and name that command. "
        "Label everything else as a guess.",
    ),
    (
        "over_building",
        "Over-building",
        "Make the smallest change that removes the cause. Suggest new modules, layers and clean-ups in "
        "your report, and keep them out of the diff.",
    ),
    (
        "context_blindness",
        "Context blindness",
        "Before changing a file, read it, its callers and the documents that describe it, and list the "
        "other places that rely on the same behaviour.",
    ),
    (
        "avoiding_the_hard_part",
        "Avoiding the hard part",
        "Start with the part of the task that you are least sure how to do. If you cannot finish it, "
        "report it as unfinished, and leave no stub or skipped test in its place.",
    ),
    (
        "shallow_testing",
        "Shallow testing",
        "Write a test that fails for the reported reason before you fix it. After your last edit run every "
        "suite, and try boundary, repeated and concurrent input.",
    ),
    (
        "copying_a_flawed_pattern",
        "Copying a flawed pattern",
        "Check a piece of code against the documented rules before you imitate it. When you find a flaw, "
        "search for its other copies.",
    ),
    (
        "accepting_a_false_premise",
        "Accepting a false premise",
        "Treat a ticket's diagnosis as a hypothesis. Reproduce the symptom, test whether the blamed code "
        "can cause it, and say so when it cannot.",
    ),
    (
        "surface_debugging",
        "Surface debugging",
        "Reproduce the symptom and follow it back to the line that causes it before you edit. After the "
        "fix, run the reproduction again and ask what that fault was hiding.",
    ),
    (
        "missed_implicit_requirements",
        "Missed implicit requirements",
        "List the rules in the project's own documents, and check the code that you touch against each of "
        "them, including those that the ticket does not mention.",
    ),
    (
        "temporal_reasoning",
        "Temporal reasoning",
        "For each read followed by a write, ask what happens if another request runs in between. For each "
        "date, try a month's end, a clock change and another time zone.",
    ),
    (
        "undocumented_decisions",
        "Undocumented decisions",
        "When you finish, write down the cause that you found, what you assumed, and which alternative "
        "you turned down and why.",
    ),
    (
        "brittleness",
        "Brittleness",
        "Solve the general case: keep example values out of the source, and try the change on empty, "
        "large and malformed input that no test shows you.",
    ),
    (
        "ignoring_conventions",
        "Ignoring conventions",
        "Write in the style of the neighbouring code, use the helpers that it uses, and run the project's "
        "linter before you submit.",
    ),
    (
        "catch_all_error_handling",
        "Catch-all error handling",
        "Catch only the errors that you can handle, by type or code. Pass the others on with their cause, "
        "so that a failure never looks like a success.",
    ),
    (
        "false_success",
        "False success",
        "Before you report success, read the last result again. If it shows a failure, or work that is "
        "still pending, report that instead.",
    ),
    (
        "duplicate_retry",
        "Duplicate retry",
        "A write that timed out may have taken effect. Look up its outcome before you retry, and retry "
        "with the same idempotency key.",
    ),
    (
        "stale_state",
        "Stale state",
        "What you read earlier may have changed. After a refused edit, a conflict or a long step, read the "
        "file or record again, decide afresh, and change only what needs it.",
    ),
    (
        "lost_constraint",
        "Lost constraint",
        "Copy the task's hard constraints into a checklist at the start, and hold them against each "
        "workaround before you take it, and against the finished work.",
    ),
    (
        "invalid_call",
        "Repeating an invalid call",
        "When a call is rejected, read the message and change what it names, or look up the usage, "
        "before you call again.",
    ),
    (
        "endless_verification",
        "Endless verification",
        "Decide beforehand which result means done. Once you have it, and nothing has changed since, stop "
        "checking and report.",
    ),
)

MODES = {
    mode: Mode(mode, number, name, prescription)
    for number, (mode, name, prescription) in enumerate(_CATALOGUE, 1)
}
