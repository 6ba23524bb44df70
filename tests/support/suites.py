"""Running real suites on tiny instances."""

import json
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from support.matches import processes
from support.tiny import tiny_instance

from sparring.jobs.lineup import Pick
from sparring.jobs.suite_file import dump
from sparring.library import catalog

TEMPLATE = "haunted-service"
STARTED = []
ATTEMPT = ("-m", "sparring.jobs.attempt")
"""In the command line of a suite's fork server, and so of every attempt."""

# `spar` itself, except that every template generates the tiny instance.
_SPAR_ON_TINY = f"""
import sys
sys.path.append({str(Path(__file__).parent.parent)!r})
from support.tiny import tiny_instance
from sparring.cli import main
from sparring.library import catalog
more_files = int(sys.argv.pop(1))
catalog.build = lambda plan: tiny_instance(plan.seed, more_files=more_files)
main.main()
"""


def tiny_picks(count, more_files=0):
    """The same few seeds in every test, so that their proofs are cached."""
    version = catalog.find(TEMPLATE).version
    return [
        Pick(
            template=TEMPLATE,
            version=version,
            tier=1,
            seed=seed,
            hash=tiny_instance(seed, more_files=more_files).id,
        )
        for seed in range(1, count + 1)
    ]


def tiny_file(folder, count, more_files=0):
    """The arguments that play that many tiny instances."""
    file = folder / f"tiny-{count}.yaml"
    file.write_bytes(dump(tiny_picks(count, more_files)))
    return "--from", file


def suite_command(*arguments, more_files=0):
    return [sys.executable, "-c", _SPAR_ON_TINY, str(more_files), "suite", *map(str, arguments)]


def start_suite(*arguments, **options):
    command = suite_command(*arguments)
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    STARTED.append(subprocess.Popen(command, text=True, start_new_session=True, **(pipes | options)))
    return STARTED[-1]


def fork_servers_of(process):
    return _children([process.pid])


def attempts_of(process):
    return _children(fork_servers_of(process))


def _children(parents):
    found = []
    for pid in processes(*ATTEMPT):
        with suppress(OSError):
            status = Path(f"/proc/{pid}/status").read_text()
            found += [pid for parent in parents if f"PPid:\t{parent}\n" in status]
    return found


def ended(process, status=0):
    """What it printed: standard output and standard error."""
    output, errors = process.communicate(timeout=240)
    assert process.returncode == status, output + errors
    assert "Traceback" not in errors
    return output, errors


def suite(*arguments, status=0):
    return ended(start_suite(*arguments), status)


def suite_json(*arguments, status=0):
    return json.loads(suite(*arguments, "--json", status=status)[0])
