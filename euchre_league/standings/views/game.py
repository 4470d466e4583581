"""The chart of one game."""

from itertools import pairwise
from typing import Any

from django.http import HttpRequest, HttpResponse

from euchre_league.base import rate_limits
from euchre_league.games.models import Game
from euchre_league.games.sides import hand_in_words, sides_of
from euchre_league.games.views.decorators import READ, frame_of, game_page
from euchre_league.leagues.access import Access
from euchre_league.leagues.models import Role
from euchre_league.leagues.pages import show
from euchre_league.standings.charts.game import odds_chart, score_chart
from euchre_league.standings.selectors.odds import odds_of
from euchre_league.standings.tables.charted import game_table
from scoring.odds import Odds

TIMEOUT_SECONDS = 2


@game_page(Role.WATCHER, READ)
def game(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
    rate_limits.ODDS.spend(request)
    context = frame_of(access, game) | {"league_tab": "games"}
    if game.hands:
        along, pending = odds_of(game, TIMEOUT_SECONDS, along=True)
        known = [odds for odds in along if odds]
        context |= {
            "scores": score_chart(game.sheet),
            "table": game_table(game, along),
            "pending": pending,
        }
        if along[0] and len(known) > 1:
            context |= {"odds": odds_chart(known), "turn": _turning_point(game, known)}
    return show(access, "standings/game.html", context)


def _turning_point(game: Game, along: list[Odds]) -> dict[str, Any] | None:
    """The hand that raised a side's chance the most."""
    gain, place, side = max(
        (after.wins[side] - before.wins[side], place, side)
        for place, (before, after) in enumerate(pairwise(along))
        for side in range(len(after.wins))
    )
    if gain <= 0:
        return None
    return {
        "number": place + 1,
        "words": hand_in_words(game, game.sheet.lines[place]),
        "side": sides_of(game)[side],
        "before": along[place].wins[side],
        "after": along[place + 1].wins[side],
    }
