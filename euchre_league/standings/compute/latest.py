"""The usual change: a game that is its players' latest is added to their totals as they stand.

That costs the same however many games the totals hold, and gives what adding up again would.
"""

from collections import defaultdict
from collections.abc import Collection
from typing import Any

from euchre_league.standings.compute.results import GameResult
from euchre_league.standings.compute.totals import spans_around
from euchre_league.standings.compute.writes import Writes
from euchre_league.standings.models import PeriodTotal, PlayerGame, Snapshot
from euchre_league.standings.moments import Position
from euchre_league.standings.rows import OTHERS_FIELDS, OWN_FIELDS, period_total, total_from
from euchre_league.standings.spans import Span
from euchre_league.standings.validity import kept_best_nights
from scoring.stats.totals import Played, Total

# With more games at once, as in an import, it is quicker to add up afterwards.
MOST_GAMES = 50
# With more of its players' rows than this after it, a game is taken to be back-dated.
MOST_LATER = 200

Key = tuple[str, Span, int]  # variant, span and player


def add_to_totals(
    snapshot: Snapshot, added: list[GameResult], removed: list[GameResult], writes: Writes
) -> set[int]:
    """Add the games to the totals of the players for whom they come last, and return those.

    A total that is also marked stale is made anew later, so it does no harm to add to it.
    """
    if not 0 < len(added) <= MOST_GAMES:
        return set()
    in_order = sorted(added, key=lambda each: each.position)
    players = _players_with_no_later_game(snapshot, in_order)
    players.difference_update(*(each.counters for each in removed))
    additions: dict[Key, list[Played]] = defaultdict(list)
    for result in in_order:
        for span in spans_around(snapshot, result.day):
            for player in players & result.counters.keys():
                for variant in ("", result.variant):
                    additions[variant, span, player].append(result.played_by(player))
    stored, rows, rankings = _stored(snapshot, additions), [], kept_best_nights(snapshot)
    for key, games in additions.items():
        total = total_from(stored[key]) if key in stored else Total()
        for played in games:
            total.add_game(played)
        total.trim_nights(rankings)
        rows.append(period_total(snapshot.pk, *key, total))
    writes.delete(PeriodTotal.objects.filter(pk__in=[row["pk"] for row in stored.values()]))
    writes.insert(PeriodTotal.objects, rows)
    return players


def _players_with_no_later_game(snapshot: Snapshot, in_order: list[GameResult]) -> set[int]:
    first: dict[int, Position] = {}
    for result in reversed(in_order):
        first |= dict.fromkeys(result.counters, result.position)
    rows = PlayerGame.objects.filter(
        counted__snapshot=snapshot, counted__moment__gte=in_order[0].moment, player__in=first
    )
    later = rows.values_list("player", "counted__moment", "counted__game")[:MOST_LATER]
    if len(later) == MOST_LATER:
        return set()
    return first.keys() - {who for who, moment, game in later if (moment, game) > first[who]}


def _stored(snapshot: Snapshot, keys: Collection[Key]) -> dict[Key, dict[str, Any]]:
    spans = {span for _variant, span, _player in keys}
    rows = PeriodTotal.objects.filter(
        snapshot=snapshot,
        variant__in={variant for variant, _span, _player in keys},
        kind__in={span.kind for span in spans},
        first__in={span.first for span in spans},
        last__in={span.last for span in spans},
        player__in={player for _variant, _span, player in keys},
    )
    found = rows.values("pk", "variant", *Span._fields, "player", *OWN_FIELDS, *OTHERS_FIELDS)
    by_key = {
        (row["variant"], Span(row["kind"], row["first"], row["last"]), row["player"]): row
        for row in found
    }
    return {key: row for key, row in by_key.items() if key in keys}
