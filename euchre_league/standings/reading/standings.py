"""The league table."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from django.utils.functional import cached_property

from euchre_league.leagues.models import Player
from euchre_league.standings.choices import Ranking, ranking_of
from euchre_league.standings.reading.view import InView
from euchre_league.standings.spans import DAYS, Span
from euchre_league.standings.terms import nights_in
from scoring.ranking import OPPONENTS, RATING, Place, Record, opponent_strength, rank
from scoring.ratings import Rating
from scoring.tallies.lanes import RECORD, record_in
from scoring.tallies.totals import BestNights, Records, Total

FORM_GAMES = 5
GUEST, TOO_FEW_GAMES = "guest", "too_few_games"


@dataclass(frozen=True)
class Standing:
    player: Player
    # Of the nights that count, and of all.
    record: Record
    games_played: int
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
    ranking = ranking_of(view.league)
    now = _Table(view, ranking)
    before = _Table(view, ranking, leaving_out=view.last_day).places
    unranked = {who: now.figures[who] for who in now.figures if who not in now.places}
    rows = []
    for who in [*now.places, *(place.who for place in rank(unranked, ranking.metrics))]:
        place, total = now.places.get(who), view.totals[who]
        rows.append(
            Standing(
                view.roster[who],
                now.counted[who],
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
    return _Table(view, ranking_of(view.league)).places


def leaders(view: InView) -> list[tuple[Player, Record]]:
    """All who share first place."""
    table = _Table(view, ranking_of(view.league))
    first = [who for who, place in table.places.items() if place.rank == 1]
    return [(view.roster[who], table.counted[who]) for who in first]


class _Table:
    """As it stands, or as it stood before its last night."""

    def __init__(self, view: InView, ranking: Ranking, leaving_out: int | None = None) -> None:
        self.view, self.ranking, self.leaving_out = view, ranking, leaving_out
        played = {
            who: record_in(RECORD.within(total.tally) - total.nights.get(leaving_out or 0, 0))
            for who, total in view.totals.items()
        }
        self.played = {who: record for who, record in played.items() if record.games}
        self.opponents_of = cache(self._opponents_of)

    @cached_property
    def counted(self) -> dict[int, Record]:
        view = self.view
        best = nights_in(view.book) if view.book else BestNights()
        if not best.number or not view.variants:
            return self.played
        # Points can tell nights apart only within a variant, whose own totals keep those nights.
        one = view if view.variant or view.mixed else view.within(variant=view.variants[0])
        counted = {}
        for who in self.played:
            nights = dict(one.totals.get(who, view.totals[who]).nights)
            nights.pop(self.leaving_out or 0, None)
            counted[who] = record_in(sum(best.among(nights, view.mixed).values()))
        return counted

    @cached_property
    def figures(self) -> dict[int, dict[str, float | None]]:
        points, mixed = self.ranking.points, self.view.mixed
        figures = {who: record.figures(points, mixed) for who, record in self.counted.items()}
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
