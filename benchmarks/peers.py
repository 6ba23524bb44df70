"""The same scripted work through Sparring and Inspect, and what Harbor can do without containers.

Run: python benchmarks/peers.py INSPECT_VENV HARBOR_VENV. docs/speed.md has the method.
Inspect runs in its `local` sandbox, which is a temporary folder and isolates nothing.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path
from statistics import median

from meter import Cost, Meter
from packaging.requirements import Requirement

import sparring
from sparring import paths, tree
from sparring.grading.proof import prove
from sparring.sandbox import toolchain

sys.path.append(str(Path(__file__).parent.parent / "tests"))
from support.scripted_model import KEY, MODEL, Say, ScriptedModel, Shell
from support.suites import suite_command, tiny_file
from support.tiny import tiny_instance

JOBS, TURNS, FILES = 2, 30, 50
FIX = ("cat BRIEFING.md", "cat src/total.js", "sed -i 's/Math.min(upTo, 10)/upTo/' src/total.js")
# The tiny instance's four checks. Outside a sandbox, a socket file keeps two services from sharing a port.
CHECKS = """
import { get } from 'node:http';
import { json } from 'node:stream/consumers';
process.env.PORT = 'service.sock';
await import('./src/server.js');
for (const n of [3, 11, 20, 100]) {
  const reply = await new Promise((done) => get({ socketPath: 'service.sock', path: `/?upTo=${n}` }, done));
  if ((await json(reply)).total !== (n * (n + 1)) / 2) process.exit(1);
}
process.exit(0);
"""
METER = Meter()


@dataclass(frozen=True)
class Work:
    matches: int = 1
    commands: Sequence[str] = FIX
    more_files: int = 0


@dataclass(frozen=True)
class Run:
    whole: Cost
    peak: int
    calls: list[Cost]
    """The meter's reading as each call reached the model."""


Harness = Callable[[Work, str, Path], tuple[Cost, int, float]]
"""Given the model's address and an empty folder: the cost, the peak memory and the mean objective score."""


def environment(folder: Path) -> dict[str, str]:
    """An empty home, since Inspect runs each command in a login shell, which would read yours."""
    own = {"HOME": str(folder), "SPARRING_CACHE": str(folder / "cache"), "HARBOR_TELEMETRY": "off"}
    return own | {"PATH": os.environ["PATH"], "LANG": "C.UTF-8", "LOCAL_API_KEY": KEY}


def check_command() -> list[str]:
    return [str(toolchain.part("node") / "bin" / "node"), "--input-type=module", "-e", CHECKS]


def fill_cache(cache: Path, work: Work) -> None:
    """As after a list's first use. Tiny instances differ only in their seed, so one proof does for all."""
    instances = [tiny_instance(seed + 1, more_files=work.more_files) for seed in range(work.matches)]
    proved = prove(instances[0]).model_dump_json()
    proofs = cache / "proofs" / metadata.version("sparring")
    proofs.mkdir(parents=True)
    for instance in instances:
        (proofs / f"{instance.id}.json").write_text(proved)
    (cache / "toolchain").symlink_to(paths.cache() / "toolchain")


def through_sparring(work: Work, url: str, folder: Path) -> tuple[Cost, int, float]:
    fill_cache(folder / "cache", work)
    arguments = [*tiny_file(folder, work.matches, work.more_files), "--jobs", JOBS, "--json"]
    arguments += ["--agent", f"model:local:{MODEL}", "--base-url", url]
    command = suite_command(*arguments, more_files=work.more_files)
    cost, peak, output = METER.run(command, environment(folder), folder)
    return cost, peak, json.loads(output)["components"]["objective"]


def through_inspect(venv: Path) -> Harness:
    def harness(work: Work, url: str, folder: Path) -> tuple[Cost, int, float]:
        files = tiny_instance(more_files=work.more_files).challenge.files
        told = {"files": files, "matches": work.matches, "checks": check_command(), "jobs": JOBS}
        (folder / "work.json").write_text(json.dumps(told | {"model": MODEL, "url": url}))
        command = [
            venv / "bin" / "python",
            Path(__file__).resolve().with_name("peers_inspect.py"),
            "work.json",
        ]
        cost, peak, output = METER.run(command, environment(folder), folder)
        return cost, peak, json.loads(output)

    return harness


def play(harness: Harness, work: Work) -> Run:
    calls = []

    def reply(request):
        calls.append(METER.now())
        done = sum(message["role"] == "tool" for message in request.body["messages"])
        return Shell(work.commands[done]) if done < len(work.commands) else Say("Done.")

    with ScriptedModel(then=reply) as model, tempfile.TemporaryDirectory() as folder:
        cost, peak, score = harness(work, model.url, Path(folder))
    if score != 100 or len(calls) != work.matches * (len(work.commands) + 1):
        sys.exit(f"The work was not done: it scored {score} in {len(calls)} calls.")
    return Run(cost, peak, calls)


def bare(commands: Iterable[Sequence[str]]) -> Cost:
    """The commands with no harness, model or sandbox."""
    with tempfile.TemporaryDirectory() as folder:
        tree.write(tree.from_texts(tiny_instance().challenge.files), Path(folder))
        began = METER.now()
        for command in commands:
            subprocess.run(command, cwd=folder, check=True, capture_output=True)
        return METER.now() - began


def middle(costs: Sequence[Cost]) -> Cost:
    return Cost(median(cost.wall for cost in costs), median(cost.cpu for cost in costs))


def show(title: str, ours: Cost, theirs: Cost, floor: Cost | None = None) -> None:
    figures = "".join(f"{1000 * one.wall:10.1f} {1000 * one.cpu:9.1f}" for one in (ours, theirs))
    if floor:
        ours, theirs = ours - floor, theirs - floor
    print(f"{title:<38}{figures}  {ours.wall / theirs.wall:5.2f}x {ours.cpu / theirs.cpu:5.2f}x", flush=True)


def start_up(inspect: Path, harbor: Path) -> None:
    programs = (Path(sys.executable).with_name("spar"), inspect / "bin/inspect", harbor / "bin/harbor")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        rounds = [
            [METER.run([program, "--help"], environment(folder), folder)[0] for program in programs]
            for _ in range(5)
        ]
    ours, *theirs = map(middle, zip(*rounds, strict=True))
    show("--help, against Inspect", ours, theirs[0])
    show("--help, against Harbor", ours, theirs[1])


def turns(harnesses: Sequence[Harness]) -> None:
    echo = "echo hello"
    floor = bare([["bash", "-c", echo]] * 100) / 100
    runs = [play(one, Work(commands=[echo] * (10 * TURNS + 1) + list(FIX))) for one in harnesses]
    print(f"The floor of a turn: {1000 * floor.wall:.1f} ms, {1000 * floor.cpu:.1f} ms of processor")
    for count in (TURNS, 10 * TURNS):
        # From the second call, since the first loads code.
        show(f"a turn, of {count}", *((run.calls[count + 1] - run.calls[1]) / count for run in runs), floor)


def suites(harnesses: Sequence[Harness], count: int) -> None:
    commands = [*(["bash", "-c", command] for command in FIX), check_command()]
    floor = middle([bare(commands) for _ in range(9)])
    print(f"The floor of a match: {1000 * floor.wall:.1f} ms, {1000 * floor.cpu:.1f} ms of processor")
    floor = Cost(floor.wall / JOBS, floor.cpu)
    few = count // 10
    small, large, wide = (
        [play(one, work) for one in harnesses] for work in (Work(few), Work(count), Work(few, FIX, FILES - 5))
    )
    show(f"a suite of {few}", *(run.whole for run in small))
    show(f"a suite of {few}, with {FILES} files and not 5", *(run.whole for run in wide))
    show(f"a suite of {count}", *(run.whole for run in large))
    further = ((many.whole - some.whole) / (count - few) for some, many in zip(small, large, strict=True))
    show("each further match", *further, floor)
    for size, (ours, theirs) in ((few, small), (count, large)):
        print(
            f"Peak memory of a suite of {size}: {ours.peak / 1e6:.0f} MB, Inspect {theirs.peak / 1e6:.0f} MB"
        )


def proof() -> None:
    began, own = METER.now(), time.process_time()
    assert not prove(tiny_instance(), again=True).defects
    cost, own = METER.now() - began, time.process_time() - own
    print(f"Not counted above, an instance's proof: {cost.wall:.2f} s, {cost.cpu + own:.2f} s of processor")


def needed(name: str, path: list[str], extras: Iterable[str] = ()) -> dict[str, metadata.Distribution]:
    """A package, and all that installing it brings."""
    package = next(iter(metadata.distributions(name=name, path=path)))
    found = {package.name: package}
    for wanted in map(Requirement, package.requires or ()):
        if not wanted.marker or any(wanted.marker.evaluate({"extra": extra}) for extra in ("", *extras)):
            found |= needed(wanted.name, path, wanted.extras)
    return found


def megabytes(files: Iterable[Path]) -> float:
    kept = (file for file in set(files) if file.suffix != ".pyc" and file.is_file() and not file.is_symlink())
    return sum(file.stat().st_size for file in kept) / 1e6


def sizes(inspect: Path, harbor: Path) -> None:
    installed = {"sparring": list(needed("sparring", sys.path).values())}
    for name, venv in (("inspect_ai", inspect), ("harbor", harbor)):
        found = metadata.distributions(path=list(map(str, venv.glob("lib/*/site-packages"))))
        installed[name] = [package for package in found if package.name not in ("pip", "setuptools")]
    for name, packages in installed.items():
        files = [Path(file.locate()) for package in packages for file in package.files or ()]
        # An editable install does not list its source.
        files += Path(sparring.__file__).parent.rglob("*") if name == "sparring" else ()
        version = next(package.version for package in packages if package.name == name)
        print(f"Installed, {name} {version}: {megabytes(files):.0f} MB in {len(packages)} packages")
    parts = (file for part in ("node", "bubblewrap", "faketime") for file in toolchain.part(part).rglob("*"))
    print(
        f"Sparring's first match also downloads Node, bubblewrap and libfaketime: {megabytes(parts):.0f} MB"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("inspect", type=Path)
    parser.add_argument("harbor", type=Path)
    parser.add_argument("--matches", type=int, default=100, help="in the larger suite, and at least 10")
    given = parser.parse_args()
    if given.matches < 10:
        parser.error("--matches is at least 10.")
    inspect, harbor = given.inspect.absolute(), given.harbor.absolute()
    harnesses = (through_sparring, through_inspect(inspect))
    print("Inspect runs with NO sandbox. Ratios after a floor leave it out, and the target for them is 0.5x.")
    print(
        f"{'ms':<38}{'Sparring':>10} {'processor':>9}{'peer':>10} {'processor':>9}  {'wall':>6} {'proc.':>6}"
    )
    start_up(inspect, harbor)
    turns(harnesses)
    suites(harnesses, given.matches)
    proof()
    sizes(inspect, harbor)


if __name__ == "__main__":
    main()
