"""Stores what an export holds. Each method is part of one of the import's transactions."""

import json
from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import accumulate
from typing import Any
from uuid import UUID

from django.db.models import Model
from django.utils import timezone
from django.utils.functional import cached_property

import scoring
from euchre_league.base.text import match_form
from euchre_league.events.archive import load_night
from euchre_league.exchange import parts
from euchre_league.exchange.archive import format, settings
from euchre_league.exchange.archive.roster import Roster
from euchre_league.exchange.archive.validate import Json
from euchre_league.exchange.models import Import, Part
from euchre_league.exchange.parsers.results import UnreadableError
from euchre_league.exchange.parts import FileGame
from euchre_league.games import services
from euchre_league.games.models import Game, SavedPreset
from euchre_league.games.selectors import id_of_copy
from euchre_league.games.services.create import Draft
from euchre_league.leagues.models import League, Player, PlayerName, Season
from euchre_league.leagues.roster import MOST_PLAYERS, after_merges
from euchre_league.teams.archive import load_competition
from scoring.phrases import gettext_noop

SETTINGS = "settings"
BATCH_NAMES, BATCH_MERGES = 400, 50
_LOADERS = {"nights": load_night, "competitions": load_competition}


class Loader:
    """After `begin`, the frame has the ids of the `known` players, and those that are `missing`."""

    def __init__(self, made: Import) -> None:
        self.made, self.league = made, made.league
        self.frame = json.loads(parts.fetch(made, Part.Kind.FRAME, 0) or "{}")
        if made.parts.filter(kind=Part.Kind.SKIPS).exists():
            known = {id_: player.pk for id_, player in self.roster().by_name.items()}
            self.frame |= {"known": known, "missing": []}

    def roster(self) -> Roster:
        return Roster(self.league, self.frame["players"])

    def begin(self, roster: Roster) -> list[Model]:
        """Take the settings, and settle who is new. Returns the rows that it added."""
        league = League.objects.get(pk=self.league.pk)
        missing = [each["id"] for each in roster.missing()]
        if league.players.count() + len(missing) > MOST_PLAYERS:
            said = gettext_noop("A league holds %(most)s players at most.")
            raise UnreadableError("too_many_players", said, most=MOST_PLAYERS)
        known = {id_: player.pk for id_, player in roster.known.items()}
        self.frame |= {"known": known, "missing": missing}
        self.made.parts.filter(kind=Part.Kind.FRAME).update(data=parts.pack(self.frame))
        changed = settings.changes(league, self.frame["settings"])
        settings.make(league, changed)
        self.made.added.append([SETTINGS, settings.kept_for_undo(changed)])
        self.league.refresh_from_db()
        seasons = list(settings.seasons_to_add(league, self.frame["seasons"]))
        settings.keep_champions(self.league, seasons, self.frame["settings"]["ranking"])
        presets = settings.presets_to_add(league, self.frame.get("presets", []))
        return [*Season.objects.bulk_create(seasons), *SavedPreset.objects.bulk_create(presets)]

    def has_players_to_add(self) -> bool:
        return any(self._left_to_add())

    def add_players(self) -> Sequence[Model]:
        """Add a batch of players, or once they are all in, of their merges."""
        players, duplicates = self._left_to_add()
        if not players:
            return [self._merge(each) for each in duplicates[:BATCH_MERGES]]
        totals = accumulate(len(each["names"]) + 1 for each in players)
        batch = players[: max(sum(total <= BATCH_NAMES for total in totals), 1)]
        columns = ("name", "guest", "retired", "forgotten")
        new = [Player(league=self.league, **{c: each[c] for c in columns}) for each in batch]
        Player.objects.bulk_create(new)
        PlayerName.objects.bulk_create(
            PlayerName(league=self.league, player=player, name=name, match=match_form(name))
            for each, player in zip(batch, new, strict=True)
            for name in each["names"]
        )
        return new

    def _left_to_add(self) -> tuple[list[Json], list[Json]]:
        missing = [self.frame["players"][id_] for id_ in self.frame["missing"]]
        duplicates = [each for each in missing if each["merged_into"] is not None]
        duplicates.sort(key=lambda each: (not each["merged_at"], each["merged_at"] or ""))
        players, merges = self._added(Player._meta.label), self._added(format.MERGE)
        return missing[len(players) :], duplicates[len(merges) :]

    def _added(self, label: str) -> list[int]:
        return [pk for each, pk in self.made.added if each == label]

    @cached_property
    def _ids(self) -> dict[str, int]:
        """The league's id for each of the file's, once all players are added."""
        new = zip(self.frame["missing"], self._added(Player._meta.label), strict=False)
        return {**self.frame["known"], **dict(new)}

    def _merge(self, listed: Json) -> Any:
        duplicate = self._ids[listed["id"]]
        kept = self._ids.get(listed["merged_into"], self._ids[listed["root"]])
        Player.objects.filter(pk=duplicate).update(merged_into=kept)
        at = listed["merged_at"] or timezone.now()
        return format.merges().objects.create(duplicate_id=duplicate, at=at)

    @cached_property
    def _players(self) -> dict[str, Player]:
        """By the file's ids, after the merges of both the file and the league."""
        roots = {id_: self._entered.get(e["root"]) for id_, e in self.frame["players"].items()}
        return {id_: after_merges(player) for id_, player in roots.items() if player}

    @cached_property
    def _entered(self) -> dict[str, Player]:
        stored = self.league.players.in_bulk()
        return {id_: stored[pk] for id_, pk in self._ids.items()}

    @cached_property
    def _merges(self) -> dict[str, int]:
        """The id of the merge that stands for each duplicate."""
        standing = format.merges().objects.filter(duplicate__league=self.league)
        ids = dict(standing.values_list("duplicate", "pk"))
        return {id_: ids[pk] for id_, pk in self._ids.items() if pk in ids}

    def new_game(self, game: FileGame) -> services.NewGame:
        more = game.more
        return services.NewGame(
            scoring.read_game(game.body),
            [self._players[seat].pk for seat in more["seats"]],
            datetime.fromisoformat(game.played),
            abandoned=more["abandoned"],
            source=self.made.source,
            counts=more["counts"],
            unconfirmed=more.get("unconfirmed", False),
            day_only=more.get("day_only"),
            from_export=True,
            substitutes=[self._players[each].pk for each in more.get("substitute_ids", ())],
        )

    def keep_ids(self, games: Sequence[FileGame], drafts: Sequence[Draft]) -> None:
        """A game keeps its id, and so its address, unless another league here has it."""
        ids = [UUID(game.more["id"]) for game in games]
        taken = set(Game.objects.filter(uuid__in=ids).values_list("uuid", flat=True))
        for game, uuid, draft in zip(games, ids, drafts, strict=True):
            deleted_at = game.more["deleted_at"]
            draft.game.uuid = self._other_id(uuid) if uuid in taken else uuid
            draft.game.deleted_at = deleted_at and datetime.fromisoformat(deleted_at)
            # An evening's games were exported together, so all of their ids are taken or none.
            here = self._other_id if uuid in taken else lambda same: same
            rematch, earlier = game.more.get("rematch"), game.more.get("earlier_games", ())
            draft.game.rematch = rematch and here(UUID(rematch))
            draft.game.earlier_games = [str(here(UUID(each))) for each in earlier]

    def note_merged_seats(self, games: Sequence[FileGame], rows: Sequence[Game]) -> None:
        """Records each merge's games, so that undoing it gives the duplicate them back."""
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
        if kind == "nights" and isinstance(data, dict):  # The first release gave a night none.
            data = {"ranking": self.frame["settings"]["ranking"]} | data
        # A team, and a night with no games, list their players as they were entered, so that a
        # merge can still be undone.
        as_entered = kind == "competitions" or not data.get("current_round")
        players = self._players | (self._entered if as_entered else {})
        return _LOADERS[kind](self.league, data, players, games)

    def _other_id(self, uuid: UUID) -> UUID:
        return id_of_copy(uuid, self.league)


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
