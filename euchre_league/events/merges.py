"""Checks a merge of players against nights, and mends their seats when it is undone."""

from collections.abc import Iterator

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from euchre_league.base.exceptions import Problem
from euchre_league.events.hall import Hall
from euchre_league.events.models import Attendee, Night, Round
from euchre_league.games.models import Game, Seat
from euchre_league.games.services import touch_games
from euchre_league.leagues.duplicates import with_duplicates
from euchre_league.leagues.models import Player
from euchre_league.leagues.revisions import raise_revision


def check_merge(duplicate: Player, kept: Player) -> None:
    """Refuses two who were in one round, or who are both checked in to one night."""
    _check_stand_ins(duplicate, kept)
    ones, others = _attendances(duplicate), _attendances(kept)
    for night in Night.objects.filter(pk__in=ones.keys() & others.keys()):
        both = ones[night.pk], others[night.pk]
        here = {
            each.number for rows in both for each in rows if each.present or each.total is not None
        }
        played = night.rounds.filter(number__lte=night.current_round)
        for numbers in [here, *(r.seating.players for r in played)]:
            if all(any(each.number in numbers for each in rows) for rows in both):
                raise _two_people(duplicate, kept, night)


def _check_stand_ins(duplicate: Player, kept: Player) -> None:
    """Refuse a merge that would give one member two scores at a night."""
    for absent, other in [(duplicate, kept), (kept, duplicate)]:
        missed = Night.objects.filter(attendees__plays_for__in=with_duplicates(absent))
        if night := _nights_naming(other).filter(pk__in=missed).first():
            raise _two_people(duplicate, kept, night)


def _two_people(duplicate: Player, kept: Player, night: Night) -> Problem:
    detail = _("%(one)s and %(other)s were both at %(night)s, so they are two people.")
    detail %= {"one": duplicate.name, "other": kept.name, "night": night.name}
    return Problem(409, "same_night", detail, night=str(night.pk))


def _nights_naming(player: Player) -> QuerySet[Night]:
    ids = with_duplicates(player)
    rows = Attendee.objects.filter(Q(player__in=ids) | Q(plays_for__in=ids))
    return Night.objects.filter(pk__in=rows.values("night"))


def mark_changed(duplicate: Player) -> None:
    """Have the season read a duplicate's nights again, after a merge or its undoing."""
    if duplicate.league_id:
        _nights_naming(duplicate).update(revision=raise_revision(duplicate.league_id))


def undo_merge(duplicate: Player, holder: Player) -> None:
    """Make nights and their games name the same people again. Call it once the merge is undone.

    `holder` had the duplicate's games until now.
    """
    attended = _attendances(duplicate).keys()
    for night in Night.objects.filter(pk__in=attended):
        _reseat_games(night, {duplicate, holder})
    # A night that came in an export knows two merged players as one attendee.
    played = Night.objects.filter(rounds__tables__game__seats__player=duplicate)
    for night in played.exclude(pk__in=attended).distinct():
        _split_attendee(night, duplicate)
    mark_changed(duplicate)


def _reseat_games(night: Night, players: set[Player]) -> None:
    """Give each of these players' seats to the one whom the night has there."""
    wrong = []
    for seat, _row, who in _seats_of(night, players):
        if who.person in players and who.person != seat.player:
            seat.player = who.person
            wrong.append(seat)
    if wrong:
        touch_games(night.league_id, Game.objects.filter(pk__in=[each.game_id for each in wrong]))
        Seat.objects.bulk_update(wrong, ["player"])


def _split_attendee(night: Night, duplicate: Player) -> None:
    """Make the duplicate an attendee, in the rounds where they have the seat in the game."""
    found = list(_seats_of(night, {duplicate}))
    who = found[0][2]
    if not Seat.objects.filter(game__night_table__round__night=night, player=who.person).exists():
        who.player = duplicate
        who.save(update_fields=["player"])
        return
    number = max(night.attendees.values_list("number", flat=True)) + 1
    night.attendees.create(number=number, player=duplicate, present=False)
    for seat, row, _who in found:
        row.seats[seat.game.night_table.number - 1][seat.number] = number
        row.save(update_fields=["seats"])


def _seats_of(night: Night, players: set[Player]) -> Iterator[tuple[Seat, Round, Attendee]]:
    """These players' seats in the night's games, each with its round and the attendee there."""
    attendees = Hall(night).attendees
    seats = Seat.objects.filter(
        game__night_table__round__night=night, player__in=players, substitute=False
    )
    for seat in seats.select_related("player", "game__night_table__round"):
        table = seat.game.night_table
        yield seat, table.round, attendees[table.round.seats[table.number - 1][seat.number]]


def _attendances(player: Player) -> dict[int, list[Attendee]]:
    """Return the attendee rows of a player and their merged duplicates, by night."""
    found: dict[int, list[Attendee]] = {}
    for each in Attendee.objects.filter(player__in=with_duplicates(player)):
        found.setdefault(each.night_id, []).append(each)
    return found
