"""What the terminal shows once the server answers."""

import io
import socket
import time

import segno
from django.conf import settings

from euchre_league.server.checks import REDIRECT_LOOP, redirects_in_a_loop


def print_banner(port: int, lan: bool) -> None:
    _wait_until_listening(port)
    lines = [f"Euchre League is at http://127.0.0.1:{port}/"]
    if settings.PUBLIC_URL:
        lines.append(f"Its public address is {settings.PUBLIC_URL}/")
    elif not lan:
        lines.append("Only this computer can reach it. To let phones in, add --lan.")
    elif settings.LAN_URL:
        lines.append(f"Phones on this network can open {settings.LAN_URL}/")
    else:
        lines.append("This computer is on no network. Join one and start again.")
    if redirects_in_a_loop():
        lines.append(REDIRECT_LOOP)
    print(*lines, sep="\n")
    if lan and (address := settings.PUBLIC_URL or settings.LAN_URL):
        _print_qr_code(f"{address}/")
    print("Ctrl-C stops it.", flush=True)


def _wait_until_listening(port: int) -> None:
    """On Linux a Granian process opens the port only after it has loaded the application."""
    while True:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.02)


def _print_qr_code(url: str) -> None:
    code = segno.make_qr(url)
    blocks = io.StringIO()
    code.terminal(out=blocks, compact=True, border=2)
    try:
        print(blocks.getvalue(), end="")
    except UnicodeEncodeError:
        code.terminal(border=2)
