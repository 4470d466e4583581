"""Starts the daily backup whenever the server is on and the day has none.

The web process does it, so the files are on the machine whose pages show and send them. The work
is another process's, at a low priority, so it takes no turn from a request or a task.
"""

import logging
import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress

from django.conf import settings
from django.contrib.auth.models import User
from django.db import Error, connection

from euchre_league.environment import SOURCE_DIR
from euchre_league.games.models import Game
from euchre_league.leagues.models import League
from euchre_league.server.backups import daily

logger = logging.getLogger(__name__)

CHECK_SECONDS = 5
RETRY_SECONDS = 30 * 60
LONGEST_SECONDS = 6 * 3600
NICENESS = 10  # At 19, a busy machine would never finish it.
# How a process ends when the server is stopped, by Ctrl-C or by systemd.
STOPPED = {130, -signal.SIGINT, -signal.SIGTERM}


def start_daily_backups() -> None:
    if settings.DAILY_BACKUPS:
        threading.Thread(target=_keep_checking, name="daily-backups", daemon=True).start()


def _keep_checking() -> None:
    while True:
        time.sleep(CHECK_SECONDS)
        try:
            cause = _back_up() if daily.is_due() and _is_worth_keeping() else ""
        except OSError as error:
            cause = str(error)
        if cause:
            logger.error("The daily backup failed: %s", cause)
            daily.note_failure(cause)
            time.sleep(RETRY_SECONDS)


def _is_worth_keeping() -> bool:
    """Whether there is, or ever was, any data. An empty database would use up the first day."""
    try:
        tables = (League, Game, User)
        return bool(daily.daily_files()) or any(each._base_manager.exists() for each in tables)
    except Error:
        return True  # The backup will say what is wrong.
    finally:
        connection.close()


def _back_up() -> str:
    """Run `daily_backup`, and return why it failed, or "" if it didn't."""
    folders = {"EUCHRE_DATA_DIR": settings.DATA_DIR, "EUCHRE_BACKUP_DIR": settings.BACKUP_DIR}
    with subprocess.Popen(
        [sys.executable, "-B", "-m", "euchre_league", "daily_backup"],
        cwd=SOURCE_DIR,
        env=os.environ | {name: str(folder) for name, folder in folders.items()},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        errors="replace",
        creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
    ) as child:
        if sys.platform != "win32":
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, child.pid, NICENESS)
        try:
            said = child.communicate(timeout=LONGEST_SECONDS)[1].strip()
        except subprocess.TimeoutExpired:
            child.kill()
            return f"It had not finished after {LONGEST_SECONDS // 3600} hours."
    if child.returncode in {0, *STOPPED}:
        return ""
    last_line = said.rpartition("\n")[2].removeprefix("CommandError: ")
    return last_line or f"Its process ended with status {child.returncode}."
