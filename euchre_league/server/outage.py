"""Tells a database that is down, or a disk that is full, from a bug."""

import errno
import sqlite3

from django.db import InterfaceError, InternalError, OperationalError

RETRY_SECONDS = 5
NO_ROOM = {errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EROFS}
# PostgreSQL's states for a statement past its limits, and for a database that is read-only.
PAST_A_LIMIT, READ_ONLY = "54", "25006"


def outage_behind(error: BaseException | None) -> BaseException | None:
    """The outage that led to an error, if one did. Django's sessions report theirs as a 400."""
    while error is not None and not _is_outage(error):
        error = error.__context__
    return error


def _is_outage(error: BaseException) -> bool:
    state = getattr(error.__cause__, "sqlstate", None) or ""
    match error:
        case OperationalError():
            # Both drivers also use this class for some mistakes in a statement.
            mistake = getattr(error.__cause__, "sqlite_errorcode", None) == sqlite3.SQLITE_ERROR
            return not (mistake or state.startswith(PAST_A_LIMIT))
        case InternalError():
            return state == READ_ONLY
        case OSError():
            return error.errno in NO_ROOM
    return isinstance(error, InterfaceError)


def in_one_line(error: BaseException) -> str:
    return " ".join(str(error).split())
