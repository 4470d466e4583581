"""Games as they are stored. Scores are derived from a game's rules, terms and hands."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple
from uuid import UUID, uuid4
from zoneinfo import ZoneInfo

from django.db import models
from django.utils import timezone
from django.utils.functional import cached_property
from django.utils.translation import gettext, gettext_lazy

import scoring
from euchre_league.base.text import LONGEST_MATCH, LONGEST_NAME
from euchre_league.base.tracked import Tracked, unlisted_index
from euchre_league.games import stored
from euchre_league.leagues.models import League, LoggedAction, Player
from scoring.substitutions import played_most, seated_at

# How many earlier games a rematch remembers, and so how far a game's keys follow.
EVENING_GAMES = 100


class Status(models.TextChoices):
    PLAYING = "playing", gettext_lazy("Playing")
    FINISHED = "finished", gettext_lazy("Finished")
    ABANDONED = "abandoned", gettext_lazy("Abandoned")


class Substitution(NamedTuple):
    """A player who has a seat from a given hand on. Hands count from 1."""

    seat: int
    player: Player
    from_hand: int


class Game(Tracked):
    """A game, changed only through `games.services`. Games are in order of (`played_at`, `id`)."""

    uuid = models.UUIDField(default=uuid4, unique=True)
    league = models.ForeignKey(
        League, models.CASCADE, null=True, related_name="games", db_index=False
    )
    played_at = models.DateTimeField(default=timezone.now)
    # Only the day is known, so the game keeps it when the league's time zone changes.
    day_only = models.BooleanField(default=False)
    # A quick game's time zone, from the phone that started it.
    time_zone = models.CharField(max_length=64, blank=True)
    variant = models.CharField(max_length=20)
    rules = models.JSONField()
    # The rest of a `scoring.Game`: first_dealer, start, final and so on. See `stored.TERMS`.
    terms = models.JSONField(default=dict)
    # Each hand as it was entered, with its id. One row a game makes each change atomic.
    hands = models.JSONField(default=list)

    status = models.CharField(max_length=9, choices=Status)
    # Null where only the winner is known.
    scores = models.JSONField(null=True)
    results = models.JSONField(null=True)

    # What made it, as "kind:details", such as an import or a night's table.
    source = models.CharField(max_length=64, blank=True)
    # The uuid of the game that follows it, and those of the games that it follows, first to last.
    rematch = models.UUIDField(null=True)
    earlier_games = models.JSONField(default=list)
    # False keeps it out of the league's standings and ratings.
    counts = models.BooleanField(default=True)
    # True keeps it out as well, until the night that it belongs to confirms its score.
    unconfirmed = models.BooleanField(default=False)
    deleted_at = models.DateTimeField(null=True)
    # A hash of the request that made it, to tell a retry from another game with the same uuid.
    digest = models.CharField(max_length=32, blank=True)
    # A hash of the secret by which a retry proves that it made this quick game.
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
            unlisted_index("game_unlisted"),
        ]

    def __str__(self) -> str:
        return str(self.uuid)

    def get_absolute_url(self) -> str:
        return f"/g/{self.uuid}/"

    @cached_property
    def said(self) -> scoring.Game:
        """The rules, terms and hands as they were entered, for `scoring`."""
        return stored.read(self.variant, self.rules, self.terms, self.hands)

    @cached_property
    def sheet(self) -> scoring.Sheet:
        return scoring.replay(self.said)

    @cached_property
    def players(self) -> list[Player]:
        """The players who started, by seat. For many games, use `selectors.with_players`."""
        starters = Player.objects.filter(seats__game=self, seats__substitute=False)
        return list(starters.order_by("seats__number"))

    @cached_property
    def substitutes(self) -> list[Player]:
        """The player who comes in at each of `said.substitutions`."""
        if "substitutions" not in self.terms:
            return []  # Even building the query would slow every hand.
        return self.substitutes_in(self.seats.select_related("player"))

    def substitutes_in(self, seats: Iterable["Seat"]) -> list[Player]:
        """`substitutes`, from the game's seats."""
        coming = {index: seat.player for seat in seats for index in seat.comes_in_at}
        # The seats are read after the game, and a substitution may be taken back in between.
        return [
            coming.get(index) or self.players[each["seat"]]
            for index, each in enumerate(self.terms.get("substitutions", ()))
        ]

    @property
    def substitutions(self) -> list[Substitution]:
        """The substitutions in order. One may bring back a player who had the seat before."""
        pairs = zip(self.said.substitutions, self.substitutes, strict=True)
        return [Substitution(seat, player, from_hand) for (seat, from_hand), player in pairs]

    def players_at(self, hand: int) -> list[Player]:
        """Who sat in each seat for the hand with this number."""
        if not self.substitutes:
            return self.players
        return list(seated_at(self.said, hand, self.players, self.substitutes))

    @property
    def current_players(self) -> list[Player]:
        """Who sits for the next hand, or sat for the last one of a finished game."""
        return self.players_at(len(self.hands) + (self.status != Status.FINISHED))

    @property
    def credited_players(self) -> list[Player]:
        """Who gets each seat's result: whoever played most hands there, or the later on a tie."""
        if not self.substitutes:
            return self.players
        return list(played_most(self.said, self.players, self.substitutes))

    @property
    def names(self) -> list[str]:
        """The names of `players`."""
        return seat_names(self.players)

    def names_at(self, hand: int) -> list[str]:
        return seat_names(self.players_at(hand))

    @property
    def unchecked(self) -> bool:
        """Whether its final score is kept as typed, without asking if the rules can reach it."""
        return bool(self.terms.get("unchecked"))

    @property
    def is_result_only(self) -> bool:
        """Whether it was entered as a final score or a winner, in place of hands."""
        return "final" in self.terms or "winner" in self.terms

    @property
    def winner(self) -> int | None:
        return self.results.index("win") if self.results and "win" in self.results else None

    @property
    def zone(self) -> ZoneInfo:
        return self.league.zone if self.league else ZoneInfo(self.time_zone or "UTC")

    @property
    def previous(self) -> UUID | None:
        """The uuid of the game whose rematch this is."""
        return UUID(self.earlier_games[-1]) if self.earlier_games else None

    @property
    def scopes(self) -> tuple[str, ...]:
        """The scopes of the keys that open this game without opening its league."""
        return str(self.uuid), self.source, *self.earlier_games

    @property
    def etag(self) -> str:
        roster = self.league.roster_version if self.league else 0
        return f'"{self.uuid.hex[:8]}-{self.version}-{roster}"'

    def starters_as_dicts(self) -> list[dict[str, str]]:
        return players_as_dicts(self.players)


def unnamed(seat: int) -> str:
    return gettext("Player %(number)s") % {"number": seat + 1}


def seat_names(players: Sequence[Player]) -> list[str]:
    return [each.name or unnamed(seat) for seat, each in enumerate(players)]


def players_as_dicts(players: Sequence[Player]) -> list[dict[str, str]]:
    seated = zip(players, seat_names(players), strict=True)
    return [{"id": str(player.pk), "name": name} for player, name in seated]


class Seat(models.Model):
    """One row for each player who sat in a game, substitutes included."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="seats", db_index=False)
    number = models.SmallIntegerField()
    # False for the player who started the game in this seat.
    substitute = models.BooleanField(default=False)
    # The indexes of the game's substitutions at which this player comes in, or comes back.
    comes_in_at = models.JSONField(default=list)
    player = models.ForeignKey(Player, models.RESTRICT, related_name="seats", db_index=False)
    # The game's date, repeated so that one index lists a player's games in order.
    played_at = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["game", "number"],
                condition=models.Q(substitute=False),
                name="one_starter_a_seat",
            ),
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
    REMATCHED = "rematched"
    SUBSTITUTED = "substituted"
    SUBSTITUTION_REMOVED = "substitution_removed"
    # No change, only the receipt for a hand's id: of a game sent whole, or of a second phone.
    RECEIVED = "received"


class Change(LoggedAction):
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


class SavedPreset(models.Model):
    """Rules that a league has saved under a name of its own."""

    league = models.ForeignKey(League, models.CASCADE, related_name="presets", db_index=False)
    name = models.CharField(max_length=LONGEST_NAME)
    # The name's `match_form`.
    match = models.CharField(max_length=LONGEST_MATCH)
    summary = models.CharField(max_length=200, blank=True)
    variant = models.CharField(max_length=20)
    rules = models.JSONField()

    class Meta:
        ordering = ["match"]
        constraints = [
            models.UniqueConstraint(fields=["league", "match"], name="one_preset_a_name")
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def table_rules(self) -> scoring.Rules:
        return stored.rules_of(self.variant, self.rules)
