"""`{% load accounts %}`: “this player is me”, for a player's page."""

from django import template
from django.template import Context

from euchre_league.accounts.services import claimed_player
from euchre_league.leagues import keyring
from euchre_league.leagues.models import Player

register = template.Library()


@register.inclusion_tag("accounts/parts/this_is_me.html", takes_context=True)
def this_is_me(context: Context, player: Player) -> dict[str, object]:
    """Render the claim button, for a signed-in user who has claimed nobody in this league."""
    user_id = keyring.user_id_of(context["request"])
    if user_id is None or player.forgotten:
        return {}
    me = claimed_player(user_id, context["league"])
    return {
        "is_me": me == player,
        "offer": me is None,
        "player": player,
        "league": context["league"],
    }
