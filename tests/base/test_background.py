import pytest
from django.db import transaction

from euchre_league.base.background import wake
from euchre_league.celery import app


@pytest.mark.django_db(transaction=True)
def test_a_task_is_woken_after_a_commit_and_never_after_a_rollback(woken):
    with transaction.atomic():
        wake("lost", 1)
        transaction.set_rollback(True)
    with transaction.atomic():
        wake("kept", 2)
        assert not woken.waiting
    assert list(woken.waiting) == [("kept", (2,))]


def test_run_background_follows_sweeps_and_what_they_wake_to_the_end(
    db, run_background, monkeypatch
):
    owed, done = [3], []

    def count_down(number):
        done.append(number)
        if number > 1:
            wake("test.count_down", number - 1)

    monkeypatch.setitem(app.tasks, "test.count_down", count_down)
    monkeypatch.setitem(
        app.tasks, "test.sweep", lambda: owed and wake("test.count_down", owed.pop())
    )
    run_background()
    assert done == [3, 2, 1]
