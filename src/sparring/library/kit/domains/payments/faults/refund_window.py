from sparring.library.kit.checks import static
from sparring.library.kit.domains.payments.checks import charge, merchant
from sparring.library.kit.script import Script


@static()
def refund_window_closes(s: Script) -> None:
    """A refund is accepted a millisecond before its days have passed, and refused once they have."""
    shop = merchant(s)
    s.at(s.today, "13:00")
    path = f"/charges/{charge(s, shop)['id']}/refunds"
    for milliseconds in (-1, 0):
        s.at(s.today, "13:00")
        s.wait(days=s.rule("REFUND_DAYS"), milliseconds=milliseconds)
        s.post(path, {"amount": 100})
