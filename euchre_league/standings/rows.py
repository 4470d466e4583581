"""Queries of a snapshot's rows, and the conversion between a PeriodTotal and a Total."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from typing import Any, NamedTuple

from django.db.models import OuterRef, QuerySet, Subquery

from euchre_league.leagues.models import Player
from euchre_league.standings.models import CountedGame, PeriodTotal, PlayerGame, RatingHistory
from euchre_league.standings.spans import DAYS, WHOLE, Span
from scoring.ranking import Record
from scoring.ratings import Rating
from scoring.stats.counters import without_zeros
from scoring.stats.games import GameSummary
from scoring.stats.totals import Played, Records, Total

Players = Collection[int] | None  # None is everyone

OWN_FIELDS = ("counters", "results", "feats", "nights")
# Read only when asked for, as a regular has met hundreds of players.
OTHERS_FIELDS = ("partners", "opponents")


class SnapshotRows(NamedTuple):
    """A snapshot's rows in one variant or in all, for some players or for all."""

    snapshot: int
    variant: str
    players: Players = None

    def games(self) -> QuerySet[CountedGame]:
        """The counted games, whoever played them."""
        games = CountedGame.objects.filter(snapshot=self.snapshot)
        return games.filter(variant=self.variant) if self.variant else games

    def period_totals(self, span: Span, *, every_variant: bool = False) -> QuerySet[PeriodTotal]:
        """The totals over a whole, or over each quarter or year in the span."""
        rows = PeriodTotal.objects.filter(snapshot=self.snapshot, kind=span.kind, **self._theirs())
        rows = rows if every_variant else rows.filter(variant=self.variant)
        if span.kind == WHOLE:
            return rows.filter(first=span.first, last=span.last)
        return rows.filter(first__range=(span.first, span.last))

    def rating_history(self) -> QuerySet[RatingHistory]:
        return RatingHistory.objects.filter(
            snapshot=self.snapshot, variant=self.variant, **self._theirs()
        )

    def ratings_before(self, league_id: int, block: int) -> dict[int, Rating]:
        """Each player's last rating before a block. It reads one row for each."""
        earlier = self.rating_history().filter(player=OuterRef("pk"), block__lt=block)
        players = Player.objects.filter(league=league_id, **self._theirs("pk"))
        latest = players.values(latest=Subquery(earlier.order_by("-block").values("pk")[:1]))
        rows = RatingHistory.objects.filter(pk__in=latest).values_list("player", "mu", "sigma")
        return {player: Rating(mu, sigma) for player, mu, sigma in rows}

    def played(self, days: Span) -> Iterator[Played]:
        """Each player's part in each game of these days, in the order of play."""
        rows = PlayerGame.objects.filter(
            counted__snapshot=self.snapshot,
            counted__day__range=(days.first, days.last),
            **({"counted__variant": self.variant} if self.variant else {}),
            **self._theirs(),
        )
        of_game = [f"counted__{name}" for name in ("moment", "game", "day", "variant", "summary")]
        in_order = rows.order_by("counted__day", "counted__moment", "counted__game")
        found = in_order.values_list(*of_game, "player", "counters").iterator()
        for _moment, game, day, variant, summary, player, counters in found:
            yield Played(game, day, variant, GameSummary(**summary), player, counters)

    def add_up(self, parts: Iterable[Span], *, with_others: bool = True) -> dict[int, Total]:
        """Each player's total over these spans, which must be in order."""
        totals = self._add_up(parts, OWN_FIELDS + (OTHERS_FIELDS if with_others else ()), False)
        return {player: total for (_variant, player), total in totals.items()}

    def add_up_every_variant(self, parts: Iterable[Span]) -> dict[tuple[str, int], Total]:
        """The same by variant and player, for "" and for each variant, in one pass."""
        return self._add_up(parts, OWN_FIELDS + OTHERS_FIELDS, True)

    def _add_up(
        self, parts: Iterable[Span], fields: tuple[str, ...], every_variant: bool
    ) -> dict[tuple[str, int], Total]:
        totals: dict[tuple[str, int], Total] = defaultdict(Total)
        for part in parts:
            if part.kind == DAYS:
                for played in self.played(part):
                    for variant in ("", played.variant) if every_variant else (self.variant,):
                        totals[variant, played.player].add_game(played)
                continue
            rows = self.period_totals(part, every_variant=every_variant).order_by("first")
            for row in rows.values("variant", "player", *fields).iterator(chunk_size=200):
                key, total = (row["variant"], row["player"]), total_from(row)
                if totals.setdefault(key, total) is not total:
                    totals[key].add(total)
        return totals

    def _theirs(self, field: str = "player") -> dict[str, Any]:
        if isinstance(self.players, range):
            return {f"{field}__range": (self.players[0], self.players[-1])}
        return {} if self.players is None else {f"{field}__in": self.players}


def total_from(row: dict[str, Any]) -> Total:
    """The Total in a PeriodTotal's values, which may lack OTHERS_FIELDS."""
    return Total(
        Counter(row["counters"]),
        row["results"],
        {name: (size, game) for name, (size, game) in row["feats"].items()},
        {
            int(day): {variant: Record._make(record) for variant, record in night.items()}
            for day, night in row["nights"].items()
        },
        *(_records_from(row.get(name, {})) for name in OTHERS_FIELDS),
    )


def period_total(snapshot: int, variant: str, span: Span, player: int, total: Total) -> PeriodTotal:
    return PeriodTotal(
        snapshot_id=snapshot,
        variant=variant,
        **span._asdict(),
        player=player,
        counters=without_zeros(total.counters),
        results=total.results,
        feats=total.feats,
        nights=total.nights,
        partners=total.partners,
        opponents=total.opponents,
    )


def _records_from(stored: dict[str, list[int]]) -> Records:
    return dict(zip(map(int, stored), map(Record._make, stored.values()), strict=True))
