"""The script of a `typecheck` check."""

from sparring.records import Record


class Typecheck(Record):
    config: str
    """The `tsconfig.json` to use, whatever became of the workspace's own. It must take in every file."""
    probes: dict[str, str] = {}
    """Files that use the submitted types. All are compiled together with `src/`."""
    judged: str
    """The check fails on an error in any file whose path begins with this."""
