"""Celery, Kombu and redis-py, against a real Redis that fails in each way that it can."""

import os
import queue
import re
import signal
import threading
import time

import pytest

from euchre_league.base import background
from tests.support.processes import Process, free_port, listens, program, wait_for
from tests.support.services import Redis
from tests.support.tls import make_certificate

pytestmark = pytest.mark.postgres
MESSAGE = ("standings.catch_up", (1,))


def wait_for_a_sweep(server):
    server.sql("DELETE FROM server_pulse")
    wait_for(lambda: server.sql("SELECT 1 FROM server_pulse WHERE part = 'worker'"), "a sweep")


@pytest.fixture
def redis(tmp_path, monkeypatch):
    """A Redis that this process sends its messages to."""
    broker = Redis(tmp_path).start()
    monkeypatch.setenv("CELERY_BROKER_WRITE_URL", broker.url)
    yield broker
    broker.kill()


def test_a_worker_sweeps_again_unaided_whatever_befalls_redis(start_server):
    server = start_server(start=False)
    redis, worker = server.redis, server.worker

    worker.start()
    wait_for(lambda: "Waiting for the broker" in worker.log)
    redis.start()
    wait_for_a_sweep(server)

    redis.empty()
    wait_for_a_sweep(server)

    redis.kill()
    wait_for(lambda: worker.log.count("Waiting for the broker") == 2)
    redis.start()
    wait_for_a_sweep(server)

    redis.freeze()
    wait_for(lambda: "Timeout" in worker.log)
    redis.thaw()
    wait_for_a_sweep(server)

    with redis.client() as client:  # It now refuses writes, as it does when its disk is full.
        client.config_set("min-replicas-to-write", 1)
        wait_for(lambda: "NOREPLICAS" in worker.log.rpartition("Connection to broker lost")[2])
        client.config_set("min-replicas-to-write", 0)
    wait_for_a_sweep(server)
    assert worker.stop() == 0


def test_a_worker_that_holds_a_message_outlives_redis(start_server):
    server = start_server(start=False)
    redis, worker = server.redis.start(), server.worker.start()
    wait_for_a_sweep(server)

    worker.freeze()
    os.kill(worker.child.pid, signal.SIGCONT)  # It takes messages, and its pool starts none.
    with redis.client() as client:
        wait_for(lambda: client.hlen("unacked"), "a message to be held")
    redis.kill()
    wait_for(lambda: re.search("Waiting for the broker|Unrecoverable", worker.log))
    assert "Unrecoverable" not in worker.log

    worker.thaw()
    redis.start()
    wait_for_a_sweep(server)
    assert worker.stop() == 0


def test_a_kept_connection_that_went_stale_loses_no_message(redis):
    sender = background.Sender()
    assert sender.send(MESSAGE)
    redis.kill()
    redis.start()
    assert sender.send(MESSAGE)
    assert redis.client().llen("euchre") == 1


@pytest.mark.parametrize("fault", [Redis.kill, Redis.freeze])
def test_sending_gives_up_and_says_so_once(redis, fault, caplog):
    sender = background.Sender()
    assert sender.send(MESSAGE)
    fault(redis)
    assert not sender.send(MESSAGE)
    assert not sender.send(MESSAGE)
    assert caplog.text.count("waits for the broker") == 1


def test_a_request_never_waits_for_a_send_and_repeats_are_sent_once(monkeypatch):
    sent, stuck = queue.Queue(), threading.Event()
    monkeypatch.setattr(background.Sender, "send", lambda _, each: sent.put(each) or stuck.wait())
    outbox = background.Outbox()
    outbox.put(("first", ()))
    assert sent.get(timeout=30) == ("first", ())
    for name in ("second", "second", "third"):
        outbox.put((name, ()))
    stuck.set()
    assert [sent.get(timeout=30)[0] for _ in range(2)] == ["second", "third"]


def test_a_paced_message_goes_at_once_and_its_repeats_later_as_one(monkeypatch):
    sent = queue.Queue()
    monkeypatch.setattr(background.Sender, "send", lambda _, each: sent.put(each) or True)
    monkeypatch.setitem(background.PACES, "paced", 600)
    outbox = background.Outbox()
    outbox.put(("paced", (1,)))
    assert sent.get(timeout=30) == ("paced", (1,))
    for league in (1, 1, 2):
        outbox.put(("paced", (league,)))
    assert sent.get(timeout=30) == ("paced", (2,))
    assert list(outbox.waiting) == [("paced", (1,))]

    with outbox.changed:
        outbox.held["paced", (1,)] = time.monotonic() + 0.01
        outbox.changed.notify()
    assert sent.get(timeout=30) == ("paced", (1,))


def test_in_a_rush_a_paced_message_holds_back_its_repeats_four_times_as_long(monkeypatch):
    monkeypatch.setitem(background.PACES, "paced", 600)
    outbox = background.Outbox()
    outbox.waiting.update({("paced", (1,)): 3, ("paced", (2,)): 4})
    assert len(outbox._take_due()) == 2
    assert round(outbox.held["paced", (2,)] - outbox.held["paced", (1,)]) == 1800


def test_redis_under_tls_must_show_a_certificate_that_is_trusted(start_server, tmp_path):
    certificate, key = make_certificate(tmp_path)
    port = free_port()
    command = [program("redis-server", "redis-server"), "--bind", "127.0.0.1", "--port", 0]
    command += ["--tls-port", port, "--tls-cert-file", certificate, "--tls-key-file", key]
    command += ["--tls-auth-clients", "no", "--save", ""]
    redis = Process(command, tmp_path / "log", lambda: listens(port), cwd=tmp_path).start()
    server = start_server(start=False, env={"REDIS_URL": f"rediss://localhost:{port}/0"})
    asking = "from euchre_league.server import health; print(health.broker_answers())"
    assert server.python(asking) == "False"
    server.env["REDIS_URL"] += f"?ssl_ca_certs={certificate}"
    assert server.python(asking) == "True"
    redis.kill()
