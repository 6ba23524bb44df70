"""What the React screen must do, topic by topic. Each function is described in `topics.yaml`."""

from sparring.library.templates.migration.case import Book
from sparring.library.templates.migration.page import Page, typed

Cases = Book[Page]


def screen_opens(book: Cases) -> None:
    page = book.case("the screen asks for its rows, and says that it is loading")
    page.mount().shows(status="Loading", row=[]).called(list=[[page.account]])


def renders_no_class(book: Cases) -> None:
    page = book.case("every component is a function")
    page.mount().resolve("list", 1, rows := page.rows(2)).shows(row=page.listed(rows))
    page.fill(page.draft()).click("save").resolve("create", 1)
    page.shows(notice=f"Saved {page.label}").then(classComponents=0)


def everyday_use(book: Cases) -> None:
    words = book.product.words
    for count in range(4):
        page = book.case(f"a list of {count} is shown and counted")
        page.mount().resolve("list", 1, rows := page.rows(count))
        page.shows(status=page.counted(count), row=page.listed(rows))
    book.case("a list that fails says so").mount().reject("list", 1).shows(status="Could not load", row=[])
    page = book.case("the feed replaces a row that it has already brought")
    first, second = page.rows(2)
    changed = first | {words.size: 77}
    page.mount().resolve("list", 1, [first, second]).emit(changed).shows(row=page.listed([changed, second]))
    page = book.case("a save that fails keeps the draft, and shows why until the next")
    page.mount().fill(page.draft()).click("save").shows(save="Save (disabled)").then(reloaded=False)
    page.reject("create", 1, "Over the limit").shows(problem="Over the limit", **{words.title: page.label})
    page.click("save").shows(problem=[])


def worked_figures(book: Cases) -> None:
    for index, (what, terms) in enumerate(book.table()):
        page = book.case(f"{('previews', 'saves', 'lists')[index // 3 % 3]} {what}")
        draft = page.mount().draft() | terms
        if page.title.startswith("previews"):
            page.fill(draft).shows(preview=page.preview(terms))
        elif page.title.startswith("saves"):
            page.fill(draft).click("save").called(create=[[page.account, draft]])
        else:
            page.emit({"id": page.id()} | draft).shows(row=page.listed([draft]))


def malformed_input(book: Cases) -> None:
    words, most = book.product.words, book.product.most
    numbers = ("", " ", "0", "-4", "2.5", "1e3", "0x10", "12a", "1 2", "1,000")
    extras = {"Int": (*numbers, "13"), "Boolean": ()}.get(book.product.domain.extra_type, ("a b c d",))
    spoiled = {words.title: ("", "   ", "t" * 81), words.size: (*numbers, str(most + 1)), words.extra: extras}
    for field, texts in spoiled.items():
        for text in texts:
            page = book.case(f'a draft is not saved with {field} "{text[:10]}{"…" * (len(text) > 10)}"')
            page.mount().fill(page.draft() | {field: text}).click("save")
            page.shows(problem=f"Check the {field}", preview=[]).called(create=[])


def feed_bursts(book: Cases) -> None:
    page = book.case("several rows that come between two renders are all added")
    first, *later = page.rows(4)
    page.mount().resolve("list", 1, [first]).emit(*later)
    page.shows(row=page.listed([first, *later]), status=page.counted(4))


def edits_while_saving(book: Cases) -> None:
    words, domain = book.product.words, book.product.domain
    page = book.case("a success empties two fields, and leaves the others as they are by then")
    edits = {words.kind: domain.kinds[2], words.extra: domain.extras.good[0]}
    page.mount().fill(page.draft()).click("save").fill(edits).resolve("create", 1)
    page.shows(**{words.title: "", words.size: ""}, **{key: typed(value) for key, value in edits.items()})


def account_changes(book: Cases) -> None:
    page = book.case("another account is loaded and listened to in place of the first")
    old, new, pushed = page.rows(3)
    page.mount().resolve("list", 1, [old]).render(account=page.other).shows(status="Loading", row=[])
    page.called(list=[[page.account], [page.other]]).then(topics=[page.other])
    page.resolve("list", 2, [new]).emit(pushed, topic=page.other).shows(row=page.listed([new, pushed]))


def late_replies(book: Cases) -> None:
    page = book.case("the reply for an account that has been left is dropped")
    old, new = page.rows(2)
    page.mount().render(account=page.other).resolve("list", 2, [new])
    page.resolve("list", 1, [old]).shows(row=page.listed([new]))
    page = book.case("going back to an account does not revive its first call")
    page.mount().render(account=page.other).render(account=page.account)
    page.reject("list", 1).shows(status="Loading")


def steady_subscription(book: Cases) -> None:
    page = book.case("a render of the host keeps the subscription, and its new callback is the one called")
    page.mount().render().render().then(subscribed=1).called(list=[[page.account]])
    [row] = page.rows(1)
    page.emit(row).called(onActivity=[[row["id"], 3]])


def notice_timer(book: Cases) -> None:
    ms = book.product.notice_ms
    page = _saved(book, "the notice goes on time, whatever else is rendered meanwhile")
    page.wait(ms - 500).render().wait(499).shows(notice=f"Saved {page.label}").wait(1).shows(notice=[])
    page = _saved(book, "a second success starts the time again, even with the same words")
    page.wait(ms - 500).fill(page.draft()).click("save").resolve("create", 2)
    page.wait(ms - 1).shows(notice=f"Saved {page.label}").wait(1).shows(notice=[])


def _saved(book: Cases, title: str) -> Page:
    page = book.case(title)
    return page.mount().fill(page.draft()).click("save").resolve("create", 1)


def unmounting_cleans_up(book: Cases) -> None:
    page = _saved(book, "nothing is left running after unmounting")
    page.then(topics=[page.account]).do("unmount").then(topics=[], timers=0)


def paged_rows(book: Cases) -> None:
    size, kind, first = book.product.page, book.product.words.kind, book.product.domain.kinds[0]
    page = book.case("rows are paged, and a new row keeps the page")
    *rows, late = page.rows(size + 2)
    page.mount().resolve("list", 1, rows).shows(row=page.listed(rows[:size]), previous="Previous (disabled)")
    page.click("next").emit(late)
    page.shows(page="2 of 2", row=page.listed([rows[-1], late]), next="Next (disabled)")
    page.click("previous").shows(page="1 of 2", row=page.listed(rows[:size]))
    page = book.case(f"each change of {kind} goes back to page 1")
    rows = [row | {kind: first} for row in page.rows(size + 1)]
    page.mount().resolve("list", 1, rows).click("next").render(**{kind: first}).shows(page="1 of 2")
    page.render(**{kind: None}).shows(page="1 of 2")
    page = book.case(f"only rows of the {kind} are listed")
    page.mount().resolve("list", 1, rows := page.rows(4)).render(**{kind: first})
    page.shows(row=page.listed(rows[::3]))


def pasted_imports(book: Cases) -> None:
    def start(title: str) -> tuple[Page, list[list[object]]]:
        page = book.case(title)
        drafts = [page.draft(kind) for kind in book.product.domain.kinds]
        lines = "\n\n".join(",".join(map(str, draft.values())) for draft in drafts)
        return page.mount().fill({"lines": lines}).click("import"), [[page.account, one] for one in drafts]

    book.case("before any import there are no lines and no progress").mount().shows(lines="", progress=[])
    page, calls = start("lines are saved one after another, past a failure")
    page.called(create=calls[:1]).resolve("create", 1).reject("create", 2)
    page.shows(**{"import": "Import (disabled)"}).resolve("create", 3)
    page.shows(**{"progress": "2 saved and 1 failed of 3", "import": "Import"})
    page, calls = start("an import stays with the account that it began on")
    page.render(account=page.other).resolve("create", 1).called(create=calls[:2])
    page, calls = start("an import stops when the screen is unmounted")
    page.do("unmount").resolve("create", 1).called(create=calls[:1])


def note_loading(book: Cases) -> None:
    page = book.case("the note follows its path")
    page.mount().shows(note="Loading").resolve("note", 1, page.label).shows(note=page.label)
    page.render().called(note=[["handover"]])
    page.render(notePath="rota/week-2").shows(note="Loading").reject("note", 2).shows(note="No such note")
    page = book.case("the text of a note that has been left is dropped")
    page.mount().render(notePath="rota").resolve("note", 2, page.label)
    page.resolve("note", 1, "Keys are at the desk").shows(note=page.label)


def polled_totals(book: Cases) -> None:
    page = book.case("totals are polled on time, and marked while a poll has failed")
    own, total = [page.account], page.random.between(1000, 9000)
    page.mount().resolve("report", 1, {"sum": total}).wait(page.poll_ms - 1).render().called(report=[own])
    page.wait(1).reject("report", 2).shows(sum=f"{total} (out of date)")
    page.wait(page.poll_ms).resolve("report", 3, {"sum": total + 5}).shows(sum=str(total + 5))
    page = book.case("a new interval starts the schedule again")
    page.mount().resolve("report", 1, {"sum": total}).render(pollMs=page.poll_ms * 2).shows(sum="")
    page.wait(page.poll_ms * 2).called(report=[[page.account]] * 3)
    page = book.case("the totals of an account that has been left are dropped")
    page.mount().render(account=page.other).resolve("report", 1, {"sum": total}).shows(sum="")
