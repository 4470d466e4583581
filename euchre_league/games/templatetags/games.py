"""`{% load games %}`: a game's card, and the script that sends hands left waiting on this phone."""

from django import template

from euchre_league.games import scripts
from euchre_league.games.models import Game
from euchre_league.games.sides import sides_of, variant_title
from euchre_league.games.words import queue_words

register = template.Library()


@register.inclusion_tag("games/parts/card.html")
def game_card(game: Game, with_league: bool = False) -> dict[str, object]:
    return {
        "game": game,
        "sides": sides_of(game),
        "variant": variant_title(game),
        "day": game.league.day_of(game.played_at) if game.league else game.played_at.date(),
        "with_league": with_league,
    }


@register.inclusion_tag("games/parts/waiting.html")
def waiting_hands() -> dict[str, object]:
    return {"words": queue_words(), "script": scripts.address_of("waiting")}
