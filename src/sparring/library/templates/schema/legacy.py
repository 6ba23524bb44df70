"""The legacy table's rows: valid states of the model, flattened, and then written down carelessly."""

from collections.abc import Callable, Sequence

from sparring.challenge.scripts.sql import Row, literal
from sparring.library.kit.content import render
from sparring.library.templates.schema.hard_rules import against_existing_rows
from sparring.library.templates.schema.model import ItemKey
from sparring.library.templates.schema.story import Setting, Story, at
from sparring.library.templates.schema.wording import HERE

Rows = list[Row]
Part = Callable[[Story], Rows]
"""Gives rows for the table, and leaves in the story the steps that follow the migration."""

_TAG_COLUMNS = ("tag_1", "tag_2", "tag_3")


def table(setting: Setting) -> str:
    return render(HERE / "workspace/db/legacy.sql.j2", vars(setting))


def insert(rows: Rows) -> str:
    """Rows with no booking lack its columns."""
    columns = list(dict.fromkeys(column for row in rows for column in row))
    lines = (f"  ({', '.join(literal(row.get(column)) for column in columns)})" for row in rows)
    return f"INSERT INTO legacy_bookings ({', '.join(columns)}) VALUES\n" + ",\n".join(lines) + ";\n"


def flatten(story: Story) -> Rows:
    """The story's state, tidily. The steps that led to it are forgotten."""
    story.steps.clear()
    model = story.model
    used = {booking.item for booking in model.bookings.values()}
    rows = [_booking_row(story, ref) for ref in model.bookings]
    # Newest first, so that a part comes before what it is part of.
    return rows + [_item_row(story, item) for item in reversed(model.items) if item not in used]


def ordinary_rows(story: Story) -> Rows:
    site, email, item = story.cast()
    other, second = story.customer(site), story.item(site)
    story.booking(email, item, 0, 9, "cancelled")
    story.booking(email, item, 2, 6, "completed")
    story.do("update_item", **at(item), title=story.title(), price_cents=story.price() + 1)
    story.do("add_tag", ref=story.booking(email, item, 6, 12), tag=story.tags(1)[0])
    story.booking(other, second, 6, 12)
    story.booking_if_valid(other, item, 8, 14)
    story.booking_if_valid(email, item, 20, 24)
    _, outsider, elsewhere = story.cast()
    story.booking(outsider, elsewhere, 0, 3)
    story.booking_if_valid(outsider, second, 30, 33)
    return _surviving(story)


def untidy_rows(story: Story) -> Rows:
    site, other, name = story.site(), story.site(), f"L'Atelier Süd, {story.code()}"
    email, namesake = story.customer(site, name=name), story.customer(other, name=name, phone=None)
    item = story.item(site)
    twin = story.item(other, item_code=item[1], price_cents=0)
    for turn in range(3):
        story.booking(email, item, 2 * turn, 2 * turn + 1, "completed")
    for turn in range(2):
        story.booking(namesake, twin, 2 * turn, 2 * turn + 1, "completed")
    rows = _surviving(story)
    rows[1]["customer_email"], rows[2]["customer_email"] = email.title(), f" {email} "
    rows[3] |= {"customer_email": f"{namesake.upper()} ", "customer_phone": ""}
    return rows


def rows_without_a_booking(story: Story) -> Rows:
    site, email, item = story.cast()
    story.booking(email, item, 0, 4)
    top, middle = story.item(site), story.item(site)
    story.item(story.site())
    if story.setting.rule == "no-cycles":
        story.do("set_parent", **at(middle), parent_code=top[1])
        story.do("set_parent", **at(item), parent_code=middle[1])
    return _surviving(story)


def messy_rows(story: Story) -> Rows:
    site, first, item = story.cast()
    second, other = story.customer(site), story.item(site)
    story.do("update_customer", email=first, name=story.name(), phone=None)
    pairs = [(first, item), (first, other), (second, item), (second, other), (second, other), (first, item)]
    a, b, c = story.tags(3)
    for turn, ((email, key), tags) in enumerate(
        zip(pairs, [(a, b, c), (a, b), (c,), (b,), (), ()], strict=True)
    ):
        ref = story.booking(email, key, 3 * turn, 3 * turn + 2, "completed")
        for tag in tags:
            story.do("add_tag", ref=ref, tag=tag)
    rows = _surviving(story)
    match story.setting.mess:
        case "comma-lists":
            for row, text in zip(
                rows, [f"{c}, {a},{b}", f"{b},{a},{b}", f",{c},", f" {b} ", " ", None], strict=True
            ):
                row["tags"] = text
        case "repeated-columns":
            cells = [
                (c, a, b),
                (b, None, a),
                (None, "", c),
                (b, f" {b} ", None),
                ("", " ", None),
                (None,) * 3,
            ]
            for row, three in zip(rows, cells, strict=True):
                row.update(zip(_TAG_COLUMNS, three, strict=True))
        case "conflicting-copies":
            _add_stale_copies(story, rows)
        case "superseded-rows":
            return _with_earlier_revisions(story, rows)
    return rows


def writes_go_on(story: Story) -> Rows:
    site, email, item = story.cast()
    ref = story.booking(email, item, 0, 4)
    rows = flatten(story)
    story.do("set_status", ref=ref, status="completed")
    story.do("update_customer", email=email, name=story.name(), phone=story.phone())
    story.booking(email, story.item(site), 4, 8)
    story.booking(story.customer(site), item, 4, 8)
    story.cast()
    story.read_everything()
    return rows


def rule_covers_old_rows(story: Story) -> Rows:
    valid, invalid = against_existing_rows(story)
    rows = flatten(story)
    story.accepts(valid)
    story.refuses(invalid)
    return rows


def _surviving(story: Story) -> Rows:
    rows = flatten(story)
    story.read_everything()
    return rows


def _add_stale_copies(story: Story, rows: Rows) -> None:
    """Neither the first row nor the last always wins, and ties are decided by `row_id` alone."""
    for index, (row, day) in enumerate(zip(rows, (40, 10, 20, 40, 40, 30), strict=True)):
        row["updated_at"] = f"{story.day(day)} 09:30:00+00"
        if index not in (0, 4):
            row |= {
                "site_name": story.place(),
                "customer_name": story.name(),
                "customer_phone": story.phone(),
            }
            row |= {"item_title": story.title(), "item_price_cents": story.price() + 2}
    rows[0] |= {"customer_email": str(rows[0]["customer_email"]).upper(), "site_name": story.place()}


def _with_earlier_revisions(story: Story, rows: Rows) -> Rows:
    def earlier(row: Row, revision: int) -> Row:
        changed: Row = {"quantity": story.random.between(7, 12), "status": "cancelled", "revision": revision}
        return row | changed | _tags(story, story.tags(2))

    rows[0]["revision"], rows[1]["revision"], rows[4]["revision"] = 3, 2, 11
    return [earlier(rows[0], 1), earlier(rows[1], 1), *rows, earlier(rows[0], 2), earlier(rows[4], 9)]


def _item_row(story: Story, key: ItemKey) -> Row:
    item, setting = story.model.items[key], story.setting
    row: Row = {"site_code": key[0], "site_name": story.model.sites[key[0]], "item_code": key[1]}
    row |= {"item_title": item.title, "item_price_cents": item.price}
    if setting.rule == "within-capacity":
        row["item_capacity"] = item.capacity
    if setting.rule == "no-cycles":
        row["item_parent_code"] = item.parent
    if setting.mess == "conflicting-copies":
        row["updated_at"] = f"{story.day(0)} 08:00:00+00"
    return row


def _booking_row(story: Story, ref: str) -> Row:
    booking = story.model.bookings[ref]
    customer = story.model.customers[booking.email]
    row = _item_row(story, booking.item) | {"ref": ref}
    if story.setting.mess == "superseded-rows":
        row["revision"] = 1
    row |= {"customer_email": customer.email, "customer_name": customer.name}
    row |= {"customer_phone": customer.phone, "customer_site_code": customer.site}
    row |= {"starts_on": booking.starts, "ends_on": booking.ends, "quantity": booking.quantity}
    row |= {"price_cents": booking.price, "status": booking.status}
    return row | _tags(story, sorted(booking.tags))


def _tags(story: Story, tags: Sequence[str]) -> Row:
    match story.setting.mess:
        case "comma-lists":
            return {"tags": ",".join(tags) or None}
        case "repeated-columns":
            return dict(zip(_TAG_COLUMNS, [*tags, None, None, None], strict=False))
    return {"tags": "{" + ",".join(tags) + "}"}
