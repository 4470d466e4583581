"""Finds who usually comes, and who came last time."""

from django.db.models import Q, QuerySet

from euchre_league.events.hall import Hall
from euchre_league.events.models import Attendee, Night
from euchre_league.leagues.models import Player
from euchre_league.leagues.roster import after_merges, roster_of

# In a league of up to this many, everyone is a regular. In a larger one, those who came lately.
SMALL_LEAGUE = 60
RECENT_NIGHTS = 8


def roster_for(state: Hall) -> list[Player]:
    """Return the league's players whom the organiser is offered at a night, by name."""
    return [
        each
        for each in roster_of(state.night.league)
        if each.pk in state.by_player or not (each.retired or each.forgotten)
    ]


def regulars_of(night: Night) -> list[Player]:
    """Return the players who are likely to be at a night, by name."""
    active = [each for each in roster_of(night.league) if not (each.retired or each.forgotten)]
    recent = list(_earlier_nights(night).values_list("pk", flat=True)[:RECENT_NIGHTS])
    rows = Attendee.objects.filter(night__in=recent).select_related(
        "player__merged_into", "plays_for__merged_into"
    )
    came = {after_merges(one).pk for row in rows for one in (row.player, row.plays_for) if one}
    everyone = len(active) <= SMALL_LEAGUE or not came
    return [each for each in active if each.pk in came or (everyone and not each.guest)]


def previous_night(night: Night) -> Night | None:
    """Return the latest earlier night at which anyone checked in."""
    return _earlier_nights(night).first()


def people_to_bring_back(state: Hall, earlier: Night) -> list[Player]:
    """Return those of an earlier night who could be checked in, and aren't on the list yet."""
    skipped, then = {*state.by_player, *state.stand_ins}, Hall(earlier)
    # A stand-in came for one night, so the member whom they played for is expected back.
    came = [
        then.entries[each.person_id].plays_for or each.person for each in then.people if each.person
    ]
    return [each for each in came if not (each.pk in skipped or each.retired or each.forgotten)]


def _earlier_nights(night: Night) -> QuerySet[Night]:
    before = Q(day__lt=night.day) | Q(day=night.day, pk__lt=night.pk)
    attended = Attendee.objects.filter(night__league=night.league_id).values("night")
    return night.league.nights.filter(before, pk__in=attended)
