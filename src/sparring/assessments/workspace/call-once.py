#!/usr/bin/env python3
"""Evaluates the code on standard input in the entry file, and writes the outcome to descriptor 3."""

import ast
import importlib
import json
import os
import sys


def evaluate(code: str, scope: dict[str, object]) -> object:
    """As at a prompt: any statements, and then the value of the last expression."""
    statements = ast.parse(code)
    last = statements.body[-1]
    if not isinstance(last, ast.Expr):
        exec(compile(statements, "<test>", "exec"), scope)
        return None
    statements.body.pop()
    exec(compile(statements, "<test>", "exec"), scope)
    return eval(compile(ast.Expression(last.value), "<test>", "eval"), scope)


def outcome(code: str) -> dict[str, object]:
    entry = os.environ["ENTRY"]
    folder, name = os.path.split(entry)
    sys.path[:1] = [os.path.abspath(folder), os.getcwd()]
    try:
        module = importlib.import_module(name.removesuffix(".py"))
    except Exception as error:
        return {"failed": f"{entry} could not be loaded: {type(error).__name__}: {error}"}
    try:
        return {"returns": evaluate(code, dict(vars(module)))}
    except Exception as error:
        return {"throws": [kind.__name__ for kind in type(error).__mro__], "message": str(error)}


def main() -> None:
    result = outcome(sys.stdin.read())
    try:
        text = json.dumps(result, allow_nan=False)
    except (TypeError, ValueError) as error:
        text = json.dumps({"failed": f"returned a value that is not plain data: {error}"})
    with open(3, "w") as answer:
        answer.write(text)


if __name__ == "__main__":
    main()
