"""Nights follow a merge as they are read, so all that a merge must do is ask first."""

from django.utils.translation import gettext as _

from euchre_league.base.problems import Problem
from euchre_league.events.models import Attendee, Night
from euchre_league.leagues.duplicates import with_duplicates
from euchre_league.leagues.models import Player


def check_merge(duplicate: Player, kept: Player) -> None:
    """Refuses two who were in one round, or who are both checked in to one night."""
    ones, others = _attendances(duplicate), _attendances(kept)
    for night in Night.objects.filter(pk__in=ones.keys() & others.keys()):
        both = ones[night.pk], others[night.pk]
        here = {each.number for rows in both for each in rows if each.present}
        played = night.rounds.filter(number__lte=night.current_round)
        for numbers in [here, *(r.seating.players for r in played)]:
            if all(any(each.number in numbers for each in rows) for rows in both):
                detail = _("%(one)s and %(other)s were both at %(night)s, so they are two people.")
                detail %= {"one": duplicate.name, "other": kept.name, "night": night.name}
                raise Problem(409, "same_night", detail, night=str(night.pk))


def _attendances(player: Player) -> dict[int, list[Attendee]]:
    """By night, with those of everyone who was merged into the player."""
    found: dict[int, list[Attendee]] = {}
    for each in Attendee.objects.filter(player__in=with_duplicates(player)):
        found.setdefault(each.night_id, []).append(each)
    return found
