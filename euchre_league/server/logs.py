"""Logs that hold no key."""

import logging
import re

SECRETS = re.compile(
    r"""(/k/|%2Fk%2F|/reset/[\w-]+/|\bBearer\s+|[?&]key=)[^\s/&'"]+""", re.IGNORECASE
)


class WithoutKeys(logging.Formatter):
    """Works on the finished text, since a key may also be in a traceback."""

    def format(self, record: logging.LogRecord) -> str:
        return SECRETS.sub(r"\1[hidden]", super().format(record))
