"""The players whom a reader has said they are, in their account or on this phone."""

from collections.abc import Sequence

from django.http import HttpRequest, HttpResponseBase
from django.utils.translation import gettext as _

from euchre_league.accounts.models import Claim
from euchre_league.accounts.services import claim_player, claimed_player
from euchre_league.base.exceptions import Problem
from euchre_league.leagues import keyring, remembered
from euchre_league.leagues.models import League, Player
from euchre_league.leagues.roster import after_merges

_FOUND = "euchre_league.me"


def my_players(request: HttpRequest, league: League) -> list[Player]:
    """Return the reader's players in a league. A reader who has chosen none costs no query."""
    found: dict[League, list[Player]] = request.META.setdefault(_FOUND, {})
    if league not in found:
        found |= my_players_in(request, [league])
    return found[league]


def my_players_in(request: HttpRequest, leagues: Sequence[League]) -> dict[League, list[Player]]:
    """Return the reader's players in each league, after merges, and none who is forgotten."""
    known = remembered.leagues_in(request)
    wanted = [(league.pk, who) for league in leagues for who in known.get(league.slug, [])]
    if user_id := keyring.user_id_of(request):
        claims = Claim.objects.filter(user=user_id, league__in=leagues)
        wanted = [*claims.values_list("league", "player"), *wanted]
    players = _still_there(wanted)
    return {
        league: list(dict.fromkeys(p for p in players.values() if p.league_id == league.pk))
        for league in leagues
    }


def add_me(
    request: HttpRequest, response: HttpResponseBase, league: League, player: Player
) -> None:
    """Keep a player in the account, so that signing out takes it along, or else on the phone."""
    mine = my_players(request, league)
    if player in mine:
        return
    if len(mine) >= remembered.MOST_PLAYERS:
        detail = _("A phone keeps %(most)s names in a league. Press “Not me” under one of them.")
        raise Problem(409, "too_many_names", detail % {"most": remembered.MOST_PLAYERS})
    user_id = keyring.user_id_of(request)
    if user_id and claimed_player(user_id, league) is None:
        claim_player(user_id, league, player.pk)
    else:
        remembered.keep(request, response, league, [*_on_the_phone(request, league), player.pk])


def remove_me(
    request: HttpRequest, response: HttpResponseBase, league: League, player: Player
) -> None:
    user_id = keyring.user_id_of(request)
    if user_id and claimed_player(user_id, league) == player:
        claim_player(user_id, league, None)
    others = [who for who, now in _on_the_phone(request, league).items() if now != player]
    remembered.keep(request, response, league, others)


def _on_the_phone(request: HttpRequest, league: League) -> dict[int, Player]:
    ids = remembered.leagues_in(request).get(league.slug, [])
    return _still_there([(league.pk, who) for who in ids])


def _still_there(wanted: list[tuple[int, int]]) -> dict[int, Player]:
    """Map each (league, id) to its player now. The id is kept, for when a merge is undone."""
    stored = Player.objects.select_related("merged_into").in_bulk([who for _league, who in wanted])
    now = {
        who: after_merges(stored[who])
        for league_id, who in wanted
        if who in stored and stored[who].league_id == league_id
    }
    return {who: player for who, player in now.items() if not player.forgotten}
