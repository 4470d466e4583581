"""The leagues that a browser has opened, and the players whom it says it is, kept in a cookie.

The server sets the cookie, since Safari clears what a script stores after seven days away.
It opens nothing: it holds slugs that the browser was given, and ids that any watcher can read.
"""

import re
import time

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase

from euchre_league.leagues.keyring import DAY, RENEW_AFTER_DAYS
from euchre_league.leagues.models import League

COOKIE = "euchre_leagues"
MOST_LEAGUES = 12
MOST_PLAYERS = 4
# The cookie is the day it was set, and then "|slug.player.player" for each league, latest first.
_ENTRY = re.compile(rf"\|([-a-zA-Z0-9_]{{1,60}})((?:\.[0-9]{{1,15}}){{0,{MOST_PLAYERS}}})")


def leagues_in(request: HttpRequest) -> dict[str, list[int]]:
    """Return the ids of the browser's players by their league's slug."""
    entries = _ENTRY.findall(request.COOKIES.get(COOKIE, ""))[:MOST_LEAGUES]
    return {slug: [int(each) for each in ids.split(".")[1:]] for slug, ids in entries}


def note_visit(request: HttpRequest, response: HttpResponseBase, league: League) -> None:
    """Remember a league, and renew the cookie now and then, as browsers keep none past 400 days."""
    known, set_on = leagues_in(request), request.COOKIES.get(COOKIE, "").partition("|")[0]
    recent_days = (str(_today() - ago) for ago in range(RENEW_AFTER_DAYS))
    if league.slug not in known or set_on not in recent_days:
        keep(request, response, league, known.get(league.slug, []))


def keep(
    request: HttpRequest, response: HttpResponseBase, league: League, players: list[int]
) -> None:
    others = [each for each in leagues_in(request).items() if each[0] != league.slug]
    # Looking through other leagues must not push out one where a name was chosen.
    others.sort(key=lambda each: not each[1])
    _store(request, response, dict([(league.slug, players), *others][:MOST_LEAGUES]))


def drop(request: HttpRequest, response: HttpResponseBase, slug: str) -> None:
    known = leagues_in(request)
    known.pop(slug, None)
    _store(request, response, known)


def _store(request: HttpRequest, response: HttpResponseBase, known: dict[str, list[int]]) -> None:
    entries = (".".join([slug, *map(str, players)]) for slug, players in known.items())
    response.set_cookie(
        COOKIE,
        "|".join([str(_today()), *entries]),
        max_age=settings.SESSION_COOKIE_AGE,
        secure=request.is_secure(),
        httponly=True,
        samesite="Lax",
    )


def _today() -> int:
    return int(time.time() // DAY)
