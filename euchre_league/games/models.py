"""Games as they are stored. The rules and what was said are the truth; scores are derived."""

from typing import Any
from uuid import uuid4
from zoneinfo import ZoneInfo

from django.db import models
from django.utils import timezone
from django.utils.functional import cached_property
from django.utils.translation import gettext, gettext_lazy

import scoring
from euchre_league.games import stored
from euchre_league.leagues.models import Deed, League, Player


class Status(models.TextChoices):
    PLAYING = "playing", gettext_lazy("Playing")
    FINISHED = "finished", gettext_lazy("Finished")
    ABANDONED = "abandoned", gettext_lazy("Abandoned")


class Game(models.Model):
    """Change one only through `games.services`. The order of play is (`played_at`, `id`)."""

    uuid = models.UUIDField(default=uuid4, unique=True)
    league = models.ForeignKey(
        League, models.CASCADE, null=True, related_name="games", db_index=False
    )
    played_at = models.DateTimeField(default=timezone.now)
    # Only the day is known, so the game keeps it when the league's time zone changes.
    day_only = models.BooleanField(default=False)
    # A quick game's, from the phone that started it.
    time_zone = models.CharField(max_length=64, blank=True)
    variant = models.CharField(max_length=20)
    rules = models.JSONField()
    # What `scoring.read_game` takes besides: first_dealer, start, time_called, final and so on.
    terms = models.JSONField(default=dict)
    # Each as it was said, with its id. One row a game makes every change to it atomic.
    hands = models.JSONField(default=list)

    status = models.CharField(max_length=9, choices=Status)
    scores = models.JSONField()
    results = models.JSONField(null=True)

    # What made it, as "kind:details", such as an import or a night's table.
    source = models.CharField(max_length=64, blank=True)
    # False keeps it out of the league's standings and ratings.
    counts = models.BooleanField(default=True)
    # True keeps it out as well, until the night that it belongs to confirms its score.
    unconfirmed = models.BooleanField(default=False)
    deleted_at = models.DateTimeField(null=True)
    # Of the request that made it, to tell a retry from another game with the same uuid.
    digest = models.CharField(max_length=32, blank=True)
    # Of the secret by which a retry proves that it made this quick game.
    secret_hash = models.CharField(max_length=64, blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    updated_at = models.DateTimeField(default=timezone.now)
    version = models.IntegerField(default=1)
    # The league's revision when standings last had to look at it.
    revision = models.BigIntegerField(default=0)

    class Meta:
        indexes = [
            models.Index(fields=["league", "played_at", "id"], name="game_in_order"),
            models.Index(fields=["league", "status", "played_at", "id"], name="game_by_status"),
            models.Index(fields=["league", "variant", "played_at", "id"], name="game_by_variant"),
            models.Index(fields=["league", "revision", "id"], name="game_by_revision"),
            models.Index(fields=["source"], name="game_by_source"),
            models.Index(
                fields=["league", "deleted_at"],
                condition=models.Q(deleted_at__isnull=False),
                name="game_deleted",
            ),
        ]

    def __str__(self) -> str:
        return str(self.uuid)

    def get_absolute_url(self) -> str:
        return f"/g/{self.uuid}/"

    @cached_property
    def said(self) -> scoring.Game:
        return stored.read(self.variant, self.rules, self.terms, self.hands)

    @cached_property
    def sheet(self) -> scoring.Sheet:
        return scoring.replay(self.said)

    @cached_property
    def players(self) -> list[Player]:
        """The players in seat order. `selectors.with_players` loads many games' in one query."""
        return list(Player.objects.filter(seats__game=self).order_by("seats__number"))

    @property
    def names(self) -> list[str]:
        return [each.name or unnamed(seat) for seat, each in enumerate(self.players)]

    @property
    def winner(self) -> int | None:
        return self.results.index("win") if self.results and "win" in self.results else None

    @property
    def zone(self) -> ZoneInfo:
        return self.league.zone if self.league else ZoneInfo(self.time_zone or "UTC")

    @property
    def scopes(self) -> tuple[str, str]:
        """Those of the keys that open this game without opening its league."""
        return str(self.uuid), self.source

    @property
    def etag(self) -> str:
        roster = self.league.roster_version if self.league else 0
        return f'"{self.uuid.hex[:8]}-{self.version}-{roster}"'

    def players_as_dicts(self) -> list[dict[str, Any]]:
        seated = zip(self.players, self.names, strict=True)
        return [{"id": str(player.pk), "name": name} for player, name in seated]


def unnamed(seat: int) -> str:
    return gettext("Player %(number)s") % {"number": seat + 1}


class Seat(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="seats", db_index=False)
    number = models.SmallIntegerField()
    player = models.ForeignKey(Player, models.RESTRICT, related_name="seats", db_index=False)
    # The game's, repeated so that one index lists a player's games in order.
    played_at = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], name="one_player_a_seat"),
            models.UniqueConstraint(fields=["game", "player"], name="one_seat_a_player"),
        ]
        indexes = [models.Index(fields=["player", "played_at", "game"], name="seat_by_player")]

    def __str__(self) -> str:
        return f"seat {self.number} of game {self.game_id}"


class Action(models.TextChoices):
    STARTED = "started"
    RECORDED = "recorded"
    CORRECTED = "corrected"
    REMOVED = "removed"
    INSERTED = "inserted"
    AMENDED = "amended"
    DEALER_CHOSEN = "dealer_chosen"
    TIME_CALLED = "time_called"
    ABANDONED = "abandoned"
    RESUMED = "resumed"
    DELETED = "deleted"
    RESTORED = "restored"
    JOINED = "joined"
    # No change, only the receipt for a hand's id: of a game sent whole, or of a second phone.
    RECEIVED = "received"


class Change(Deed):
    """A change to a game, with what it replaced. It holds players' ids, never their names."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="changes")
    league = models.ForeignKey(League, models.CASCADE, null=True, related_name="+", db_index=False)
    number = models.IntegerField(null=True)
    # Set where an id was first seen, which makes this row the receipt that answers a retry.
    hand_id = models.UUIDField(null=True, unique=True)
    before = models.JSONField(null=True)
    after = models.JSONField(null=True)
    # Later hands that went because the change ended the game sooner.
    dropped = models.JSONField(null=True)

    class Meta:
        indexes = [models.Index(fields=["league", "id"], name="change_by_league")]
