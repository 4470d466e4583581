"""The stage of catching up that counts the nights that changed, and adds up each season's."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from euchre_league.events.models import Night, Table
from euchre_league.events.season import counted_nights, night_rows
from euchre_league.leagues.models import League
from euchre_league.standings.choices import ranking_of
from euchre_league.standings.compute.writes import Writes
from euchre_league.standings.models import CountedNight, NightTotal, Snapshot
from euchre_league.standings.nights import NightTotals, digest_of, key_of, nights_in, weeks_of
from euchre_league.standings.spans import ALL_TIME, Span, whole_of
from scoring.season import Card, SeasonRules, tidy

NIGHTS_A_BATCH = 10
STALE = -1


class _Wanted(NamedTuple):
    """What a stored total is made from."""

    span: Span
    variant: str | None
    rules: SeasonRules


def mark_stale(snapshot: Snapshot, games: list[int], writes: Writes) -> None:
    """Mark the nights at which these games were played, to be counted again."""
    if games:
        nights = Table.objects.filter(game__in=games).values("round__night")
        counted = CountedNight.objects.filter(snapshot=snapshot, night__in=nights)
        writes.later(lambda: counted.update(revision=STALE))


def batches(league: League, snapshot: Snapshot, writes: Writes) -> Iterator[None]:
    """Queue the writes of one batch at a time. The caller commits each before taking the next."""
    counted = CountedNight.objects.filter(snapshot=snapshot)
    had = dict(counted.values_list("night", "revision"))
    now = dict(counted_nights(league).values_list("pk", "revision"))
    if not had and not now:
        return
    changed = [pk for pk in had | now if had.get(pk) != now.get(pk)]
    for start in range(0, len(changed), NIGHTS_A_BATCH):
        batch = changed[start : start + NIGHTS_A_BATCH]
        rows = [_count(snapshot, night) for night in counted_nights(league).filter(pk__in=batch)]
        writes.delete(counted.filter(night__in=batch))
        writes.insert(CountedNight.objects, rows)
        yield
    yield from _add_up(league, snapshot, writes)


def _count(snapshot: Snapshot, night: Night) -> CountedNight:
    rows, day = night_rows(night), night.day.toordinal()
    sharing, has_games = Counter(row.place for row in rows), not any(row.typed for row in rows)
    cards = [
        Card(
            row.member.pk,
            row.points.numerator if row.points.denominator == 1 else float(row.points),
            row.place,
            sharing[row.place],
            row.lone_marches,
            row.player.pk if row.plays_for else None,
            tidy(float(row.adjustment)),
        )
        for row in rows
    ]
    return CountedNight(
        snapshot=snapshot,
        variant=night.variant,
        night=night.pk,
        revision=night.revision,
        day=day,
        players=len(cards),
        has_games=has_games,
        digest=digest_of(night.pk, day, has_games, cards),
        cards=cards,
    )


def _add_up(league: League, snapshot: Snapshot, writes: Writes) -> Iterator[None]:
    """Store the totals that are missing, and delete those that nothing reads any more."""
    wanted, stored = _wanted(league, snapshot), NightTotal.objects.filter(snapshot=snapshot)
    had = set(stored.values_list("key", flat=True))
    if unread := had - wanted.keys():
        writes.delete(stored.filter(key__in=unread))
    for key, (span, variant, rules) in wanted.items():
        if key not in had:
            totals = NightTotals.of(weeks_of(nights_in(snapshot.pk, span, variant)), rules)
            row = NightTotal(snapshot=snapshot, key=key, totals=totals)
            writes.insert(NightTotal.objects, [row])
            yield


def _wanted(league: League, snapshot: Snapshot) -> dict[str, _Wanted]:
    """The totals of each season and of all time, by key, for each variant that a page may ask."""
    nights = list(nights_in(snapshot.pk, ALL_TIME, None).values_list("day", "variant", "digest"))
    periods = [
        (whole_of(each.starts_on.toordinal(), each.ends_on.toordinal()), ranking_of(league, each))
        for each in league.seasons.all()
    ]
    wanted = {}
    for span, ranking in [*periods, (ALL_TIME, ranking_of(league))]:
        within = [(variant, it) for day, variant, it in nights if span.first <= day <= span.last]
        for variant in {None, *(variant for variant, _digest in within)} if within else ():
            digests = (digest for played, digest in within if variant in (None, played))
            rules = ranking.season_rules
            wanted[key_of(digests, rules)] = _Wanted(span, variant, rules)
    return wanted
