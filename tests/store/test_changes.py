from support.cohorts import insert, series, store_work
from support.work import work

from sparring.scoring.final import score
from sparring.store.changes import changes
from sparring.store.db import Store, new_id
from sparring.store.tables import matches


def test_every_change_to_an_ended_match_is_counted_and_a_live_one_is_not(store, url):
    done = work(["race"])
    with Store(url) as other:
        counts = [changes(other)]
        live = new_id()
        store.begin(live, "me", done.instance, done.profile, done.baseline, scripted=False)
        store.add_submission(live, 1, done.tree, done.grading, 45)
        assert changes(other) == counts[0]

        match = store_work(store, "me", done)
        counts.append(changes(other))
        store.rescore(match.id, done, score(done))
        counts.append(changes(other))
        insert(store, series("bulk", [10, 20]))
        counts.append(changes(other))
        with store.engine.begin() as connection:
            connection.execute(matches.delete().filter_by(agent="bulk"))
        counts.append(changes(other))
    assert counts == sorted(set(counts))
