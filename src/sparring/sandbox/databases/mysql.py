"""MySQL."""

import hashlib
import struct
from pathlib import Path
from typing import IO

from sparring.sandbox.databases.engine import (
    CONNECTIONS,
    DATA,
    SOCKETS,
    USER,
    Engine,
    Refused,
    receive,
    send,
    stream,
)

_SOCKET = "mysql.sock"
_PROTOCOL_41_WITH_PLUGINS = 0x200 | 0x8000 | 0x80000
_UTF8MB4_BIN = 46
_QUERY, _QUIT = b"\x03", b"\x01"
_OK, _END = b"\x00", b"\xfe"
_ASKS_FOR_PASSWORD, _KNOWS_PASSWORD = b"\x01\x04", b"\x01\x03"

_MYSQLD = (
    "mysqld",
    "--no-defaults",
    f"--datadir={DATA}/mysql",
    f"--socket={SOCKETS}/{_SOCKET}",
    "--skip-networking",
    "--mysqlx=OFF",
    "--skip-log-bin",
    "--performance-schema=OFF",
    "--tls-version=",
    "--auto-generate-certs=OFF",
    "--secure-file-priv=NULL",
    "--character-set-server=utf8mb4",
    "--collation-server=utf8mb4_0900_bin",
    f"--max-connections={CONNECTIONS}",
    "--innodb-buffer-pool-size=32M",
    "--innodb-redo-log-capacity=8M",
    "--innodb-doublewrite=OFF",
    "--innodb-flush-method=nosync",
    "--innodb-flush-log-at-trx-commit=0",
    "--innodb-use-native-aio=OFF",
    "--innodb-buffer-pool-load-at-startup=OFF",
    "--innodb-buffer-pool-dump-at-shutdown=OFF",
)

_INITIALISE = f"""
cat > $HOME/init.sql <<SQL
ALTER USER root@localhost IDENTIFIED BY '$PASSWORD';
CREATE USER {USER}@localhost;
GRANT ALL ON \\`db%\\`.* TO {USER}@localhost;
SQL
{" ".join(_MYSQLD)} --initialize-insecure --init-file=$HOME/init.sql
"""


def _execute(path: Path, password: str, statement: str) -> list[bytes]:
    """Returns the rows that it selected, each as its values with their lengths before them."""
    with stream(path) as file:
        _log_in(file, password.encode())
        _write(file, 0, _QUERY + statement.encode())
        rows = []
        if not _read(file).startswith(_OK):
            _until_end(file)
            rows = _until_end(file)
        _write(file, 0, _QUIT)
    return rows


def _until_end(file: IO[bytes]) -> list[bytes]:
    packets = []
    while not (packet := _read(file)).startswith(_END):
        packets.append(packet)
    return packets


def _log_in(file: IO[bytes], password: bytes) -> None:
    greeting = _read(file).partition(b"\0")[2]
    proof = _scramble(password, nonce=greeting[4:12] + greeting[31:43])
    header = struct.pack("<IIB23x", _PROTOCOL_41_WITH_PLUGINS, 1 << 24, _UTF8MB4_BIN)
    _write(file, 1, header + b"root\0" + bytes([len(proof)]) + proof + b"caching_sha2_password\0")
    answer = _read(file)
    if answer == _ASKS_FOR_PASSWORD:
        _write(file, 3, password + b"\0")
    if answer in (_ASKS_FOR_PASSWORD, _KNOWS_PASSWORD):
        _read(file)


def _scramble(password: bytes, nonce: bytes) -> bytes:
    digest = hashlib.sha256(password).digest()
    mask = hashlib.sha256(hashlib.sha256(digest).digest() + nonce).digest()
    return bytes(a ^ b for a, b in zip(digest, mask, strict=True))


def _write(file: IO[bytes], sequence: int, body: bytes) -> None:
    send(file, len(body).to_bytes(3, "little") + bytes([sequence]) + body)


def _read(file: IO[bytes]) -> bytes:
    body = receive(file, int.from_bytes(receive(file, 4)[:3], "little"))
    if body.startswith(b"\xff"):
        raise Refused(body[3:].decode(errors="replace"))
    return body


def _ping(path: Path, password: str) -> None:
    _execute(path, password, "DO 1")


def _create(path: Path, password: str, number: int) -> str:
    _execute(path, password, f"CREATE DATABASE db{number}")
    return f"db{number}"


def _examined(path: Path, password: str, name: str) -> int:
    [row] = _execute(path, password, "SHOW GLOBAL STATUS LIKE 'Innodb_rows_read'")
    return int(row[row[0] + 2 :])


def _analyse(path: Path, password: str, name: str) -> None:
    for row in _execute(path, password, f"SHOW TABLES FROM {name}"):
        table = row[1:].decode(errors="replace").replace("`", "``")
        _execute(path, password, f"ANALYZE TABLE {name}.`{table}`")


ENGINE = Engine(
    socket_name=_SOCKET,
    start=_MYSQLD,
    ping=_ping,
    create=_create,
    initialise=_INITIALISE,
    examined=_examined,
    analyse=_analyse,
)
