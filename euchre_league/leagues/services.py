"""Making a league."""

import secrets
import zoneinfo
from functools import cache
from typing import NamedTuple

from django.db import transaction
from django.utils.text import slugify
from django.utils.translation import gettext as _

from euchre_league.base.exceptions import invalid
from euchre_league.base.text import clean_name
from euchre_league.leagues.keys import make_key
from euchre_league.leagues.models import Key, Kind, League, Role, Visibility
from euchre_league.leagues.notices import clean_contact

# An unlisted league's address is all that hides it, so it ends in 50 random bits.
SLUG_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"
SLUG_RANDOM_LETTERS = 10
SLUG_NAME_LETTERS = 30
# What a new league ranks by, where that isn't the usual.
FIRST_METRICS: dict[str, list[str]] = {
    Kind.WEEKLY: ["night_points", "lone_marches"],
    Kind.TEAMS: ["league_points", "head_to_head", "point_difference"],
}


class Founded(NamedTuple):
    league: League
    organiser_key: Key
    scorekeeper_key: Key


@transaction.atomic
def found_league(
    name: str,
    visibility: str = Visibility.UNLISTED,
    time_zone: str = "UTC",
    kind: str = Kind.FRIENDS,
    contact: str = "",
) -> Founded:
    name = clean_name(name)
    check_time_zone(time_zone)
    ending = "".join(secrets.choice(SLUG_LETTERS) for _letter in range(SLUG_RANDOM_LETTERS))
    slug = f"{slugify(name)[:SLUG_NAME_LETTERS].strip('-_') or 'league'}-{ending}"
    ranking = {"metrics": list(FIRST_METRICS[kind])} if kind in FIRST_METRICS else {}
    league = League.objects.create(
        slug=slug,
        name=name,
        visibility=visibility,
        time_zone=time_zone,
        kind=kind,
        ranking=ranking,
        contact=clean_contact(contact),
    )
    return Founded(league, make_key(league, Role.ORGANISER), make_key(league, Role.SCOREKEEPER))


@cache
def time_zones() -> frozenset[str]:
    # These two are a system's own files, and would not travel to another server.
    return frozenset(zoneinfo.available_timezones() - {"localtime", "Factory"})


def check_time_zone(name: str) -> None:
    if name != "UTC" and name not in time_zones():
        raise invalid("time_zone", _("Give a time zone by its name, such as America/Toronto."))
