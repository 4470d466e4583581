"""A snapshot's finished nights, and their totals over a stretch of days."""

import hashlib
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from django.db.models import QuerySet

from euchre_league.standings.models import CountedNight
from euchre_league.standings.spans import Span
from scoring.season import Card, SeasonRules, Tally, Week, add_up, best_cards


class BestNight(NamedTuple):
    points: float
    night: int
    stand_in: int | None


class NightTotals(NamedTuple):
    """Some nights, added up by player."""

    last_day: int | None
    now: dict[int, Tally]
    before_last_day: dict[int, Tally]
    best: dict[int, BestNight]

    @classmethod
    def of(cls, weeks: Sequence[Week], rules: SeasonRules) -> "NightTotals":
        last_day = weeks[-1].day if weeks else None
        earlier = [week for week in weeks if week.day != last_day]
        best = {
            who: BestNight(card.points, week.night, card.stand_in)
            for who, (week, card) in best_cards(weeks).items()
        }
        return cls(last_day, add_up(weeks, rules), add_up(earlier, rules), best)

    @classmethod
    def from_json(cls, stored: list[Any]) -> "NightTotals":
        last_day, now, before, best = stored
        return cls(
            last_day,
            {int(who): Tally._make(each) for who, each in now.items()},
            {int(who): Tally._make(each) for who, each in before.items()},
            {int(who): BestNight._make(each) for who, each in best.items()},
        )


def nights_in(snapshot: int, span: Span, variant: str | None) -> QuerySet[CountedNight]:
    """The nights of these days that count, in order, in one variant or in all."""
    nights = CountedNight.objects.filter(
        snapshot=snapshot, day__range=(span.first, span.last), players__gt=0
    )
    return (nights.filter(variant=variant) if variant else nights).order_by("day", "night")


def weeks_of(nights: QuerySet[CountedNight]) -> list[Week]:
    return [
        Week(night, day, list(map(Card._make, cards)), has_games)
        for night, day, cards, has_games in nights.values_list("night", "day", "cards", "has_games")
    ]


def key_of(digests: Iterable[str], rules: SeasonRules) -> str:
    """The key of a NightTotal: a digest of all that it is made from, so it is never out of date."""
    return digest_of(list(digests), rules)


def digest_of(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:32]
