"""All that an organiser can read: each route, and what its pages link to."""

from collections import Counter
from urllib.parse import parse_qs, urlsplit

from django.urls import Resolver404

from tests.guards.markup import Markup
from tests.guards.routes import READABLE, Route

LINKS_OF_A_KIND = 2


def crawl(league, caller):
    """Each address's answer. One that is a page or a chart has its `markup`."""
    waiting = [address for route in READABLE for address in route.addresses(league)]
    answers, kinds = {}, Counter(map(_kind, waiting))
    for address in waiting:
        answer = answers[address] = caller.send("GET", address)
        answer.markup = markup_of(address, answer)
        for link in answer.markup.links if answer.markup else ():
            kind = link not in waiting and _kind(link)
            if kind and kinds[kind] < LINKS_OF_A_KIND:
                kinds[kind] += 1
                waiting.append(link)
    return answers


def markup_of(address, answer):
    is_markup = answer.get("Content-Type", "").startswith(("text/html", "image/svg"))
    return Markup(address, answer.body.decode()) if is_markup and answer.body else None


def _kind(link):
    try:
        return Route.at(link), *sorted(parse_qs(urlsplit(link).query, keep_blank_values=True))
    except Resolver404:  # A static file, or another site.
        return None
