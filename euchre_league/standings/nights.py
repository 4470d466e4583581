"""A snapshot's finished nights, and their totals over a stretch of days."""

import hashlib
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from django.db.models import QuerySet

from euchre_league.standings.models import CountedNight
from euchre_league.standings.spans import Span
from scoring.season import Card, SeasonRules, Subtotal, Tally, Week, add_up, subtotals

Part = dict[int, Subtotal]  # by player


class NightTotals(NamedTuple):
    """Some nights, added up by player."""

    last_day: int | None
    now: dict[int, Tally]
    before_last_day: dict[int, Tally]

    @classmethod
    def of(cls, days: Sequence[int], parts: Sequence[Part], rules: SeasonRules) -> "NightTotals":
        """The totals of the nights of these days. The last part has those of the last day."""
        if not days:
            return cls(None, {}, {})
        before = add_up(parts[:-1], days.index(days[-1]), rules)
        return cls(days[-1], add_up(parts, len(days), rules), before)

    @classmethod
    def of_weeks(cls, weeks: Sequence[Week], rules: SeasonRules) -> "NightTotals":
        days = [week.day for week in weeks]
        last = days.index(days[-1]) if days else 0
        return cls.of(
            days, [subtotals(each, rules) for each in (weeks[:last], weeks[last:])], rules
        )

    @classmethod
    def from_json(cls, stored: list[Any]) -> "NightTotals":
        last_day, *tallies = stored
        now, before = ({int(who): Tally._make(it) for who, it in each.items()} for each in tallies)
        return cls(last_day, now, before)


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
