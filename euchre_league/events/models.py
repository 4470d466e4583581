"""A euchre night: who came, where they sat, and which game each table played."""

from datetime import datetime
from decimal import Decimal
from functools import cached_property
from uuid import uuid4

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

import scoring
from euchre_league.base.text import LONGEST_NAME
from euchre_league.games.models import Game
from euchre_league.leagues.models import League, Player
from scoring import night_points, seating

SOURCE = "night"


class Movement(models.TextChoices):
    CHART = "chart", _("A fixed chart")
    WINNERS_UP = "winners_up", _("Winners move up, partners split")


class ByeRule(models.TextChoices):
    AVERAGE = "average", _("The player's own average")
    FIXED = "fixed", _("A fixed number")
    NOTHING = "nothing", _("Nothing")


class Night(models.Model):
    """Change one only through `events.services`."""

    league = models.ForeignKey(League, models.CASCADE, related_name="nights", db_index=False)
    # Tells a request sent again from a second night, and stays the same through an export.
    uuid = models.UUIDField(default=uuid4)
    name = models.CharField(max_length=LONGEST_NAME)
    day = models.DateField()
    variant = models.CharField(max_length=20)
    rules = models.JSONField()
    round_count = models.SmallIntegerField(default=6)
    movement = models.CharField(max_length=10, choices=Movement, default=Movement.CHART)
    bye_rule = models.CharField(max_length=7, choices=ByeRule, default=ByeRule.AVERAGE)
    bye_points = models.SmallIntegerField(default=0)
    three_handed = models.BooleanField(default=False)
    # Null for the variant's usual factor.
    three_handed_factor = models.DecimalField(max_digits=4, decimal_places=2, null=True)
    confirm_scores = models.BooleanField(default=False)
    round_minutes = models.SmallIntegerField(null=True)
    top_places = models.SmallIntegerField(default=3)
    counts = models.BooleanField(default=True)

    # Once seats are drawn, each arrival and departure reseats the rounds to come.
    drawn = models.BooleanField(default=False)
    # The last round started, or 0.
    current_round = models.SmallIntegerField(default=0)
    finished = models.BooleanField(default=False)
    # A running clock has an end, and a paused one has seconds left.
    clock_ends_at = models.DateTimeField(null=True)
    clock_paused_with = models.IntegerField(null=True)
    version = models.IntegerField(default=1)

    class Meta:
        ordering = ["-day", "-id"]
        constraints = [models.UniqueConstraint(fields=["league", "uuid"], name="one_night_a_uuid")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return self.url("night")

    def url(self, page: str, *more: object) -> str:
        return reverse(f"events:{page}", args=[self.league.slug, self.pk, *more])

    @cached_property
    def game_rules(self) -> scoring.Rules:
        return scoring.rules_for(self.variant, self.rules)

    @property
    def factor(self) -> Decimal:
        """What a three-handed game's points are multiplied by."""
        return self.three_handed_factor or night_points.USUAL_FACTORS[self.variant]

    @property
    def status(self) -> str:
        return "finished" if self.finished else "playing" if self.current_round else "check_in"

    @property
    def scope(self) -> str:
        """That of the key that watches this night alone."""
        return f"{SOURCE}:{self.uuid.hex}"

    def scope_of(self, table: int) -> str:
        """That of a table's key, and the `source` of its games."""
        return f"{self.scope}:table:{table}"

    def seconds_left(self, now: datetime | None = None) -> int | None:
        if self.clock_ends_at is None:
            return self.clock_paused_with
        return max(round((self.clock_ends_at - (now or timezone.now())).total_seconds()), 0)


class Attendee(models.Model):
    """Someone who checked in. After a merge this keeps the duplicate, and reads follow it on."""

    night = models.ForeignKey(Night, models.CASCADE, related_name="attendees", db_index=False)
    # From 1, in order of arrival. Rounds know people by it.
    number = models.SmallIntegerField()
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="attendances")
    present = models.BooleanField(default=True)
    kept_at = models.SmallIntegerField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["night", "number"], name="one_attendee_a_number"),
            models.UniqueConstraint(fields=["night", "player"], name="one_attendee_a_player"),
        ]

    def __str__(self) -> str:
        return f"attendee {self.number} of night {self.night_id}"


class Round(models.Model):
    """Played or planned. Its seats and byes hold attendees' numbers."""

    night = models.ForeignKey(Night, models.CASCADE, related_name="rounds", db_index=False)
    number = models.SmallIntegerField()
    # A list for each table from table 1, clockwise.
    seats = models.JSONField()
    byes = models.JSONField(default=list)
    time_called = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["night", "number"], name="one_round_a_number")
        ]

    def __str__(self) -> str:
        return f"round {self.number} of night {self.night_id}"

    @property
    def seating(self) -> seating.Round[int]:
        return seating.Round(tuple(map(tuple, self.seats)), tuple(self.byes))


class Table(models.Model):
    """The game at one table of a round that has started."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="tables", db_index=False)
    number = models.SmallIntegerField()
    game = models.OneToOneField(Game, models.CASCADE, related_name="night_table")
    # A confirmation holds for as long as the game still has these scores.
    confirmed_scores = models.JSONField(null=True)
    # The attendee's number, or null for the organiser.
    confirmed_by = models.SmallIntegerField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["round", "number"], name="one_table_a_number")
        ]

    def __str__(self) -> str:
        return f"table {self.number} of round {self.round_id}"
