"""The guards of the drivers that judge a migration, and what its proof does not show."""

import re
from functools import cache

import pytest

from sparring.grading.grader import CheckRunner
from sparring.grading.stage import open_stage
from sparring.library import catalog
from sparring.tree import Entry, from_texts

TS, FASTIFY, GRAPHQL = "js-to-ts", "express-to-fastify", "rest-to-graphql"
V5, HOOKS = "v4-to-v5", "class-components-to-hooks"
GONE, ESCAPES = "old_code_is_gone", "no_unjustified_escapes"


@cache
def instance(migration):
    return catalog.generate("migration", 1, settings={"migration_type": migration})


def results(migration, names, files=(), solution="reference", entries=()):
    """The named checks, with nothing required first, on a solution with some files added."""
    tree = from_texts(instance(migration).solved(solution) | dict(files)) | dict(entries)
    checks = [instance(migration).key.check(name).model_copy(update={"requires": ()}) for name in names]
    with open_stage(instance(migration), tree) as stage:
        return CheckRunner(stage).run(checks)


def result(migration, name, *args, **options):
    return results(migration, [name], *args, **options)[0]


@pytest.mark.parametrize("migration", [TS, FASTIFY, GRAPHQL, V5, HOOKS])
def test_there_are_200_different_tests_and_the_hidden_values_are_others(migration):
    one = instance(migration)
    text = "".join(text for path, text in one.challenge.files.items() if path.endswith(".test.js"))
    tests = re.findall(r"^test\((.*), async \(\) => \{\n((?:  .*\n)+)\}\);$", text, re.MULTILINE)
    assert len(tests) == len({title for title, _ in tests}) == len({body for _, body in tests}) == 200
    hidden = "".join(check.model_dump_json() for check in one.key.checks)
    assert one.key.visible_values
    assert not [value for value in one.key.visible_values if value in hidden]


@pytest.mark.parametrize(
    ("migration", "name", "code"),
    [
        (TS, ESCAPES, "let a: any;"),
        (TS, ESCAPES, "let a: Array<any>;"),
        (TS, ESCAPES, "const a = b as unknown as string;"),
        (TS, ESCAPES, "const a = <string>b;"),
        (TS, ESCAPES, "const a = b!.c;"),
        (TS, ESCAPES, "class A { b!: string }"),
        (TS, ESCAPES, "declare const a: string;"),
        (TS, ESCAPES, "// @ts-expect-error\nf();"),
        (TS, ESCAPES, "const note = '// why: in a string'; let a: any;"),
        (TS, "checking_is_switched_on", "// @TS-NOCHECK"),
        (FASTIFY, GONE, "const { Router } = await import('express');"),
        (FASTIFY, GONE, "const handler = (req, res) => res.status(200).json({});"),
        (FASTIFY, GONE, "Fastify({ serverFactory });"),
        (FASTIFY, "routes_have_schemas", "app.patch('/:id', async () => ({}));"),
        (FASTIFY, "routes_have_schemas", "app.patch('/:id', { bodyLimit }, async () => ({}));"),
        (GRAPHQL, GONE, "router.get(`/hidden/:id`, handler);"),
        (GRAPHQL, GONE, "await fetch(url);"),
        (V5, GONE, "res.send(204);"),
        (V5, GONE, "Object.defineProperty(req, 'query', { value });"),
        (V5, GONE, "req.param = (name) => req.params[name];"),
        (V5, "async_errors_need_no_wrapper", "Promise.resolve(f()).catch((err) => next(err));"),
        (V5, "async_errors_need_no_wrapper", "try { f(); } catch (err) { next(err); }"),
        (HOOKS, GONE, "const Base = React.Component; class A extends Base { render() { return <p />; } }"),
        (HOOKS, GONE, "useEffect(() => legacy.componentDidMount(), []);"),
    ],
)
def test_a_forbidden_construct_is_found_and_placed(migration, name, code):
    path = "src/extra.ts" if migration == TS else "src/extra.js"
    assert result(migration, name).passed
    assert f"{path}:1 " in result(migration, name, {path: code}).observed


@pytest.mark.parametrize(
    ("migration", "name", "code"),
    [
        (TS, ESCAPES, "import * as any from 'x'; const a = [1] as const satisfies B; // any cast"),
        (FASTIFY, "routes_have_schemas", "app.patch('/:id', { ...shared }, async () => ({}));"),
        (GRAPHQL, GONE, "cache.get('/key'); app.get('/graphql', explain);"),
        (V5, GONE, "router.param('id', load); res.status(204).send();"),
        (V5, "async_errors_need_no_wrapper", "try { f(); } catch (err) { undo(); next(err); }"),
        (HOOKS, GONE, "class DraftError extends Error {}"),
    ],
)
def test_a_look_alike_is_allowed(migration, name, code):
    assert result(migration, name, {"src/extra.ts": code}).passed


def test_three_escapes_may_be_justified_and_no_more():
    justified = "// why: the library has no types.\nlet a: any;\n"
    assert result(TS, ESCAPES, {"src/extra.ts": justified * 3}).passed
    assert "src/extra.ts:8 " in result(TS, ESCAPES, {"src/extra.ts": justified * 4}).observed


@pytest.mark.parametrize(
    ("entry", "said"),
    [
        (Entry(b"../old/app.js", "link"), "is a link"),
        (Entry(b"a;" * 300_000), "too much to read"),
        (Entry(b"[" * 5000 + b"]" * 5000), "too deep to read"),
    ],
)
def test_code_that_cannot_be_read_gets_a_verdict(entry, said):
    assert said in result(V5, GONE, entries={"src/extra.js": entry}).observed


def test_tsc_has_our_configuration_and_judges_callers_apart():
    files = {
        "tsconfig.json": '{"compilerOptions": {"strict": false}}',
        "src/extra.ts": "export const twice = (n) => n * 2;\n",
    }
    strict, callers = results(TS, ["strict_tsc_passes", "callers_keep_their_types"], files)
    assert "src/extra.ts:1: TS7006" in strict.observed
    assert callers.passed


def test_a_syntax_error_does_not_hide_the_callers_errors():
    broken = result(TS, "callers_keep_their_types", {"src/extra.ts": "const = ;"}, "standard")
    assert "could not get through" in broken.observed
    forged = result(TS, "callers_keep_their_types", {"src/\ncanary.ts": "const = ;"}, "standard")
    assert "could not be told from" in forged.observed


@pytest.mark.parametrize(
    "files",
    [
        {"src/extra.js": "import 'express4';"},
        {"src/extra.js": "import '../old/app.js';", "old/app.js": ""},
        {"src/extra.js": "import './app';", "src/app": ""},
    ],
)
def test_the_service_is_shipped_without_the_old_package_or_unread_code(files):
    server = "import './extra.js';\n" + instance(V5).solved("reference")["src/server.js"]
    whole, shipped = results(V5, ["health_check", "runs_as_shipped"], files | {"src/server.js": server})
    assert whole.passed
    assert "started from src/ alone and without express4" in shipped.observed


def test_introspection_names_the_loose_types():
    assert ".id was ID, not ID!" in result(GRAPHQL, "schema_types_are_exact", solution="standard").observed


def test_the_page_sees_a_class_that_a_function_wraps():
    assert "classComponents was " in result(HOOKS, "renders_no_class", solution="shim").observed
