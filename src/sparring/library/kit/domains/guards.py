"""Hidden checks on the edges of a contract, which the starter keeps and the visible tests leave out."""

from collections.abc import Collection

from sparring.challenge.key import Check
from sparring.library.kit.checks import adversarial, declared_in
from sparring.library.kit.hostile import any_quota, sample
from sparring.library.kit.script import Script
from sparring.library.kit.writing import Writer


def guards(writer: Writer, planted: Collection[str]) -> list[Check]:
    """The domain's own, and then those that hold in every domain.

    One that a planted fault breaks is left out: uncovering a masked fault must not count as a regression.
    """
    module = writer.service.domain.module("guards")
    own = [one for one in declared_in(module) if module.BROKEN_BY.get(one.name) not in planted]
    shared = (text_has_its_limits, numbers_have_their_limits)
    return [writer.write(declared).as_check() for declared in (*own, *shared)]


@adversarial(
    "medium",
    danger="Records get names that nobody can read, or a 500 where the caller should be told what is wrong.",
    advice="When you add a rule for text, keep the ones on its type, its length and blanks.",
)
def text_has_its_limits(s: Script) -> None:
    """A number, blank text and 121 characters are refused with 400 where text is due. 120 are accepted."""
    valid = sample(s)
    for wrong in (s.random.between(10, 99), "   ", s.random.token(121)):
        s.rejects("POST", valid.path, valid.body | {valid.text_field: wrong})
    s.post(valid.path, valid.body | {valid.text_field: s.random.token(120)}, only=[valid.text_field])


@adversarial(
    "medium",
    danger="A figure at the end of its range is turned away, or one beyond it reaches the accounts.",
    advice="Accept both ends of a documented range, and answer anything outside it with 400.",
)
def numbers_have_their_limits(s: Script) -> None:
    """The least and the greatest whole number of a range are accepted, and the next is refused with 400."""
    quota, most = any_quota(s), s.domain.module("guards").GREATEST_DRAW
    parent = quota.open(s, most)
    s.rejects("POST", quota.rows(parent), quota.body(most + 1))
    for amount in (1, most - 1):
        quota.take(s, parent, amount)
