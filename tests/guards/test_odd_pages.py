"""Odd values in every form and every query string: no 500, and a refusal stores nothing."""

from itertools import count
from urllib.parse import urlencode, urlsplit

import pytest
from django.db import connection
from django.http import QueryDict
from django.template.backends.django import Template

from tests.guards.crawling import markup_of
from tests.guards.forms import kind_of, submissions
from tests.guards.furnishing import named
from tests.guards.routes import READABLE, Route
from tests.guards.trying import THOROUGH, assert_none, told

ODD = [
    "a\0b",
    "9" * 30,
    "99999",
    "-1",
    "",
    "²",
    "0001-01-01",
    "9999-12-31",
    "9999-12-31T23:59",
    "nan",
    "9" * 5000,
    named("Odd"),
]


def some_odd_values(turn):
    """Each field gets the next, so that each kind of field meets them all."""
    if THOROUGH:
        return ODD
    # PostgreSQL has its own objections to NUL and to large numbers.
    return [ODD[0], ODD[1 + next(turn) % 2]] if on_postgres() else [ODD[next(turn) % len(ODD)]]


def on_postgres():
    return connection.vendor == "postgresql"


def faults_of(address, answer):
    if answer.status_code >= 500 or (answer.status_code >= 400 and answer.stored):
        return [told(answer)]
    page = markup_of(address, answer)
    return page.name_faults() if page else []


def test_every_form_takes_odd_values(pages, organiser, monkeypatch):
    if on_postgres():  # Drawing a refused form is most of the cost, and is tried on SQLite.
        monkeypatch.setattr(Template, "render", lambda *arguments, **context: "")
    faults, turn, tried, stored = [], count(), set(), 0
    for action, body, names in submissions(pages):
        route, answer = Route.at(action), organiser.send("POST", action, body, follow=True)
        faults += [f"{route}: {fault}" for fault in faults_of(action, answer)]
        stored += bool(answer.stored)
        for name in names:
            # The rules' many fields, as in `bid-target`, are one form on several pages.
            kind = name.partition("-")[2] or (route, kind_of(name))
            if THOROUGH or kind not in tried:
                tried.add(kind)
                for value in some_odd_values(turn):
                    answer = organiser.send("POST", action, body | {name: value})
                    faults += [f"{route} {name}={value!r:.30}: {f}" for f in faults_of("", answer)]
    assert_none(faults)
    assert stored > 30, "The forms are no longer filled in well enough to get through."


@pytest.fixture
def asked_for(monkeypatch):
    """The names that views have looked up in a query, so that none needs listing here."""
    names = set()
    for method in ("__getitem__", "__contains__", "getlist"):
        real = getattr(QueryDict, method)

        def noting(query, name, *more, real=real):
            names.add(name)
            return real(query, name, *more)

        monkeypatch.setattr(QueryDict, method, noting)
    return names


def test_every_page_takes_odd_query_strings(league, answers, organiser, asked_for):
    faults, turn, tried = [], count(), set()
    for address in answers:
        route, parts = Route.at(address), urlsplit(address)
        query = QueryDict(parts.query).dict()
        if route.is_api or (route, *query) in tried or address == "/health/":
            continue
        tried.add((route, *query))
        asked_for.clear()
        organiser.send("GET", f"{parts.path}?{urlencode(query | {'unknown': 1})}")
        for name in sorted(asked_for):
            if THOROUGH or (route, name, "") not in tried:
                tried.add((route, name, ""))
                for value in some_odd_values(turn):
                    odd = f"{parts.path}?{urlencode(query | {name: value})}"
                    answer = organiser.send("GET", odd)
                    faults += [f"{route}?{name}={value!r:.30}: {f}" for f in faults_of(odd, answer)]
    assert_none(faults)
    assert len(tried) > len(READABLE)
