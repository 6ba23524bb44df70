"""The script of the `browser` driver: what a user does on a page, and what must then be so.

Things on the page are named by the text that they show. `near` is the name of a record, and narrows the
search to what stands between that name and the next.
"""

from typing import Annotated, Literal

from pydantic import Field

from sparring.records import Record

Row = dict[str, str | int | bool]


class Target(Record):
    text: str
    near: str = ""
    field: bool = False
    """The text is the label of a text field, which is what is meant."""

    def __str__(self) -> str:
        return (
            f'{"the field " if self.field else ""}"{self.text}"{f" beside {self.near}" if self.near else ""}'
        )


class Load(Record):
    do: Literal["load"]
    width: int = 1280


class Click(Target):
    do: Literal["click"]
    unless: str = ""
    """While this text is in sight, the click is left out."""


class Reach(Target):
    """Goes there with Tab and the arrow keys. The move must be visible."""

    do: Literal["reach"]


class Use(Target):
    """Reaches it, and presses the key that works such a control."""

    do: Literal["use"]


class Type(Record):
    """Replaces the text of the field that has focus."""

    do: Literal["type"]
    text: str


class Press(Record):
    do: Literal["press"]
    key: str


class Hold(Record):
    """From now on requests take effect, but their replies wait."""

    do: Literal["hold"]


class Refuse(Record):
    """From now on the server answers 503 to every read, or else to every write of one record."""

    do: Literal["refuse"]
    name: str = ""


class Mend(Record):
    """The server refuses nothing any longer."""

    do: Literal["mend"]


class Given(Record):
    """The journey ends here, and well, unless the page has taken the course that the rest is about."""

    do: Literal["given"]
    text: str
    showing: bool = True


class Release(Record):
    do: Literal["release"]
    first: Literal["oldest", "newest"] = "oldest"


class See(Record):
    do: Literal["see"]
    texts: tuple[str, ...] = ()
    absent: tuple[str, ...] = ()
    near: str = ""
    ordered: bool = False
    alone: bool = False
    """A text inside a sentence, such as a message that quotes it, does not count."""
    once: bool = False
    """None of `texts` is there a second time."""


class Filled(Record):
    """What the text field with this label holds."""

    do: Literal["filled"]
    label: str
    value: str


class Stored(Record):
    """What the server holds of the record that had this name at the start."""

    do: Literal["stored"]
    name: str
    values: Row


class Agrees(Record):
    """The text stands beside the record if, and only if, the server holds its flag as true."""

    do: Literal["agrees"]
    name: str
    flag: str
    text: str


class Told(Record):
    """Since the last release began, the page has found new words: in sight, or `aloud` to a screen reader."""

    do: Literal["told"]
    aloud: bool = False


class Calm(Record):
    """No alert in sight has words other than those of ordinary use."""

    do: Literal["calm"]


class Focused(Target):
    do: Literal["focused"]


class Trapped(Target):
    """Focus is in the layer that holds the target, and Tab does not take it to the page behind."""

    do: Literal["trapped"]


class Exposed(Record):
    """The browser's accessibility tree has a node whose name holds `name`."""

    do: Literal["exposed"]
    name: str
    roles: tuple[str, ...]
    states: tuple[str, ...] = ()
    """One of them must be true, if any is given."""


class Marked(Record):
    """Whether each node with this name and one of the roles is in one of the states. There may be none."""

    do: Literal["marked"]
    name: str
    roles: tuple[str, ...]
    states: tuple[str, ...]
    wanted: bool = True


class Sorted(Target):
    """The column's header tells a screen reader the direction."""

    do: Literal["sorted"]
    direction: Literal["ascending", "descending", "none"]


class Audit(Record):
    """axe-core finds no violation of WCAG 2.1 A or AA."""

    do: Literal["audit"]


class Fits(Record):
    """The page does not scroll sideways, and none of the texts is cut off."""

    do: Literal["fits"]
    texts: tuple[str, ...]


Action = Load | Click | Reach | Use | Type | Press | Hold | Refuse | Mend | Release
Expectation = (
    See
    | Filled
    | Stored
    | Agrees
    | Told
    | Calm
    | Focused
    | Trapped
    | Exposed
    | Marked
    | Sorted
    | Audit
    | Fits
)
Step = Annotated[Action | Expectation | Given, Field(discriminator="do")]


class Build(Record):
    command: tuple[str, ...]
    output: str
    """The folder in which it leaves `index.html` and the rest."""
    fixed: tuple[str, ...]
    """Files that are the starter's, whatever was submitted."""


class Collection(Record):
    """What the back end serves. Each row has an `id`, a `name` and a `group`."""

    path: str
    page_size: int
    rows: tuple[Row, ...]


class Journey(Record):
    build: Build
    collection: Collection
    wording: tuple[str, ...]
    """The texts that the page shows in ordinary use, which therefore tell of no failure."""
    steps: tuple[Step, ...]
