"""The rules of the last game that a phone started, kept in a signed cookie.

There is one cookie for the site, and one for each league's new-game page.
"""

import hashlib
import json

from django.conf import settings
from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

import scoring
from euchre_league.games.presets import usual_rules
from euchre_league.leagues.models import League

ANYWHERE, IN_LEAGUE = "last_game", "last_league_game"


def last_rules(request: HttpRequest, league: League | None = None) -> scoring.Rules | None:
    """The phone's last rules, or its last in a league whose usual rules haven't changed since."""
    cookie = request.COOKIES.get(IN_LEAGUE if league else ANYWHERE, "")
    try:
        return scoring.rules_for(*signing.loads(cookie, salt=_salt(league)))
    except (signing.BadSignature, scoring.RuleError):
        return None


def remember(
    request: HttpRequest, response: HttpResponse, rules: scoring.Rules, league: League | None
) -> None:
    cookies = [(ANYWHERE, "/", _salt(None))]
    if league:
        cookies.append((IN_LEAGUE, reverse("games:new", args=[league.slug]), _salt(league)))
    for name, path, salt in cookies:
        response.set_cookie(
            name,
            signing.dumps([rules.variant.name, rules.changed()], salt=salt, compress=True),
            max_age=settings.SESSION_COOKIE_AGE,
            path=path,
            secure=request.is_secure(),
            httponly=True,
            samesite="Lax",
        )


def _salt(league: League | None) -> str:
    if league is None:
        return ANYWHERE
    # New usual rules break the signature, so that every phone follows the organiser's change.
    usual = usual_rules(league)
    text = json.dumps([league.pk, usual.variant.name, usual.changed()], sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()
