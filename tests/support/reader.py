"""Someone who types a page's commands into a shell, one after another."""

import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import httpx2

from sparring.match.folder import live_folders
from sparring.store.db import Store

PATIENCE = 900
"""Only so that a hang ends. A first use may have a download to make."""

_READY = {"serve": "Sparring is at ", "worker": '"Worker started"'}


class Reader:
    """`$MATCH` is the newest match, and `$SERVER` the address of the server that is running."""

    def __init__(self, folder, variables):
        self.folder, self._running = folder, {}
        inherited = {name: value for name, value in os.environ.items() if "SPARRING_SERVER" not in name}
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        self.variables = inherited | {"PATH": path} | variables

    def __enter__(self):
        return self

    def __exit__(self, *_):
        try:
            for folder in live_folders():
                self._run(f"spar finish {folder.id}")
        finally:
            for service in list(self._running):
                self._stop(service)

    def type(self, line):
        """The exit status, the standard output and the standard error."""
        if "$MATCH" in line:
            with Store() as store:
                self.variables["MATCH"] = store.matches(limit=1)[0].id
        if line.startswith("export "):
            status, listed, errors = self._run(f"{line} && env -0")
            self.variables |= dict(entry.split("=", 1) for entry in listed.split("\0") if entry)
            return status, "", errors
        if service := re.match(rf"spar ({'|'.join(_READY)})\b", line):
            return self._start(service[1], line)
        return self._run(line)

    def _options(self):
        return {"cwd": self.folder, "env": self.variables, "stdin": subprocess.DEVNULL, "encoding": "utf-8"}

    def _run(self, line):
        command = ["bash", "-uo", "pipefail", "-c", line]
        done = subprocess.run(command, capture_output=True, timeout=PATIENCE, **self._options())
        return done.returncode, done.stdout, done.stderr

    def _start(self, service, line):
        """It runs on beside the later commands, until the page ends or starts another of its kind."""
        if service in self._running:
            self._stop(service)
        process = subprocess.Popen(["bash", "-uc", f"exec {line}"], stderr=subprocess.PIPE, **self._options())
        self._running[service], log = process, ""
        for said in process.stderr:
            log += said
            if _READY[service] in said:
                break
        else:
            return self._running.pop(service).wait() or 1, "", log
        if service == "serve":
            self.variables["SERVER"] = address = re.search(r"http://\S+", said)[0]
            httpx2.get(f"{address}/health", timeout=PATIENCE, trust_env=False).raise_for_status()
        return 0, "", log

    def _stop(self, service):
        with self._running.pop(service) as process:
            try:
                assert process.poll() is None, f"spar {service} has stopped: {process.stderr.read()}"
                process.send_signal(signal.SIGTERM)
                process.communicate(timeout=PATIENCE)
            finally:
                process.kill()
