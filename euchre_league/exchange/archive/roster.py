"""An export's players in a league, which may know some of them already."""

from collections.abc import Collection, Iterator

from django.db.models import Model
from django.utils import timezone

from euchre_league.base.text import match_form
from euchre_league.exchange.archive import format
from euchre_league.exchange.archive.checking import Json
from euchre_league.exchange.reading.findings import UnreadableError
from euchre_league.leagues.models import League, Player, PlayerName
from euchre_league.leagues.roster import MOST_PLAYERS, after_merges
from scoring.phrases import gettext_noop


class Roster:
    """A player is known by any name that they have or had."""

    def __init__(self, league: League, listed: dict[str, Json]) -> None:
        self.league, self.listed = league, listed
        names = PlayerName.objects.filter(league=league).select_related("player")
        self.named = {each.match: each.player for each in names}
        self.known = {id_: found for id_, each in listed.items() if (found := self._find(each))}

    def _find(self, listed: Json) -> Player | None:
        # A duplicate's own name may since have passed to the player who was kept.
        names = listed["names"] if listed["merged_into"] else [listed["name"], *listed["names"]]
        return next(filter(None, (self.named.get(match_form(name)) for name in names)), None)

    def players(self) -> dict[str, Player]:
        """By the file's ids, after the merges of both the file and the league."""
        roots = {id_: self.known.get(each["root"]) for id_, each in self.listed.items()}
        return {id_: after_merges(player) for id_, player in roots.items() if player}

    def merges(self) -> dict[str, int]:
        """The id of the merge that stands for each duplicate."""
        standing = format.merges().objects.filter(duplicate__league=self.league)
        ids = dict(standing.values_list("duplicate", "pk"))
        return {id_: ids[player.pk] for id_, player in self.known.items() if player.pk in ids}

    def missing(self, gone: Collection[str]) -> list[Json]:
        """`gone` are those whose games are all here under another name, as when one is forgotten.

        A forgotten duplicate has no name and no merge to undo, so nothing is left of it to add.
        """
        return [
            each
            for id_, each in self.listed.items()
            if id_ not in self.known
            and each["root"] not in gone
            and (each["names"] or each["root"] == id_)
        ]

    def add(self, missing: list[Json]) -> Iterator[Model]:
        """Call with the league locked. Yields what an undo must take out."""
        if self.league.players.count() + len(missing) > MOST_PLAYERS:
            said = gettext_noop("A league holds %(most)s players at most.")
            raise UnreadableError("too_many_players", said, most=MOST_PLAYERS)
        columns = ("name", "guest", "retired", "forgotten")
        new = {e["id"]: Player(league=self.league, **{c: e[c] for c in columns}) for e in missing}
        yield from Player.objects.bulk_create(new.values())
        self.known |= new
        PlayerName.objects.bulk_create(
            PlayerName(
                league=self.league, player=new[each["id"]], name=name, match=match_form(name)
            )
            for each in missing
            for name in each["names"]
        )
        now = timezone.now().isoformat()
        duplicates = (each for each in missing if each["merged_into"] is not None)
        for each in sorted(duplicates, key=lambda each: each["merged_at"] or now):
            duplicate = new[each["id"]]
            duplicate.merged_into = self.known.get(each["merged_into"], self.known[each["root"]])
            duplicate.save(update_fields=["merged_into"])
            yield format.merges().objects.create(duplicate=duplicate, at=each["merged_at"] or now)
