"""Serving with Granian."""

import multiprocessing
import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.db import DatabaseError, connection
from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels

from euchre_league.environment import SOURCE_DIR
from euchre_league.server.banner import print_banner
from euchre_league.server.gateway.application import Gateway

# Granian's backpressure counts open connections, idle ones too, and a browser keeps up to six.
CONNECTIONS = 4096
SECONDS_TO_FINISH = 3


def serve(host: str, port: int, processes: int) -> None:
    if processes > 1 and not (settings.REDIS_URL and connection.vendor == "postgresql"):
        sys.exit("More than one web process needs DATABASE_URL and REDIS_URL.")
    _raise_open_file_limit()
    server = Granian(
        "euchre_league.wsgi:application",
        address=host,
        port=port,
        interface=Interfaces.ASGINL,
        http=HTTPModes.http1,
        websockets=False,
        workers=processes,
        backlog=CONNECTIONS,
        backpressure=CONNECTIONS,
        respawn_failed_workers=True,
        workers_kill_timeout=SECONDS_TO_FINISH,
        log_level=LogLevels.error,
        log_dictconfig={"handlers": {}, "loggers": {}},  # Through ours, which hide keys.
    )
    _stop_on_hangup(server)
    server.on_startup(
        threading.Thread(target=print_banner, args=(port, host != "127.0.0.1"), daemon=True).start
    )
    server.on_shutdown(_checkpoint_sqlite)
    server.serve(target_loader=_load, wrap_loader=False)


def fill_demo(port: int) -> None:
    """Make the demo league in a subprocess: a write starts a thread, and Granian will fork."""
    command = ["-m", "euchre_league", "make_demo", "--origin", f"http://127.0.0.1:{port}"]
    if status := subprocess.call([sys.executable, *command], cwd=SOURCE_DIR):
        sys.exit(status)


def _stop_on_hangup(server: Any) -> None:
    """Stop when the terminal closes. Granian would take SIGHUP as a call to reload."""
    if sys.platform != "win32":
        under_nohup = signal.getsignal(signal.SIGHUP) is signal.SIG_IGN
        handler = signal.SIG_IGN if under_nohup else server.signal_handler_interrupt
        server.on_startup(lambda: signal.signal(signal.SIGHUP, handler))


def _checkpoint_sqlite() -> None:
    """Empty the write-ahead log by closing a last connection, as Granian's never close."""
    if connection.vendor == "sqlite":
        with suppress(DatabaseError):
            connection.ensure_connection()
            connection.close()


def _load() -> Gateway:
    """Load the application. Granian calls this in each web process."""
    threading.Thread(target=_end_with_parent, name="end-with-parent", daemon=True).start()
    from euchre_league.wsgi import application

    # On a full disk, Python 3.11 keeps a cut-off .pyc, and that module then never imports again.
    sys.dont_write_bytecode = True
    # A request gives the interpreter up at each query, then waits this long for a busy task.
    sys.setswitchinterval(0.001)
    return Gateway(application)


def _end_with_parent() -> None:
    """Exit when the parent is killed. This process would otherwise go on holding the port."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _raise_open_file_limit() -> None:
    """Raise the usual limit of 1,024 files, or 256 on macOS, which a hall of phones exceeds."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * CONNECTIONS if hard == resource.RLIM_INFINITY else min(2 * CONNECTIONS, hard)
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
