"""A mail server on loopback that keeps what it is sent."""

import email
import email.policy
import socketserver
import threading
from contextlib import contextmanager


class _Conversation(socketserver.StreamRequestHandler):
    def handle(self):
        self.wfile.write(b"220 localhost\r\n")
        for line in self.rfile:
            command = line[:4].upper()
            if command == b"EHLO":
                self.wfile.write(b"250-localhost\r\n250-AUTH PLAIN\r\n")
            if command == b"DATA":
                self.wfile.write(b"354 go on\r\n")
                text = b"".join(iter(lambda: self.rfile.readline() or b".\r\n", b".\r\n"))
                self.server.inbox.append(email.message_from_bytes(text, policy=email.policy.SMTP))
            self.wfile.write(b"221 bye\r\n" if command == b"QUIT" else b"250 ok\r\n")


@contextmanager
def mail_server():
    """Gives its port, and the list of messages received."""
    with socketserver.TCPServer(("127.0.0.1", 0), _Conversation) as server:
        server.inbox = []
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server.server_address[1], server.inbox
        finally:
            server.shutdown()
