"""`{% load teams %}`."""

from django import template

from euchre_league.games.models import Game
from euchre_league.teams.describe import part_title, score_text, table_rules
from euchre_league.teams.fixtures import Fixture

register = template.Library()
register.filter(part_title)
register.filter(score_text)
register.filter(table_rules)


@register.filter
def lines(fixture: Fixture) -> list[dict[str, object]]:
    """Return each side of a match with its score, and whether it won or forfeited."""
    return [
        {
            "side": side,
            "score": score,
            "won": side.team is not None and side.team == fixture.winner,
            "forfeited": side.team in fixture.forfeited and not fixture.void,
        }
        for side, score in zip(fixture.sides, fixture.score or (None, None), strict=True)
    ]


@register.filter
def seated(game: Game, first_side: int = 0) -> str:
    """Name a game's players, a side at a time. A substitute follows the player after a slash."""
    sat = [[player] for player in game.players]
    for each in game.substitutions:
        sat[each.seat].append(each.player)
    names = ["/".join(each.name for each in dict.fromkeys(players)) for players in sat]
    return " – ".join(" & ".join(names[side::2]) for side in (first_side, 1 - first_side))
