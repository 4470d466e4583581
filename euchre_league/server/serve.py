"""Serving with Granian."""

import io
import multiprocessing
import os
import sys
import threading
from contextlib import suppress
from functools import partial
from wsgiref.types import WSGIApplication

import segno
from django.conf import settings
from django.core.management import call_command
from django.db import connection
from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels

from euchre_league.server.gateway import Gateway

# Granian's backpressure counts open connections, idle ones too, and a browser keeps up to six.
CONNECTIONS = 4096
# Most wait on slow phones: Gateway lets only a few into Django at a time.
THREADS = 32
SECONDS_TO_FINISH = 3


def serve(host: str, port: int, processes: int) -> None:
    if processes > 1 and not (settings.REDIS_URL and connection.vendor == "postgresql"):
        sys.exit("More than one web process needs DATABASE_URL and REDIS_URL.")
    _allow_many_connections()
    server = Granian(
        "euchre_league.wsgi:application",
        address=host,
        port=port,
        interface=Interfaces.WSGI,
        http=HTTPModes.http1,
        websockets=False,
        workers=processes,
        blocking_threads=max(8, THREADS // processes),
        backlog=CONNECTIONS,
        backpressure=CONNECTIONS,
        respawn_failed_workers=True,
        workers_kill_timeout=SECONDS_TO_FINISH,
        log_level=LogLevels.error,
        log_dictconfig={"handlers": {}, "loggers": {}},  # Through ours, which hide keys.
    )
    server.on_startup(partial(_announce, port, lan=host != "127.0.0.1"))
    server.serve(target_loader=_load, wrap_loader=False)


def fill_demo() -> None:
    done = settings.DATA_DIR / "filled"
    if not done.exists():
        print("Playing a few seasons of made-up games. This happens once.", flush=True)
        call_command("flush", interactive=False, verbosity=0)  # An earlier try may have been cut.
        call_command("make_demo")
        connection.close()
        done.touch()


def _load() -> WSGIApplication:
    """Runs in each web process."""
    threading.Thread(target=_end_with_parent, name="end-with-parent", daemon=True).start()
    from euchre_league.wsgi import application

    return Gateway(application)


def _end_with_parent() -> None:
    """Granian's processes outlive a parent that was killed, and go on holding its port."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _allow_many_connections() -> None:
    """The usual limit on open files is 1,024, and on macOS 256: less than a hall of phones."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * CONNECTIONS if hard == resource.RLIM_INFINITY else min(2 * CONNECTIONS, hard)
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def _announce(port: int, lan: bool) -> None:
    print(f"Euchre League is at http://127.0.0.1:{port}/")
    if settings.PUBLIC_URL:
        print(f"Its public address is {settings.PUBLIC_URL}/")
    elif not lan:
        print("Only this computer can reach it. To let phones in, add --lan.")
    elif settings.LAN_URL:
        print(f"Phones on this network can open {settings.LAN_URL}/")
        _print_qr_code(f"{settings.LAN_URL}/")
    else:
        print("This computer is on no network. Join one and start again, or set EUCHRE_LAN_URL.")
    print("Ctrl-C stops it.", flush=True)


def _print_qr_code(url: str) -> None:
    code = segno.make_qr(url)
    blocks = io.StringIO()
    code.terminal(out=blocks, compact=True, border=2)
    try:
        print(blocks.getvalue(), end="")
    except UnicodeEncodeError:
        code.terminal(border=2)
