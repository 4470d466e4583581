"""The stage of catching up that counts the nights that changed."""

from collections import Counter
from collections.abc import Iterator

from euchre_league.events.models import Night, Table
from euchre_league.events.season import counted_nights, night_rows
from euchre_league.leagues.models import League
from euchre_league.standings.compute import night_totals
from euchre_league.standings.compute.writes import Writes
from euchre_league.standings.models import CountedNight, Snapshot
from euchre_league.standings.nights import digest_of
from scoring.season import Card, tidy

NIGHTS_A_BATCH = 10
STALE = -1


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
    yield from night_totals.batches(league, snapshot, writes)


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
