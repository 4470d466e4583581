"""Making a player anonymous, for good. Their games stay."""

from itertools import count

from django.db import transaction
from django.utils.translation import gettext as _

from euchre_league.accounts.models import Claim
from euchre_league.base.problems import Problem
from euchre_league.base.text import match_form
from euchre_league.exchange.importing.services import forget_names
from euchre_league.exchange.models import OWED
from euchre_league.games.models import Change, Game
from euchre_league.leagues import log
from euchre_league.leagues.access import Actor
from euchre_league.leagues.duplicates import with_duplicates
from euchre_league.leagues.forgotten import record_forgotten_names
from euchre_league.leagues.models import League, Player, PlayerName
from euchre_league.leagues.revisions import lock_league
from euchre_league.organiser.finding import names_of
from euchre_league.organiser.models import Merge
from euchre_league.organiser.services.labels import labels_naming
from euchre_league.organiser.services.players import as_now, roster_changed


@transaction.atomic
def forget_player(league: League, actor: Actor, player: Player) -> Player:
    """Safe to send again. Duplicates who were merged into the player are forgotten too."""
    lock_league(league.pk)
    player = as_now(league, player)
    if player.forgotten:
        return player
    ids, name = with_duplicates(player), anonymous_name(league)
    _clear_imports(league, names_of(player))
    for label in list(labels_naming(league, player, name)):
        label.row.update(name=label.after)
    record_forgotten_names(league, player, names_of(player))
    # A digest is a hash of a game's request, names included.
    Game.objects.filter(seats__player=player).exclude(digest="").update(digest="")
    Merge.objects.filter(duplicate__in=ids).delete()
    PlayerName.objects.filter(player__in=ids).delete()
    PlayerName.objects.create(league=league, player=player, name=name, match=match_form(name))
    league.players.filter(pk__in=ids).update(name=name, forgotten=True, retired=True)
    log.note(league, actor, "player_forgotten", player=player.pk)
    _unlink_accounts(league, ids)
    roster_changed(league)
    player.refresh_from_db()
    return player


def anonymous_name(league: League) -> str:
    taken = set(PlayerName.objects.filter(league=league).values_list("match", flat=True))
    names = (_("Anonymous %(number)s") % {"number": number} for number in count(1))
    return next(name for name in names if match_form(name) not in taken)


def _clear_imports(league: League, names: list[str]) -> None:
    if league.imports.filter(stage__in=OWED).exists():
        detail = _("An import is under way, and may hold this name. Try again when it ends.")
        raise Problem(409, "import_running", detail)
    forget_names(league)
    for pk, file_name in league.imports.values_list("pk", "file_name"):
        if any(_letters(name) in _letters(file_name) for name in names):
            league.imports.filter(pk=pk).update(file_name="")


def _letters(text: str) -> str:
    """Files are named without spaces, as in "AnaLopez_scores.csv"."""
    return "".join(filter(str.isalnum, match_form(text)))


def _unlink_accounts(league: League, ids: list[int]) -> None:
    """The log shows an account's name beside what it did."""
    claims = Claim.objects.filter(player__in=ids)
    if users := list(claims.values_list("user", flat=True)):
        Change.objects.filter(league=league, user__in=users).update(user=None)
        league.log.filter(user__in=users).update(user=None)
        league.imports.filter(actor__user_id__in=users).update(actor={})
    claims.delete()
