"""Text with all that taken out which does not change what it says to a reader."""

import html
import re
import unicodedata

IGNORED = r"[\s*_~`\\\"'‘’“”>|#]"
"""White space, quotes, and the signs of Markdown."""

_FILLER = "\u200b"
_UNSEEN = re.compile("[\u00ad\u0300-\u036f\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff]")
_SIGNS = str.maketrans("−–—‐×", "----*")
# Markup that is still open at the end counts too, so that finishing it cannot change the text before it.
_MARKUP = re.compile(
    r"(?P<entity>&#?\w{1,8};)|\]\([^)\n]*(?:\)|\Z)|</?[a-zA-Z][^<>\n]*(?:>|\Z)"
    r"|(?<=```)\w{1,10}(?=\n)|^[ >]*(?:\d{1,3}[.)]|[-+•])(?= )",
    re.MULTILINE,
)
# Chinese and Japanese have no spaces, and about two characters to a word.
_WORD = re.compile(r"[\u3040-\u9fff]{1,2}|[^\W_\u3040-\u9fff]{1,12}")
_TOKEN = re.compile(rf"{_WORD.pattern}|[^\w\s]")


def unmarked(text: str) -> str:
    """Without tags, link targets and list markers. Every other character keeps its position."""

    def blank(found: re.Match[str]) -> str:
        meant = html.unescape(found[0]) if found["entity"] else ""
        return meant.ljust(len(found[0]), _FILLER)

    return _MARKUP.sub(blank, text)


def plain(text: str) -> str:
    return _UNSEEN.sub("", unicodedata.normalize("NFKD", text).casefold()).translate(_SIGNS)


def letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", plain(text))


def signs(text: str) -> str:
    """Letters and operators, as code is compared."""
    # `>` is an operator everywhere but at the start of a line.
    return re.sub(rf"(?m)^[ >]+|(?!>){IGNORED}", "", plain(text))


def words(text: str) -> list[str]:
    return _WORD.findall(plain(text))


def tokens(code: str) -> list[str]:
    """Words and operators."""
    return [token for token in _TOKEN.findall(plain(code)) if signs(f"x{token}") != "x"]
