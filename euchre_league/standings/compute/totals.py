"""The second stage of catching up: add up stale totals, a quarter from its games, and so upward.

Nothing is ever taken off a total. It is made anew from its parts, so it can't drift.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable

from euchre_league.leagues.models import League
from euchre_league.standings.compute.results import GameResult
from euchre_league.standings.compute.writes import Writes
from euchre_league.standings.models import PeriodTotal, Snapshot
from euchre_league.standings.rows import SnapshotRows, period_total
from euchre_league.standings.spans import (
    ALL_TIME,
    KINDS,
    WHOLE,
    Span,
    parts_of,
    quarter_of,
    whole_of,
    year_of,
)
from euchre_league.standings.validity import kept_best_nights

# A span is added up for this many players at a time, so that no batch takes long.
PLAYERS_AT_A_TIME = 50
# A batch is full once it has made this many totals.
TOTALS_A_BATCH = 150


def mark_stale(snapshot: Snapshot, results: Iterable[GameResult], but_for: set[int]) -> None:
    """Mark the totals that hold these games, except those of the players in `but_for`."""
    days: dict[int, set[int]] = defaultdict(set)
    for each in results:
        days[each.day].update(each.counters.keys() - but_for)
    touched: dict[str, set[int]] = defaultdict(set)
    for day, players in days.items():
        for span in spans_around(snapshot, day) if players else ():
            touched[_key(span)] |= players
    for key, players in touched.items():
        snapshot.stale_totals[key] = sorted(players.union(snapshot.stale_totals.get(key, ())))


def spans_around(snapshot: Snapshot, day: int) -> list[Span]:
    """The spans with stored totals that a day is in."""
    seasons = [Span(WHOLE, first, last) for first, last in snapshot.seasons if first <= day <= last]
    return [quarter_of(day), year_of(day), *seasons, ALL_TIME]


def follow_seasons(league: League, snapshot: Snapshot, writes: Writes) -> None:
    """Mark the totals of new seasons as stale, and delete those of seasons that are gone."""
    days = league.seasons.values_list("starts_on", "ends_on")
    wanted = {whole_of(first.toordinal(), last.toordinal()) for first, last in days} - {ALL_TIME}
    had = {Span(WHOLE, *season) for season in snapshot.seasons}
    if wanted - had and (players := sorted(league.players.values_list("pk", flat=True))):
        snapshot.stale_totals |= {_key(span): players for span in wanted - had}
    for span in had - wanted:
        snapshot.stale_totals.pop(_key(span), None)
        writes.delete(SnapshotRows(snapshot.pk, "").period_totals(span, every_variant=True))
    snapshot.seasons = [[span.first, span.last] for span in sorted(wanted)]


def is_stored(snapshot: Snapshot, span: Span) -> bool:
    """Whether the totals over a whole can be read as they are, or must be made from its parts."""
    listed = [span.first, span.last] in snapshot.seasons
    return span == ALL_TIME or (listed and _key(span) not in snapshot.stale_totals)


def add_up_next(snapshot: Snapshot, writes: Writes) -> bool:
    """Add up a batch of the stale totals, and return whether it is time to let others work.

    A batch has only the smallest kind of span, since the next is made from what these store.
    """
    stale = sorted(map(_read_key, snapshot.stale_totals))
    kind = min((span.kind for span in stale), key=KINDS.index)
    rankings, size = kept_best_nights(snapshot), 0
    made: list[PeriodTotal] = []
    for span in stale:
        if span.kind == kind and size < TOTALS_A_BATCH:
            rows = SnapshotRows(snapshot.pk, "", _take_players(snapshot, span))
            totals = rows.add_up_every_variant(parts_of(span))
            for (variant, player), total in totals.items():
                total.trim_nights(rankings)
                made.append(period_total(snapshot.pk, variant, span, player, total))
            writes.delete(rows.period_totals(span, every_variant=True))
            size += max(len(totals), 1)
    writes.insert(PeriodTotal.objects, made)
    return size >= TOTALS_A_BATCH or any(key.startswith(kind) for key in snapshot.stale_totals)


def _take_players(snapshot: Snapshot, span: Span) -> Collection[int]:
    """Take the next of the players whose totals over a span are stale."""
    players: list[int] = snapshot.stale_totals.pop(_key(span))
    taken, rest = players[:PLAYERS_AT_A_TIME], players[PLAYERS_AT_A_TIME:]
    if rest:
        snapshot.stale_totals[_key(span)] = rest
    # A range of ids is quicker to look up than a list, and adding up others too does no harm.
    dense = taken[-1] - taken[0] < 2 * len(taken)
    return range(taken[0], taken[-1] + 1) if dense else taken


def _key(span: Span) -> str:
    return f"{span.kind}/{span.first}/{span.last}"


def _read_key(key: str) -> Span:
    kind, first, last = key.split("/")
    return Span(kind, int(first), int(last))
