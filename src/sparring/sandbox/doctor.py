"""Whether this host can run sandboxes, and the cure if it cannot."""

import os
import platform
import shutil
from pathlib import Path

from sparring import paths
from sparring.errors import SparringError
from sparring.records import Record
from sparring.sandbox import chromium, toolchain
from sparring.sandbox.box import SYSTEM_PATH, Box

_ROOM_NEEDED = 2 * 10**9
_SETTINGS = Path("/proc/sys")


class Probe(Record):
    name: str
    ok: bool
    detail: str
    cure: str | None = None


def examine() -> list[Probe]:
    try:
        toolchain.require_linux()
    except SparringError as error:
        return [_probe("system", platform.system(), str(error))]
    return [
        _probe("system", f"Linux {platform.release()} on {platform.machine()}"),
        _program("bash"),
        _program("git"),
        _folder("data", paths.home(), "SPARRING_HOME"),
        _folder("cache", paths.cache(), "SPARRING_CACHE"),
        _sandbox(),
        _toolchain(),
        _browser(),
    ]


def _probe(name: str, detail: str, cure: str | None = None) -> Probe:
    return Probe(name=name, ok=cure is None, detail=detail, cure=cure)


def _program(name: str) -> Probe:
    if found := shutil.which(name, path=SYSTEM_PATH):
        return _probe(name, found)
    return _probe(name, f"not in {SYSTEM_PATH}", f"Install {name} with the system's package manager.")


def _folder(name: str, folder: Path, variable: str) -> Probe:
    existing = next(place for place in (folder, *folder.parents) if os.path.exists(place))
    if not existing.is_dir() or not os.access(existing, os.W_OK | os.X_OK):
        return _probe(name, f"{folder} cannot be written", f"Set {variable} to a folder that you can write.")
    free = shutil.disk_usage(existing).free
    cure = f"Free {_ROOM_NEEDED // 10**9} GB, or set {variable} to a folder on another disk."
    return _probe(name, f"{folder}, {free / 10**9:.1f} GB free", cure if free < _ROOM_NEEDED else None)


def _sandbox() -> Probe:
    try:
        toolchain.part("bubblewrap")
    except SparringError as error:
        return _probe("sandbox", "bubblewrap is not installed", str(error))
    try:
        with Box() as box:
            done = box.run(["id", "-u"], timeout=60)
    except SparringError as error:
        return _probe("sandbox", str(error).splitlines()[0], namespace_cure(_SETTINGS, os.geteuid()))
    if done.exit_code:
        cure = "Install coreutils under /usr. In a container, map at least 65,536 user ids."
        return _probe("sandbox", f"started, but cannot run a command: {done.output.strip()}", cure)
    return _probe("sandbox", f"started, and ran a command as user {done.output.strip()}")


def namespace_cure(settings: Path, uid: int) -> str:
    """Why a sandbox did not start, as far as the kernel's settings tell."""

    def is_set(name: str, value: str) -> bool:
        file = settings / name.replace(".", "/")
        return file.exists() and file.read_text().strip() == value

    if uid != 0 and is_set("user.max_user_namespaces", "0"):
        return "User namespaces are off. Run: sudo sysctl -w user.max_user_namespaces=15000"
    if uid != 0 and is_set("kernel.unprivileged_userns_clone", "0"):
        return "User namespaces are for root only. Run: sudo sysctl -w kernel.unprivileged_userns_clone=1"
    if uid != 0 and is_set("kernel.apparmor_restrict_unprivileged_userns", "1"):
        program = toolchain.location("bubblewrap") / "bin" / "bwrap"
        profile = f'abi <abi/4.0>, profile sparring "{program}" flags=(unconfined) {{ userns, }}'
        return (
            "AppArmor restricts user namespaces. Allow them for Sparring's bubblewrap:\n"
            f"echo '{profile}' | sudo tee /etc/apparmor.d/sparring\n"
            "sudo apparmor_parser -r /etc/apparmor.d/sparring"
        )
    return (
        "The sandbox needs to make namespaces and mounts. In a container, run with --privileged. "
        "If the cache is on a noexec file system, set SPARRING_CACHE to another."
    )


def _toolchain() -> Probe:
    installed = [name for name in toolchain.PARTS if toolchain.location(name).exists()]
    detail = ", ".join(f"{name} {toolchain.PARTS[name].version}" for name in installed) or "nothing yet"
    later = [name for name in toolchain.PARTS if name not in installed]
    return _probe("toolchain", f"{detail}; installed on first need: {', '.join(later)}" if later else detail)


def _browser() -> Probe:
    try:
        program = chromium.program()
    except SparringError:
        # Most templates do without one, so only a setting that leads nowhere is a problem.
        if chosen := os.environ.get(chromium.SETTING):
            return _probe("browser", f"{chosen} is not a program", chromium.CURE)
        return _probe("browser", f"none, so challenges that need one will not run. {chromium.CURE}")
    try:
        with Box(parts=[chromium.PART]) as box:
            done = box.run([chromium.PART, "--version"], timeout=60)
    except SparringError:
        return _probe("browser", f"{program}, not tried, since its sandbox did not start")
    last = done.output.strip().rpartition("\n")[2]
    if done.exit_code:
        return _probe("browser", f"{program} does not run in the sandbox: {last}", chromium.CURE)
    return _probe("browser", f"{program}, {last}")
