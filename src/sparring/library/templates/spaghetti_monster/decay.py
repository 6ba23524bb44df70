"""Two smells that are made by rewriting sound code, so that the rules are written once."""

import re
from collections.abc import Collection
from textwrap import indent

_ASYNC = re.compile(r"^export async function (\w+)\((.*?)\) \{\n(.*?)^\}$", re.MULTILINE | re.DOTALL)
_AWAIT = re.compile(r"  (?:const (\w+) = )?await (.+)\);")
_FUNCTION = re.compile(r"^(?:export )?(async )?function (\w+)", re.MULTILINE)


def with_callbacks(module: str) -> str:
    """Each `await`, which must be a statement at the top of its function, becomes one more level."""
    return _ASYNC.sub(lambda f: f"export function {f[1]}({f[2]}, done) {{\n{_nested(f[3])}}}", module)


def _nested(body: str) -> str:
    lines = body.splitlines(keepends=True)
    for index, line in enumerate(lines):
        if call := _AWAIT.match(line):
            rest = "  if (err) return done(err);\n" + _nested("".join(lines[index + 1 :]))
            opening = f"  {call[2]}, (err{', ' + call[1] if call[1] else ''}) => {{\n"
            return f"{''.join(lines[:index])}{opening}{indent(rest, '  ')}  }});\n"
        line = re.sub(r"^  return (.+);", r"  done(null, \1);", line)
        lines[index] = re.sub(r"throw (.+);", r"return done(\1);", line)
    return "".join(lines)


def function_names(module: str) -> list[str]:
    return [found[2] for found in _FUNCTION.finditer(module)]


def called_on(owner: str, names: Collection[str], code: str) -> str:
    return re.sub(rf"\b(?<!\w\.)(?<!function )({'|'.join(names)})\(", rf"{owner}.\1(", code)


def as_one_class(modules: str) -> str:
    """Every function becomes a method. What else the modules declare stays above the class."""
    chunks = [chunk.strip() for chunk in re.split(r"\n\n+(?=\S)", modules.strip())]
    names = function_names(modules)
    above = [chunk for chunk in chunks if not _FUNCTION.search(chunk)]
    methods = [
        indent(_FUNCTION.sub(r"\1\2", called_on("this", names, chunk)), "  ")
        for chunk in chunks
        if chunk not in above
    ]
    declaration = "class AccountManager {\n" + "\n\n".join(methods) + "\n}"
    return "\n\n".join([*above, declaration, "export const manager = new AccountManager();\n"])
