"""The league table."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from django.utils.functional import cached_property

from euchre_league.leagues.models import Player
from euchre_league.standings.selectors.points import RecordWithPoints
from euchre_league.standings.selectors.view import InView
from euchre_league.standings.spans import DAYS, Span
from euchre_league.standings.validity import kept_best_nights, leagues_best_nights
from scoring.ranking import NIGHT_METRICS, OPPONENTS, RATING, Place, opponent_strength, rank
from scoring.ratings import Rating
from scoring.season import Tally, nights_kept
from scoring.stats.totals import NO_GAMES, BestNights, Records, Total, sum_records

FORM_GAMES = 5
NO_TOTAL = Total()
GUEST, TOO_FEW_GAMES = "guest", "too_few_games"


@dataclass(frozen=True)
class Leader(RecordWithPoints):
    player: Player
    figures: Mapping[str, float | None]


@dataclass(frozen=True)
class Standing(RecordWithPoints):
    """A row of the table. Its record is of the nights that count."""

    player: Player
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
    """The rows with a rank, best first, and then those without, in the same order."""
    view = view.ranked
    nights = _Nights(view)
    now = _Table(view, nights)
    last_day = view.night_totals.last_day if view.ranking.by_nights else view.last_day
    before = _Table(view, nights, leaving_out=last_day).places if last_day else {}
    unranked = {who: now.to_rank(who) for who in now.figures if who not in now.places}
    rows = []
    for who in [*now.places, *(place.who for place in rank(unranked, view.ranking.metrics))]:
        place, total = now.places.get(who), view.totals.get(who, NO_TOTAL)
        rows.append(
            Standing(
                now.counted[who].record,
                now.counted[who].scored,
                view.roster[who],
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
    """The place of each player who has a rank."""
    return _Table(view.ranked, _Nights(view.ranked)).places


def leaders(view: InView) -> list[Leader]:
    """The players who share first place."""
    table = _Table(view.ranked, _Nights(view.ranked))
    first = {who: table.counted[who] for who, place in table.places.items() if place.rank == 1}
    return [
        Leader(each.record, each.scored, view.roster[who], table.figures[who])
        for who, each in first.items()
    ]


class _Nights:
    """Works out each player's record over the days of games that count."""

    def __init__(self, view: InView) -> None:
        self.view, self.totals, snapshot = view, view.totals, view.snapshot
        season = view.period.season
        if view.ranking.by_nights or (season and (season.ranking or season.kept_ranking)):
            self.best = view.ranking.nights
        else:  # Until a rebuild ends, the totals have only the nights for the old ranking.
            self.best = leagues_best_nights(snapshot) if snapshot else BestNights()
        if snapshot and self.best.number and self.best not in kept_best_nights(snapshot):
            days = Span(DAYS, view.span.first, view.span.last)
            self.totals = defaultdict(Total, view.rows().add_up([days]))
        self.days = {day for total in self.totals.values() for day in total.nights}

    def counted(self, who: int, leaving_out: int | None) -> RecordWithPoints:
        total, variant = self.totals.get(who, NO_TOTAL), self.view.points_variant
        if not self.best.number:
            scored = self.view.scored.get(who)
            return RecordWithPoints(
                total.record_without(leaving_out),
                scored.record_without(leaving_out) if scored else NO_GAMES,
            )
        nights = {day: night for day, night in total.nights.items() if day != leaving_out}
        held = len(self.days) - (leaving_out in self.days)
        number = nights_kept(held, self.best.number, self.view.ranking.drop_worst)
        days = self.best._replace(number=number).days_among(nights, variant)
        best = [nights[day] for day in days]
        return RecordWithPoints(
            sum_records(record for night in best for record in night.values()),
            sum_records(night[variant] for night in best if variant in night),
        )


class _Table:
    """The table as it stands, or as it stood before its last night."""

    def __init__(self, view: InView, nights: _Nights, leaving_out: int | None = None) -> None:
        self.view, self.ranking, self.leaving_out = view, view.ranking, leaving_out
        totals = view.night_totals
        earlier = leaving_out is not None and leaving_out == totals.last_day
        self.tallies = defaultdict(Tally, totals.before_last_day if earlier else totals.now)
        self.drops_games = bool(nights.best.number)
        self.played = {
            who: record
            for who in view.players
            for record in [view.totals.get(who, NO_TOTAL).record_without(leaving_out)]
            if record.games or self.tallies[who].nights
        }
        self.counted = {
            who: nights.counted(who, leaving_out)
            if view.mixed or nights.best.number
            else RecordWithPoints(record, record)
            for who, record in self.played.items()
        }
        self.opponents_of = cache(self._opponents_of)

    @cached_property
    def figures(self) -> dict[int, dict[str, float | None]]:
        points = self.ranking.points
        figures = {
            who: each.record.figures(points, each.scored) for who, each in self.counted.items()
        }
        for who, each in figures.items():
            tally = self.tallies[who]
            each |= tally.figures()
            if tally.more_lone_marches is not None and not self.drops_games:
                each["lone_marches"] = (each["lone_marches"] or 0) + tally.more_lone_marches
        if RATING in self.ranking.metrics:
            ratings = self._ratings()
            for who in figures.keys() & ratings.keys():
                figures[who][RATING] = ratings[who].value
        if OPPONENTS in self.ranking.metrics:
            rates = {who: record.win_rate for who, record in self.played.items()}
            for who in figures:
                met = {other: record.games for other, record in self.opponents_of(who).items()}
                figures[who][OPPONENTS] = opponent_strength(met, rates)
        return figures

    @cached_property
    def places(self) -> dict[int, Place[int]]:
        ranked = {who: self.to_rank(who) for who in self.figures if not self.why_unranked(who)}
        return {place.who: place for place in rank(ranked, self.ranking.metrics, self._lead_over)}

    def to_rank(self, who: int) -> dict[str, float | None]:
        """A player's figures. With no night, they come after even a night of negative points."""
        figures = self.figures[who]
        return figures if self.tallies[who].nights else figures | dict.fromkeys(NIGHT_METRICS)

    def why_unranked(self, who: int) -> str | None:
        if self.view.roster[who].guest:
            return GUEST
        played = self.tallies[who].nights if self.ranking.by_nights else self.played[who].games
        # Otherwise, in a league ranked by games, all who have only typed totals would be level.
        least = self.ranking.min_games or int(self.ranking.needs_games)
        return TOO_FEW_GAMES if played < least else None

    def _ratings(self) -> dict[int, Rating]:
        if self.leaving_out is None:
            return self.view.ratings
        return self.view.ratings_after(self.leaving_out - 1)

    def _lead_over(self, one: int, other: int) -> int:
        record = self.opponents_of(one).get(other, NO_GAMES)
        return record.wins - record.losses

    def _opponents_of(self, who: int) -> Records:
        opponents = dict(self.view.totals_with_others.get(who, Total()).opponents)
        for other, record in self._left_out[who].opponents.items():
            opponents[other] = opponents.get(other, NO_GAMES).minus(record)
        return opponents

    @cached_property
    def _left_out(self) -> dict[int, Total]:
        night = [Span(DAYS, self.leaving_out, self.leaving_out)] if self.leaving_out else []
        return defaultdict(Total, self.view.rows().add_up(night))
