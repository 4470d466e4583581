"""A knock-out as it stands: its layout, filled in from the seeds and the results."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby

from django.utils.translation import gettext as _

from euchre_league.teams import describe
from euchre_league.teams.fixtures import Fixture, Round, Side, nobody
from euchre_league.teams.models import Competition, Match, Stage
from scoring.seating import MatchKey
from scoring.seating.layouts import (
    FINAL,
    LOSERS,
    SECOND_FINAL,
    WINNERS,
    Place,
    Source,
    knockout_layout,
)

# With more, a bracket is too wide to draw as a tree.
MOST_TEAMS_IN_A_TREE = 16


@dataclass(frozen=True)
class Column:
    """One round of one part of the bracket. None holds a place that no match needs."""

    title: str
    starts_at: datetime
    places: list[Fixture | Side | None]
    # Two places lead to one in the next column. Otherwise each leads to its own.
    narrows: bool


@dataclass(frozen=True)
class Section:
    """The winners' side, the losers' side or the finals. A single knock-out is one section."""

    title: str
    columns: list[Column]


class Knockout:
    """The rounds of a knock-out. `fill` gives a match its games, once its teams are known."""

    def __init__(
        self,
        competition: Competition,
        seeds: Sequence[Side],
        rows: Mapping[MatchKey, Match],
        fill: Callable[[Fixture], Fixture],
    ) -> None:
        self._double, self._seeds = competition.is_double_knockout, seeds
        self._layout = knockout_layout(len(seeds), double=self._double) if len(seeds) > 1 else []
        # They differ before the draw, and to a reader who is overtaken by a new one.
        if {place.key for place in self._layout if place.is_match} != set(rows):
            self._layout = []
        self._fixtures: dict[MatchKey, Fixture] = {}
        self.rounds: list[Round] = []
        for number, group in groupby(self._layout, lambda place: place.round):
            places = list(group)
            matches = [place for place in places if place.is_match]
            for place in matches:
                title, row = self._match_title(place, matches), rows[place.key]
                fixture = Fixture(row, title, self._sides(place), competition.best_of)
                fixture.part = place.part if self._double else None
                fixture.needed = place.part != SECOND_FINAL or self._may_need_second_final()
                self._fixtures[place.key] = fill(fixture)
            shown = [each for each in map(self._shown, places) if each]
            self.rounds.append(Round(Stage.KNOCKOUT, number, self._round_title(places[0]), shown))

    @property
    def decider(self) -> Fixture | None:
        """The match whose winner is the champion."""
        return next((each for each in reversed(self._fixtures.values()) if each.needed), None)

    @property
    def is_large(self) -> bool:
        return len(self._seeds) > MOST_TEAMS_IN_A_TREE

    @property
    def sections(self) -> list[Section]:
        if not self._double:
            return [Section("", self._columns(WINNERS))]
        sections = [
            Section(describe.part_title(WINNERS), self._columns(WINNERS)),
            Section(describe.part_title(LOSERS), self._columns(LOSERS)),
            Section(_("Finals"), self._columns(FINAL, SECOND_FINAL)),
        ]
        return [each for each in sections if each.columns]

    def _columns(self, *parts: str) -> list[Column]:
        places = (place for place in self._layout if place.part in parts)
        groups = [list(group) for _number, group in groupby(places, lambda place: place.round)]
        columns = []
        for group, following in zip(groups, [*groups[1:], []], strict=False):
            played_in, shown = self.rounds[group[0].round - 1], list(map(self._shown, group))
            if played_in.needed and any(shown):
                narrows = len(following) < len(group)
                columns.append(Column(played_in.title, played_in.starts_at, shown, narrows))
        return columns

    def _shown(self, place: Place) -> Fixture | Side | None:
        """Return a place's match, or the seed whose bye it is."""
        if place.is_match:
            return self._fixtures[place.key]
        return self._side(place.sources[0]) if place.part == WINNERS else None

    def _sides(self, place: Place) -> tuple[Side, Side]:
        if place.part == SECOND_FINAL and not self._unbeaten_team_lost():
            return Side(None, _("The same two teams")), Side(None, _("if the unbeaten one loses"))
        return self._side(place.sources[0]), self._side(place.sources[1])

    def _side(self, source: Source) -> Side:
        if isinstance(source, int):
            return self._seeds[source - 1]
        earlier = self._fixtures[source.match]
        if not earlier.over:
            awaited = describe.winner_of if source.won else describe.loser_of
            return Side(None, awaited(earlier.title))
        if earlier.winner is None:
            return nobody()
        winner = earlier.teams.index(earlier.winner)
        return earlier.sides[winner if source.won else 1 - winner]

    @property
    def _final(self) -> Fixture:
        return self._fixtures[self._layout[-2].key]

    def _unbeaten_team_lost(self) -> bool:
        unbeaten, challenger = self._final.teams
        return bool(unbeaten and challenger and self._final.winner == challenger)

    def _may_need_second_final(self) -> bool:
        return not self._final.over or self._unbeaten_team_lost()

    def _round_title(self, place: Place) -> str:
        if not self._double:
            return describe.knockout_title(self._layout[-1].round - place.round)
        if place.part in (FINAL, SECOND_FINAL):
            return describe.part_title(place.part)
        return describe.round_title(place.round)

    def _match_title(self, place: Place, of_round: list[Place]) -> str:
        if not self._double:
            number = of_round.index(place) + 1 if len(of_round) > 1 else None
            return describe.knockout_match_title(self._layout[-1].round - place.round, number)
        if place.part in (FINAL, SECOND_FINAL):
            return describe.part_title(place.part)
        return _("Match %(number)s") % {"number": len(self._fixtures) + 1}
