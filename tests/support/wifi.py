"""The network between a phone and a server: a relay on loopback that can fail, and counts bytes.

Chromium's own offline switch doesn't reach a service worker, and can't lose half of an exchange.
"""

import select
import socket
import socketserver
import threading
from collections import Counter
from contextlib import suppress

from tests.support.processes import free_port
from tests.support.server import LAN_HOST

WRITES = (b"POST /api/", b"PUT /api/", b"PATCH /api/", b"DELETE /api/")


class Wifi(socketserver.ThreadingTCPServer):
    """Give it to `open_page(server=…)` in place of the server that it leads to."""

    daemon_threads = True
    request_queue_size = 64

    def __init__(self, server):
        port = free_port()
        super().__init__(("127.0.0.1", port), _Connection)
        self.url, self.lan_url = f"http://127.0.0.1:{port}", f"http://{LAN_HOST}:{port}"
        self.leads_to = server
        self.up = True
        # What becomes of a write: "lost" on the way in, "unanswered" once stored, or the bytes
        # with which something in between answers it.
        self.writes = None
        self.reads = None  # The same, for a read of the API.
        self.requests = []
        self.received = 0
        self._received_by_request = Counter()
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def count(self, start):
        """How many request lines so far begin like this."""
        return sum(line.startswith(start) for line in self.requests)

    def received_for(self, request):
        """The bytes that have come in answer to this request line."""
        return self._received_by_request[request]

    def note_received(self, request, count):
        self.received += count
        self._received_by_request[request] += count

    def close(self):
        self.up = False
        self.shutdown()
        self.server_close()


def answer(status, body="", **headers):
    headers |= {"Content-Length": len(body), "Connection": "close"}
    lines = [f"{name.replace('_', '-')}: {value}" for name, value in headers.items()]
    return "\r\n".join([f"HTTP/1.1 {status}", *lines, "", body]).encode()


class _Connection(socketserver.BaseRequestHandler):
    def handle(self):
        address = ("127.0.0.1", self.server.leads_to.port)
        with suppress(OSError), socket.create_connection(address) as upstream:
            self.relay(self.server, self.request, upstream)

    def relay(self, wifi, phone, upstream):
        fate = request = None
        while True:
            source = select.select([phone, upstream], [], [])[0][0]
            data = source.recv(65536)
            if not data or not wifi.up:
                return
            if source is upstream:
                if fate == "unanswered":
                    return
                wifi.note_received(request, len(data))
                phone.sendall(data)
                continue
            if data.startswith((b"GET ", *WRITES)):
                wifi.requests.append(request := data.partition(b" HTTP/")[0].decode())
                fate = wifi.reads if data.startswith(b"GET /api/") else None
                fate = wifi.writes if data.startswith(WRITES) else fate
            if fate == "lost":
                return
            if isinstance(fate, bytes):
                phone.sendall(fate)
                while phone.recv(65536):  # Closing on an unread body would reset the answer too.
                    pass
                return
            upstream.sendall(data)
