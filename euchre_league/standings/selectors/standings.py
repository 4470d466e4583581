"""The league table."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from django.utils.functional import cached_property

from euchre_league.leagues.models import Player
from euchre_league.standings.selectors.view import InView
from euchre_league.standings.spans import DAYS, Span
from euchre_league.standings.terms import nights_in
from scoring.ranking import OPPONENTS, RATING, Place, Record, opponent_strength, rank
from scoring.ratings import Rating
from scoring.stats.lanes import RECORD, record_in
from scoring.stats.totals import BestNights, Records, Total

FORM_GAMES = 5
GUEST, TOO_FEW_GAMES = "guest", "too_few_games"
_NO_GAMES = Total()


class Counted(NamedTuple):
    """A player's record on the nights that count, and the part of it whose points do."""

    record: Record
    scored: Record


@dataclass(frozen=True)
class Standing:
    player: Player
    record: Record
    scored: Record
    games_played: int  # on all nights
    figures: Mapping[str, float | None]
    place: Place[int] | None
    unranked: str | None
    rating: Rating | None
    form: str  # oldest first
    movement: int | None  # places gained on the last night in view

    @property
    def rank(self) -> int | None:
        return self.place.rank if self.place else None


def standings(view: InView) -> list[Standing]:
    """Those with a rank, best first, and then those without, in the same order."""
    nights = _Nights(view)
    now = _Table(view, nights)
    before = _Table(view, nights, leaving_out=view.last_day).places
    unranked = {who: now.figures[who] for who in now.figures if who not in now.places}
    rows = []
    for who in [*now.places, *(place.who for place in rank(unranked, view.ranking.metrics))]:
        place, total = now.places.get(who), view.totals[who]
        rows.append(
            Standing(
                view.roster[who],
                *now.counted[who],
                now.played[who].games,
                now.figures[who] | {"head_to_head": place.head_to_head if place else None},
                place,
                now.why_unranked(who),
                view.ratings.get(who),
                total.results[-FORM_GAMES:],
                before[who].rank - place.rank if place and who in before else None,
            )
        )
    return rows


def places(view: InView) -> dict[int, Place[int]]:
    """Of those with a rank, by player."""
    return _Table(view, _Nights(view)).places


def leaders(view: InView) -> list[tuple[Player, Counted]]:
    """All who share first place."""
    table = _Table(view, _Nights(view))
    first = [who for who, place in table.places.items() if place.rank == 1]
    return [(view.roster[who], table.counted[who]) for who in first]


class _Nights:
    """Each player's nights to choose the best from, in all variants and in that of the points."""

    def __init__(self, view: InView) -> None:
        stored = nights_in(view.book) if view.book else BestNights()
        season = view.period.season
        self.best = view.ranking.nights if season and season.kept_ranking is not None else stored
        self.played, self.scored = view.totals, view.scored
        if not self.best.number or not view.points_variant:
            return
        one = view if view.variant else view.within(variant=view.points_variant)
        # Totals keep only the nights that are best in one variant, by the league's own ranking.
        if view.mixed or self.best != stored:
            days = [Span(DAYS, view.span.first, view.span.last)]
            self.scored = one.shelf().add_up(days)
            self.played = view.shelf().add_up(days) if view.mixed else self.scored
        else:
            self.played = self.scored = one.totals

    def counted(self, who: int, leaving_out: int | None) -> Counted:
        played, scored = (each.get(who, _NO_GAMES) for each in (self.played, self.scored))
        if not self.best.number:
            return Counted(_record_of(played, leaving_out), _record_of(scored, leaving_out))
        nights = {day: record for day, record in played.nights.items() if day != leaving_out}
        best = self.best.among(nights, scored.nights)
        points = sum(scored.nights.get(day, 0) for day in best)
        return Counted(record_in(sum(best.values())), record_in(points))


def _record_of(total: Total, leaving_out: int | None) -> Record:
    return record_in(RECORD.within(total.tally) - total.nights.get(leaving_out or 0, 0))


class _Table:
    """As it stands, or as it stood before its last night."""

    def __init__(self, view: InView, nights: _Nights, leaving_out: int | None = None) -> None:
        self.view, self.ranking, self.leaving_out = view, view.ranking, leaving_out
        played = {who: _record_of(total, leaving_out) for who, total in view.totals.items()}
        self.played = {who: record for who, record in played.items() if record.games}
        self.counted = {
            who: nights.counted(who, leaving_out)
            if view.mixed or nights.best.number
            else Counted(record, record)
            for who, record in self.played.items()
        }
        self.opponents_of = cache(self._opponents_of)

    @cached_property
    def figures(self) -> dict[int, dict[str, float | None]]:
        points = self.ranking.points
        figures = {
            who: record.figures(points, scored) for who, (record, scored) in self.counted.items()
        }
        if RATING in self.ranking.metrics:
            ratings = self._ratings()
            for who in figures.keys() & ratings.keys():
                figures[who][RATING] = ratings[who].value
        if OPPONENTS in self.ranking.metrics:
            rates = {who: record.win_rate for who, record in self.played.items()}
            for who in figures:
                met = {other: RECORD.first(n) for other, n in self.opponents_of(who).items()}
                figures[who][OPPONENTS] = opponent_strength(met, rates)
        return figures

    @cached_property
    def places(self) -> dict[int, Place[int]]:
        ranked = {who: each for who, each in self.figures.items() if not self.why_unranked(who)}
        return {place.who: place for place in rank(ranked, self.ranking.metrics, self._lead_over)}

    def why_unranked(self, who: int) -> str | None:
        if self.view.roster[who].guest:
            return GUEST
        return TOO_FEW_GAMES if self.played[who].games < self.ranking.min_games else None

    def _ratings(self) -> dict[int, Rating]:
        if self.leaving_out is None:
            return self.view.ratings
        return self.view.ratings_after(self.leaving_out - 1)

    def _lead_over(self, one: int, other: int) -> int:
        record = record_in(self.opponents_of(one).get(other, 0))
        return record.wins - record.losses

    def _opponents_of(self, who: int) -> Records:
        opponents = dict(self.view.with_company.get(who, Total()).opponents)
        for other, record in self._left_out[who].opponents.items():
            opponents[other] = opponents.get(other, 0) - record
        return opponents

    @cached_property
    def _left_out(self) -> dict[int, Total]:
        night = [Span(DAYS, self.leaving_out, self.leaving_out)] if self.leaving_out else []
        return defaultdict(Total, self.view.shelf().add_up(night))
