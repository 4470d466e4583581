"""Merges two players, and undoes a merge.

Seats move to the player who is kept. All else stays with the duplicate, and is read through
`Player.merged_into`, so that undoing has only the seats to move back.
"""

from django.db import transaction
from django.utils.translation import gettext as _

from euchre_league.base.dates import date_format
from euchre_league.base.exceptions import Problem, invalid
from euchre_league.base.text import match_form
from euchre_league.events import merges as nights
from euchre_league.games.models import Game, Seat
from euchre_league.games.services import touch_games
from euchre_league.leagues import log
from euchre_league.leagues.access import Actor
from euchre_league.leagues.duplicates import with_duplicates
from euchre_league.leagues.models import League, Player, PlayerName
from euchre_league.leagues.revisions import lock_league
from euchre_league.organiser.models import Merge
from euchre_league.organiser.selectors import merges_of, one_of
from euchre_league.organiser.services.players import as_now, check_not_forgotten, roster_changed
from euchre_league.teams import merges as teams

Moved = Merge.games.through


@transaction.atomic
def merge_players(league: League, actor: Actor, duplicate: Player, kept: Player) -> Merge:
    lock_league(league.pk)
    duplicate, kept = as_now(league, duplicate), as_now(league, kept)
    check_merge(league, duplicate, kept)
    _drop_lost_games(duplicate)
    _drop_lost_games(kept)
    merge = Merge.objects.create(duplicate=duplicate)
    games = duplicate.seats.values_list("game", flat=True)
    Moved.objects.bulk_create(Moved(merge=merge, game_id=game) for game in games)
    _move_seats(league, merge, duplicate, kept)
    duplicate.merged_into = kept
    duplicate.save(update_fields=["merged_into"])
    nights.mark_changed(duplicate)
    log.note(league, actor, "players_merged", player=duplicate.pk, kept=kept.pk)
    roster_changed(league)
    return merge


@transaction.atomic
def undo_merge(league: League, actor: Actor, merge: Merge) -> Player:
    """Undo any merge. Later games stay with the kept player, except a night's or a team's."""
    lock_league(league.pk)
    merge = one_of(merges_of(league), merge.pk)
    duplicate, *others = _line_of(merge.duplicate)
    merge.games.add(*teams.games_played_for(duplicate, others[-1], merge.at))
    _move_seats(league, merge, others[-1], duplicate)
    games = Moved.objects.filter(merge=merge).values("game")
    Moved.objects.filter(merge__duplicate__in=others, game__in=games).delete()
    merge.delete()
    duplicate.merged_into = None
    duplicate.save(update_fields=["merged_into"])
    Player.objects.filter(pk=others[0].pk).list_again()  # They lose the duplicate's names.
    _give_back_names(duplicate, others)
    nights.undo_merge(duplicate, others[-1])
    log.note(league, actor, "merge_undone", player=duplicate.pk, kept=others[0].pk)
    roster_changed(league)
    return duplicate


def check_merge(league: League, duplicate: Player, kept: Player) -> None:
    if duplicate == kept:
        raise invalid("kept", _("Choose two different players."))
    check_not_forgotten(duplicate)
    check_not_forgotten(kept)
    shared = Game.objects.filter(seats__player=duplicate).filter(seats__player=kept)
    if game := shared.order_by("played_at").first():
        detail = (
            _("%(one)s and %(other)s are two people: both sat in a deleted game of %(day)s.")
            if game.deleted_at
            else _("%(one)s and %(other)s are two people: both sat in a game of %(day)s.")
        )
        day = date_format(league.day_of(game.played_at))
        detail %= {"one": duplicate.name, "other": kept.name, "day": day}
        raise Problem(409, "same_game", detail, game=str(game.uuid))
    nights.check_merge(duplicate, kept)
    teams.check_merge(duplicate, kept)


def _line_of(player: Player) -> list[Player]:
    """Return the player and each that they were merged into, in order. The last has the games."""
    line = [player]
    while line[-1].merged_into is not None:
        line.append(line[-1].merged_into)
    return line


def _move_seats(league: League, merge: Merge, leaving: Player, coming: Player) -> None:
    games = Moved.objects.filter(merge=merge).values("game")
    touch_games(league.pk, Game.objects.filter(pk__in=games))
    Seat.objects.filter(player=leaving, game__in=games).update(player=coming)


def _drop_lost_games(player: Player) -> None:
    """Drop merged games in which the player no longer sits, so that an undo skips them."""
    moved = Moved.objects.filter(merge__duplicate__in=with_duplicates(player))
    moved.exclude(game__in=player.seats.values("game")).delete()


def _give_back_names(duplicate: Player, others: list[Player]) -> None:
    """Restore the last own name of anyone who took the duplicate's name after the merge."""
    leaving = PlayerName.objects.filter(player__in=with_duplicates(duplicate))
    for player in others:
        if leaving.filter(match=match_form(player.name)).exists():
            player.name = player.names.latest("id").name
            player.save(update_fields=["name"])
