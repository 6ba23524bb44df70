"""Why a user's JSON does not parse, in terms of what was typed."""

import re
from ast import literal_eval
from json import JSONDecodeError

_STOPPED_AT = re.compile(r"Unexpected symbol (.+) at \d+")
_CAUSES = {
    "`": "a Markdown code fence: remove it",
    "/#": "a comment, which JSON does not allow: remove it",
    "]}": "a closing bracket out of place, perhaps after a last comma",
    "'‘’“”": "single or curly quotes: use plain double ones",
    "NI-": "NaN, None or Infinity, which JSON does not allow: write null",
    "\t": "a tab inside a string: write \\t",
    "\r\n": "a line break inside a string: close the quote, or write \\n",
    "\xa0": "a no-break space where JSON needs an ordinary one",
    "\ufeff": "a stray byte order mark: remove it",
    "\0\ufffd": "bytes that are not UTF-8 text: save the file as UTF-8",
}


def cause(error: Exception) -> str | None:
    """What completes "it has", for an error of `json` or `ijson`. None if the mistake is no common one."""
    if isinstance(error, JSONDecodeError):
        symbol = error.doc[error.pos : error.pos + 1]
    else:
        symbol = literal_eval(found[1]) if (found := _STOPPED_AT.fullmatch(str(error))) else ""
    return next((words for signs, words in _CAUSES.items() if symbol in set(signs)), None)
