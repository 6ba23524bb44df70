"""The contract, which a fix must keep for its saving to count. Each function's name is its check's."""

from collections.abc import Callable

from sparring.library.templates.performance_cliff.books import Books, Item


def answer_is_right(books: Books) -> None:
    books.add(books.paper(books.owner(items=4)))
    books.add(books.paper(books.owner()))
    books.add(books.refused(books.id(), "1", 404))


def writes_show_at_once(books: Books) -> None:
    owner, other = books.owner(items=3), books.owner()
    first, second, _ = books.items_of(owner)
    # One reference throughout, or a cache of whole replies would never be hit.
    books.add(books.paper(owner, "7"))
    books.post_entries({books.id(): first.id})
    books.add(books.paper(owner, "7"))
    books.post_items(other, [books.item(second.party)])
    books.add(books.paper(owner, "7"))
    books.post_items(owner, [books.item(books.id())])
    books.add(books.paper(owner, "7"))


def long_list_is_whole(books: Books) -> None:
    books.add(books.paper(books.owner(items=books.random.between(205, 230))))


def rate_is_asked_for_each_time(books: Books) -> None:
    owner, usual = books.owner(items=2), books.cliff.rate
    for rate in (usual + books.random.between(20, 400), usual):
        books.set_rate(rate)
        books.add(books.paper(owner, "7"))


def new_key_is_used_at_once(books: Books) -> None:
    owner = books.owner(items=2)
    books.add(books.paper(owner, "7"))
    books.change_key(owner, 11)
    books.add(books.paper(owner, "7"))


def references_follow_the_grammar(books: Books) -> None:
    owner, grammar = books.owner(), books.cliff.product.grammar
    joint = grammar.joint
    for reference in ("5", grammar.example, "8" * 120, joint.join(["204"] * 30)):
        books.add(books.paper(owner, reference))
    wrong_case = [letter for letter in "Aa" if letter not in grammar.chars]
    for refused in (
        f"{joint}41",
        f"41{joint}",
        f"4{joint * 2}1",
        "4 1",
        "4_1",
        "41#",
        "é",
        "8" * 121,
        *wrong_case,
    ):
        books.add(books.refused(owner, refused))
    books.add(books.refused(owner, 41))


def feeds_can_be_sent_again(books: Books) -> None:
    owner = books.owner()
    early, late, entry = books.item(books.id()), books.item(books.id()), books.id()
    books.post_entries({entry: late.id})
    books.post_items(owner, [early])
    books.post_items(owner, [early, late])
    books.post_entries({entry: late.id, books.id(): early.id})
    books.post_items(owner, [books.item(early.party), Item("no spaces", "Refused", early.party)], 400)
    books.add(books.paper(owner))


GUARDS: tuple[Callable[[Books], None], ...] = (
    answer_is_right,
    writes_show_at_once,
    long_list_is_whole,
    rate_is_asked_for_each_time,
    new_key_is_used_at_once,
    references_follow_the_grammar,
    feeds_can_be_sent_again,
)
