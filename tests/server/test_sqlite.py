import threading

import pytest
from django.db import OperationalError, connection, transaction
from django.utils import timezone

from euchre_league.server.models import Heartbeat
from euchre_league.server.sqlite.base import queues
from tests.support.processes import wait_for

pytestmark = [pytest.mark.sqlite, pytest.mark.django_db(transaction=True)]


def write(part):
    with transaction.atomic():
        Heartbeat.objects.create(part=part, at=timezone.now())


def in_a_thread(work):
    thread = threading.Thread(target=lambda: (work(), connection.close()))
    thread.start()
    return thread


def line():
    return queues[connection.settings_dict["NAME"]].waiting


def test_a_waiting_hand_goes_before_the_next_chunk_of_long_work():
    with transaction.atomic():
        phone = in_a_thread(lambda: write("hand"))
        wait_for(lambda: len(line()) == 2)
    with transaction.atomic():
        assert Heartbeat.objects.get().part == "hand"
    phone.join()


def test_a_turn_ends_with_a_rollback_or_a_close():
    with pytest.raises(ZeroDivisionError), transaction.atomic():
        raise ZeroDivisionError
    assert not line()
    with transaction.atomic():
        connection.close()
    assert not line()


def test_a_writer_that_waits_too_long_gives_up_its_place(monkeypatch):
    def impatient():
        with pytest.raises(OperationalError, match="locked") as refusal:
            write("late")
        refusals.append(refusal)

    refusals = []
    with transaction.atomic():
        monkeypatch.setitem(connection.settings_dict["OPTIONS"], "timeout", 0.01)
        in_a_thread(impatient).join()
    assert refusals and not line()


def test_a_server_commits_to_the_disk_through_a_write_ahead_log(server):
    asking = (
        "print([connection.cursor().execute(f'PRAGMA {name}').fetchone()[0] for name in NAMES])"
    )
    names = "NAMES = 'journal_mode', 'synchronous', 'foreign_keys'"
    assert server.python(f"from django.db import connection; {names}; {asking}") == "['wal', 2, 1]"
