"""Races are forced, clocks are set and connections are counted, so verdicts do not depend on luck or load."""

import json
import os
import re
import socket
import struct
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from datetime import UTC, datetime

import pytest
from support.haunted import aimed_at, edited, failed, graded, haunted

from sparring.grading.client import Request
from sparring.grading.grader import CheckRunner
from sparring.grading.proxy import DatabaseProxy
from sparring.grading.service import database_for, staged
from sparring.grading.stage import Resources, open_stage
from sparring.tree import from_texts


@pytest.mark.parametrize("database", ["postgresql", "mysql", "mongodb", "redis"])
def test_a_race_shows_every_time_and_never_in_correct_code(database):
    instance = haunted(tier=0, database=database)
    [check] = [check for check in instance.key.checks if check.goal and check.name.endswith("room_for_one")]
    with Resources() as shared:
        for solution, passes in (
            (instance.key.faults[0].put_back, False),
            ("reference", True),
            ("alternate", True),
        ):
            with open_stage(instance, from_texts(instance.solved(solution)), shared) as stage:
                results = CheckRunner(stage).run([with_new_ids(check, turn) for turn in range(8)])
            assert [result.passed for result in results] == [passes] * 8, solution
            assert passes or all("had 3 items, not 1" in result.observed for result in results)


def test_messages_that_share_a_connection_are_released_together(tmp_path_factory):
    with greeted(tmp_path_factory.mktemp("p")) as (client, proxy, server), proxy.gate():
        client.sendall(b"first ")
        proxy.wait_until_held(1, 60)
        client.sendall(b"second")
        proxy.release()
        assert server.recv(100) == b"first second"


@pytest.mark.parametrize(("command", "held"), [(b"hello", 0), (b"isMaster", 0), (b"find", 1)])
def test_a_heartbeat_is_neither_held_nor_counted_nor_waited_for(tmp_path_factory, command, held):
    element = b"\x10" + command + b"\0" + struct.pack("<i", 1) + b"\0"
    message = struct.pack("<5ibi", 25 + len(element), 1, 0, 2013, 0, 0, 4 + len(element)) + element
    with greeted(tmp_path_factory.mktemp("p")) as (client, proxy, server), proxy.gate():
        client.sendall(message)
        proxy.wait_until_held(held, 60)
        assert proxy.release() == held
        assert server.recv(100) == message
        assert (proxy.round_trips, proxy.busy, proxy.connecting) == (1 + held, held, held)


@contextmanager
def greeted(folder):
    with socket.socket(socket.AF_UNIX) as upstream, socket.socket(socket.AF_UNIX) as client:
        upstream.bind(str(folder / "db"))
        upstream.listen()
        with closing(DatabaseProxy(folder / "db", folder / "proxy")) as proxy:
            client.connect(str(folder / "proxy" / "db"))
            client.sendall(b"hello")
            with upstream.accept()[0] as server:
                assert server.recv(100) == b"hello"
                server.sendall(b"welcome")
                assert client.recv(100) == b"welcome"
                assert proxy.wait_for_answers(60)
                yield client, proxy, server


def with_new_ids(check, turn):
    text = json.dumps(check.script)
    for prefix in ("mer_", "ch_", "hold_"):
        text = text.replace(prefix, f"{prefix}{turn}")
    return check.model_copy(update={"name": f"{check.name}_{turn}", "script": json.loads(text)})


@pytest.mark.long
def test_twenty_gradings_agree_with_twice_as_many_jobs_as_cores():
    instance = haunted()
    partial = instance.solved("naive")
    with ThreadPoolExecutor(min(2 * os.cpu_count(), 20)) as pool:
        gradings = list(pool.map(lambda _: graded(instance, partial), range(20)))
    assert all(grading == gradings[0] for grading in gradings)
    race = aimed_at(instance, instance.key.faults[0].id)
    assert race & failed(gradings[0])
    assert race - failed(gradings[0])


def test_the_service_lives_at_the_time_that_the_grader_sets():
    instance = haunted()
    challenge = instance.challenge
    with (
        database_for(challenge.runtime) as server,
        staged(challenge, from_texts(challenge.files), server) as service,
    ):
        service.start()
        service.clock.set(datetime(2031, 3, 9, 6, 59, 59, 990_000, tzinfo=UTC))
        assert service.send(Request("GET", "/merchants/none")).status == 401
        service.send(Request("GET", "/health"))
        service.stop()
        assert '"time":"2031-03-09T06:59:59.990Z"' in service.log


def test_sleeping_does_not_fix_a_race():
    instance = haunted(tier=0)
    [fault] = instance.key.faults
    opening = re.search(
        rf"function {fault.places[0].symbol}\(.*\n", instance.challenge.files[fault.places[0].file]
    )[0]
    stagger = "globalThis.turn = (globalThis.turn ?? 0) + 1;"
    stagger += "await new Promise((go) => setTimeout(go, (turn % 3) * 60));"
    grading = graded(instance, edited(instance.challenge.files, opening, opening + stagger))
    assert any(name.endswith("room_for_one") for name in aimed_at(instance, fault.id) & failed(grading))


def test_filling_a_large_pool_in_advance_does_not_hide_a_leak():
    instance = haunted("connection-pool-leak", tier=0)
    [fault] = instance.key.faults
    files = edited(instance.solved(f"{fault.id}-larger-pool"), "max: 100,", "max: 100, idleTimeoutMillis: 0,")
    fill = "await Promise.all(Array.from({ length: 40 }, () => pool.query('SELECT pg_sleep(0.2)')));"
    files = edited(files, "function connectDatabase() {", "function connectDatabase() {" + fill)
    assert aimed_at(instance, fault.id) <= failed(graded(instance, files))
