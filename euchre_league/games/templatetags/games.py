"""`{% load games %}`: a game's card, players by name, and the script that sends waiting hands."""

from django import template

from euchre_league.base.text import alphabetical
from euchre_league.games.models import Game
from euchre_league.games.results import ended_unplayed
from euchre_league.games.sides import sides_of, variant_title
from euchre_league.games.words import queue_words
from euchre_league.leagues.models import Player

register = template.Library()


@register.inclusion_tag("games/parts/card.html")
def game_card(game: Game, with_league: bool = False) -> dict[str, object]:
    return {
        "game": game,
        "sides": sides_of(game),
        "variant": variant_title(game),
        "day": game.played_at.astimezone(game.zone).date(),
        "unplayed": ended_unplayed(game),
        "with_league": with_league,
    }


@register.filter
def by_name(players: list[Player]) -> list[Player]:
    """The players in alphabetical order. `dictsort` would put Émile and "de Vries" after Zoe."""
    return sorted(players, key=lambda player: alphabetical(player.name))


@register.inclusion_tag("games/parts/waiting.html")
def waiting_hands() -> dict[str, object]:
    return {"words": queue_words()}
