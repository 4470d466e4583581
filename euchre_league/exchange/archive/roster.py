"""Which of an export's players a league has already, and which it must add."""

from collections.abc import Iterable
from itertools import count

from django.utils.translation import gettext as _

from euchre_league.base.text import match_form
from euchre_league.exchange.archive.validate import Json
from euchre_league.exchange.parts import FileGame
from euchre_league.games.models import Game
from euchre_league.leagues.forgotten import forgotten_players
from euchre_league.leagues.models import League, Player, PlayerName
from euchre_league.leagues.roster import after_merges


def _credited(game: FileGame) -> list[str]:
    """The file's ids of the players who get the game's result."""
    return list(game.more.get("credited", game.more["seats"]))


class Roster:
    """Matches an export's players to a league's, by any name that they have or had.

    Every league has an "Anonymous 1", so a forgotten player is known only by their games.
    """

    def __init__(self, league: League, listed: dict[str, Json]) -> None:
        self.listed, self.players = listed, league.players.in_bulk()
        names = PlayerName.objects.filter(league=league).values_list("match", "player")
        self.named = {match: self.players[pk] for match, pk in names}
        self.by_name = {id_: found for id_, each in listed.items() if (found := self._find(each))}
        self.known = {id_: p for id_, p in self.by_name.items() if not listed[id_]["forgotten"]}
        strangers = [each for each in listed.values() if each["root"] not in self.known]
        roots = {name: each["root"] for each in strangers for name in each["names"]}
        self.known |= {roots[name]: p for name, p in forgotten_players(league, roots).items()}

    def _find(self, listed: Json) -> Player | None:
        # A duplicate's own name may since have passed to the player who was kept.
        names = listed["names"] if listed["merged_into"] else [listed["name"], *listed["names"]]
        return next(filter(None, (self.named.get(match_form(name)) for name in names)), None)

    def with_names(self, game: FileGame) -> FileGame:
        """The game with the names that its players have in the league, if they are in it."""
        return game._replace(players=[self._name(id_) for id_ in _credited(game)])

    def with_local_names(self, game: FileGame) -> FileGame:
        """Like `with_names`, but a player whom the file has forgotten has an empty name."""
        seats = _credited(game)
        names = ["" if self.listed[id_]["forgotten"] else self._name(id_) for id_ in seats]
        return game._replace(players=names)

    def _name(self, id_: str) -> str:
        known = self.known.get(id_)
        return after_merges(known).name if known else str(self.listed[id_]["name"])

    def recognise(self, games: Iterable[tuple[FileGame, int | None]]) -> None:
        """Find forgotten players by their seats. Each game comes with its id in the league."""
        seated, tried = set[str](), set[str]()
        for game, pk in games:
            seats = [*game.more["seats"], *game.more.get("substitute_ids", ())]
            seated.update(seats)
            if pk and (unknown := set(seats) - self.known.keys() - tried):
                others = {after_merges(self.known[id_]) for id_ in seats if id_ in self.known}
                here = Game.objects.get(pk=pk)
                for id_, player in zip(seats, [*here.players, *here.substitutes], strict=False):
                    forgotten = player.forgotten or self.listed[id_]["forgotten"]
                    if id_ in unknown and forgotten and player not in others:
                        self.known[id_] = player
                tried |= unknown
        unseated = {id_: p for id_, p in self.by_name.items() if id_ not in seated and p.forgotten}
        self.known = unseated | self.known
        self._rename_anonymous()

    def _rename_anonymous(self) -> None:
        taken = {match_form(name) for each in self.listed.values() for name in each["names"]}
        taken |= self.named.keys()
        names = (_("Anonymous %(number)s") % {"number": number} for number in count(1))
        free = (name for name in names if match_form(name) not in taken)
        for id_ in sorted(self.by_name.keys() - self.known.keys()):
            name = next(free)
            self.listed[id_] |= {"name": name, "names": [name]}

    def missing(self) -> list[Json]:
        """The players to add. Nothing is left to add of a forgotten player's duplicates."""
        gone = {id_ for id_, player in self.known.items() if player.forgotten}
        return [
            each
            for id_, each in self.listed.items()
            if id_ not in self.known
            and each["root"] not in gone
            and (each["names"] or each["root"] == id_)
        ]
