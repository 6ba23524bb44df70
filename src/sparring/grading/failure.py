"""The ways in which a check fails."""


class Failure(Exception):
    """The message says what the work did, and what was expected."""

    def __init__(self, observed: str, credit: float = 0.0) -> None:
        super().__init__(observed)
        self.credit = credit
        """The share of the check that was earned all the same, from 0 to 1."""


class Wrecked(Failure):
    """A failure that may have left the service unable to go on."""


class Unresponsive(Wrecked):
    """A failure that an earlier check may have caused, by wearing the service down."""


class DidNotStart(Exception):
    """The work cannot be built or started, so it fails every check."""
