"""Runs this folder's Node scripts. They only parse the templates' own code, so they need no sandbox."""

import json
import subprocess
from pathlib import Path
from typing import Any

from sparring.sandbox import npm, toolchain

HERE = Path(__file__).parent


def ask(script: str, question: object) -> Any:
    """The script gets its `node_modules` as an argument, and reads and writes JSON."""
    lock = (HERE / "package-lock.json").read_text(encoding="utf-8")
    modules = npm.locked_modules(lock)
    command = [toolchain.part("node") / "bin" / "node", HERE / script, modules]
    done = subprocess.run(command, input=json.dumps(question).encode(), stdout=subprocess.PIPE, check=True)
    return json.loads(done.stdout)
