"""The most even partnerships for those who turned up."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from euchre_league.base.exceptions import invalid
from euchre_league.leagues.models import Player
from euchre_league.standings.selectors.view import InView
from scoring.partnerships import MOST_PLAYERS, SEATS, Seating, even_partnerships
from scoring.ratings import Rating


def suggest(
    view: InView, present: Sequence[Player]
) -> tuple[Seating[Player], dict[Player, Rating]]:
    """The most even seating, and the ratings used. A player with no games has a newcomer's."""
    if len(set(present)) < len(present):
        raise invalid("players", _("Choose each player only once."), "bad_players")
    if not SEATS <= len(present) <= MOST_PLAYERS:
        detail = _("Choose from %(least)s to %(most)s players.")
        raise invalid("players", detail % {"least": SEATS, "most": MOST_PLAYERS}, "bad_players")
    known = view.ratings_after(view.span.last, [player.pk for player in present])
    ratings = {player: known.get(player.pk, Rating()) for player in present}
    return even_partnerships(ratings), ratings
