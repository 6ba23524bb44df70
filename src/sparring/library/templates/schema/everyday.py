"""The stories that every instance tells: ordinary use, the plain rules, and each fact in one place."""

from sparring.challenge.scripts.sql import Call, Erase, Repoint, Rewrite, StoredOnce
from sparring.library.templates.schema.model import PAGE, ItemKey
from sparring.library.templates.schema.story import Story, at


def first_booking(story: Story) -> None:
    _, email, item = story.cast()
    ref = story.booking(email, item, 3, 8)
    story.do("add_tag", ref=ref, tag=story.tags(1)[0])
    story.read_everything()


def records_round_trip(story: Story) -> None:
    site, other = story.site(), story.site()
    name = f"Café d'Été & Co: {story.code()}"
    first = story.customer(site, name=name, email=story.email().title())
    story.customer(other, name=name, phone=None)
    item = story.item(site)
    story.item(other, item_code=item[1], price_cents=0)
    story.booking(first.upper(), item, 0, 1)
    story.read_everything()
    story.read("get_customer", email=first.upper())
    story.read("get_customer", email=story.email())
    story.read("get_booking", ref=story.code())
    spare = story.item(site)
    twin = story.item(other, item_code=spare[1])
    story.do("remove_item", **at(spare))
    for key in (spare, twin):
        story.read("get_item", **at(key))


def statuses_and_tags(story: Story) -> None:
    site, email, item = story.cast()
    ref = story.booking(email, item, 0, 4)
    story.booking(email, story.item(site), 0, 4)
    tags = sorted(story.tags(4), reverse=True)
    for tag in (*tags, tags[0]):
        story.do("add_tag", ref=ref, tag=tag)
    for status in ("cancelled", "open", "completed"):
        story.do("set_status", ref=ref, status=status)
        story.read("get_booking", ref=ref)
    story.read_everything()


def nothing_else_is_forbidden(story: Story) -> None:
    """What each of the other hard rules would refuse."""
    site, email, item = story.cast()
    story.booking(email, item, 10, 20, quantity=4_000)
    story.booking(story.customer(site), item, 20, 30)
    story.booking_if_valid(story.customer(site), item, 12, 15)
    story.booking_if_valid(email, item, 40, 45)
    story.booking_if_valid(story.customer(story.site()), item, 50, 55)
    story.read_everything()


def heavy_query_answers(story: Story) -> None:
    email, item, _ = busy_season(story)
    match story.setting.query:
        case "latest-first":
            story.read("latest_bookings", email=email.upper())
            story.read("latest_bookings", email=story.customer(item[0]))
        case "day-sheet":
            story.read("day_sheet", site_code=item[0], on_date=story.day(1))
        case "by-tag":
            story.read("bookings_with_tag", tag=story.code())
        case "revenue":
            story.read("item_revenue", **at(item), from_date=story.day(200), to_date=story.day(210))


def busy_season(story: Story) -> tuple[str, ItemKey, Call]:
    """A customer and an item with many bookings, among near misses, and the heavy query about them."""
    site, email, item = story.cast()
    rare = f"{story.tags(1)[0]}-{story.random.token(4)}"
    refs = [
        story.booking(
            email, item, 5 * turn, 5 * turn + 1 + turn % 4, "completed" if turn % 3 else "cancelled"
        )
        for turn in story.random.sample(range(PAGE + 1), PAGE + 1)
    ]
    refs += [story.booking(email, story.item(site), 25, 27, status) for status in ("open", "cancelled")]
    refs.append(story.booking(story.customer(site), story.item(site), 25, 26))
    twin = story.twin(item)
    refs.append(story.booking(story.customer(twin[0]), twin, 25, 28))
    for ref in refs[-5:]:
        story.do("add_tag", ref=ref, tag=rare)
    story.do("add_tag", ref=refs[0], tag=f"{rare}-2")
    match story.setting.query:
        case "latest-first":
            call = story.read("latest_bookings", email=email)
        case "day-sheet":
            call = story.read("day_sheet", site_code=site, on_date=story.day(25))
        case "by-tag":
            call = story.read("bookings_with_tag", tag=rare)
        case _:
            call = story.read("item_revenue", **at(item), from_date=story.day(5), to_date=story.day(40))
    return email, item, call


def duplicates_are_refused(story: Story) -> None:
    site, email, item = story.cast()
    ref = story.booking(email, item, 0, 2)
    other = story.customer(site)
    story.refuses(story.new_site(site_code=site))
    story.refuses(story.new_customer(site, email=email.upper()))
    story.refuse("change_email", email=other, new_email=email.title())
    story.refuses(story.new_item(site, item_code=item[1]))
    story.refuses(story.new_booking(other, story.item(site), 5, 7, ref=ref))
    story.read_everything()


def dangling_references_are_refused(story: Story) -> None:
    site, email, item = story.cast()
    story.booking(email, item, 0, 2, "cancelled")
    story.refuses(story.new_customer(story.code()))
    story.refuses(story.new_item(story.code()))
    story.refuses(story.new_booking(story.email(), item, 5, 7))
    story.refuses(story.new_booking(email, (site, story.item(story.site())[1]), 5, 7))
    story.do("remove_item", **at(story.item(site)))
    story.refuse("remove_item", **at(item))
    story.read_everything()


def impossible_values_are_refused(story: Story) -> None:
    site, email, item = story.cast()
    ref = story.booking(email, story.item(site), 0, 1, quantity=1)
    story.refuses(story.new_booking(email, item, 5, 7, quantity=0))
    story.refuses(story.new_booking(email, item, 7, 5))
    story.refuses(story.new_booking(email, item, 5, 5))
    story.refuses(story.new_item(site, price_cents=-1))
    story.refuses(story.new_item(site, title=""))
    story.refuses(story.new_site(site_name=""))
    story.refuse("update_customer", email=email, name="", phone=None)
    story.refuse("set_status", ref=ref, status="pending")
    story.refuse("set_status", ref=ref, status=None)
    additions = story.new_site(), story.new_customer(site), story.new_item(site)
    for operation, arguments in (*additions, story.new_booking(email, item, 5, 7)):
        for name in arguments:
            if name != "phone":
                story.refuses((operation, arguments | {name: None}))
    story.read_everything()


def impossible_values_by_hand(story: Story) -> None:
    site, email, item = story.cast()
    quantity, unused = story.random.between(3_100, 3_900), story.item(site)
    spare = story.model.items[unused]
    ref = story.booking(email, item, 10, 20, "completed", quantity=quantity)
    corrections: list[tuple[str, str, tuple[int, int, int] | tuple[str, str, str], str]] = [
        ("quantity", ref, (quantity, quantity - 7, 0), "a quantity is at least 1"),
        ("first day", ref, (story.day(10), story.day(12), story.day(20)), "a booking ends after it starts"),
        ("price", spare.title, (spare.price, spare.price + 1, -1), "a price is never negative"),
    ]
    for fact, holder, (old, valid, invalid), rule in corrections:
        what = f"the {fact} of {holder}"
        story.steps.append(Rewrite(what=what, holder=holder, old=old, new=valid))
        story.steps.append(Rewrite(what=what, holder=holder, old=valid, new=invalid, breaks=rule))
    price, what = story.model.items[item].price, f"the agreed price of {ref}"
    story.steps += [
        Rewrite(what=what, holder=ref, old=price, new=-1, breaks="a price is never negative"),
        Rewrite(what=what, holder=ref, old=price, new=None, breaks="a price is required"),
        Rewrite(
            what=f"the quantity of {ref}", holder=ref, old=quantity - 7, new=None, breaks="it is required"
        ),
    ]


def keys_by_hand(story: Story) -> None:
    site, email, item = story.cast()
    ref = story.booking(email, item, 0, 2)
    second, free = story.customer(site), story.email()
    other = story.model.customers[second]
    what, taken = f"the email of {other.name}", "that email is taken, whatever its case"
    unused = story.item(site)
    spare, used = story.model.items[unused].title, story.model.items[item].title
    story.steps += [
        Rewrite(what=what, holder=other.name, old=other.email, new=free),
        Rewrite(what=what, holder=other.name, old=free, new=email.upper(), breaks=taken),
        Erase(what=f"the item {spare}", holder=spare),
        Erase(what=f"the item {used}", holder=used, breaks="the item has bookings"),
    ]
    for noun, old in (("customer", story.model.customers[email].name), ("item", used)):
        what, unknown = f"the {noun} of {ref}", f"there is no such {noun}"
        story.steps.append(Repoint(what=what, holder=ref, old=old, new=story.code(), breaks=unknown))
    _move_by_hand(story, site)


def _move_by_hand(story: Story, site: str) -> None:
    """A customer and an item, each alone at its site, go to this one by their foreign keys."""
    email, item = story.customer(story.site()), story.item(story.site())
    model = story.model
    customer = model.customers[email]
    for holder, old in ((customer.name, customer.site), (model.items[item].title, item[0])):
        what = f"the site of {holder}"
        story.steps.append(Repoint(what=what, holder=holder, old=model.sites[old], new=model.sites[site]))
    model.move_customer(email, site)
    model.items[site, item[1]] = model.items.pop(item)
    story.read("get_customer", email=email)
    story.read("get_item", **at((site, item[1])))


def changes_show_everywhere(story: Story) -> None:
    site, email, item = _well_used(story)
    story.twin(item)
    story.do("rename_site", site_code=site, site_name=story.place())
    story.do("update_customer", email=email.upper(), name=story.name(), phone=None)
    story.do("update_item", **at(item), title=story.title(), price_cents=story.model.items[item].price)
    story.do("change_email", email=email, new_email=story.email().title())
    story.read("get_customer", email=email)
    story.customer(site, email=email)
    story.read_everything()


def facts_are_stored_once(story: Story) -> None:
    site, email, item = _well_used(story)
    customer, name = story.model.customers[email], story.name()
    story.steps += [
        StoredOnce(what="a customer's name", value=customer.name),
        StoredOnce(what="a customer's phone", value=str(customer.phone)),
        StoredOnce(what="an item's title", value=story.model.items[item].title),
        StoredOnce(what="a site's name", value=story.model.sites[site]),
        Rewrite(what=f"the name of {email}", holder=email, old=customer.name, new=name),
    ]
    story.model.update_customer(email, name, customer.phone)
    story.read_everything()


def agreed_prices_stay(story: Story) -> None:
    site, email, item = story.cast()
    story.booking(email, item, 0, 3)
    was = story.model.items[item]
    story.do("update_item", **at(item), title=was.title, price_cents=was.price + 1_250)
    story.booking(story.customer(site), item, 3, 6)
    story.read_everything()


def _well_used(story: Story) -> tuple[str, str, ItemKey]:
    site, email, item = story.cast()
    story.booking(email, item, 0, 3, "completed")
    story.booking(email, story.item(site), 0, 3)
    story.booking(story.customer(site), item, 3, 6)
    return site, email, item
