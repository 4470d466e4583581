"""What the background task keeps. All of it follows from the games, and can be rebuilt.

Games and players are held by number, not by foreign key, so that deleting one never waits here.
Days are ordinals in the league's time zone, and a variant of "" is all variants together.
"""

from collections.abc import Sequence

from django.db import models
from django.utils import timezone

from euchre_league.leagues.models import League


class Book(models.Model):
    """One set of a league's figures. A rebuild fills a new book while the old one is read."""

    league = models.ForeignKey(League, models.CASCADE, related_name="+")
    # What its figures hold for: see `standings.terms`.
    layout = models.CharField(max_length=16)
    terms = models.JSONField()
    begun_at_revision = models.BigIntegerField()
    # The (revision, id) of the last game entered.
    cursor = models.JSONField()
    # The totals to add up again, and where each variant's ratings must be replayed from.
    owed = models.JSONField(default=dict)
    replays = models.JSONField(default=dict)
    # The [first, last] of each season whose totals are stored.
    seasons = models.JSONField(default=list)
    closed_at = models.DateTimeField(null=True, db_index=True)

    def __str__(self) -> str:
        return f"book {self.pk} of league {self.league_id}"


class Progress(models.Model):
    """How far a league's standings have come."""

    league = models.OneToOneField(League, models.CASCADE, primary_key=True, related_name="progress")
    # Rises with every write. Of two workers that start from one turn, only the first writes.
    turn = models.BigIntegerField(default=0)
    stepped_at = models.DateTimeField(default=timezone.now)
    book = models.ForeignKey(Book, models.SET_NULL, null=True, related_name="+")
    draft = models.ForeignKey(Book, models.SET_NULL, null=True, related_name="+")
    # The league's revision that `book` is complete up to.
    revision = models.BigIntegerField(default=0)
    behind_since = models.DateTimeField(null=True)
    failures = models.IntegerField(default=0)
    retry_at = models.DateTimeField(null=True)
    error = models.CharField(max_length=100, blank=True)

    def __str__(self) -> str:
        return f"league {self.league_id} at revision {self.revision}"


class Page(models.Model):
    book = models.ForeignKey(Book, models.CASCADE, related_name="+", db_index=False)
    variant = models.CharField(max_length=20)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return f"{self._meta.model_name} {self.pk} of book {self.book_id}"

    @classmethod
    def key(cls) -> Sequence[str]:
        """The columns that tell a book's rows apart, in the order of their index."""
        [unique] = (
            each for each in cls._meta.constraints if isinstance(each, models.UniqueConstraint)
        )
        return unique.fields[1:]


class Entry(Page):
    """A game that counts, with a tally for each seat."""

    game = models.BigIntegerField()
    moment = models.BigIntegerField()  # microseconds since 1970
    day = models.IntegerField()
    seat0 = models.BigIntegerField()
    seat1 = models.BigIntegerField()
    seat2 = models.BigIntegerField()
    seat3 = models.BigIntegerField(null=True)
    results = models.CharField(max_length=3)
    tallied = models.BinaryField()
    # What it adds to its variant's Lesson.
    lesson = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["book", "game"], name="one_entry_a_game")]
        indexes = [
            models.Index(fields=["book", "moment", "game"], name="entry_in_order"),
            models.Index(fields=["book", "day"], name="entry_by_day"),
        ]


class Sum(Page):
    """A player's total over a quarter, a year, a season or all time."""

    kind = models.CharField(max_length=6)
    first = models.IntegerField()
    last = models.IntegerField()
    player = models.BigIntegerField()
    tally = models.BinaryField()
    results = models.TextField()
    feats = models.TextField()
    nights = models.BinaryField()
    partners = models.BinaryField()
    opponents = models.BinaryField()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["book", "variant", "kind", "first", "last", "player"], name="one_sum_a_span"
            )
        ]


class Trail(Page):
    """A player's rating after each game of a year."""

    player = models.BigIntegerField()
    year = models.IntegerField()
    # Of the last point.
    moment = models.BigIntegerField()
    mu = models.FloatField()
    sigma = models.FloatField()
    points = models.BinaryField()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["book", "variant", "player", "year"], name="one_trail_a_year"
            )
        ]
        indexes = [models.Index(fields=["book", "variant", "moment"], name="trail_by_end")]


class Lesson(Page):
    """How a variant's hands have gone in the league, which the odds learn from."""

    counts = models.JSONField()
    # A copy that changes seldom, since each change has the odds worked out again.
    taught = models.JSONField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["book", "variant"], name="one_lesson")]
