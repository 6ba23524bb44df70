"""Tests are written once, for Jest, in a few forms of statement that each runner has an idiom for."""

import re

from sparring.library.templates.lying_tests.records import TestRunner

_MATCHERS = {
    "toBe": "assert.equal({0}, {1})",
    "toEqual": "assert.deepEqual({0}, {1})",
    "toMatchObject": "assert.partialDeepStrictEqual({0}, {1})",
    "toHaveLength": "assert.equal({0}.length, {1})",
    "toBeDefined": "assert.notEqual({0}, undefined)",
    "toBeTruthy": "assert.ok({0})",
    "toBeLessThan": "assert.ok({0} < {1})",
    "toBeGreaterThan": "assert.ok({0} > {1})",
    "toContain": "assert.ok({0}.includes({1}))",
    "not.toContain": "assert.ok(!{0}.includes({1}))",
    "toHaveBeenCalledTimes": "assert.equal({0}.mock.callCount(), {1})",
}
_STUBS = {
    "mockResolvedValue": "mock.method({0}, async () => ({1}))",
    "mockRejectedValue": "mock.method({0}, () => Promise.reject({1}))",
    "mockImplementation": "mock.method({0}, {1})",
}
_EXPECT = re.compile(r"expect\((.+)\)\.((?:not\.)?to[A-Z]\w+)\((.*)\);$", re.MULTILINE)
_SPY = re.compile(r"jest\.spyOn\((.+?)\)\.(\w+)\((.*)\);$", re.MULTILINE)


def in_dialect(body: str, runner: TestRunner) -> str:
    if runner.module != "node:test":
        return body.replace("jest.spyOn", f"{runner.mocks}.spyOn")
    return _SPY.sub(_stub, _EXPECT.sub(_assertion, body))


def _assertion(found: re.Match[str]) -> str:
    subject, matcher, expected = found.groups()
    if matcher == "toHaveLength" and subject.startswith("await "):
        subject = f"({subject})"
    return _MATCHERS[matcher].format(subject, expected) + ";"


def _stub(found: re.Match[str]) -> str:
    return _STUBS[found[2]].format(found[1], found[3]) + ";"
