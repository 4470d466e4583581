"""All that is known of one player, over the games in view."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from euchre_league.base.exceptions import not_found
from euchre_league.games.models import Game
from euchre_league.leagues.models import Player
from euchre_league.leagues.roster import after_merges
from euchre_league.standings import packing
from euchre_league.standings.models import Trail
from euchre_league.standings.selectors.stats import StatLine, stat_line
from euchre_league.standings.selectors.view import InView
from scoring.ranking import Record
from scoring.ratings import Rating
from scoring.stats.company import best_and_worst, best_first
from scoring.stats.lanes import record_in
from scoring.stats.stats import Stats, most_played
from scoring.stats.totals import Records, Total

MOST_RATINGS = 40


class Rated(NamedTuple):
    """A player's rating after a game."""

    number: int  # among the player's games in view, from 1
    day: date
    rating: Rating


class Feat(NamedTuple):
    size: int
    game: Game


class InVariant(NamedTuple):
    variant: str
    line: StatLine
    feats: dict[str, Feat]


class Company(NamedTuple):
    """A player's record with each partner, or against each opponent. Best first."""

    records: dict[Player, Record]
    best: Player | None
    worst: Player | None
    scored: Records  # by player's id, of the games whose points count


@dataclass(frozen=True)
class Profile:
    player: Player
    total: Total
    points_variant: str | None
    scored: Record
    line: StatLine
    variants: list[InVariant]  # most played first
    partners: Company
    opponents: Company
    ratings: list[Rated]

    @property
    def rating(self) -> Rating | None:
        return self.ratings[-1].rating if self.ratings else None


def player_in(view: InView, player_id: int | None) -> Player:
    """A merged duplicate's id gives the player who was kept."""
    if player_id not in view.roster:
        raise not_found()
    return after_merges(view.roster[player_id])


def total_of(view: InView, player: Player, *, company: bool = False) -> Total:
    return view.add_up([player.pk], company=company).get(player.pk, Total())


def profile(view: InView, player: Player) -> Profile:
    total = total_of(view, player, company=True)
    played = Stats(total.tally).games_by_variant
    # The table's, so that the two agree, unless the player has no game of it.
    points_variant = view.points_variant if view.points_variant in played else most_played(played)
    totals = {
        name: total_of(view.within(variant=name), player, company=name == points_variant)
        if len(played) > 1
        else total
        for name in played
    }
    scored = totals.get(points_variant or "", total)
    games = games_by_id(view, [game for each in totals.values() for _, game in each.feats.values()])
    variants = [
        InVariant(
            name,
            stat_line(player, each.tally, each.tally),
            {feat: Feat(size, games[at]) for feat, (size, at) in each.feats.items() if at in games},
        )
        for name, each in totals.items()
    ]
    return Profile(
        player,
        total,
        points_variant,
        scored.record,
        stat_line(player, total.tally, scored.tally),
        sorted(variants, key=lambda each: -each.line.stats.record.games),
        _company(view, total.partners, scored.partners),
        _company(view, total.opponents, scored.opponents),
        ratings_over_time(view, player),
    )


def games_by_id(view: InView, ids: list[int]) -> dict[int, Game]:
    """A book that is behind may name games that have since been deleted."""
    games = Game.objects.filter(pk__in=ids, deleted_at=None).defer("hands")
    return {game.pk: game for game in games if game.league_id == view.league.pk}


def ratings_over_time(view: InView, player: Player) -> list[Rated]:
    """After each game in view, or after evenly spaced ones, the first and last among them."""
    if view.book is None:
        return []
    start, end = view.moment_of(view.span.first), view.moment_of(view.span.last + 1)
    years = packing.time_of(start).year, packing.time_of(end).year
    trails = Trail.objects.filter(
        book=view.book, variant=view.variant, player=player.pk, year__range=years
    )
    points = packing.Points(b"".join(trails.order_by("year").values_list("points", flat=True)))
    first = points.count_before((start, 0))
    count = points.count_before((end, 0)) - first
    shown = min(count, MOST_RATINGS)
    places = [step * (count - 1) // max(shown - 1, 1) for step in range(shown)]
    picked = [(place + 1, points[first + place]) for place in places]
    return [
        Rated(number, view.league.day_of(packing.time_of(point.moment)), point.rating)
        for number, point in picked
    ]


def _company(view: InView, packed: Records, scored: Records) -> Company:
    """Worked out by id, since a Player is slow to hash and a regular has met hundreds."""
    roster = view.roster
    records = {pk: record_in(packed[pk]) for pk in roster if pk in packed}
    best, worst = (None if pk is None else roster[pk] for pk in best_and_worst(records))
    return Company({roster[pk]: records[pk] for pk in best_first(records)}, best, worst, scored)
