"""A log formatter that hides keys and reset links."""

import copy
import logging
import re

from django.conf import settings
from django.core.exceptions import DisallowedHost

from euchre_league.server.outage import in_one_line, outage_behind

SECRETS = re.compile(
    r"""(/k/|%2Fk%2F|/reset/[\w-]+/|\bBearer\s+|[?&]key=)[^\s/&'"]+""", re.IGNORECASE
)


class RedactingFormatter(logging.Formatter):
    """Hides secrets in the formatted text, since a traceback may hold one too."""

    def format(self, record: logging.LogRecord) -> str:
        reason = ""
        if record.exc_info and (outage := outage_behind(record.exc_info[1])):
            # A traceback for every poll of every phone would fill what is left of the disk.
            record, reason = copy.copy(record), f": {in_one_line(outage)}"
            record.exc_info = record.exc_text = None
        elif record.exc_info and isinstance(record.exc_info[1], DisallowedHost):
            # Django's own advice names a setting that is not ours.
            message = str(record.exc_info[1]).partition(" You may need")[0]
            record, reason = copy.copy(record), f" EUCHRE_PUBLIC_URL is {settings.PUBLIC_URL!r}."
            record.msg, record.args, record.exc_info, record.exc_text = message, (), None, None
        return SECRETS.sub(r"\1[hidden]", super().format(record) + reason)
