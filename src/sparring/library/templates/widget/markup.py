"""A view is written once, in a small part of Svelte's syntax, and put into each framework's own.

An expression holds no braces and no double quotes. A block has one root element, and its tags stand on
lines of their own. `<Name />` on a line stands for the fragment of that name.
"""

import re
from collections.abc import Callable, Mapping
from textwrap import dedent, indent

_FRAGMENT = re.compile(r"^( *)<([A-Z]\w+) />\n", re.MULTILINE)
_BLOCK = re.compile(r"^( *)\{#(if|each) (.+)\}\n((?:\1  .*\n)+)\1\{/\2\}\n", re.MULTILINE)
_EACH = re.compile(r"(?P<list>\S+) as (?P<names>.+) \((?P<key>.+)\)")
_FIRST_TAG = re.compile(r"\A( *)<\w+(\n)?")
_JSX_NAMES = {
    "autocomplete": "autoComplete",
    "class": "className",
    "for": "htmlFor",
    "tabindex": "tabIndex",
    "onblur": "onBlur",
    "onclick": "onClick",
    "onfocusout": "onBlur",
    "oninput": "onChange",
    "onkeydown": "onKeyDown",
    "onmousedown": "onMouseDown",
    "onsubmit": "onSubmit",
}


def expanded(view: str, fragments: Mapping[str, str]) -> str:
    return _FRAGMENT.sub(lambda found: indent(expanded(fragments[found[2]], fragments), found[1]), view)


def in_syntax_of(framework: str, view: str) -> str:
    return view if framework == "svelte" else {"react": _jsx, "vue": _vue}[framework](view)


def mouse_only(view: str) -> str:
    """It looks the same and has the same roles, but no key does anything."""
    view = view.replace('type="submit"', "onclick={widget.saveName}")
    view = _without(view, "onkeydown|tabindex|type")
    return (
        re.sub(r"<button\b(?![^<]*\brole=)", '<div role="button"', view)
        .replace("<button", "<div")
        .replace("</button>", "</div>")
    )


def mute(view: str) -> str:
    """It looks the same, and tells a screen reader nothing."""
    return _without(view, r"role|aria-\w+|for|scope")


def _without(view: str, attributes: str) -> str:
    return re.sub(rf'\s+(?:{attributes})=(?:"[^"]*"|\{{[^}}]*\}})', "", view)


def _blocks(view: str, rewrite: Callable[[str, str, str, str], str]) -> str:
    """`rewrite` gets a block's margin, kind, head and body."""
    return _BLOCK.sub(lambda found: rewrite(found[1], found[2], found[3], _blocks(found[4], rewrite)), view)


def _with_attributes(body: str, *attributes: str) -> str:
    def add(tag: re.Match[str]) -> str:
        return tag[0] + "".join(f"{tag[1]}  {one}\n" if tag[2] else f" {one}" for one in attributes)

    return _FIRST_TAG.sub(add, body)


def _loop(head: str) -> dict[str, str]:
    found = _EACH.fullmatch(head)
    assert found, head
    return found.groupdict()


def _jsx(view: str) -> str:
    def block(margin: str, kind: str, head: str, body: str) -> str:
        if kind == "if":
            return f"{margin}{{{head} && (\n{body}{margin})}}\n"
        loop = _loop(head)
        body = _with_attributes(body, f"key={{{loop['key']}}}")
        return f"{margin}{{{loop['list']}.map(({loop['names']}) => (\n{body}{margin}))}}\n"

    names = "|".join(_JSX_NAMES)
    return _blocks(re.sub(rf"(?<=\s)({names})(?==)", lambda found: _JSX_NAMES[found[1]], view), block)


def _vue(view: str) -> str:
    def block(margin: str, kind: str, head: str, body: str) -> str:
        if kind == "if":
            return indent(dedent(_with_attributes(body, f'v-if="{head}"')), margin)
        loop = _loop(head)
        names = f"({loop['names']})" if "," in loop["names"] else loop["names"]
        body = _with_attributes(body, f'v-for="{names} in {loop["list"]}"', f':key="{loop["key"]}"')
        return indent(dedent(body), margin)

    view = re.sub(r"\bon(\w+)=\{(?:\(\) => )?([^}]*)\}", r'@\1="\2"', _blocks(view, block))
    view = re.sub(r"([\w-]+)=\{([^}]*)\}", r':\1="\2"', view)
    return re.sub(r"\{([^}]*)\}", r"{{ \1 }}", view)
