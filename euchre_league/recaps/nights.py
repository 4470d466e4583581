"""The recap of a night."""

from datetime import date
from typing import NamedTuple

from django.urls import reverse
from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from euchre_league.events.models import Night, Table
from euchre_league.events.season import night_rows
from euchre_league.leagues.models import Player
from euchre_league.recaps import mentions, words
from euchre_league.recaps.history import GameHistory, NightHistory
from euchre_league.recaps.recap import Line, Mention, Recap, Section
from euchre_league.recaps.tables import TableThen
from euchre_league.standings.models import CountedNight
from euchre_league.standings.selectors.view import InView
from euchre_league.standings.tables.marks import played_by
from scoring.season import Card


class Place(NamedTuple):
    """One player's night."""

    member: Player
    stand_in: Player | None
    rank: int
    points: float
    lone_marches: int | None

    @property
    def name(self) -> str:
        return played_by(self.member, self.stand_in)


class NightRecap(Recap):
    kind = "night"

    def __init__(self, view: InView, night: Night) -> None:
        super().__init__(view, night.day)
        self.night = night

    @property
    def title(self) -> str:
        return self.night.name

    @property
    def path(self) -> str:
        return reverse("recaps:night", args=[self.league.slug, self.night.pk])

    @property
    def identity(self) -> str:
        return self.night.uuid.hex

    @cached_property
    def counted(self) -> CountedNight | None:
        """The night in the standings, unless it doesn't count or has changed since."""
        night = self.night
        if not (night.finished and night.counts):
            return None
        return self.view.counted_nights().filter(night=night.pk, revision=night.revision).first()

    @cached_property
    def places(self) -> list[Place]:
        if self.counted:
            roster = self.view.roster
            return [
                Place(member, roster.get(c.stand_in or 0), c.rank, c.points, c.lone_marches)
                for c in map(Card._make, self.counted.cards)
                if (member := roster.get(c.player))
            ]
        return [
            Place(r.member, r.plays_for and r.player, r.place, float(r.points), r.lone_marches)
            for r in (night_rows(self.night) if self.night.finished else [])
        ]

    @cached_property
    def results(self) -> list[Section]:
        lines = [Line(it.rank, it.name, words.points(it.points), it.member) for it in self.places]
        about = words.count_of_players(len(lines))
        return [Section(_("The night"), about, lines, self.night.url("results"))] if lines else []

    @property
    def score(self) -> str:
        level = [each for each in self.places if each.points == self.places[0].points]
        if len(level) > len(self.winners):
            return _("%(points)s, on a tie-break") % {"points": super().score}
        return super().score

    @cached_property
    def tables(self) -> list[Section]:
        return self._table.sections if self.counted else []

    @cached_property
    def mentions(self) -> list[Mention]:
        loners = mentions.most_loners((each.name, each.lone_marches or 0) for each in self.places)
        if not (self.counted and self.places):
            return loners
        past, games = NightHistory(self.view, self.counted), self._games
        made = {(each.stand_in or each.member).pk for each in self.places if each.lone_marches}
        winners = {(each.stand_in or each.member).pk for each in self.places if each.rank == 1}
        best = self.places[0].points
        return [
            *mentions.record_night(past, best, [p.name for p in self.places if p.points == best]),
            *mentions.record_games(games),
            *self._table.moves,
            *mentions.nights_in_a_row(past, winners),
            *mentions.wins_in_a_row(games),
            *mentions.first_loners(games, made, self.night.pk),
            *loners,
        ]

    @cached_property
    def _games(self) -> GameHistory:
        at_tables = Table.objects.filter(round__night=self.night).values("game")
        games = self.view.rows().games().filter(game__in=at_tables)
        return GameHistory(self.view, self.day, dict(games.values_list("game", "day")))

    @cached_property
    def _table(self) -> TableThen:
        # A night's last games may have begun after midnight.
        last = date.fromordinal(self._games.last_day)
        return TableThen(self.view, self.day, last_game_on=last)
