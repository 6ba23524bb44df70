"""MongoDB. It has no account without a password, so access control is off."""

import re
import struct
from pathlib import Path

from sparring.sandbox.databases.engine import DATA, SOCKETS, Engine, Refused, receive, send, stream

_SOCKET = "mongodb.sock"
_OP_MSG = 2013
_SCANNED = re.compile(rb"\x03queryExecutor\0.{4}\x12scanned\0(.{8})\x12scannedObjects\0(.{8})", re.DOTALL)


def _command(path: Path, name: bytes) -> bytes:
    """Runs `{name: 1}` and returns the reply, which is BSON."""
    document = b"\x10" + name + b"\0\x01\0\0\0" + b"\x02$db\0\x06\0\0\0admin\0" + b"\0"
    body = bytes(5) + struct.pack("<i", len(document) + 4) + document
    with stream(path) as file:
        send(file, struct.pack("<4i", len(body) + 16, 1, 0, _OP_MSG) + body)
        return receive(file, int.from_bytes(receive(file, 4), "little") - 4)


def _ping(path: Path, password: str) -> None:
    _command(path, b"ping")


def _examined(path: Path, password: str, name: str) -> int:
    if not (found := _SCANNED.search(_command(path, b"serverStatus"))):
        raise Refused("serverStatus has no metrics.queryExecutor")
    return sum(int.from_bytes(count, "little") for count in found.groups())


def _create(path: Path, password: str, number: int) -> str:
    """A database comes to be when it is first written to."""
    _ping(path, password)
    return f"db{number}"


ENGINE = Engine(
    socket_name=_SOCKET,
    start=(
        "mongod",
        f"--dbpath={DATA}",
        f"--bind_ip={SOCKETS}/{_SOCKET}",
        "--nounixsocket",
        "--filePermissions=0777",
        "--noscripting",
        "--quiet",
        "--wiredTigerCacheSizeGB=0.25",
        "--wiredTigerEngineConfigString=log=(prealloc=false,file_max=2MB)",
        "--setParameter=diagnosticDataCollectionEnabled=false",
        "--setParameter=indexBuildMinAvailableDiskSpaceMB=0",
    ),
    ping=_ping,
    create=_create,
    examined=_examined,
)
