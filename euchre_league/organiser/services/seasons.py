"""Seasons. A game is in the one that its day falls in, so changing one moves no game."""

from datetime import date

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from euchre_league.base.dates import date_format
from euchre_league.base.exceptions import Problem, invalid
from euchre_league.base.text import clean_name, match_form
from euchre_league.leagues import log
from euchre_league.leagues.access import Actor
from euchre_league.leagues.models import League, Season
from euchre_league.leagues.periods import FIRST_DAY, LAST_DAY
from euchre_league.leagues.revisions import lock_league, raise_revision
from euchre_league.organiser.selectors import one_of

MOST_SEASONS = 500


@transaction.atomic
def add_season(league: League, actor: Actor, name: str, starts_on: date, ends_on: date) -> Season:
    lock_league(league.pk)
    if league.seasons.count() >= MOST_SEASONS:
        detail = _("A league holds %(most)s seasons at most.") % {"most": MOST_SEASONS}
        raise Problem(409, "too_many_seasons", detail)
    season = Season(league=league, name=clean_name(name), starts_on=starts_on, ends_on=ends_on)
    _check(season)
    season.save()
    _note(league, actor, "season_added", season)
    return season


@transaction.atomic
def change_season(
    league: League,
    actor: Actor,
    season: Season,
    *,
    name: str | None = None,
    starts_on: date | None = None,
    ends_on: date | None = None,
) -> Season:
    lock_league(league.pk)
    season = one_of(league.seasons.all(), season.pk)
    before = season.name, season.starts_on, season.ends_on
    season.name = season.name if name is None else clean_name(name)
    season.starts_on, season.ends_on = starts_on or season.starts_on, ends_on or season.ends_on
    if before != (season.name, season.starts_on, season.ends_on):
        _check(season)
        if season.ends_on >= league.day_of(timezone.now()):
            season.kept_ranking = None  # A season that hasn't ended follows the league's ranking.
        season.save()
        _note(league, actor, "season_changed", season)
    return season


@transaction.atomic
def delete_season(league: League, actor: Actor, season: Season) -> None:
    lock_league(league.pk)
    season = one_of(league.seasons.all(), season.pk)
    _note(league, actor, "season_deleted", season)
    season.delete()


def _check(season: Season) -> None:
    for field in ("starts_on", "ends_on"):
        if not FIRST_DAY <= getattr(season, field) <= LAST_DAY:
            detail = _("Give a date from %(first)s to %(last)s.")
            raise invalid(field, detail % {"first": FIRST_DAY.year, "last": LAST_DAY.year})
    if season.starts_on > season.ends_on:
        raise invalid("ends_on", _("The last day comes before the first."))
    for other in season.league.seasons.exclude(pk=season.pk):
        if match_form(other.name) == match_form(season.name):
            detail = _("This league already has a season called %(name)s.") % {"name": other.name}
            raise Problem(409, "name_taken", detail, field="name")
        if other.starts_on <= season.ends_on and season.starts_on <= other.ends_on:
            detail = _("Seasons can't overlap, and %(name)s runs from %(first)s to %(last)s.")
            days = {"first": date_format(other.starts_on), "last": date_format(other.ends_on)}
            field = "starts_on" if other.starts_on <= season.starts_on else "ends_on"
            raise Problem(409, "overlap", detail % {"name": other.name, **days}, field=field)


def _note(league: League, actor: Actor, action: str, season: Season) -> None:
    days = {"first": season.starts_on.isoformat(), "last": season.ends_on.isoformat()}
    log.note(league, actor, action, season=season.pk, **days)
    raise_revision(league.pk)
