"""The chart of one game."""

from itertools import pairwise
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from euchre_league.base import rate_limits
from euchre_league.games.models import Game, Status
from euchre_league.games.sides import hand_in_words, sides_of
from euchre_league.games.views.decorators import READ, frame_of, game_page
from euchre_league.leagues.access import Access
from euchre_league.leagues.models import Role
from euchre_league.leagues.pages import show
from euchre_league.standings.charts.game import odds_chart, score_chart
from euchre_league.standings.selectors.odds import GameOdds, odds_of
from euchre_league.standings.tables.charted import game_table
from scoring.odds import Odds
from scoring.odds.coverage import LEAST_HANDS, can_model

TIMEOUT_SECONDS = 2


@game_page(Role.WATCHER, READ)
def game(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
    rate_limits.ODDS.spend(request)
    context = frame_of(access, game) | {"league_tab": "games"}
    if game.hands:
        found = odds_of(game, TIMEOUT_SECONDS, along=True)
        # A finished game's last odds are certain, and say nothing without the rest.
        along = found.odds if found.odds[0] else [None] * len(found.odds)
        known = [odds for odds in along if odds]
        context |= {"scores": score_chart(game.sheet), "table": game_table(game, along)}
        if len(known) > 1:
            context |= {"odds": odds_chart(known), "turn": _turning_point(game, known)}
        else:
            context |= {"pending": found.pending, "why_no_odds": _why_no_odds(game, found)}
    return show(access, "standings/game.html", context)


def _why_no_odds(game: Game, found: GameOdds) -> str:
    if game.status == Status.ABANDONED:
        return _("There are no odds for this game: it was abandoned.")
    if found.needs_hands:
        reason = _("This game has odds once a league has played about %(hands)s hands of it.")
        return reason % {"hands": LEAST_HANDS}
    if not can_model(game.sheet.rules):
        return _("There are no odds for this game: they can't be worked out under its rules.")
    return _("There are no odds for this game: it is too long to work out.")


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
