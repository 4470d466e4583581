"""What an account does with keys and players."""

from django.contrib import auth
from django.contrib.auth.models import User
from django.contrib.auth.tokens import default_token_generator
from django.db import transaction
from django.db.models.functions import Length
from django.http import HttpRequest
from django.urls import reverse
from django.utils.http import urlsafe_base64_encode
from django.utils.translation import gettext as _

from euchre_league.accounts.models import Claim
from euchre_league.base.problems import invalid
from euchre_league.leagues import keyring
from euchre_league.leagues.models import HeldKey, Key, League, Player
from euchre_league.leagues.revisions import lock_league
from euchre_league.leagues.roster import find_players


def find_user(name: str) -> User | None:
    """Phones put a capital on the first letter, so case doesn't matter."""
    name = User.normalize_username(name)
    if exact := User.objects.filter(username=name).first():
        return exact
    # SQLite would not take É for é, so Python compares.
    as_long = User.objects.alias(length=Length("username")).filter(length=len(name))
    names = as_long.order_by("pk").values_list("username", flat=True)
    known = next((each for each in names if each.lower() == name.lower()), None)
    return User.objects.filter(username=known).first() if known else None


def sign_in(request: HttpRequest, user: User) -> None:
    """The browser's keys move to the account, so that signing out leaves none behind."""
    auth.login(request, user)
    if device := keyring.device_of(request):
        in_browser = HeldKey.objects.filter(device=device)
        with transaction.atomic():
            in_browser.filter(key__in=HeldKey.objects.filter(user=user).values("key")).delete()
            in_browser.update(user=user, device="")


def sign_out(request: HttpRequest) -> None:
    keyring.held_by(request).filter(user=None).delete()
    auth.logout(request)


@transaction.atomic
def delete_account(request: HttpRequest, user: User) -> None:
    """Its keys stay in this browser: one of them may be the only way into a league."""
    keys = list(Key.objects.filter(holders__user=user, revoked_at=None).distinct())
    auth.logout(request)
    user.delete()
    for key in keys:
        keyring.hold(request, key)


def reset_path(user: User) -> str:
    """It works once, and for three days."""
    who = urlsafe_base64_encode(str(user.pk).encode())
    return reverse("accounts:new_password", args=[who, default_token_generator.make_token(user)])


@transaction.atomic
def claim_player(user_id: int, league: League, player_id: int | None) -> None:
    """None takes the claim back."""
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


def leave_league(request: HttpRequest, user_id: int, league: League) -> None:
    """The keys still work for others, and for whoever opens their links again."""
    with transaction.atomic():
        keyring.held_by(request).filter(key__league=league).delete()
        Claim.objects.filter(user=user_id, league=league).delete()
