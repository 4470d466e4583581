"""The tag that reminds an organiser of the leagues that they can still restore."""

from typing import Any

from django import template
from django.http import HttpRequest

from euchre_league.leagues import keyring
from euchre_league.leagues.models import Key

register = template.Library()


@register.inclusion_tag("organiser/parts/deleted_leagues.html")
def deleted_leagues(request: HttpRequest) -> dict[str, Any]:
    held = keyring.held_by(request).values("key")
    keys = Key.objects.filter(pk__in=held, league__deleted_at__isnull=False)
    leagues = [key.league for key in keys.select_related("league") if key.is_organisers]
    return {"leagues": [each for each in dict.fromkeys(leagues) if each and each.restorable_until]}
