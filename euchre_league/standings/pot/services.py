"""Stores how a season's pot is shared out."""

from collections.abc import Mapping
from typing import Any

from django.db import transaction

from euchre_league.base.exceptions import rules_in_words
from euchre_league.leagues import log
from euchre_league.leagues.access import Actor
from euchre_league.leagues.models import Season
from euchre_league.leagues.revisions import lock_league
from scoring.purse import read_season_purse


@transaction.atomic
def set_season_purse(season: Season, purse: Mapping[str, Any] | None, actor: Actor) -> None:
    league = lock_league(season.league_id)
    if purse is not None:
        with rules_in_words():
            read_season_purse(purse)
    stored = Season.objects.filter(pk=season.pk)
    if list(stored.values_list("purse", flat=True)) != [purse] and stored.update(purse=purse):
        log.note(league, actor, "season_purse_changed", season=season.pk)
    season.purse = purse
