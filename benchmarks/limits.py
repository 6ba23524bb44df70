"""Goes far past each stated limit on size, with Sparring's memory and processor time capped.

Run: python benchmarks/limits.py [commands] [gateway] [server]
It exits with 1 unless each is refused for its cause within the caps.
"""

import json
import os
import re
import select
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

sys.path.append(str(Path(__file__).parent.parent / "tests"))

import httpx2
from support.arena import TEMPLATES, TINY
from support.matches import spar_command
from support.scripted_model import KEY, MODEL, ScriptedModel

TESTS = Path(__file__).resolve().parent.parent / "tests"
MEMORY, CPU_SECONDS, WALL_SECONDS = 1 << 30, 10, 60
HUGE = 8 << 30
GRADE = ("grade", TINY, ".", "--seed", "1")
RUN = ("run", "--agent")
BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 60))
ECHO = f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 90_000}]"

Files = dict[str, str | int]
"""A number is the size of a sparse file that starts as text."""

COMMANDS: dict[str, tuple[Files, tuple[str, ...], str]] = {
    "workspace, bytes": ({"big": HUGE}, GRADE, "more than 50 MB"),
    "workspace, files": ({str(n): "" for n in range(30_000)}, GRADE, "more than 10,000 files"),
    "workspace, depth": ({"d/" * 500 + "f": ""}, GRADE, "more than 64 deep"),
    "report, bytes": ({"report.yaml": 45_000_000}, GRADE, "limit of 5 MB"),
    "report, values": ({"report.yaml": f"[{'1,' * 2_000_000}]"}, GRADE, "100,000 values"),
    "report, values by alias": ({"report.yaml": BOMB}, GRADE, "100,000 values"),
    "report, bytes by alias": ({"report.yaml": ECHO}, GRADE, "5 MB, with aliases"),
    "report, depth": ({"report.yaml": "[" * 4_000_000}, GRADE, "20 levels"),
    "agent file": ({"a.yaml": HUGE}, (*RUN, "a.yaml", "--model", f"openai:{MODEL}"), "limit of 5 MB"),
    "instructions": ({"i": HUGE}, (*RUN, f"model:openai:{MODEL}", "--instructions", "i"), "at most 64 KB"),
    "question, bytes": ({"q.yaml": HUGE}, ("assess", "check", "q.yaml"), "limit of 5 MB"),
    "question, files": (
        {"q.yaml": "starter:\n" + "".join(f"  f{n}.py: x\n" for n in range(40_000))},
        ("assess", "check", "q.yaml"),
        "at most 50",
    ),
    "pack": ({"p.json": HUGE}, ("drill", "list", "--pack", "p.json"), "limit of 1 MB"),
    "leak scan": ({"a.md": HUGE}, ("leaks", ".", "--rules-only"), "limit of 5 MB"),
    "trace": ({"t.jsonl": HUGE}, ("trace", "t.jsonl"), "500 MB"),
}
SANDBOXED = {
    "memory": ("node -e 'Buffer.alloc(5 * 2 ** 30)'", "allocat"),
    "file size": ("truncate -s 2G /tmp/f", "File size limit|too large"),
    "open files": ("node -e 'for (;;) fs.openSync(\"/dev/null\")'", "EMFILE"),
    "processes": ("ulimit -u 1025", "not permitted"),
    "home": ("fallocate -l 513M ~/f", "No space"),
    "/dev/shm": ("fallocate -l 257M /dev/shm/f", "No space"),
    "output": ("head -c 2G /dev/zero", "cut: True"),
}
_IN_A_BOX = """
import sys
from sparring.sandbox.box import Box
with Box(["node"], cwd="/") as box:
    done = box.run(["bash", "-c", sys.argv[1] + "; exit $?"], timeout=50)
print(done.output[:2000], "cut:", done.truncated)
"""
_GATEWAY = """
import sys
from agents.test_gateway import rig
with rig() as running:
    print(running.client.base_url, flush=True)
    sys.stdin.read()
"""

Verdicts = Iterator[tuple[str, bool, str]]


def capped(command: list[str], cpu_seconds: int = CPU_SECONDS) -> list[str]:
    # Soft limits, so that a sandbox can still set its own.
    return ["prlimit", f"--data={MEMORY}:", f"--cpu={cpu_seconds}:", *command]


def said_by(command: list[str], folder: Path) -> tuple[int, str]:
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    done = subprocess.run(capped(command), cwd=folder, text=True, timeout=WALL_SECONDS, **streams)
    return done.returncode, done.stdout


def lay_out(files: Files, folder: Path) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content if isinstance(content, str) else "words\n" * 1_000_000)
        if isinstance(content, int):
            os.truncate(folder / name, content)


def commands(place: Path) -> Verdicts:
    for name, (files, arguments, words) in COMMANDS.items():
        with tempfile.TemporaryDirectory(dir=place) as folder:
            lay_out(files, Path(folder))
            status, said = said_by(spar_command(*arguments), Path(folder))
        yield name, status == 2 and words in said, said
    for name, (line, words) in SANDBOXED.items():
        status, said = said_by([sys.executable, "-c", _IN_A_BOX, line], place)
        yield f"sandbox, {name}", status == 0 and bool(re.search(words, said)), said


def flood(name: str, url: str, *, chunked: bool) -> tuple[str, bool, str]:
    """A body of twice the memory that the server may use, sent until it is answered."""
    address, piece = httpx2.URL(url), b" " * (1 << 20)
    framing = "Transfer-Encoding: chunked" if chunked else f"Content-Length: {2 * MEMORY}"
    head = f"POST {address.path} HTTP/1.1\r\nHost: {address.host}:{address.port}\r\n{framing}\r\n"
    with socket.create_connection((address.host, address.port), WALL_SECONDS) as server:
        server.sendall(f"{head}Content-Type: application/json\r\n\r\n".encode())
        with suppress(ConnectionError):
            for _ in range(2 * MEMORY // len(piece)):
                if select.select([server], [], [], 0)[0]:
                    break
                server.sendall(b"%x\r\n%b\r\n" % (len(piece), piece) if chunked else piece)
            else:
                server.sendall(b"0\r\n\r\n" if chunked else b"")
        said = server.recv(1000).decode(errors="replace")
    return f"{name}, {'chunked' if chunked else 'with its length'}", said.startswith("HTTP/1.1 413"), said


def gateway() -> Verdicts:
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(capped([sys.executable, "-c", _GATEWAY]), text=True, **pipes) as process:
        url = process.stdout.readline().strip()
        for chunked in (False, True):
            yield flood("gateway", f"{url}/v1/chat/completions", chunked=chunked)


def server() -> Verdicts:
    # It also starts up and hosts a match.
    command = capped(spar_command("serve", "--port", "0"), 3 * CPU_SECONDS)
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            api = next(found[0] for line in process.stderr if (found := re.search(r"http://\S+", line)))
            yield from requests(f"{api}/api/v1")
        finally:
            process.terminate()


def requests(api: str) -> Verdicts:
    with httpx2.Client(base_url=api, timeout=WALL_SECONDS, trust_env=False) as client:
        started = client.post("/matches", json={"template": TINY, "seed": 1}).raise_for_status()
        match = f"/matches/{started.json()['id']}"
        for chunked in (False, True):
            yield flood("request", f"{api}/agents", chunked=chunked)
            yield flood("request with a command", f"{api}{match}/commands", chunked=chunked)
        large, run = "x" * 3_900_000, f"{match}/commands"
        asked = {
            "file": ("PUT", f"{match}/files/a", {"content": large}, {}, "500"),
            "command": ("POST", run, {"command": large}, {}, "100"),
            "input": ("POST", run, {"command": "cat", "stdin": large}, {}, "500"),
            "timeout": ("POST", run, {"command": "true", "timeout": 1e9}, {}, "600"),
            "key": ("POST", run, {"command": "true"}, {"Idempotency-Key": "k" * 10_000}, "200"),
            "list": ("GET", "/matches?limit=1000000000", None, {}, "1000"),
        }
        for name, (method, path, body, headers, words) in asked.items():
            reply = client.request(method, path, json=body, headers=headers)
            said = json.dumps(reply.json())
            yield f"server, {name}", reply.status_code in (400, 413, 422) and words in said, said


def main() -> None:
    verdicts = []
    with tempfile.TemporaryDirectory() as place, ScriptedModel() as model:
        os.environ |= {"OPENAI_BASE_URL": model.url, "OPENAI_API_KEY": KEY}
        os.environ |= {"SPARRING_HOME": f"{place}/home", "SPARRING_TEMPLATES": TEMPLATES}
        os.environ |= {"SPARRING_DATABASE_URL": "", "PYTHONPATH": str(TESTS)}
        groups = {"commands": commands(Path(place)), "gateway": gateway(), "server": server()}
        for group in sys.argv[1:] or groups:
            began = time.monotonic()
            for name, refused, said in groups[group]:
                print(f"{name:45} {time.monotonic() - began:5.1f} s  {'refused' if refused else said[-500:]}")
                verdicts.append(refused)
                began = time.monotonic()
    print(f"{sum(verdicts)} of {len(verdicts)} refused")
    sys.exit(not all(verdicts))


if __name__ == "__main__":
    main()
