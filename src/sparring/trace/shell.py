"""A command line as the simple commands that it runs, in order."""

import posixpath
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import islice, pairwise, product
from typing import NamedTuple

import tree_sitter_bash
from tree_sitter import Language, Node, Parser

from sparring.trace.files import UNKNOWN, resolve

_SHELLS = {"bash", "sh", "zsh", "dash"}
_SHEBANG = re.compile(r"#!.*\b(ba|z|da)?sh\b")
_SEQUENCES = {"program", "compound_statement", "subshell"}
_SUBSTITUTIONS = {"command_substitution", "process_substitution"}
_MAX_NESTING = 4
_MAX_EXPANSIONS = 64
_MAX_TURNS = 16
_MAX_VALUE = 1000

# Programs that run the rest of their line, and those of their options that take a value.
_WRAPPERS = {
    "bunx": "",
    "command": "",
    "env": "-u -C",
    "exec": "",
    "nice": "-n",
    "nohup": "",
    "npx": "-p --package",
    "stdbuf": "",
    "sudo": "-u",
    "time": "-f",
    "timeout": "-s -k --signal --kill-after",
    "uvx": "--with --from",
    "xargs": "-n -I -P -L -d",
    "bundle exec": "",
    "npm exec": "",
    "pnpm exec": "",
    "poetry run": "",
    "uv run": "--with --python -p --extra --group",
}
_SETTING = re.compile(r"-.*|\w+=.*|[\d.]+[smh]?", re.S)


@dataclass(frozen=True, slots=True)
class Command:
    """One program and its arguments, without wrappers such as `timeout` and `bash -c`."""

    argv: tuple[str, ...]
    """Unquoted. What only running the line could tell is `*`."""
    folder: str = ""
    stdin: str = ""
    """The text fed to it, where the line spells that out."""
    writes: tuple[str, ...] = ()
    """Files that its output is redirected to."""
    piped: bool = False
    """It reads the output of the command before it."""
    chained: bool = False
    """It runs only if the command before it succeeded."""
    vouched: bool = False
    """The line can exit with 0 only if this command succeeded."""
    settings: tuple[str, ...] = ()
    """The variables that it may see, as `NAME=value`."""


class _Place(NamedTuple):
    """Where in the line a node stands."""

    vouched: bool = False
    chained: bool = False
    piped: bool = False
    redirects: tuple[Node, ...] = ()


_Visit = tuple[Node, _Place]


class _Turn(NamedTuple):
    """The start of one turn of a loop."""

    variable: str
    value: str


def commands(
    line: str, folder: str = "", *, stdin: str = "", saved: Mapping[str, str] = {}, depth: int = 0
) -> list[Command]:
    """`stdin` is what was piped to the line, and `saved` the text of files written earlier, by path."""
    root = Parser(_bash()).parse(line.encode(errors="replace")).root_node
    walk = _Walk(folder, depth, stdin, dict(saved))
    # A stack and not recursion, since a chain of `&&` is as deep as it is long.
    stack: list[_Visit | _Turn | str] = [(root, _Place(vouched=True))]
    while stack:
        step = stack.pop()
        if isinstance(step, str):
            walk.folder = step
            continue
        if isinstance(step, _Turn):
            walk.variables[step.variable] = [step.value]
            continue
        if step[0].type == "for_statement" and (turns := walk.unroll(step[0])):
            stack.extend(reversed(turns))
            continue
        if step[0].type == "subshell":
            stack.append(walk.folder)
        stack.extend(reversed(walk.visit(*step)))
    return walk.found


@cache
def _bash() -> Language:
    return Language(tree_sitter_bash.language())


def _text(node: Node) -> str:
    return (node.text or b"").decode(errors="replace")


@dataclass
class _Walk:
    folder: str
    depth: int
    stdin: str
    saved: dict[str, str]
    turns: int = 0
    variables: dict[str, list[str]] = field(default_factory=dict)
    found: list[Command] = field(default_factory=list)

    def visit(self, node: Node, place: _Place) -> list[_Visit]:
        """Note what a node runs or defines, and return the parts of it that are still to visit."""
        match node.type:
            case "command":
                self._run(node, place)
                return [(child, _Place()) for child in node.named_children if child.named_child_count]
            case "redirected_statement":
                return _redirected(node, place)
            case "list" | "pipeline":
                return _joined(node.children, place)
            case "function_definition" | "heredoc_body":
                return []
            case "variable_assignment" | "for_statement":
                self._define(node)
        parts = [child for child in node.named_children if child.type != "comment"]
        if not parts:
            return []
        keeps_status = node.type in _SEQUENCES and node.children[-1].type != "&"
        last = place._replace(vouched=place.vouched and keeps_status, chained=place.chained and not parts[1:])
        return [*((part, _Place()) for part in parts[:-1]), (parts[-1], last)]

    def unroll(self, loop: Node) -> list[_Visit | _Turn]:
        """A short loop's body once for each value that it uses. Any other loop is visited once."""
        name, body = loop.child_by_field_name("variable"), loop.child_by_field_name("body")
        values = self._words(loop.children_by_field_name("value"))
        self.turns += len(values)
        if not (name and body) or self.turns > _MAX_TURNS or UNKNOWN in values:
            return []
        if not re.search(rf"\$\{{?{_text(name)}\b", _text(body)):
            return []
        return [step for value in values for step in (_Turn(_text(name), value), (body, _Place()))]

    def _define(self, node: Node) -> None:
        if name := node.child_by_field_name("name") or node.child_by_field_name("variable"):
            values = self._words(node.children_by_field_name("value"))
            # Bounded, since `a=$a$a` doubles with each line.
            self.variables[_text(name)] = [value[:_MAX_VALUE] for value in values[:_MAX_EXPANSIONS]] or [""]

    def _run(self, node: Node, place: _Place) -> None:
        words = self._words([*node.children_by_field_name("name"), *node.children_by_field_name("argument")])
        program = words[0] if words and "/" in words[0] else ""
        argv = _unwrap(words)
        if not argv:
            return
        settings = self._settings(node, words[: len(words) - len(argv)])
        command = Command(argv, self.folder, "", (), place.piped, place.chained, place.vouched, settings)
        if place.piped and self.found:
            command = replace(command, stdin=printed(self.found[-1]))
        elif argv[0] != "cd":
            command, self.stdin = replace(command, stdin=self.stdin), ""
        for redirect in (*node.children_by_field_name("redirect"), *place.redirects):
            command = self._redirect(command, redirect)
        if argv[0] == "cd":
            self.folder = posixpath.join(self.folder, argv[-1]) if argv[1:] else ""
        if text := printed(command):
            self.saved |= dict.fromkeys(resolve(command.writes, self.folder), text)
        script = self._script(command, program) if self.depth < _MAX_NESTING else ""
        inner = self._inside(script) if script else []
        self.found += [
            replace(c, vouched=c.vouched and place.vouched, settings=settings + c.settings) for c in inner
        ] or [command]

    def _settings(self, node: Node, wrappers: list[str]) -> tuple[str, ...]:
        own = (_text(child) for child in node.named_children if child.type == "variable_assignment")
        earlier = (f"{name}={values[0]}" for name, values in islice(self.variables.items(), _MAX_EXPANSIONS))
        return (*earlier, *own, *(word for word in wrappers if "=" in word))

    def _script(self, command: Command, program: str) -> str:
        """The lines that a shell is given to run: as an argument, in a file or on its input."""
        name, *arguments = command.argv
        if name not in _SHELLS:
            text = self._file(program)
            return text if _SHEBANG.match(text) else ""
        for flag, script in pairwise(arguments):
            if re.fullmatch(r"-[a-z]*c[a-z]*", flag):
                return script
        file = next((word for word in arguments if not word.startswith("-")), "")
        return self._file(file) or command.stdin

    def _inside(self, script: str) -> list[Command]:
        # Saved files are followed only so far, or scripts that ran one another would multiply.
        saved = {path: text for path, text in self.saved.items() if not self.depth and text != script}
        return commands(script, self.folder, saved=saved, depth=self.depth + 1)

    def _file(self, name: str) -> str:
        return "".join(self.saved.get(path, "") for path in resolve([name], self.folder))

    def _redirect(self, command: Command, node: Node) -> Command:
        if node.type == "herestring_redirect":
            return replace(command, stdin=" ".join(self._words(node.named_children)))
        if node.type == "heredoc_redirect":
            return replace(
                command, stdin="".join(_text(c) for c in node.children if c.type == "heredoc_body")
            )
        # The grammar files the arguments that follow a redirection under its destination.
        words = self._words(node.children_by_field_name("destination"))
        operator = next((child.type for child in node.children if not child.is_named), "")
        # A file on the input is read, as an argument would be. /dev/null only closes the input.
        if operator == "<" and words[:1] != ["/dev/null"]:
            return replace(command, argv=(*command.argv, *words))
        writes = words[:1] if operator in {">", ">>", ">|", "&>", "&>>"} else []
        return replace(command, argv=(*command.argv, *words[1:]), writes=(*command.writes, *writes))

    def _words(self, nodes: list[Node]) -> list[str]:
        return [word for node in nodes for word in self._expand(node)]

    def _expand(self, node: Node) -> list[str]:
        """The values of a word: several, where it holds a loop's variable."""
        text = _text(node)
        match node.type:
            case "raw_string":
                return [text[1:-1]]
            case "ansi_c_string":
                return [text[2:-1].replace("\\n", "\n")]
            case "string" if all(child.type == "string_content" for child in node.named_children):
                return [re.sub(r'\\([\\"$`])', r"\1", text[1:-1])]
            case "simple_expansion" | "expansion":
                return self.variables.get(text.strip("${}"), [UNKNOWN])
            case "string" | "concatenation" | "command_name":
                parts = [self._expand(child) for child in node.named_children]
                return ["".join(choice) for choice in islice(product(*parts), _MAX_EXPANSIONS)]
        return [UNKNOWN if node.type in _SUBSTITUTIONS else re.sub(r"\\(.)", r"\1", text)]


def printed(command: Command) -> str:
    """What a command prints, where the line spells that out."""
    if command.argv[0] in {"echo", "printf"}:
        return " ".join(word for word in command.argv[1:] if word not in {"-n", "-e", "%s", "%s\\n"})
    return command.stdin if command.argv[0] in {"cat", "tee"} else ""


def _redirected(node: Node, place: _Place) -> list[_Visit]:
    """The grammar hangs the rest of a line that opens a here-document under that document."""
    redirects = node.children_by_field_name("redirect")
    sequel: list[Node] = []
    for document in [redirect for redirect in redirects if redirect.type == "heredoc_redirect"]:
        redirects += document.children_by_field_name("redirect")
        sequel += document.children_by_field_name("operator") + document.children_by_field_name("right")
        sequel += [part for child in document.children if child.type == "pipeline" for part in child.children]
    body = node.child_by_field_name("body")
    if body is None:
        return []
    (_, first), *rest = _joined([body, *sequel], place)
    return [(body, first._replace(redirects=(*first.redirects, *redirects))), *rest]


def _joined(nodes: list[Node], place: _Place) -> list[_Visit]:
    """The members of a pipeline, or of a list joined by `&&` or `||`."""
    visits: list[_Visit] = []
    for node in nodes:
        if not node.is_named:
            if node.type != "&&":
                visits = [(member, at._replace(vouched=False)) for member, at in visits]
            place = place._replace(
                vouched=place.vouched and node.type != "||",
                chained=node.type == "&&",
                piped=node.type in {"|", "|&"},
            )
        elif node.type != "comment":
            visits.append((node, place))
    return [(node, at._replace(redirects=())) for node, at in visits[:-1]] + visits[-1:]


def _unwrap(words: list[str]) -> tuple[str, ...]:
    while words:
        words[0] = posixpath.basename(words[0])
        name = next((name for name in (" ".join(words[:2]), words[0]) if name in _WRAPPERS), None)
        if name is None or words[:2] == ["command", "-v"]:
            break
        start = name.count(" ") + 1
        while start < len(words) and _SETTING.fullmatch(words[start]):
            start += 2 if words[start] in _WRAPPERS[name].split() else 1
        words = words[start:] + ([UNKNOWN] if name == "xargs" and words[start:] else [])
    return tuple(words)
