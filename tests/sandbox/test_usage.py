"""What the kernel says of a sandbox's memory, and of whether it has work to do."""

import time

from sparring.sandbox.box import Box

PATIENCE = 60
MEGABYTE = 1 << 20


def until(holds):
    deadline = time.monotonic() + PATIENCE
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def test_memory_is_that_of_all_living_commands():
    holder = [
        "node",
        "-e",
        "globalThis.kept = Buffer.alloc(80 << 20, 1); console.log('full'); setInterval(() => {}, 1e6)",
    ]
    with Box(["node"]) as box:
        assert box.peak_memory() == 0
        first = box.spawn(holder)
        until(lambda: "full" in first.output())
        one = box.peak_memory()
        second = box.spawn(holder)
        until(lambda: "full" in second.output())
        assert one > 80 * MEGABYTE
        assert box.peak_memory() > one + 80 * MEGABYTE


def test_a_box_is_busy_only_while_something_runs():
    with Box() as box:
        box.spawn(["sleep", "600"])
        until(lambda: not box.busy())
        spinner = box.spawn(["bash", "-c", "echo spinning; while :; do :; done"])
        until(lambda: "spinning" in spinner.output())
        assert box.busy()
