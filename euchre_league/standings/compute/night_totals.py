"""Adds up the nights of each season and of all time, a year at a time.

The years' subtotals are stored too, so a correction costs one year's work however old the league.
"""

from collections.abc import Iterator
from datetime import date
from itertools import groupby
from typing import NamedTuple

from euchre_league.leagues.models import League
from euchre_league.standings.choices import ranking_of
from euchre_league.standings.compute.writes import OvertakenError, Writes
from euchre_league.standings.models import NightTotal, Snapshot
from euchre_league.standings.nights import NightTotals, key_of, nights_in, weeks_of
from euchre_league.standings.spans import ALL_TIME, whole_of
from scoring.season import SeasonRules, Subtotal, subtotals


class _Night(NamedTuple):
    night: int
    day: int
    variant: str
    digest: str


class _Wanted(NamedTuple):
    """What a stored total is made from."""

    nights: list[_Night]
    rules: SeasonRules

    def parts(self) -> dict[str, list[int]]:
        """The nights of each year and then those of the last day, by the key of their subtotals."""
        last = self.nights[-1].day
        runs = groupby(
            self.nights, lambda each: each.day == last or date.fromordinal(each.day).year
        )
        return {
            key_of(["part", *(each.digest for each in run)], self.rules): [it.night for it in run]
            for run in (list(run) for _year, run in runs)
        }


def batches(league: League, snapshot: Snapshot, writes: Writes) -> Iterator[None]:
    """Store the totals that are missing, and then delete those that nothing reads any more."""
    wanted, stored = _wanted(league, snapshot), NightTotal.objects.filter(snapshot=snapshot)
    had, kept = set(stored.values_list("key", flat=True)), set(wanted)

    def store(key: str, totals: object) -> None:
        writes.insert(NightTotal.objects, [NightTotal(snapshot=snapshot, key=key, totals=totals)])
        had.add(key)

    for key, total in wanted.items():
        parts = total.parts()
        kept.update(parts)
        for part in [each for each in parts if each not in had]:
            nights = nights_in(snapshot.pk, ALL_TIME, None).filter(night__in=parts[part])
            store(part, subtotals(weeks_of(nights), total.rules))
            yield
        if key not in had:
            found = dict(stored.filter(key__in=parts).values_list("key", "totals"))
            if len(found) < len(parts):
                raise OvertakenError
            read = [{int(who): Subtotal._make(it) for who, it in found[p].items()} for p in parts]
            store(key, NightTotals.of([each.day for each in total.nights], read, total.rules))
            yield
    if unread := had - kept:
        writes.delete(stored.filter(key__in=unread))


def _wanted(league: League, snapshot: Snapshot) -> dict[str, _Wanted]:
    """The totals of each season and of all time, by key, for each variant that a page may ask."""
    rows = nights_in(snapshot.pk, ALL_TIME, None).values_list(*_Night._fields)
    nights = list(map(_Night._make, rows))
    periods = [
        (whole_of(each.starts_on.toordinal(), each.ends_on.toordinal()), ranking_of(league, each))
        for each in league.seasons.all()
    ]
    wanted = {}
    for span, ranking in [*periods, (ALL_TIME, ranking_of(league))]:
        within = [each for each in nights if span.first <= each.day <= span.last]
        rules = ranking.season_rules
        for variant in {None, *(each.variant for each in within)} if within else ():
            played = [each for each in within if variant in (None, each.variant)]
            wanted[key_of((each.digest for each in played), rules)] = _Wanted(played, rules)
    return wanted
