"""The gateway in this process, in front of small views that the tests can hold up."""

import asyncio
import threading
from ipaddress import ip_network

import pytest
from django.http import HttpResponse, StreamingHttpResponse

from euchre_league.server.gateway import application as gateway
from euchre_league.server.gateway import asgi

CARDS = "/l/ours/nights/1/paper/cards/"
HANDS = "/api/v1/games/any/hands/"


@pytest.fixture(autouse=True)
def limits_on(settings):
    settings.RATE_LIMITS = True


def in_front_of(view):
    def application(environ, start_response):
        response = view(environ)
        start_response("200 OK", [])
        return response

    return gateway.Gateway(application)


async def ask(app, path, method="GET", address="127.0.0.1", headers=(), parts=(), sending=None):
    """The status and the body. After `parts`, the client sends nothing more."""
    scope = {"method": method, "raw_path": path.encode(), "query_string": b"", "scheme": "http"}
    scope |= {"server": ("localhost", 80), "client": (address, 1), "http_version": "1.1"}
    scope["headers"] = [(name.encode(), value.encode()) for name, value in headers]
    waiting, sent = list(parts), []

    async def receive():
        return waiting.pop(0) if waiting else await asyncio.Event().wait()

    async def send(message):
        sent.append(message)
        if sending and message.get("more_body"):
            await sending.wait()

    await app(scope, receive, send)
    return sent[0]["status"], b"".join(each["body"] for each in sent[1:])


def run(coroutine):
    """In a thread of its own, as a browser test may have left an event loop in this one."""
    with gateway.ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, asyncio.wait_for(coroutine, 30)).result()


@pytest.mark.parametrize("behind_a_proxy", [False, True])
def test_an_address_reads_one_at_a_time_while_its_hands_and_other_readers_go_on(
    settings, behind_a_proxy
):
    settings.TRUSTED_PROXIES = [ip_network("127.0.0.1")]
    entered, let_go = [], threading.Event()

    def view(environ):
        if environ["PATH_INFO"] == CARDS:
            entered.append(environ)
            let_go.wait(30)
        return HttpResponse()

    def as_(address):
        return (
            {"headers": [("x-forwarded-for", address)]} if behind_a_proxy else {"address": address}
        )

    async def scene():
        app = in_front_of(view)
        readers = [asyncio.create_task(ask(app, CARDS, **as_("127.0.0.2"))) for _ in range(40)]
        while not entered:
            await asyncio.sleep(0.001)
        await ask(app, HANDS, "POST", **as_("127.0.0.2"))
        await ask(app, "/api/v1/games/any/", **as_("127.0.0.2"))
        await ask(app, "/l/ours/", **as_("127.0.0.3"))
        inside = len(entered)
        let_go.set()
        return inside, await asyncio.gather(*readers), len(app.queue.by_key)

    assert run(scene()) == (1, [(200, b"")] * 40, 0)


@pytest.mark.parametrize("limits", [True, False])
def test_a_hand_does_not_wait_behind_polls(settings, limits):
    settings.RATE_LIMITS, let_go = limits, threading.Event()

    def view(environ):
        if environ["PATH_INFO"] != HANDS:
            let_go.wait(30)
        return HttpResponse()

    async def scene():
        app = in_front_of(view)
        polls = [asyncio.create_task(ask(app, "/api/v1/games/any/")) for _ in range(40)]
        await asyncio.sleep(0)
        await ask(app, HANDS, "POST")
        answered = sum(poll.done() for poll in polls)
        let_go.set()
        await asyncio.gather(*polls)
        return answered

    assert run(scene()) == 0


def test_an_upload_that_stalls_times_out(monkeypatch):
    monkeypatch.setattr(asgi, "STALL_SECONDS", 0.01)
    app = in_front_of(lambda environ: pytest.fail("It reached Django."))
    part = {"type": "http.request", "body": b"{", "more_body": True}
    status, body = run(ask(app, HANDS, "POST", headers=[("content-length", "50")], parts=[part]))
    assert (status, b'"timeout"' in body) == (408, True)


def test_a_header_with_underscores_does_not_pass_for_one_with_hyphens():
    app = in_front_of(lambda environ: HttpResponse(environ["HTTP_X_FORWARDED_FOR"]))
    headers = [("x-forwarded-for", "127.0.0.2"), ("x_forwarded_for", "127.0.0.3")]
    assert run(ask(app, "/", headers=headers)) == (200, b"127.0.0.2")


def long_download(made):
    for _ in range(20):
        made.append(threading.get_ident())
        yield b"x" * gateway.KEPT_IN_MEMORY


def test_a_download_is_made_in_one_thread_and_only_while_its_reader_is_there():
    made = []
    app = in_front_of(lambda environ: StreamingHttpResponse(long_download(made)))
    assert len(run(ask(app, "/"))[1]) == 20 * gateway.KEPT_IN_MEMORY
    assert len(set(made)) == 1
    made.clear()
    run(ask(app, "/", parts=[{"type": "http.disconnect"}]))
    assert len(made) < 5


def test_downloads_that_nobody_reads_hold_few_threads():
    async def scene():
        app = in_front_of(lambda environ: StreamingHttpResponse(long_download([])))
        reading = asyncio.Event()
        most = gateway.MOST_DOWNLOADS_AN_ADDRESS
        stuck = [asyncio.create_task(ask(app, "/", sending=reading)) for _ in range(most)]
        answers = [await ask(app, "/", address=each) for each in ("127.0.0.2", "127.0.0.1")]
        reading.set()
        await asyncio.gather(*stuck)
        return [status for status, _ in (*answers, await ask(app, "/"))]

    assert run(scene()) == [200, 429, 200]


def test_a_download_that_is_slow_to_make_lets_the_next_read_in(monkeypatch):
    monkeypatch.setattr(gateway, "SECONDS_A_PIECE", -1)
    order = []

    def parts(path):
        for _ in range(2):
            order.append(path)
            yield b"x"

    async def scene():
        app = in_front_of(lambda environ: StreamingHttpResponse(parts(environ["PATH_INFO"])))
        return await asyncio.gather(ask(app, "/a"), ask(app, "/b"))

    assert run(scene()) == [(200, b"xx")] * 2
    assert order == ["/a", "/b", "/a", "/b"]
