"""Stores what an export holds. Each method is part of one of the import's transactions."""

import json
from collections.abc import Collection, Iterator, Sequence
from datetime import datetime
from typing import Any
from uuid import UUID, uuid5

from django.db.models import Model
from django.utils.functional import cached_property

import scoring
from euchre_league.events.archive import load_night
from euchre_league.exchange.archive import format, settings
from euchre_league.exchange.archive.roster import Roster
from euchre_league.exchange.importing import parts
from euchre_league.exchange.importing.parts import Waiting
from euchre_league.exchange.models import Import, Part
from euchre_league.games import services
from euchre_league.games.models import Game
from euchre_league.games.services.starting import Draft
from euchre_league.leagues.models import League, Player, Season
from euchre_league.teams.archive import load_competition

SETTINGS = "settings"
_LOADERS = {"nights": load_night, "competitions": load_competition}


def only_in_repeats(games: Iterator[Waiting], skips: Collection[int]) -> set[str]:
    """The players who have games in the file, but none that is new."""
    old: set[str] = set()
    new: set[str] = set()
    for index, game in enumerate(games):
        (old if index in skips else new).update(game.more["seats"])
    return old - new


class Loader:
    def __init__(self, made: Import) -> None:
        self.made, self.league = made, made.league
        self.frame = json.loads(parts.fetch(made, Part.Kind.FRAME, 0) or "{}")

    def begin(self, gone: Collection[str]) -> list[Model]:
        """All that comes before the games. Returns the rows that it added."""
        league = League.objects.get(pk=self.league.pk)
        changed = settings.changes(league, self.frame["settings"])
        settings.make(league, changed)
        self.made.added.append([SETTINGS, changed])
        roster = Roster(league, self.frame["players"])
        seasons = settings.seasons_to_add(league, self.frame["seasons"])
        return [*Season.objects.bulk_create(seasons), *roster.add(roster.missing(gone))]

    @cached_property
    def _roster(self) -> Roster:
        return Roster(self.league, self.frame["players"])

    @cached_property
    def _players(self) -> dict[str, Player]:
        return self._roster.players()

    @cached_property
    def _merges(self) -> dict[str, int]:
        return self._roster.merges()

    def drafts(self, games: Sequence[Waiting]) -> list[Draft]:
        """A game keeps its id, and so its address, unless another league here has it."""
        ids = [UUID(game.more["id"]) for game in games]
        taken = set(Game.objects.filter(uuid__in=ids).values_list("uuid", flat=True))
        drafts = []
        for game, uuid in zip(games, ids, strict=True):
            more = game.more
            new = services.NewGame(
                scoring.read_game(game.body),
                [self._players[seat].pk for seat in more["seats"]],
                datetime.fromisoformat(game.played),
                abandoned=more["abandoned"],
                source=self.made.source,
                counts=more["counts"],
            )
            drafts.append(services.draft_game(self.league, new))
            row = drafts[-1].game
            row.uuid = self._other_id(uuid) if uuid in taken else uuid
            row.deleted_at = more["deleted_at"] and datetime.fromisoformat(more["deleted_at"])
        return drafts

    def note_merged_seats(self, games: Sequence[Waiting], rows: Sequence[Game]) -> None:
        """So that undoing a merge gives the duplicate their games back."""
        moved = format.merges().games.through
        merged = (
            (each, row) for g, row in zip(games, rows, strict=True) for each in g.more["merged"]
        )
        pairs = {(self._merges[each], row.pk) for each, row in merged if each in self._merges}
        moved.objects.bulk_create(moved(merge_id=merge, game_id=game) for merge, game in pairs)

    def event(self, kind: str, data: Any) -> Model | None:
        """A night or a competition, or None if the league has it."""
        ids = {
            each: text for text, uuid in _games_in(data) for each in (uuid, self._other_id(uuid))
        }
        found = self.league.games.filter(uuid__in=ids)
        games = {ids[game.uuid]: game for game in found}
        return _LOADERS[kind](self.league, data, self._players, games)

    def _other_id(self, uuid: UUID) -> UUID:
        return uuid5(uuid, self.league.slug)


def _games_in(data: object) -> Iterator[tuple[str, UUID]]:
    """Each value of the name "game", at any depth."""
    left = [data]
    while left:
        each = left.pop()
        if isinstance(each, dict):
            left += each.values()
            try:
                yield each["game"], UUID(each["game"])
            except (KeyError, AttributeError, TypeError, ValueError):
                continue
        elif isinstance(each, list):
            left += each
