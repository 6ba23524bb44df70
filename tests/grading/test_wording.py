"""Checks demand only the names and the words that the contestant was given."""

from support.haunted import edited, failed, graded, haunted
from support.tiny import FORMULA, SERVER, tiny_instance


def test_other_names_and_messages_pass_but_another_key_in_the_reply_does_not():
    tiny = tiny_instance()
    server = SERVER.replace("{ total } from './total.js'", "{ gauss } from './maths/series.js'")
    files = {
        "package.json": tiny.challenge.files["package.json"],
        "src/maths/series.js": FORMULA.replace("total", "gauss"),
        "src/server.js": server.replace("total: total(upTo)", "message: 'Here it is.', total: gauss(upTo)"),
    }
    assert failed(graded(tiny, files)) == set()
    assert len(failed(graded(tiny, edited(files, "total: gauss", "sum: gauss")))) == len(tiny.key.checks)


def test_a_refusal_is_known_by_its_status_and_never_by_its_words():
    steps = [step for check in haunted().key.checks for step in check.script.get("steps", ())]
    exchanges = [step for step in steps if step["kind"] == "exchange"]
    refusals = [step for step in exchanges if min(step["statuses"]) >= 400]
    assert refusals and any(step["reply"] for step in exchanges)
    assert [step for step in refusals if step["reply"]] == []
