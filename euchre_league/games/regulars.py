"""The players to offer for a seat, the most recent first."""

from euchre_league.games.models import Seat
from euchre_league.leagues.models import League, Player
from euchre_league.leagues.roster import roster_of

RECENT_GAMES = 60


def recent_first(league: League) -> list[Player]:
    """The active players: those of the latest game, then of the one before, then all by name."""
    games = league.games.filter(deleted_at=None).order_by("-played_at", "-id")[:RECENT_GAMES]
    seats = Seat.objects.filter(game__in=list(games.values_list("id", flat=True)))
    seated = seats.order_by("-played_at", "-game", "number").values_list("player", flat=True)
    place = {player: index for index, player in enumerate(dict.fromkeys(seated))}
    active = [each for each in roster_of(league) if not (each.retired or each.forgotten)]
    return sorted(active, key=lambda player: place.get(player.pk, len(place)))
