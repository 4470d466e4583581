"""Adding players, and changing what they are called and how they are ranked."""

from collections.abc import Sequence

from django.db import transaction
from django.db.models import F
from django.utils.translation import gettext as _

from euchre_league.base.exceptions import Problem
from euchre_league.base.text import clean_name, match_form
from euchre_league.leagues import log
from euchre_league.leagues.access import Actor
from euchre_league.leagues.models import League, Player, PlayerName
from euchre_league.leagues.revisions import lock_league, raise_revision
from euchre_league.leagues.roster import after_merges, find_or_add_players, find_players
from euchre_league.organiser.selectors import one_of


@transaction.atomic
def add_players(
    league: League, actor: Actor, names: Sequence[str], *, guest: bool = False
) -> list[Player]:
    """Add players, all or none. A known name is refused, since it may be another person's."""
    names = [clean_name(name) for name in names]
    lock_league(league.pk)
    for name, known in find_players(league, names).items():
        raise _name_taken(str(name), known)
    players = list(dict.fromkeys(find_or_add_players(league, names, "name")))
    league.players.filter(pk__in=[player.pk for player in players]).update(guest=guest)
    for player in players:
        player.guest = guest
        log.note(league, actor, "player_added", player=player.pk)
    return players


@transaction.atomic
def change_player(
    league: League,
    actor: Actor,
    player: Player,
    *,
    name: str | None = None,
    guest: bool | None = None,
    retired: bool | None = None,
) -> Player:
    lock_league(league.pk)
    player = as_now(league, player)
    before = player.name, player.guest, player.retired
    if name is not None and (name := clean_name(name)) != player.name:
        _rename(league, actor, player, name)
    if guest is not None and guest != player.guest:
        player.guest = guest
        log.note(league, actor, "player_made_guest" if guest else "player_ranked", player=player.pk)
    if retired is not None and retired != player.retired:
        player.retired = retired
        log.note(league, actor, "player_retired" if retired else "player_back", player=player.pk)
    if before != (player.name, player.guest, player.retired):
        player.save(update_fields=["name", "guest", "retired"])
        roster_changed(league)
    return player


def as_now(league: League, player: Player) -> Player:
    """Reread a player with the league locked, and refuse one who was merged meanwhile."""
    player = one_of(league.players.all(), player.pk)
    if player.merged_into_id:
        detail = _("%(name)s has been merged into %(kept)s.")
        detail %= {"name": player.name, "kept": after_merges(player).name}
        raise Problem(409, "merged", detail)
    return player


def check_not_forgotten(player: Player) -> None:
    if player.forgotten:
        detail = _("%(name)s asked to be forgotten, and can't be given a name again.")
        raise Problem(409, "forgotten", detail % {"name": player.name})


def roster_changed(league: League) -> None:
    """Invalidate cached names, and wake the standings."""
    League.objects.filter(pk=league.pk).update(roster_version=F("roster_version") + 1)
    raise_revision(league.pk)


def _rename(league: League, actor: Actor, player: Player, name: str) -> None:
    check_not_forgotten(player)
    known = find_players(league, [name]).get(name)
    if known not in (None, player):
        raise _name_taken(name, known)
    names = PlayerName.objects.filter(league=league)
    was = names.filter(match=match_form(player.name)).first()
    now, _made = names.update_or_create(
        league=league,
        match=match_form(name),
        defaults={"name": name},
        create_defaults={"name": name, "player": player},
    )
    player.name = name
    log.note(league, actor, "player_renamed", player=player.pk, was=was and was.pk, now=now.pk)


def _name_taken(name: str, known: Player) -> Problem:
    if match_form(name) == match_form(known.name):
        detail = _("This league already has a player called %(known)s.")
    else:
        detail = _("%(name)s is an earlier name of %(known)s.")
    advice = _("For another person, add an initial. For the same person, merge the two.")
    detail %= {"name": name, "known": known.name}
    return Problem(409, "name_taken", f"{detail} {advice}", field="name")
