"""The bubblewrap command line: what a sandbox's file system holds, and who runs in it."""

import os
import secrets
import socket
import subprocess
import sys
import sysconfig
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path, PurePosixPath
from typing import IO

from sparring.errors import HostError
from sparring.sandbox import chromium, seccomp, toolchain
from sparring.sandbox.folders import hand_over
from sparring.sandbox.mounts import Guard, Mount

HOME = "/home/dev"
TOOLS = "/opt/tools/bin"

_INIT = "/run/init.py"
_MEMORY_FOLDERS = {"/tmp": 1 << 30, HOME: 512 << 20, "/dev/shm": 256 << 20}
_SYSTEM = ("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc/alternatives", "/etc/ld.so.cache")
_CPU_FACTS = "/sys/devices/system/cpu"
# No distribution hands these out. The process limit counts by user, so each sandbox draws its own.
_SPARE_UIDS = range(60706, 61184)


def memory_file(data: bytes) -> IO[bytes]:
    file = open(os.memfd_create("sparring"), "w+b")  # noqa: SIM115  The caller closes it.
    file.write(data)
    file.seek(0)
    return file


def launch(
    parts: Sequence[str], mounts: Sequence[Mount], tools: Mapping[str, str], control: socket.socket
) -> subprocess.Popen[bytes]:
    """Start a sandbox whose process 1 takes requests on `control`."""
    program = toolchain.part("bubblewrap") / "bin" / "bwrap"
    guard = Guard()
    browser = chromium.PART in parts
    mounts = [*mounts, *(chromium.mounts() if browser else ())]
    for mount in mounts:
        guard.check(mount)
    installed = [
        Mount(toolchain.part(name), toolchain.mount_point(name)) for name in parts if name != chromium.PART
    ]
    uid = _choose_user(mounts)
    python = Path(getattr(sys, "_base_executable", sys.executable)).resolve()

    argv = [str(program), *_isolation(), *_system(guard), *_interpreter(python, guard)]
    for mount in sorted([*installed, *mounts], key=lambda mount: len(PurePosixPath(mount.target).parts)):
        argv += _bind(mount, guard)
    with ExitStack() as stack:
        inherited = [control.fileno(), stack.enter_context(memory_file(seccomp.program())).fileno()]
        argv += ["--seccomp", str(inherited[-1])]
        for path, text in (_files(uid, tools) | (chromium.files(TOOLS) if browser else {})).items():
            inherited.append(stack.enter_context(memory_file(text.encode())).fileno())
            argv += [
                "--dir",
                os.path.dirname(path),
                "--perms",
                "0755" if path.startswith(TOOLS) else "0644",
                "--file",
                str(inherited[-1]),
                path,
            ]
        argv += ["--dir", "/workspace", "--remount-ro", "/dev", "--remount-ro", "/", "--chdir", "/"]
        argv += [str(python), "-ISB", _INIT, str(control.fileno()), str(uid)]
        try:
            return subprocess.Popen(
                argv,
                env={},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.PIPE,
                pass_fds=inherited,
                start_new_session=True,
            )
        except OSError as error:
            raise HostError(f"Cannot run {program}: {error.strerror}. Run `spar doctor`.") from error


def _choose_user(mounts: Sequence[Mount]) -> int:
    if os.geteuid() != 0:
        return os.geteuid()
    writable = [mount.source.resolve() for mount in mounts if mount.writable]
    # Another live sandbox may be writing to the same folder, and must keep its access.
    owners = (folder.stat().st_uid for folder in writable)
    uid = next((owner for owner in owners if owner in _SPARE_UIDS), secrets.choice(_SPARE_UIDS))
    for folder in writable:
        hand_over(folder, uid)
    return uid


def _isolation() -> list[str]:
    # No --die-with-parent: it fires when the starting thread ends. Process 1 watches its socket instead.
    argv = ["--as-pid-1", "--unshare-pid", "--unshare-net", "--unshare-ipc", "--unshare-uts"]
    argv += ["--unshare-cgroup-try", "--hostname", "sandbox"]
    if os.geteuid() != 0:
        return [*argv, "--unshare-user"]
    # In a user namespace root would still be root to the process limit. Commands change user instead.
    argv += ["--cap-drop", "ALL"]
    for capability in ("CAP_SETUID", "CAP_SETGID", "CAP_KILL", "CAP_DAC_OVERRIDE"):
        argv += ["--cap-add", capability]
    return argv


def _system(guard: Guard) -> list[str]:
    argv = ["--proc", "/proc", "--dev", "/dev"]
    for target, size in _MEMORY_FOLDERS.items():
        argv += ["--perms", "1777", "--size", str(size), "--tmpfs", target]
    for path in map(Path, (*_SYSTEM, _CPU_FACTS)):
        if path.is_symlink():
            argv += ["--symlink", str(path.readlink()), str(path)]
        elif path.exists():
            argv += _bind(Mount(path, str(path)), guard)
    return argv


def _interpreter(python: Path, guard: Guard) -> list[str]:
    """Just enough of our own Python to run process 1, at the paths that it was built for."""
    if python.is_relative_to("/usr"):
        return []
    prefix = Path(sys.base_prefix).resolve()
    argv = []
    for path in (python, *{prefix / "lib", prefix / sys.platlibdir}):
        argv += _bind(Mount(path, str(path)), guard) if path.exists() else []
    packages = Path(sysconfig.get_path("stdlib")).resolve() / "site-packages"
    return argv + (_cover(str(packages)) if packages.is_dir() else [])


def _bind(mount: Mount, guard: Guard) -> list[str]:
    # Parents that bubblewrap makes for a mount are closed to other users, unlike those of --dir.
    argv = ["--dir", os.path.dirname(mount.target)]
    argv += ["--bind" if mount.writable else "--ro-bind", str(mount.source.resolve()), mount.target]
    for place in guard.covers(mount):
        argv += _cover(place)
    return argv


def _cover(place: str) -> list[str]:
    return ["--tmpfs", place, "--remount-ro", place]


def _files(uid: int, tools: Mapping[str, str]) -> dict[str, str]:
    gid = os.getegid() if os.geteuid() != 0 else uid
    return {
        _INIT: Path(__file__).with_name("init.py").read_text(encoding="utf-8"),
        "/etc/passwd": f"dev:x:{uid}:{gid}:dev:{HOME}:/bin/bash\n",
        "/etc/group": f"dev:x:{gid}:\n",
        "/etc/hosts": "127.0.0.1 localhost sandbox\n",
        "/etc/nsswitch.conf": "passwd: files\ngroup: files\nhosts: files\n",
        "/etc/gitconfig": "[user]\nname = dev\nemail = dev@example.com\n",
    } | {f"{TOOLS}/{name}": script for name, script in tools.items()}
