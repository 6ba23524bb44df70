"""PostgreSQL."""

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

_PROTOCOL_3 = 3 << 16
_ASKS_FOR_PASSWORD = struct.pack("!I", 3)

_SETTINGS = {
    "listen_addresses": "",
    "unix_socket_directories": SOCKETS,
    "max_connections": CONNECTIONS,
    "shared_buffers": "32MB",
    "fsync": "off",
    "synchronous_commit": "off",
    "full_page_writes": "off",
    "wal_level": "minimal",
    "max_wal_senders": 0,
    "max_wal_size": "64MB",
    "io_method": "sync",
    "jit": "off",
    # With no parallel workers, a transaction's own counters see all that it reads.
    "max_worker_processes": 0,
    # A contestant's failed statements are not ours to keep.
    "log_min_messages": "fatal",
}

# The password is random, so slow hashing would buy nothing and cost every connection.
_INITIALISE = f"""
initdb --pgdata={DATA}/pg --username=admin --encoding=UTF8 --locale=C --locale-provider=builtin \\
  --builtin-locale=C.UTF-8 --wal-segsize=1 --no-sync --no-data-checksums
printf 'local all admin password\\nlocal all {USER} trust\\n' > {DATA}/pg/pg_hba.conf
postgres --single -F -c exit_on_error=on -D {DATA}/pg template1 <<SQL
SET scram_iterations = 1
ALTER ROLE admin PASSWORD '$PASSWORD'
CREATE ROLE {USER} LOGIN
ALTER SCHEMA public OWNER TO {USER}
REVOKE ALL ON DATABASE template1, postgres FROM PUBLIC
SQL
"""


# A session keeps its counts to itself for up to ten seconds, but hands them in as it ends.
_END_SESSIONS = """
DO $$ BEGIN
  FOR attempt IN 1..4000 LOOP
    PERFORM pg_stat_clear_snapshot();
    PERFORM pg_terminate_backend(pid) FROM pg_stat_activity
      WHERE datname = current_database() AND usename <> current_user;
    EXIT WHEN NOT FOUND;
    PERFORM pg_sleep(0.005);
  END LOOP;
END $$
"""
_EXAMINED = """
SELECT (SELECT coalesce(sum(seq_tup_read), 0) FROM pg_stat_user_tables)
     + (SELECT coalesce(sum(idx_tup_read), 0) FROM pg_stat_user_indexes)
"""


def _execute(path: Path, password: str, *statements: str, database: str = "postgres") -> bytes:
    """Returns the value that the last statement selected, if it selected one."""
    # The service's own functions must never be found in place of the server's.
    login = f"user\0admin\0database\0{database}\0search_path\0pg_catalog\0\0"
    with stream(path) as file:
        _message(file, b"", struct.pack("!I", _PROTOCOL_3) + login.encode())
        value = _await_ready(file, password)
        for statement in statements:
            _message(file, b"Q", statement.encode() + b"\0")
            value = _await_ready(file, password)
        _message(file, b"X", b"")
    return value


def _message(file: IO[bytes], kind: bytes, body: bytes) -> None:
    send(file, kind + struct.pack("!I", len(body) + 4) + body)


def _await_ready(file: IO[bytes], password: str) -> bytes:
    value = b""
    while True:
        kind, size = struct.unpack("!cI", receive(file, 5))
        body = receive(file, size - 4)
        if kind == b"Z":
            return value
        if kind == b"D":
            value = body[6:]
        if kind == b"E":
            raise Refused(body.replace(b"\0", b" ").decode(errors="replace"))
        if kind == b"R" and body == _ASKS_FOR_PASSWORD:
            _message(file, b"p", password.encode() + b"\0")


def _ping(path: Path, password: str) -> None:
    _execute(path, password)


def _examined(path: Path, password: str, name: str) -> int:
    return int(_execute(path, password, _END_SESSIONS, _EXAMINED, database=name))


def _analyse(path: Path, password: str, name: str) -> None:
    tables = _execute(
        path,
        password,
        "SELECT string_agg(relid::regclass::text, ',') FROM pg_stat_user_tables",
        database=name,
    )
    _execute(path, password, f"ANALYZE {tables.decode(errors='replace')}", database=name)


def _create(path: Path, password: str, number: int) -> str:
    name = f"db{number}"
    _execute(
        path,
        password,
        f"CREATE DATABASE {name} STRATEGY file_copy",
        f"GRANT ALL ON DATABASE {name} TO {USER}",
    )
    return name


ENGINE = Engine(
    socket_name=".s.PGSQL.5432",
    # PostgreSQL refuses a data folder that others can read, as the cached one is.
    start=(
        "sh",
        "-c",
        f'chmod 700 {DATA}/pg && exec postgres -D {DATA}/pg "$@"',
        "postgres",
        *(f"--{name}={value}" for name, value in _SETTINGS.items()),
    ),
    ping=_ping,
    create=_create,
    initialise=_INITIALISE,
    driver_wants_folder=True,
    examined=_examined,
    analyse=_analyse,
)
