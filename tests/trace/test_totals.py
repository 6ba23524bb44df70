from sparring.trace.events import Message, ModelCall
from sparring.trace.readers.fields import amount
from sparring.trace.spending import spending
from sparring.trace.timeline import Timeline


def used(sent=10, received=2, cost=0.5, **more):
    return ModelCall(model="m", input_tokens=sent, output_tokens=received, cost=cost, **more)


def test_a_trace_may_start_at_second_zero():
    timeline = Timeline()
    for at in (0, 30, 90):
        timeline.add(Message(at=at, role="agent", text="."), [])
    assert timeline.seconds == 90


def test_one_unknown_figure_makes_only_its_own_sum_unknown():
    spent = spending([used(), used(cost=None)])
    assert (spent.tokens, spent.cached_tokens, spent.dollars) == (24, None, None)
    assert spending([used(received=None)]).tokens is None
    assert spending([]).dollars is None
    assert spending([used(cost=0)]).dollars == 0


def test_a_reported_total_stands_for_the_calls_before_it():
    assert spending([used(sent=None), used(), used(100, 20, 3, total=True)]) == (100, None, 20, 3)


def test_a_flag_is_no_amount():
    assert amount(True) is None
