"""The leagues that an account has a key to, or a player in."""

from dataclasses import dataclass

from django.db.models import Q
from django.http import HttpRequest

from euchre_league.accounts.models import Claim
from euchre_league.accounts.services import claimed_player
from euchre_league.base.text import alphabetical
from euchre_league.leagues.access import Access
from euchre_league.leagues.models import HeldKey, Key, League, Player, Role


@dataclass(frozen=True)
class Membership:
    league: League
    key: Key | None
    player: Player | None


def memberships_of(request: HttpRequest, user_id: int) -> list[Membership]:
    """Return the account's leagues, without any private one whose key was revoked."""
    held = HeldKey.objects.filter(user=user_id, key__scope="", key__revoked_at=None)
    claims = Claim.objects.filter(user=user_id)
    leagues = League.objects.filter(
        Q(pk__in=held.values("key__league")) | Q(pk__in=claims.values("league"))
    )
    return [
        Membership(league, access.key, claimed_player(user_id, league))
        for league in sorted(leagues, key=lambda league: alphabetical(league.name))
        if (access := Access(request, league)).allows(Role.WATCHER)
    ]
