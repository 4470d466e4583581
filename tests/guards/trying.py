"""Sending a request in this process, seeing what it stored, and taking that back."""

import json
import os
from contextlib import contextmanager, suppress
from copy import deepcopy
from functools import cache
from urllib.parse import urlencode

from django.db import DatabaseError, connection, transaction
from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.test import Client

from tests.support.accounts import sign_up

# Tries every combination, where CI tries a spread of them.
THOROUGH = os.environ.get("GUARDS") == "thorough"
CSRF = "c" * 32


class Caller:
    """Holds a key as a browser does. On the API, `bearer=True` sends it in the header instead."""

    def __init__(self, key=None, account=None, opens=True):
        self.key = key
        self.client = Client(raise_request_exception=False)
        if key:
            assert self.client.get(f"/k/{key}/").status_code == (303 if opens else 404)
        if account:
            sign_up(self.client, account)
        self.client.handler.enforce_csrf_checks = True
        self.client.cookies["csrftoken"] = CSRF

    def send(self, method, address, body=None, *, bearer=False, csrf=True, follow=False, **headers):
        """The answer, with `stored`: the tables that it changed. All is then as it was before."""
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        if bearer and self.key:
            headers["Authorization"] = f"Bearer {self.key}"
        elif csrf:
            headers["X-CSRFToken"] = CSRF
        if address.startswith("/api/"):
            kind = "application/json"
            data = body if isinstance(body, bytes) else "" if body is None else json.dumps(body)
        else:
            kind, data = "application/x-www-form-urlencoded", urlencode(body or {}, doseq=True)
        kind = headers.pop("Content-Type", kind)
        with self.taken_back() as stored:
            answer = self.client.generic(method, address, data, kind, headers=headers)
            if follow and answer.has_header("Location"):
                answer = self.client.get(answer["Location"], follow=True)
            answer.body = answer.getvalue()
        answer.stored = stored
        return answer

    def post(self, address, body):
        """Sends a form from a page that was just drawn, and keeps what it stores."""
        return self.client.post(address, body | {"csrfmiddlewaretoken": self.token()})

    def token(self):
        request = HttpRequest()
        request.META["CSRF_COOKIE"] = self.client.cookies["csrftoken"].value
        return get_token(request)

    @contextmanager
    def taken_back(self):
        """Gives a list, which afterwards names the tables that were changed meanwhile."""
        cookies, written, stored = deepcopy(self.client.cookies), set(), []

        def note(execute, sql, *rest):
            if not sql.lstrip().startswith(("SELECT", "SAVEPOINT", "RELEASE", "ROLLBACK")):
                written.update(table for table in _tables() if table in sql)
            return execute(sql, *rest)

        with transaction.atomic():
            with connection.execute_wrapper(note):
                yield stored
            after = {}
            with suppress(DatabaseError):  # After a 500, PostgreSQL may take nothing more.
                after = _rows(written)
            transaction.set_rollback(True)
        stored += [table for table, rows in _rows(written).items() if rows != after.get(table)]
        self.client.cookies.clear()
        self.client.cookies.update(cookies)


@cache
def _tables():
    return connection.introspection.django_table_names()


def _rows(tables):
    with connection.cursor() as cursor:
        return {
            table: sorted(map(repr, cursor.execute(f"SELECT * FROM {table}").fetchall()))
            for table in tables
        }


def told(answer):
    """Enough of an answer to see what went wrong."""
    if getattr(answer, "exc_info", None):
        return f"{answer.status_code} {answer.exc_info[1]!r:.200}"
    body = answer.body[:200] if "json" in answer.get("Content-Type", "") else ""
    return f"{answer.status_code} {body}{f' and changed {answer.stored}' * bool(answer.stored)}"


def assert_none(faults):
    faults = list(dict.fromkeys(faults))
    assert not faults, "\n".join([f"{len(faults)} faults:", *faults])
