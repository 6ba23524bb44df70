import pytest

from sparring.scoring.changes import change, changes, service_code

BEFORE = {"a.js": "one\ntwo\nthree\nfour\n"}


def changed(text):
    return change("a.js", BEFORE, {"a.js": text})


def test_white_space_and_line_endings_are_no_change():
    assert changes(BEFORE, {"a.js": "\ufeffone\r\n\r\n  two\r\nthree\r\nfour"}) == []
    assert [edit.size for edit in changes(BEFORE, {"a.js": "one\n2\nthree\nfour\n", "b.js": "new\n"})] == [
        2,
        1,
    ]


@pytest.mark.parametrize(
    ("text", "span", "expected"),
    [
        ("new\none\ntwo\nthree\nfour\n", (3, 4), (2, 3)),
        ("one\nx\ny\nz\nfour\n", (3, 3), (2, 3)),
        ("one\ntwo\nnew\nthree\nfour\n", (3, 3), (2, 3)),
        ("three\nfour\n", (2, 2), (4, 4)),
        ("three\nfour\n", (3, 9), None),
    ],
)
def test_submitted_lines_map_to_the_starter(text, span, expected):
    assert changed(text).to_starter(span) == expected


@pytest.mark.parametrize(("growth", "removed"), [(2000, []), (2001, [1, 2, 3, 4])])
def test_a_file_that_grew_beyond_reason_counts_as_rewritten(growth, removed):
    assert changed(BEFORE["a.js"] + "more\n" * growth).removed == removed


def test_service_code_is_what_the_starters_source_leads_to():
    starter = {"src/app.js": "", "README.md": "", "test/app.test.js": ""}
    files = starter | {
        "src/app.js": "import './lock.js';",
        "src/lock.js": "import '../lib/queue.js'; import './lock.js';",
        "lib/queue.js": "",
        "src/repro.js": "import './app.js';",
    }
    assert list(service_code(starter, files)) == ["src/app.js", "src/lock.js", "lib/queue.js"]


def test_what_the_service_wrote_to_an_ignored_folder_is_not_its_code():
    starter = {".gitignore": "node_modules\nout\n", "src/job.js": "save('sites.json'); import('../out/a.js')"}
    files = starter | {"out/sites.json": "[]", "out/a.js": "x"}
    assert {*service_code(starter, files)} - {".gitignore"} == {"src/job.js", "out/a.js"}
