"""What the drills teach. Each principle has the id of its failure mode, except for `transfer`."""

TAGS = {
    "false_success": "Evidence",
    "duplicate_retry": "Retries",
    "stale_state": "State",
    "lost_constraint": "Constraints",
    "invalid_call": "Tool contracts",
    "endless_verification": "Stopping rules",
    "transfer": "Mixed principles",
}
"""A learner sees the tag, which names the subject and so gives no diagnosis away."""

NAMES = {tag: principle.replace("_", "-") for principle, tag in TAGS.items()}

NOTICE = "This is practice, not a validated assessment."


def drill_for(mode: str) -> str | None:
    """The name under which `spar drill` and the web offer a failure mode's missions, if it has any."""
    return NAMES.get(TAGS.get(mode, ""))
