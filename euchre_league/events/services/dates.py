"""Moves a night's games when its date is put right."""

from collections import defaultdict
from datetime import UTC, datetime, timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from euchre_league.base.exceptions import invalid
from euchre_league.events.models import Night
from euchre_league.games.models import Game, Seat
from euchre_league.games.services import touch_games

STEP = timedelta(milliseconds=1)


def follow_new_day(night: Night) -> None:
    """Put the night's games on its day, in the order of their rounds. Hold the league's lock.

    They keep their time of day, unless that would break the order or lie in the future.
    """
    league, now = night.league, timezone.now()
    if (night.current_round or night.finished) and night.day > league.day_of(now):
        raise invalid("day", _("This night has been played, so it can't be dated in the future."))
    games = Game.objects.filter(night_table__round__night=night)
    groups = defaultdict(list)
    for pk, number, at in games.values_list("pk", "night_table__round__number", "played_at"):
        groups[number, at].append(pk)
    last = None
    for place, ((_number, at), ids) in enumerate(sorted(groups.items())):
        clock = at.astimezone(league.zone).time()
        moved = datetime.combine(night.day, clock, league.zone).astimezone(UTC)
        moved = min(moved, now - (len(groups) - place) * STEP)
        last = moved = max(moved, last + STEP) if last else moved
        touch_games(league.pk, Game.objects.filter(pk__in=ids), played_at=moved)
        Seat.objects.filter(game__in=ids).update(played_at=moved)
