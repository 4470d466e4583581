"""The types of thing that the list has, and how their answers rest on each other."""

from typing import Any, NamedTuple

from euchre_league.base.tracked import Tracked, TrackedQuerySet
from euchre_league.events.models import Night
from euchre_league.games.models import Game
from euchre_league.leagues.models import League, Player, Season
from euchre_league.teams.models import Competition


class Type(NamedTuple):
    name: str
    model: type[Tracked]
    # The columns that have its `Entry.key`, and its league.
    key: str = "pk"
    league: str = "league_id"
    # The lookups to the players whom its answers name.
    players: tuple[str, ...] = ()
    # The lookup from a game to the one of these whose answers show it.
    from_game: str = ""

    @property
    def rows(self) -> TrackedQuerySet[Any]:
        return self.model.objects.all()

    def unlisted(self, league: int) -> TrackedQuerySet[Any]:
        """A league's rows that have changed, and are not yet in its list of changes."""
        # The range and the order make PostgreSQL use `unlisted_index`. With a plain "=", it may
        # scan the whole table instead.
        in_league = {f"{self.league}__gte": league, f"{self.league}__lte": league}
        return self.rows.filter(**in_league, listed=False).order_by(self.league, "pk")


LEAGUE = Type("league", League, league="pk")
PLAYER = Type("player", Player)
GAME = Type("game", Game, key="uuid", players=("seats__player",))
NIGHT = Type(
    "night",
    Night,
    players=("attendees__player", "attendees__plays_for"),
    from_game="night_table__round__night",
)
COMPETITION = Type(
    "competition",
    Competition,
    players=("teams__members__player",),
    from_game="leg__match__competition",
)
# Each comes after those that it rests on, so that a first reading lists it once.
TYPES = (LEAGUE, PLAYER, Type("season", Season), GAME, NIGHT, COMPETITION)
WITH_GAMES = [each for each in TYPES if each.from_game]
