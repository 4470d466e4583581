"""Ending many games at once, with the same few queries however many there are.

The caller made these games, so their followers are not told. It holds the league's lock, and
read the games with `locked`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from django.db.models import QuerySet
from django.utils import timezone

import scoring
from euchre_league.base.exceptions import rules_in_words
from euchre_league.games.models import Action, Change, Game, Seat
from euchre_league.games.selectors import with_players
from euchre_league.games.services import dates
from euchre_league.games.services.changes import Plan, line_for, rescored
from euchre_league.games.services.details import summary_of
from euchre_league.leagues.access import Actor
from euchre_league.leagues.revisions import raise_revision
from scoring.finals import lone_marches_of

COLUMNS = ("terms", "hands", "status", "scores", "results", "version", "updated_at", "revision")


def locked(games: QuerySet[Game]) -> list[Game]:
    """Lock and load the games. A hand that arrives meanwhile waits, then is checked again."""
    return with_players(games.select_for_update(of=["self"], no_key=True))


def plan_final(game: Game, terms: Mapping[str, object]) -> Plan | None:
    """Make the game a final score with these terms, in place of any hands. No terms clear it.

    The game keeps its lone marches, unless the terms have others.
    """
    with rules_in_words(lambda: game.names):
        said = replace(scoring.read_game(dict(terms)), rules=game.said.rules)
        if said.final and said.lone_marches is None:
            kept = lone_marches_of(game.said, [line.facts for line in game.sheet.lines])
            said = replace(said, lone_marches=kept)
        if said == game.said:
            return None
        new = rescored(game, said, abandoned=False, hands=[])
    dates.check_not_ahead(new, before=game)
    entry = {"before": summary_of(game), "after": summary_of(new), "dropped": game.hands or None}
    new.substitutes = []
    return Plan(new, Action.AMENDED, entry)


def plan_time_called(game: Game) -> Plan:
    new = rescored(game, replace(game.said, time_called=True))
    dates.check_not_ahead(new, before=game)
    return Plan(new, Action.TIME_CALLED)


def store_plans(league_id: int, plans: Sequence[Plan], actor: Actor) -> None:
    if not plans:
        return
    revision, now = raise_revision(league_id), timezone.now()
    for plan in plans:
        plan.game.version += 1
        plan.game.updated_at, plan.game.revision = now, revision
    Game.objects.bulk_update([plan.game for plan in plans], COLUMNS)
    # A final score has no hands for a substitute to have played.
    no_substitutes = [plan.game.pk for plan in plans if not plan.game.said.substitutions]
    seats = Seat.objects.filter(game__in=no_substitutes)
    seats.filter(substitute=True).delete()
    seats.exclude(comes_in_at=[]).update(comes_in_at=[])
    Change.objects.bulk_create(line_for(p.game, actor, p.action, **p.entry) for p in plans)
