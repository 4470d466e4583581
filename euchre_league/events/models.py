"""A euchre night: who came, where they sat, and which game each table played."""

from datetime import date
from decimal import Decimal
from typing import Any
from uuid import uuid4

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _

import scoring
from euchre_league.base.text import LONGEST_NAME
from euchre_league.base.tracked import Tracked, unlisted_index
from euchre_league.games.models import Game, Status, unnamed
from euchre_league.leagues.models import League, Player
from euchre_league.leagues.roster import after_merges
from scoring import seating

SOURCE = "night"
MOST_ROUNDS = 50
MOST_MINUTES = 240
MOST_POINTS = 9999
MOST_LONE_MARCHES = 99
MOST_TABLES = seating.MAX_PLAYERS // 4

Seating = seating.Round[int]


def _from(least: object, to: object) -> list[Any]:
    return [MinValueValidator(least), MaxValueValidator(to)]


class Movement(models.TextChoices):
    CHART = "chart", _("A fixed chart")
    WINNERS_UP = "winners_up", _("Winners move up, partners split")


class ByeRule(models.TextChoices):
    AVERAGE = "average", _("The player's own average")
    FIXED = "fixed", _("A fixed number")
    NOTHING = "nothing", _("Nothing")


class Night(Tracked):
    """A progressive night. Change one only through `events.services`."""

    league = models.ForeignKey(League, models.CASCADE, related_name="nights", db_index=False)
    # Tells a request sent again from a second night, and stays the same through an export.
    uuid = models.UUIDField(default=uuid4)
    name = models.CharField(max_length=LONGEST_NAME)
    day = models.DateField(validators=_from(date(1900, 1, 1), date(2900, 1, 1)))
    variant = models.CharField(max_length=20)
    rules = models.JSONField()
    round_count = models.SmallIntegerField(default=6, validators=_from(1, MOST_ROUNDS))
    movement = models.CharField(max_length=10, choices=Movement, default=Movement.CHART)
    bye_rule = models.CharField(max_length=7, choices=ByeRule, default=ByeRule.AVERAGE)
    bye_points = models.SmallIntegerField(default=0, validators=_from(0, 500))
    round_byes = models.BooleanField(default=False)
    three_handed = models.BooleanField(default=False)
    # Null for the variant's usual factor.
    three_handed_factor = models.DecimalField(
        max_digits=4, decimal_places=2, null=True, blank=True, validators=_from(Decimal("0.01"), 20)
    )
    confirm_scores = models.BooleanField(default=False)
    round_minutes = models.SmallIntegerField(
        null=True, blank=True, validators=_from(1, MOST_MINUTES)
    )
    top_places = models.SmallIntegerField(default=3, validators=_from(1, 20))
    counts = models.BooleanField(default=True)
    self_check_in = models.BooleanField(default=False)
    # The fee and how it is shared out, in cents. Null for a night with no money.
    purse = models.JSONField(null=True, blank=True)

    # Once seats are drawn, each arrival and departure reseats the rounds to come.
    drawn = models.BooleanField(default=False)
    # Rounds whose swaps went with their seats when fewer than four were left.
    dropped_swaps = models.JSONField(default=list, blank=True)
    # The last round started, or 0.
    current_round = models.SmallIntegerField(default=0)
    finished = models.BooleanField(default=False)
    # The league's `metrics` and `points` when the night ended. Null until then.
    ranking = models.JSONField(null=True, blank=True)
    # A running clock has an end, and a paused one has seconds left.
    clock_ends_at = models.DateTimeField(null=True, blank=True)
    clock_paused_with = models.IntegerField(null=True, blank=True)
    version = models.IntegerField(default=1)
    # The league's revision when the night last ended, was reopened, or changed while ended.
    revision = models.BigIntegerField(default=0)

    class Meta:
        ordering = ["-day", "-id"]
        indexes = [unlisted_index("night_unlisted")]
        constraints = [models.UniqueConstraint(fields=["league", "uuid"], name="one_night_a_uuid")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return self.url("night")

    @property
    def board_path(self) -> str:
        return self.url("board")

    def url(self, page: str, *more: object) -> str:
        return reverse(f"events:{page}", args=[self.league.slug, self.pk, *more])

    @cached_property
    def game_rules(self) -> scoring.Rules:
        return scoring.rules_for(self.variant, self.rules)

    @cached_property
    def three_handed_rules(self) -> scoring.Rules:
        return self.game_rules.variant.for_three(self.game_rules)

    def rules_at(self, seats: int) -> scoring.Rules:
        """Return the rules of a table of four, or of the three left over."""
        return self.game_rules if seats == self.game_rules.seats else self.three_handed_rules

    @property
    def has_partners(self) -> bool:
        return self.game_rules.sides < self.game_rules.seats

    @property
    def factor(self) -> Decimal:
        """The multiplier for a three-handed game's points."""
        return self.three_handed_factor or Decimal(self.game_rules.variant.three_handed_factor)

    @property
    def status(self) -> str:
        return "finished" if self.finished else "playing" if self.current_round else "check_in"

    @property
    def scope(self) -> str:
        """The scope of the key that watches only this night."""
        return f"{SOURCE}:{self.uuid.hex}"

    def scope_of(self, table: int) -> str:
        """Return the scope of a table's key, which is also the `source` of its games."""
        return f"{self.scope}:table:{table}"

    @property
    def seconds_left(self) -> int | None:
        if self.clock_ends_at is None:
            return self.clock_paused_with
        return max(round((self.clock_ends_at - timezone.now()).total_seconds()), 0)


class Attendee(models.Model):
    """Someone who checked in. After a merge this keeps the duplicate, and reads follow it on."""

    night = models.ForeignKey(Night, models.CASCADE, related_name="attendees", db_index=False)
    # From 1, in order of arrival. Rounds know people by it.
    number = models.SmallIntegerField()
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="attendances")
    present = models.BooleanField(default=True)
    kept_at = models.SmallIntegerField(null=True)
    # Typed from their card, on a night with no games. The total includes any byes.
    total = models.DecimalField(
        max_digits=6, decimal_places=2, null=True, validators=_from(-MOST_POINTS, MOST_POINTS)
    )
    lone_marches = models.SmallIntegerField(null=True, validators=_from(0, MOST_LONE_MARCHES))
    adjustment = models.DecimalField(
        max_digits=6, decimal_places=2, default=0, validators=_from(-MOST_POINTS, MOST_POINTS)
    )
    adjustment_reason = models.CharField(max_length=LONGEST_NAME, blank=True, default="")
    # The absent member whose season gets this night.
    plays_for = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="stand_ins")
    paid = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["night", "number"], name="one_attendee_a_number"),
            models.UniqueConstraint(fields=["night", "player"], name="one_attendee_a_player"),
        ]

    def __str__(self) -> str:
        return f"attendee {self.number} of night {self.night_id}"

    @cached_property
    def person(self) -> Player | None:
        """The player after any merges. None if undoing an import took them away."""
        return self.player and after_merges(self.player)

    @property
    def person_id(self) -> int:
        """The id of `person`, or 0 if there is none."""
        return self.person.pk if self.person else 0

    @property
    def name(self) -> str:
        return self.person.name if self.person else unnamed(self.number - 1)

    @property
    def is_here(self) -> bool:
        return self.present and self.player_id is not None


class Round(models.Model):
    """A played or planned round. Its seats and byes hold attendees' numbers."""

    night = models.ForeignKey(Night, models.CASCADE, related_name="rounds", db_index=False)
    number = models.SmallIntegerField()
    # A list for each table from table 1, clockwise.
    seats = models.JSONField()
    byes = models.JSONField(default=list)
    time_called = models.BooleanField(default=False)
    # The attendees whom the organiser swapped. A reseating leaves them where they are.
    swapped = models.JSONField(default=list)
    # True where a reseating could not, until the organiser swaps again.
    swap_undone = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["night", "number"], name="one_round_a_number")
        ]

    def __str__(self) -> str:
        return f"round {self.number} of night {self.night_id}"

    @property
    def seating(self) -> Seating:
        return seating.Round(tuple(map(tuple, self.seats)), tuple(self.byes))

    def seat(self, seated: Seating) -> None:
        self.seats, self.byes = list(map(list, seated.tables)), list(seated.byes)


def outcome_of(game: Game) -> list[Any] | None:
    """Return what a player confirms: the scores, or the results where the score is forgotten."""
    outcome: list[Any] | None = game.results if game.scores is None else game.scores
    return outcome


class Table(models.Model):
    """The game at one table of a round that has started."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="tables", db_index=False)
    number = models.SmallIntegerField()
    game = models.OneToOneField(Game, models.CASCADE, related_name="night_table")
    # The game's `outcome_of`. Cleared when any player's score or result changes.
    confirmed_scores = models.JSONField(null=True)
    # The attendee's number, or null for the organiser.
    confirmed_by = models.SmallIntegerField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["round", "number"], name="one_table_a_number")
        ]

    def __str__(self) -> str:
        return f"table {self.number} of round {self.round_id}"

    def confirms(self, game: Game) -> bool:
        """Whether the score that the table's game now has is confirmed."""
        return game.status == Status.FINISHED and self.confirmed_scores == outcome_of(game)


class TakenBackGame(models.Model):
    """A game deleted when its round was taken back. A phone that is still on it is sent onward."""

    night = models.ForeignKey(Night, models.CASCADE, related_name="taken_back_games")
    uuid = models.UUIDField(unique=True)
    round = models.SmallIntegerField()
    table = models.SmallIntegerField()
    version = models.IntegerField()

    def __str__(self) -> str:
        return str(self.uuid)
