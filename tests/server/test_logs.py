import logging
import sys

import pytest

from euchre_league.server.logs import RedactingFormatter


@pytest.mark.parametrize(
    ("text", "logged"),
    [
        ("Internal Server Error: /k/a1.b-2_c:d/", "Internal Server Error: /k/[hidden]/"),
        ("/language/fr/?next=%2Fk%2Fa1.b2%2F", "/language/fr/?next=%2Fk%2F[hidden]"),
        ("{'Authorization': 'bearer a1.b2'}", "{'Authorization': 'bearer [hidden]'}"),
        ("/account/reset/MQ/cx1-9f3/", "/account/reset/MQ/[hidden]/"),
        ("/l/tuesday/games/", "/l/tuesday/games/"),
    ],
)
def test_a_key_is_hidden_in_a_message_and_in_a_traceback(text, logged):
    try:
        raise ValueError(text)
    except ValueError:
        record = logging.makeLogRecord({"msg": "%s", "args": (text,), "exc_info": sys.exc_info()})
    lines = RedactingFormatter().format(record).splitlines()
    assert (lines[0], lines[-1]) == (logged, f"ValueError: {logged}")
