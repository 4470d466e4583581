"""Granian, spoken to over a bare socket."""

import json
import socket
from contextlib import ExitStack
from http.client import HTTPResponse

import pytest

pytestmark = pytest.mark.sqlite
FORM = {"Content-Type": "application/x-www-form-urlencoded", "Cookie": f"csrftoken={'a' * 32}"}
HEAD = b"POST /api/v1/leagues/ HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"


def connect(server, sent=b""):
    phone = socket.create_connection(("127.0.0.1", server.port), timeout=60)
    phone.sendall(sent)
    return phone


def answer(phone):
    response = HTTPResponse(phone)
    response.begin()
    return response.status, json.loads(response.read())


def test_phones_that_stall_or_sit_idle_hold_up_nobody(server):
    with ExitStack() as phones:
        for _ in range(100):
            phones.enter_context(connect(server, HEAD + b'Content-Length: 50\r\n\r\n{"na'))
        for _ in range(300):
            phones.enter_context(connect(server))
        assert server.client().get("/healthz").status_code == 200
        game = server.client().call("POST", "games/", {})
        hand = {"kind": "redeal", "reason": "misdeal"}
        assert server.client(game["scorekeeper_key"]).call(
            "POST", f"games/{game['id']}/hands/", hand
        )


def test_a_request_that_was_cut_off_is_not_acted_on(server):
    with connect(server, HEAD + b'Content-Length: 50\r\n\r\n{"name": "Cut off"}') as phone:
        phone.shutdown(socket.SHUT_WR)
        assert not phone.recv(100).startswith(b"HTTP/1.1 2")
    server.make_league()
    assert server.sql("SELECT 1 FROM leagues_league WHERE name = 'Cut off'") == []


def test_chunks_that_were_cut_off_are_not_acted_on(server):
    chunk = b'Transfer-Encoding: chunked\r\n\r\n12\r\n{"name": "No end"}\r\n'
    with connect(server, HEAD + chunk) as phone:
        phone.shutdown(socket.SHUT_WR)
        assert not phone.recv(100).startswith(b"HTTP/1.1 2")
    server.make_league()
    assert server.sql("SELECT 1 FROM leagues_league WHERE name = 'No end'") == []


def test_a_body_sent_in_chunks_is_read_whole(server):
    parts = iter([b'{"name": ', b'"In two parts"}'])
    headers = {"Content-Type": "application/json"}
    made = server.client().call("POST", "leagues/", data=parts, headers=headers)
    assert made["name"] == "In two parts"


def test_chunks_past_the_limit_are_refused_before_they_end(server, settings):
    size = settings.DATA_UPLOAD_MAX_MEMORY_SIZE + 256 * 1024
    chunk = b"%x\r\n%s\r\n" % (size, b" " * size)
    with connect(server, HEAD + b"Transfer-Encoding: chunked\r\n\r\n" + chunk) as phone:
        status, problem = answer(phone)
    assert (status, problem["code"]) == (413, "too_large")


@pytest.mark.parametrize(
    ("path", "kind", "size"),
    [
        (b"leagues/", b"application/json", 9_000_000),
        (b"leagues/", b"multipart/form-data; boundary=x", 9_000_000),
        (b"leagues/any/imports/", b"multipart/form-data; boundary=x", 9_000_000_000),
    ],
)
def test_a_body_declared_too_large_is_refused_unread(server, path, kind, size):
    head = HEAD.replace(b"application/json", kind).replace(b"leagues/", path)
    with connect(server, head + b"Content-Length: %d\r\n\r\n" % size) as phone:
        assert answer(phone)[0] == 413


@pytest.mark.parametrize("path", ["leagues/", "/language/fr/"])
def test_a_client_that_sends_too_much_still_reads_the_refusal(server, path):
    headers = {"Content-Type": "application/json"} if path == "leagues/" else FORM
    assert server.client().post(path, data=b" " * 20_000_000, headers=headers).status_code == 413
