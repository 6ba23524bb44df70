"""The script of a `syntax` check."""

from sparring.records import Record


class Rule(Record):
    """How often a construct may, or must, occur in the code under `src/`."""

    finds: str
    """What the construct is, as a plural noun phrase."""
    query: str
    """A tree-sitter query in the TypeScript grammar, which reads JavaScript too. `@it` is what is counted."""
    least: int = 0
    """With none required, none is allowed."""
    excused: int = 0
    """How many are allowed all the same, if a `// why:` comment is on the line of each, or the one above."""


class Syntax(Record):
    rules: tuple[Rule, ...] = ()
    no_files: tuple[str, ...] = ()
    """Endings that no file under `src/` may have."""
