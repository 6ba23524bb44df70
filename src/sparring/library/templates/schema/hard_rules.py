"""Each hard rule, tried through the operations, by hand, and from two transactions at once."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

from sparring.challenge.scripts.sql import Repoint, Rewrite
from sparring.library.templates.schema.model import ItemKey
from sparring.library.templates.schema.story import Story, Write, at


@dataclass(frozen=True)
class Trials:
    through_operations: Callable[[Story], None]
    by_hand: Callable[[Story], None]
    at_once: Callable[[Story], None]


def _status(ref: str, status: str) -> Write:
    return "set_status", {"ref": ref, "status": status}


def _moved(story: Story, ref: str, starts: int, ends: int) -> Write:
    return "reschedule", {"ref": ref, "starts_on": story.day(starts), "ends_on": story.day(ends)}


def _under(item: ItemKey, parent: ItemKey | None) -> Write:
    return "set_parent", {**at(item), "parent_code": parent[1] if parent else None}


def _capacity(item: ItemKey, capacity: int) -> Write:
    return "set_capacity", {**at(item), "capacity": capacity}


def _hand_over(story: Story, ref: str, first: str, valid: str, invalid: str) -> None:
    """Gives a booking to one other customer, and then to another, whom the rule forbids."""
    old, middle, new = (story.model.customers[email].name for email in (first, valid, invalid))
    what = f"the customer of {ref}"
    story.steps.append(Repoint(what=what, holder=ref, old=old, new=middle))
    story.steps.append(Repoint(what=what, holder=ref, old=middle, new=new, breaks=story.rule))


def _overlap_through_operations(story: Story) -> None:
    site, email, item = story.cast()
    first, later = story.booking(email, item, 10, 20, "completed"), story.booking(email, item, 20, 25)
    story.booking(email, story.item(site), 10, 20)
    for starts, ends in ((5, 11), (12, 14), (24, 30), (0, 40)):
        story.refuses(story.new_booking(story.customer(site), item, starts, ends))
    story.accepts(_moved(story, later, 22, 28))
    story.refuses(_moved(story, later, 19, 28))
    story.accepts(_status(first, "cancelled"))
    story.booking(email, item, 15, 22)
    story.refuses(_status(first, "open"))
    story.read_everything()


def _overlap_by_hand(story: Story) -> None:
    _, email, item = story.cast()
    story.booking(email, item, 10, 20)
    ref = story.booking(email, item, 30, 40)
    what, old, valid, invalid = f"the first day of {ref}", story.day(30), story.day(25), story.day(15)
    story.steps.append(Rewrite(what=what, holder=ref, old=old, new=valid))
    story.steps.append(Rewrite(what=what, holder=ref, old=valid, new=invalid, breaks=story.rule))


def _overlap_at_once(story: Story) -> None:
    site, email, item = story.cast()
    other, ref = story.customer(site), story.booking(email, item, 60, 62)
    story.both_win(story.new_booking(email, item, 0, 5), story.new_booking(other, item, 5, 9))
    story.first_wins(story.new_booking(email, item, 10, 20), story.new_booking(other, item, 15, 25))
    story.first_wins(_moved(story, ref, 30, 40), story.new_booking(other, item, 39, 45))


def _open_through_operations(story: Story) -> None:
    site, email, item = story.cast()
    story.booking(email, item, 0, 2, "completed")
    story.booking(email, item, 2, 4, "completed")
    first = story.booking(email, item, 10, 20)
    story.booking(email, story.item(site), 10, 20)
    story.booking(story.customer(site), item, 10, 20)
    story.refuses(story.new_booking(email.upper(), item, 30, 40))
    story.accepts(_status(first, "open"))
    story.accepts(_status(first, "cancelled"))
    story.booking(email, item, 30, 40)
    story.refuses(_status(first, "open"))
    story.read_everything()


def _open_by_hand(story: Story) -> None:
    site, email, item = story.cast()
    story.booking(email, item, 0, 5)
    holder = story.customer(site, phone=None)
    _hand_over(story, story.booking(holder, item, 10, 15), holder, story.customer(site, phone=None), email)


def _open_at_once(story: Story) -> None:
    site, email, item = story.cast()
    second, third = story.item(site), story.item(site)
    ref = story.booking(email, third, 0, 5, "cancelled")
    story.both_win(story.new_booking(email, item, 0, 5), story.new_booking(story.customer(site), item, 0, 5))
    story.first_wins(story.new_booking(email, second, 0, 5), story.new_booking(email, second, 10, 15))
    story.first_wins(_status(ref, "open"), story.new_booking(email, third, 10, 15))


def _site_through_operations(story: Story) -> None:
    site, email, item = story.cast()
    other = story.site()
    twin, newcomer = story.item(other, item_code=item[1]), story.customer(site)
    story.booking(email, item, 0, 5, "cancelled")
    story.refuses(story.new_booking(email, twin, 10, 15))
    story.refuse("move_customer", email=email, site_code=other)
    story.refuse("move_customer", email=newcomer, site_code=story.code())
    story.do("move_customer", email=newcomer, site_code=other)
    story.booking(newcomer, twin, 10, 15)
    story.refuses(story.new_booking(newcomer, item, 20, 25))
    story.read_everything()


def _site_by_hand(story: Story) -> None:
    site = story.site()
    holder, neighbour = story.customer(site, phone=None), story.customer(site, phone=None)
    ref = story.booking(holder, story.item(site), 0, 5)
    _hand_over(story, ref, holder, neighbour, story.customer(story.site(), phone=None))


def _site_at_once(story: Story) -> None:
    site, email, item = story.cast()
    other, stays, leaves = story.site(), story.customer(site), story.customer(site)

    def move(who: str) -> Write:
        return "move_customer", {"email": who, "site_code": other}

    story.both_win(story.new_booking(email, item, 0, 5), move(story.customer(site)))
    story.first_wins(story.new_booking(stays, item, 10, 15), move(stays))
    story.first_wins(move(leaves), story.new_booking(leaves, item, 20, 25))


def _chain(story: Story, site: str, length: int) -> list[ItemKey]:
    """Each is part of the one before."""
    items = [story.item(site) for _ in range(length)]
    for parent, item in pairwise(items):
        story.accepts(_under(item, parent))
    return items


def _cycles_through_operations(story: Story) -> None:
    site = story.site()
    top, second, third, *_, last = _chain(story, site, 7)
    for item, parent in ((top, top), (top, second), (top, last), (second, third)):
        story.refuses(_under(item, parent))
    story.refuses(_under(top, story.item(story.site())))
    story.refuse("remove_item", **at(second))
    story.twin(top)
    story.twin(last)
    story.accepts(_under(third, None))
    story.accepts(_under(top, last))
    story.read_everything()


def _cycles_by_hand(story: Story) -> None:
    site = story.site()
    top, item, _, last = _chain(story, site, 4)
    spare = story.item(site)
    old, holder, valid, invalid = (story.model.items[key].title for key in (top, item, spare, last))
    what = f"the parent of {holder}"
    story.steps.append(Repoint(what=what, holder=holder, old=old, new=valid))
    story.steps.append(Repoint(what=what, holder=holder, old=valid, new=invalid, breaks=story.rule))


def _cycles_at_once(story: Story) -> None:
    site = story.site()
    top, one, other = (story.item(site) for _ in range(3))
    story.both_win(_under(one, top), _under(other, top))
    story.first_wins(_under(one, other), _under(other, one))
    # These two writes have no row in common, so locking an item and its new parent is not enough.
    left, right = _chain(story, site, 2), _chain(story, site, 2)
    story.first_wins(_under(left[0], right[1]), _under(right[0], left[1]))


def _capacity_through_operations(story: Story) -> None:
    site = story.site()
    email, item = story.customer(site), story.item(site, capacity=10)
    full = story.twin(item, capacity=8)
    story.booking(email, full, 0, 5, quantity=8)
    first = story.booking(email, item, 0, 5, quantity=6)
    story.refuses(story.new_booking(email, item, 30, 35, quantity=5))
    story.booking(email, item, 30, 35, quantity=4)
    story.accepts(_status(first, "open"))
    story.refuses(_capacity(item, 9))
    story.accepts(_status(first, "completed"))
    story.accepts(_capacity(item, 9))
    story.refuses(_status(first, "open"))
    story.booking(email, item, 0, 5, "cancelled", quantity=5)
    story.booking(email, item, 0, 5, quantity=5)
    story.refuses(story.new_booking(email, full, 0, 5, quantity=1))
    story.read_everything()


def _capacity_by_hand(story: Story) -> None:
    site, quantity = story.site(), story.random.between(4_100, 4_900)
    email, item = story.customer(site), story.item(site, capacity=quantity + 1_500)
    story.booking(email, item, 0, 5, quantity=1_000)
    ref = story.booking(email, item, 0, 5, quantity=quantity)
    what, title, full = f"the quantity of {ref}", story.model.items[item].title, quantity + 1_400
    story.steps += [
        Rewrite(what=what, holder=ref, old=quantity, new=quantity + 400),
        Rewrite(what=what, holder=ref, old=quantity + 400, new=quantity + 501, breaks=story.rule),
    ]
    what = f"the capacity of {title}"
    story.steps += [
        Rewrite(what=what, holder=title, old=full + 100, new=full + 50),
        Rewrite(what=what, holder=title, old=full + 50, new=full - 1, breaks=story.rule),
    ]


def _capacity_at_once(story: Story) -> None:
    site = story.site()
    email, other, item = story.customer(site), story.customer(site), story.item(site, capacity=20)

    def takes(who: str, quantity: int) -> Write:
        return story.new_booking(who, item, 0, 5, quantity=quantity)

    story.both_win(takes(email, 2), takes(other, 3))
    story.first_wins(takes(email, 8), takes(other, 8))
    story.first_wins(takes(email, 4), _capacity(item, 15))
    story.first_wins(_capacity(item, 18), takes(other, 2))


def against_existing_rows(story: Story) -> tuple[Write, Write]:
    """Sets up rows for the legacy table, and returns a valid write and one that conflicts with them."""
    site, email, item = story.cast()
    story.booking(email, item, 10, 20, quantity=5)
    valid = story.new_booking(story.customer(site), item, 20, 25, quantity=1)
    story.booking(str(valid[1]["email"]), item, 0, 2, "completed")
    match story.setting.rule:
        case "same-site":
            other = story.site()
            story.item(other)
            return valid, ("move_customer", {"email": email, "site_code": other})
        case "no-cycles":
            top, _, last = _chain(story, site, 3)
            return _under(item, last), _under(top, last)
        case "within-capacity":
            return valid, _capacity(item, 5)
    return valid, story.new_booking(email, item, 12, 14)


TRIALS = {
    "no-overlap": Trials(_overlap_through_operations, _overlap_by_hand, _overlap_at_once),
    "one-open": Trials(_open_through_operations, _open_by_hand, _open_at_once),
    "same-site": Trials(_site_through_operations, _site_by_hand, _site_at_once),
    "no-cycles": Trials(_cycles_through_operations, _cycles_by_hand, _cycles_at_once),
    "within-capacity": Trials(_capacity_through_operations, _capacity_by_hand, _capacity_at_once),
}
