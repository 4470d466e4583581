"""Writes and reads for an account's keys and claimed players."""

from collections.abc import Iterable

from django.contrib import auth
from django.contrib.auth.models import User
from django.contrib.auth.tokens import default_token_generator
from django.db import transaction
from django.db.models import QuerySet
from django.db.models.functions import Length
from django.http import HttpRequest
from django.urls import reverse
from django.utils.http import urlsafe_base64_encode
from django.utils.translation import gettext as _

from euchre_league.accounts.models import Claim
from euchre_league.base.exceptions import invalid
from euchre_league.leagues import keyring
from euchre_league.leagues.models import HeldKey, Key, League, Player, Role
from euchre_league.leagues.revisions import lock_league
from euchre_league.leagues.roster import find_players


def find_user(name: str) -> User | None:
    """Find an account by name in any case, since phones capitalise the first letter."""
    name = User.normalize_username(name)
    if exact := User.objects.filter(username=name).first():
        return exact
    # SQLite would not take É for é, so Python compares.
    as_long = User.objects.alias(length=Length("username")).filter(length=len(name))
    names = as_long.order_by("pk").values_list("username", flat=True)
    known = next((each for each in names if each.lower() == name.lower()), None)
    return User.objects.filter(username=known).first() if known else None


def keys_on_offer(request: HttpRequest, user: User) -> QuerySet[Key]:
    """The live keys that this browser holds and the account doesn't. They may be another's."""
    held = Key.objects.filter(pk__in=keyring.held_by_browser(request).values("key"))
    offered = held.filter(revoked_at=None, league__deleted_at=None).exclude(holders__user=user)
    return offered.select_related("league").order_by("created_at")


@transaction.atomic
def add_keys(user: User, keys: Iterable[Key]) -> None:
    """Copy keys into the account. The browser keeps its own."""
    HeldKey.objects.bulk_create(HeldKey(key=key, user=user) for key in keys)


@transaction.atomic
def delete_account(request: HttpRequest, user: User, *, leave_keys: bool = True) -> None:
    """Delete the account.

    By default its keys stay in this browser, since one may be the only way into a league.
    """
    keys = list(Key.objects.filter(holders__user=user, revoked_at=None).distinct())
    auth.logout(request)
    user.delete()
    for key in keys if leave_keys else ():
        keyring.hold(request, key)


def reset_path(user: User) -> str:
    """Return the path of a password reset link, which works once and for three days."""
    who = urlsafe_base64_encode(str(user.pk).encode())
    return reverse("accounts:new_password", args=[who, default_token_generator.make_token(user)])


@transaction.atomic
def claim_player(user_id: int, league: League, player_id: int | None) -> None:
    """Link the account to a player of the league, or unlink it if `player_id` is None."""
    lock_league(league.pk)
    Claim.objects.filter(user=user_id, league=league).delete()
    if player_id is None:
        return
    player = find_players(league, [player_id]).get(player_id)
    if player is None or player.forgotten:
        raise invalid("player", _("This league has no such player."), "unknown_player")
    Claim.objects.create(user_id=user_id, league=league, player=player)


def claimed_player(user_id: int, league: League) -> Player | None:
    ids = Claim.objects.filter(user=user_id, league=league).values_list("player", flat=True)
    return next(iter(find_players(league, ids).values()), None)


def leave_league(request: HttpRequest, user_id: int, league: League, *, browser_too: bool) -> None:
    """Remove a league's keys and claim from the account. The keys are not revoked."""
    held = keyring.held_by(request) if browser_too else HeldKey.objects.filter(user=user_id)
    with transaction.atomic():
        held.filter(key__league=league).delete()
        Claim.objects.filter(user=user_id, league=league).delete()


def holds_last_organisers_key(request: HttpRequest, league: League) -> bool:
    """Whether this account or browser has an organiser's key, and nobody has taken any other."""
    live = league.keys.filter(role=Role.ORGANISER, scope="", revoked_at=None)
    own = keyring.held_by(request).filter(key__in=live).values("key")
    return own.exists() and not HeldKey.objects.filter(key__in=live).exclude(key__in=own).exists()
