"""All that is known of one player, over the games in view."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from django.utils.functional import cached_property

from euchre_league.base.exceptions import not_found
from euchre_league.games.models import Game
from euchre_league.leagues.models import Player
from euchre_league.leagues.roster import after_merges
from euchre_league.standings.moments import block_of, time_of
from euchre_league.standings.selectors.player_nights import PlayerNights, player_nights
from euchre_league.standings.selectors.points import RecordWithPoints
from euchre_league.standings.selectors.standings import FORM_GAMES, places
from euchre_league.standings.selectors.stats import StatLine, stat_line
from euchre_league.standings.selectors.view import InView
from scoring.ranking import Place
from scoring.ratings import Rating
from scoring.stats.partners import best_and_worst, best_first, steadied
from scoring.stats.stats import SPLITS, Split, Stats, most_played
from scoring.stats.totals import NO_GAMES, Records, Total

MOST_RATINGS = 40


class RatingAfter(NamedTuple):
    """A player's rating after a game."""

    number: int  # among the player's games in view, from 1
    day: date
    rating: Rating


class Feat(NamedTuple):
    size: int
    game: Game


@dataclass(frozen=True)
class InVariant(RecordWithPoints):
    """A player's games of one variant."""

    variant: str
    line: StatLine
    feats: dict[str, Feat]

    @property
    def splits(self) -> dict[str, list[Split]]:
        return {by: self.line.stats.split(by) for by in SPLITS}


@dataclass(frozen=True)
class WithOther(RecordWithPoints):
    """A player's record with one partner, or against one opponent."""

    player: Player

    @property
    def steadied(self) -> float:
        return steadied(self.record)


class Others(NamedTuple):
    """A player's partners, or their opponents."""

    rows: list[WithOther]  # best first
    best: WithOther | None
    worst: WithOther | None

    def level_with(self, one: WithOther | None) -> list[WithOther]:
        """All whose record is as good as this one's, over as many games, in order of name."""
        merit = one and (one.steadied, one.record.games)
        return [each for each in self.rows if (each.steadied, each.record.games) == merit]


@dataclass(frozen=True)
class Profile(RecordWithPoints):
    view: InView
    player: Player
    total: Total
    points_variant: str | None
    line: StatLine
    by_variant: list[InVariant]  # most played first
    partners: Others
    opponents: Others
    ratings: list[RatingAfter]

    @property
    def rating(self) -> Rating | None:
        return self.ratings[-1].rating if self.ratings else None

    @cached_property
    def places(self) -> dict[int, Place[int]]:
        """The place of every ranked player in the league's table."""
        return places(self.view)

    @property
    def rank(self) -> int | None:
        return self.places[self.player.pk].rank if self.player.pk in self.places else None

    @cached_property
    def nights(self) -> PlayerNights:
        return player_nights(self.view, self.player)

    @property
    def figures(self) -> dict[str, float | None]:
        return self.nights.tally.figures()

    @property
    def form(self) -> str:
        return self.total.results[-FORM_GAMES:]

    @property
    def winning_streak(self) -> int:
        return self.total.longest("W")

    @property
    def losing_streak(self) -> int:
        return self.total.longest("L")


def player_in(view: InView, player_id: int | None) -> Player:
    """The player with this id, or the one whom they were merged into."""
    if player_id not in view.roster:
        raise not_found()
    return after_merges(view.roster[player_id])


def total_of(view: InView, player: Player, *, with_others: bool = False) -> Total:
    return view.add_up([player.pk], with_others=with_others).get(player.pk, Total())


def profile(view: InView, player: Player) -> Profile:
    total = total_of(view, player, with_others=True)
    played = Stats(total.counters).variants
    totals = {
        name: total_of(view.within(variant=name), player, with_others=name == view.points_variant)
        if len(played) > 1
        else total
        for name in played
    }
    points_variant = _points_variant(view, totals)
    scored = totals.get(points_variant or "", total)
    if len(played) > 1 and points_variant != view.points_variant:
        scored = total_of(view.within(variant=points_variant), player, with_others=True)
    games = games_by_id(view, [game for each in totals.values() for _, game in each.feats.values()])
    variants = [
        InVariant(
            each.record,
            each.record,
            name,
            stat_line(player, each.counters, each.counters),
            {feat: Feat(size, games[at]) for feat, (size, at) in each.feats.items() if at in games},
        )
        for name, each in totals.items()
    ]
    return Profile(
        total.record,
        scored.record,
        view,
        player,
        total,
        points_variant,
        stat_line(player, total.counters, scored.counters),
        sorted(variants, key=lambda each: -each.record.games),
        _others(view, total.partners, scored.partners),
        _others(view, total.opponents, scored.opponents),
        ratings_over_time(view, player),
    )


def _points_variant(view: InView, totals: dict[str, Total]) -> str | None:
    """The table's, so that the two agree, unless the player has no score in it."""
    records = {name: total.record for name, total in totals.items()}
    if records.get(view.points_variant or "", NO_GAMES).scored_games:
        return view.points_variant
    return most_played(
        {name: record.scored_games for name, record in records.items()},
        {name: record.games for name, record in records.items()},
        {name: total.counters["hands"] for name, total in totals.items()},
    )


def games_by_id(view: InView, ids: list[int]) -> dict[int, Game]:
    """The games with these ids, less any deleted since the snapshot counted them."""
    games = Game.objects.filter(pk__in=ids, deleted_at=None).defer("hands")
    return {game.pk: game for game in games if game.league_id == view.league.pk}


def ratings_over_time(view: InView, player: Player) -> list[RatingAfter]:
    """The rating after each game in view, or after evenly spaced ones from first to last."""
    if view.snapshot is None:
        return []
    start, end = view.start_of(view.span.first), view.start_of(view.span.last + 1)
    history = view.rows([player.pk]).rating_history()
    blocks = history.filter(block__range=(block_of(start), block_of(end))).order_by("block")
    stored = blocks.values_list("points", flat=True)
    points = [point for block in stored for point in block if start <= point[0] < end]
    shown = min(len(points), MOST_RATINGS)
    picked = [step * (len(points) - 1) // max(shown - 1, 1) for step in range(shown)]
    return [
        RatingAfter(at + 1, view.league.day_of(time_of(points[at][0])), Rating(*points[at][2:]))
        for at in picked
    ]


def _others(view: InView, records: Records, scored: Records) -> Others:
    by_name = {pk: records[pk] for pk in view.roster if pk in records}
    rows = {
        pk: WithOther(by_name[pk], scored.get(pk, NO_GAMES), view.roster[pk])
        for pk in best_first(by_name)
    }
    best, worst = (None if pk is None else rows[pk] for pk in best_and_worst(by_name))
    return Others(list(rows.values()), best, worst)
