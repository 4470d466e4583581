"""The first stage of catching up: count the games that changed, and mark what they leave stale."""

from collections import Counter
from functools import partial

from euchre_league.leagues.models import League
from euchre_league.standings.compute import latest, nights, ratings, totals
from euchre_league.standings.compute.results import (
    GameResult,
    games_after,
    results_of,
    store_results,
    stored_results,
)
from euchre_league.standings.compute.writes import Writes
from euchre_league.standings.models import CountedGame, OutcomeCounts, Snapshot

GAMES_A_BATCH = 200
# The counts used for odds are refreshed once this share of the league's hands is new to them.
REFRESH_SHARE = 0.05


def count_next_games(league: League, snapshot: Snapshot, writes: Writes) -> int:
    """Count a batch of the games after the snapshot's cursor, and return how many were read."""
    changed = games_after(league, snapshot.cursor, GAMES_A_BATCH)
    if not changed:
        return 0
    counted = CountedGame.objects.filter(snapshot=snapshot)
    # A game that has not changed since the snapshot began comes up only once, so has no row yet.
    again = [game.pk for game in changed if game.revision > snapshot.begun_at_revision]
    old, new = stored_results(counted.filter(game__in=again)), results_of(league, changed)
    removed = [each for each in old.values() if each != new.get(each.game)]
    added = [each for each in new.values() if each != old.get(each.game)]

    up_to_date = latest.add_to_totals(snapshot, added, removed, writes)
    totals.mark_stale(snapshot, removed + added, but_for=up_to_date)
    ratings.mark_stale(snapshot, _rated_differently(old, new) + _rated_differently(new, old))
    nights.mark_stale(snapshot, again, writes)
    _update_outcomes(snapshot, added, removed, writes)
    if removed:
        writes.delete(counted.filter(game__in=[each.game for each in removed]))
    writes.later(partial(store_results, snapshot.pk, added))
    snapshot.cursor = [changed[-1].revision, changed[-1].pk]
    return len(changed)


def _rated_differently(
    results: dict[int, GameResult], others: dict[int, GameResult]
) -> list[GameResult]:
    return [
        each for pk, each in results.items() if pk not in others or each.rated != others[pk].rated
    ]


def _update_outcomes(
    snapshot: Snapshot, added: list[GameResult], removed: list[GameResult], writes: Writes
) -> None:
    variants = {each.variant for each in added + removed}
    rows = OutcomeCounts.objects.filter(snapshot=snapshot, variant__in=variants)
    stored = {row.variant: row for row in rows}
    for variant in sorted(variants):
        row = stored.get(variant) or OutcomeCounts(
            snapshot=snapshot, variant=variant, counts={}, for_odds={}
        )
        counts, used = Counter(row.counts), row.for_odds
        for results, change in ((added, counts.update), (removed, counts.subtract)):
            for each in results:
                if each.variant == variant:
                    change(each.outcomes)
        row.counts, fields = dict(+counts), ["counts"]
        difference = sum(abs(counts[key] - used.get(key, 0)) for key in {*counts, *used})
        if difference > REFRESH_SHARE * sum(used.values()):
            row.for_odds, fields = row.counts, ["counts", "for_odds"]
        writes.later(partial(row.save, update_fields=fields if row.pk else None))
