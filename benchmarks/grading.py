"""Generating, grading and proving, against the floor. Run: python benchmarks/grading.py

The floor is the least that any grading could cost: a sandbox, a fresh PostgreSQL, an Express service
with one query, 50 requests on one connection, and the teardown.
"""

import http.client
import time
from contextlib import suppress

from sandbox import milliseconds

from sparring import tree
from sparring.challenge.instance import Challenge, Instance
from sparring.grading.grader import grade
from sparring.grading.proof import prove
from sparring.library.catalog import generate
from sparring.sandbox.databases import Server
from sparring.sandbox.scratch import scratch
from sparring.sandbox.workspace import open_box

SETTINGS = {"framework": "express", "database": "postgresql"}
SEEDS = (1, 2, 3)

BARE_SERVICE = """
import express from 'express';
import pg from 'pg';
const { DB_SOCKET, DB_NAME, DB_USER } = process.env;
const pool = new pg.Pool({ host: DB_SOCKET, database: DB_NAME, user: DB_USER });
express().get('/', async (req, res) => res.json((await pool.query('SELECT 1 AS one')).rows)).listen(3000);
"""


def floor(challenge: Challenge) -> None:
    with Server("postgresql") as server, scratch() as folder:
        access = server.access(server.create())
        tree.write(tree.from_texts({"bare.mjs": BARE_SERVICE}), folder)
        with open_box(challenge, folder, mounts=[access.mount], env=access.env) as box:
            service = box.spawn(["node", "bare.mjs"])
            client = http.client.HTTPConnection("localhost")
            while client.sock is None:
                assert service.wait(0.005) is None, service.output()
                with suppress(ConnectionRefusedError):
                    client.sock = box.connect(3000)
            for _ in range(50):
                client.request("GET", "/")
                assert client.getresponse().read() == b'[{"one":1}]'
            client.close()


def measure(instance: Instance) -> None:
    key, solved = instance.key, tree.from_texts(instance.solved("reference"))
    checks = tuple(check for check in key.checks if check.group == "static")
    static = Instance(challenge=instance.challenge, key=key.model_copy(update={"checks": checks}))
    least, some, whole, making = milliseconds(
        [
            lambda: floor(instance.challenge),
            lambda: grade(static, solved),
            lambda: grade(instance, solved),
            lambda: generate(key.template, key.seed, None, SETTINGS),
        ],
        rounds=5,
    )
    started = time.perf_counter()
    assert not prove(instance, again=True).defects
    proving = 1000 * (time.perf_counter() - started)
    print(f"{key.template} seed {key.seed} ({key.variables['domain']}, {key.variables['bug_type']})")
    print(f"  the floor                        {least:6.0f} ms")
    print(f"  {len(checks)} static checks, lint and scan  {some:6.0f} ms  {some / least:5.2f}x (at most 2x)")
    print(f"  all {len(key.checks)} checks, lint and scan     {whole:6.0f} ms  {whole / least:5.2f}x")
    print(f"  generating                       {making:6.0f} ms  {making / least:5.2f}x")
    print(f"  proving                          {proving:6.0f} ms  {proving / least:5.2f}x")


def main() -> None:
    for seed in SEEDS:
        measure(generate("haunted-service", seed, None, SETTINGS))


if __name__ == "__main__":
    main()
