"""Making a player anonymous, for good. Their games stay."""

import logging
from collections.abc import Collection
from itertools import count
from typing import NamedTuple

from django.db import connection, transaction
from django.utils.translation import gettext as _

from euchre_league.accounts.models import Claim
from euchre_league.base.exceptions import Problem
from euchre_league.base.text import match_form
from euchre_league.events.models import Attendee
from euchre_league.exchange.imports.services import forget_names
from euchre_league.exchange.models import OWED
from euchre_league.games.models import Change, Game
from euchre_league.leagues import log
from euchre_league.leagues.access import Actor
from euchre_league.leagues.duplicates import with_duplicates
from euchre_league.leagues.forgotten import record_forgotten_names
from euchre_league.leagues.models import League, Player, PlayerName
from euchre_league.leagues.revisions import lock_league
from euchre_league.organiser.models import Merge
from euchre_league.organiser.selectors import names_of
from euchre_league.organiser.services.labels import (
    Label,
    change_label,
    chosen_labels,
    labels_naming,
)
from euchre_league.organiser.services.players import as_now, roster_changed

logger = logging.getLogger(__name__)


class Forgotten(NamedTuple):
    player: Player
    changed: list[Label]
    left: list[Label]  # Those that may still hold the name.


@transaction.atomic
def forget_player(
    league: League, actor: Actor, player: Player, labels: Collection[str] = ()
) -> Forgotten:
    """Erase the names of a player and their duplicates, and change the labels with these ids.

    Safe to send again.
    """
    league = lock_league(league.pk)
    player = as_now(league, player)
    name = player.name if player.forgotten else anonymous_name(league)
    offered = labels_of(league, player)
    chosen = chosen_labels(league, offered, labels, name)
    if not player.forgotten:
        _erase_names(league, actor, player, name)
    for label in chosen:
        change_label(league, label)
    roster_changed(league)
    transaction.on_commit(_erase_free_space, robust=True)
    player.refresh_from_db()
    return Forgotten(player, chosen, [label for label in offered if label not in chosen])


def labels_of(league: League, player: Player) -> list[Label]:
    """The labels that may hold the player's name. Once it is forgotten, none can be found."""
    if player.forgotten:
        return []
    return labels_naming(league, names_of(player), anonymous_name(league))


def anonymous_name(league: League) -> str:
    taken = set(PlayerName.objects.filter(league=league).values_list("match", flat=True))
    names = (_("Anonymous %(number)s") % {"number": number} for number in count(1))
    return next(name for name in names if match_form(name) not in taken)


def _erase_names(league: League, actor: Actor, player: Player, name: str) -> None:
    if league.imports.filter(stage__in=OWED).exists():
        detail = _("An import is under way, and may hold this name. Try again when it ends.")
        raise Problem(409, "import_running", detail)
    forget_names(league)
    ids = with_duplicates(player)
    record_forgotten_names(league, player, names_of(player))
    # A digest is a hash of a game's request, names included.
    Game.objects.filter(seats__player=player).exclude(digest="").update(digest="")
    Attendee.objects.filter(player__in=ids).update(adjustment_reason="")
    Merge.objects.filter(duplicate__in=ids).delete()
    PlayerName.objects.filter(player__in=ids).delete()
    PlayerName.objects.create(league=league, player=player, name=name, match=match_form(name))
    league.players.filter(pk__in=ids).update(name=name, forgotten=True, retired=True)
    log.note(league, actor, "player_forgotten", player=player.pk)
    _unlink_accounts(league, ids)


def _erase_free_space() -> None:
    """Rewrite SQLite's files, whose free pages and -wal file keep deleted rows.

    The ORM can't send VACUUM.
    """
    if connection.vendor == "sqlite" and not connection.in_atomic_block:
        with connection.cursor() as cursor:
            cursor.execute("VACUUM")
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            if cursor.fetchone()[0]:
                logger.warning(
                    "A long read kept a forgotten name in the -wal file until it is reused."
                )


def _unlink_accounts(league: League, ids: list[int]) -> None:
    """Unlink the player's accounts from the log, which shows an account's name."""
    claims = Claim.objects.filter(player__in=ids)
    if users := list(claims.values_list("user", flat=True)):
        Change.objects.filter(league=league, user__in=users).update(user=None)
        league.log.filter(user__in=users).update(user=None)
        league.imports.filter(actor__user_id__in=users).update(actor={})
    claims.delete()
