"""Making a competition, changing its settings, and deleting it."""

from collections.abc import Mapping, Sequence
from datetime import datetime, time
from typing import Any
from uuid import UUID, uuid4

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from euchre_league.base.exceptions import Problem, invalid
from euchre_league.base.text import clean_name
from euchre_league.events.services.setup import check_fields
from euchre_league.events.table_rules import PAIRS, rules_that_fit, usual_rules_that_fit
from euchre_league.games.models import Game
from euchre_league.games.services import touch_games
from euchre_league.leagues import log
from euchre_league.leagues.access import Actor
from euchre_league.leagues.models import League
from euchre_league.leagues.revisions import lock_league
from euchre_league.teams.models import Competition, Stage
from euchre_league.teams.services.draws import check_date, draw_knockout, has_begun
from euchre_league.teams.services.entries import Entry, add_teams
from euchre_league.teams.services.keys import revoke_calendar_key
from euchre_league.teams.services.locks import locked, note
from euchre_league.teams.table_rules import check_points, check_ranking

USUAL_TIME = time(19)
OF_THE_DRAW = ("format", "starts_at", "days_between")
OF_THE_GAMES = ("variant", "rules")
OF_THE_KNOCKOUT = ("playoff_teams", "best_of")
OF_THE_TABLE = ("points", "ranked_by")
SETTINGS = (
    *("name", *OF_THE_DRAW, *OF_THE_GAMES, "games_per_match", *OF_THE_TABLE, *OF_THE_KNOCKOUT),
    *("game_minutes", "counts"),
)


def usual_competition(league: League) -> Competition:
    """Return an unsaved weekly round robin from this evening, under the league's usual rules."""
    rules = usual_rules_that_fit(league, PAIRS)
    return Competition(
        league=league,
        name=_("Team season"),
        variant=rules.variant.name,
        rules=rules.as_dict(),
        starts_at=datetime.combine(league.day_of(timezone.now()), USUAL_TIME, league.zone),
    )


@transaction.atomic
def create_competition(
    league: League,
    settings: Mapping[str, Any],
    actor: Actor,
    uuid: UUID | None = None,
    entries: Sequence[Entry] = (),
) -> tuple[Competition, bool]:
    """Create a competition, and say whether it is new: a request with a `uuid` may come again."""
    league = lock_league(league.pk)
    if uuid and (known := league.competitions.filter(uuid=uuid).first()):
        return known, False
    competition = usual_competition(league)
    competition.uuid = uuid or uuid4()
    apply_settings(competition, settings)
    competition.save()
    note(competition, actor, "competition_created")
    add_teams(competition, entries, actor)
    return competition, True


def change_settings(
    competition: Competition, settings: Mapping[str, Any], actor: Actor
) -> Competition:
    with locked(competition) as competition:
        before = {name: getattr(competition, name) for name in SETTINGS}
        fixed = fixed_settings(competition)
        apply_settings(competition, settings)
        changed = [name for name in SETTINGS if getattr(competition, name) != before[name]]
        for name in changed:
            if name in fixed:
                raise Problem(409, "under_way", fixed[name], field=name)
        if not changed:
            return competition
        competition.save(update_fields=changed)
        if "playoff_teams" in changed and competition.drawn:
            draw_knockout(competition)
        if "counts" in changed:
            touch_games(competition.league_id, _games_of(competition), counts=competition.counts)
        note(competition, actor, "competition_changed", settings=changed)
        return competition


def fixed_settings(competition: Competition) -> dict[str, str]:
    """Return the settings that can no longer change, each with the reason."""
    fixed: dict[str, str] = {}
    if competition.drawn:
        why = _("The matches are drawn. Move a round to change its date, or take the draw back.")
        fixed |= dict.fromkeys(OF_THE_DRAW, why)
    if has_begun(competition):
        why = _("The rules can't change once play has begun.")
        fixed |= dict.fromkeys((*OF_THE_GAMES, "games_per_match"), why)
    if has_begun(competition, Stage.KNOCKOUT):
        fixed |= dict.fromkeys(OF_THE_KNOCKOUT, _("The knock-out has begun, so it can't change."))
        if competition.has_table:
            why = _("The play-off rests on the table, so its points and its order can't change.")
            fixed |= dict.fromkeys(OF_THE_TABLE, why)
    return fixed


def delete_competition(competition: Competition, actor: Actor) -> None:
    """Delete a competition. Its games go to the league's deleted games, and can be restored."""
    with locked(competition) as competition:
        games = _games_of(competition).filter(deleted_at=None)
        touch_games(competition.league_id, games, deleted_at=timezone.now())
        revoke_calendar_key(competition)
        log.note(competition.league, actor, "competition_deleted")
        competition.delete()


def apply_settings(competition: Competition, settings: Mapping[str, Any]) -> None:
    """Set and check a competition's settings, without saving.

    `rules` replaces all the options, and another variant starts from its own defaults.
    `points` changes only those that it names.
    """
    if settings.get("variant", competition.variant) != competition.variant:
        competition.rules = {}
    settings = {**settings, "points": competition.points | settings.get("points", {})}
    for name in SETTINGS:
        setattr(competition, name, settings.get(name, getattr(competition, name)))
    competition.name = clean_name(competition.name)
    competition.rules = rules_that_fit(competition.variant, competition.rules, PAIRS).as_dict()
    check_points(competition.points)
    check_ranking(competition.ranked_by)
    check_fields(competition)
    check_date(competition.starts_at)
    if not competition.has_table:
        competition.playoff_teams, competition.games_per_match = 0, 1
    if competition.playoff_teams == 1:
        raise invalid("playoff_teams", _("A play-off needs two teams or more. For none, say 0."))


def _games_of(competition: Competition) -> QuerySet[Game]:
    return Game.objects.filter(league=competition.league, source=competition.source)
