"""The tables that the background task keeps. All can be rebuilt from games and nights.

Games, nights and players are held by id, not by foreign key, so deleting one never waits here.
A day is an ordinal in the league's time zone, and a moment is microseconds since 1970.
A variant of "" is all variants together.
"""

from django.db import models
from django.utils import timezone

from euchre_league.leagues.models import League
from euchre_league.standings.fields import JSONTextField


class Snapshot(models.Model):
    """One set of a league's figures. A rebuild fills a new one while the old one is read."""

    league = models.ForeignKey(League, models.CASCADE, related_name="+")
    # The code and the league's settings that it was counted with: see `standings.validity`.
    version = models.CharField(max_length=16)
    settings = models.JSONField()
    begun_at_revision = models.BigIntegerField()
    # The [revision, id] of the last game read.
    cursor = models.JSONField()
    # By span, the players whose totals must be added up again.
    stale_totals = models.JSONField(default=dict)
    # The [moment, game] from which each variant's games must be rated again.
    stale_ratings = models.JSONField(default=dict)
    # The [first, last] of each season whose totals are stored.
    seasons = models.JSONField(default=list)
    replaced_at = models.DateTimeField(null=True, db_index=True)

    def __str__(self) -> str:
        return f"snapshot {self.pk} of league {self.league_id}"


class Progress(models.Model):
    """How far a league's standings have caught up with its games."""

    league = models.OneToOneField(League, models.CASCADE, primary_key=True, related_name="progress")
    # Rises with every write. Of two workers that start from one turn, only the first writes.
    turn = models.BigIntegerField(default=0)
    stepped_at = models.DateTimeField(default=timezone.now)
    # The snapshot that pages read, and the one that a rebuild is filling.
    snapshot = models.ForeignKey(Snapshot, models.SET_NULL, null=True, related_name="+")
    draft = models.ForeignKey(Snapshot, models.SET_NULL, null=True, related_name="+")
    # The league's revision that `snapshot` is complete up to.
    revision = models.BigIntegerField(default=0)
    behind_since = models.DateTimeField(null=True)
    failures = models.IntegerField(default=0)
    retry_at = models.DateTimeField(null=True)
    error = models.CharField(max_length=100, blank=True)

    def __str__(self) -> str:
        return f"league {self.league_id} at revision {self.revision}"


class SnapshotRow(models.Model):
    snapshot = models.ForeignKey(Snapshot, models.CASCADE, related_name="+", db_index=False)
    variant = models.CharField(max_length=20)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return f"{self._meta.verbose_name} {self.pk} of snapshot {self.snapshot_id}"


class CountedGame(SnapshotRow):
    """A game that counts in the league."""

    game = models.BigIntegerField()
    moment = models.BigIntegerField()
    day = models.IntegerField()
    # The fields of a `scoring.stats.games.GameSummary`.
    summary = JSONTextField()
    # What it adds to its variant's OutcomeCounts.
    outcomes = JSONTextField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["snapshot", "game"], name="counted_once")]
        indexes = [
            models.Index(fields=["snapshot", "moment", "game"], name="counted_in_order"),
            models.Index(fields=["snapshot", "day"], name="counted_by_day"),
        ]


class PlayerGame(models.Model):
    """One player's counters in one game, by name. Those that are 0 are left out."""

    counted = models.ForeignKey(CountedGame, models.CASCADE, related_name="rows", db_index=False)
    player = models.BigIntegerField()
    counters = JSONTextField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["counted", "player"], name="one_row_a_player")
        ]

    def __str__(self) -> str:
        return f"player {self.player} in counted game {self.counted_id}"


class PeriodTotal(SnapshotRow):
    """A player's `scoring.stats.totals.Total` over a quarter, a year, a season or all time."""

    kind = models.CharField(max_length=7)
    first = models.IntegerField()
    last = models.IntegerField()
    player = models.BigIntegerField()
    counters = JSONTextField()
    results = models.TextField()
    feats = JSONTextField()
    # These three hold each `scoring.ranking.Record` as a list.
    nights = JSONTextField()
    partners = JSONTextField()
    opponents = JSONTextField()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["snapshot", "kind", "first", "last", "variant", "player"],
                name="one_total_a_span",
            )
        ]


class CountedNight(SnapshotRow):
    """A finished night that counts in the league."""

    night = models.BigIntegerField()
    # The night's revision when it was counted, or -1 if one of its games has changed since.
    revision = models.BigIntegerField()
    day = models.IntegerField()
    players = models.IntegerField()
    has_games = models.BooleanField()
    # Of all that totals are made from: see `standings.nights.key_of`.
    digest = models.CharField(max_length=32)
    # Each `scoring.season.Card` as a list.
    cards = JSONTextField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["snapshot", "night"], name="night_counted_once")
        ]
        indexes = [models.Index(fields=["snapshot", "day", "night"], name="nights_in_order")]


class NightTotal(models.Model):
    """The `standings.nights.NightTotals` of a season or of all time, or a Part of those."""

    snapshot = models.ForeignKey(Snapshot, models.CASCADE, related_name="+", db_index=False)
    key = models.CharField(max_length=32)
    totals = JSONTextField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["snapshot", "key"], name="one_total_a_key")]

    def __str__(self) -> str:
        return f"night total {self.key} of snapshot {self.snapshot_id}"


class RatingHistory(SnapshotRow):
    """A player's rating after each game in a block of 90 days."""

    player = models.BigIntegerField()
    block = models.IntegerField()
    # A [moment, game, mu, sigma] for each game, in the order of play.
    points = JSONTextField()
    # The last point's, repeated so that a table need not read the others.
    moment = models.BigIntegerField()
    mu = models.FloatField()
    sigma = models.FloatField()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["snapshot", "variant", "player", "block"], name="one_history_a_block"
            )
        ]


class OutcomeCounts(SnapshotRow):
    """How a variant's hands have gone in the league."""

    counts = models.JSONField()
    # Counts used for odds; refreshed after a 5% change, as each refresh has them worked out again.
    for_odds = models.JSONField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["snapshot", "variant"], name="one_count_a_variant")
        ]
