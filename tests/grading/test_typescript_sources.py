from sparring.grading.security import unsafe_calls
from sparring.javascript import parse, source_files
from sparring.scoring.changes import service_code
from sparring.tree import from_texts

TYPED = b"export function run<T>(text: string): T {\n  return <T>eval(text);\n}\n"


def test_typed_and_jsx_files_are_source():
    tree = from_texts(dict.fromkeys(["src/a.ts", "src/b.jsx", "src/c.md", "test/d.ts"], ""))
    assert source_files(tree) == ["src/a.ts", "src/b.jsx"]


def test_the_path_chooses_the_grammar():
    assert parse(TYPED).has_error
    assert not parse(TYPED, "src/a.ts").has_error
    assert [(issue.rule, issue.line) for issue in unsafe_calls("src/a.ts", TYPED)] == [("dynamic-code", 2)]


def test_a_file_that_changed_its_suffix_is_still_service_code():
    starter = {"src/a.js": "", "src/b.js": ""}
    files = {"src/a.ts": "", "src/b.js": "", "src/b.bak": "", "src/scratch.ts": ""}
    assert sorted(service_code(starter, files)) == ["src/a.ts", "src/b.js"]
