"""A league, its players and seasons, and the keys that open it."""

import secrets
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _

from euchre_league.base.text import LONGEST_MATCH, LONGEST_NAME
from euchre_league.base.tracked import Tracked, unlisted_index
from euchre_league.leagues.notices import LONGEST_CONTACT
from scoring.variants import DEFAULT_VARIANT

DAYS_TO_RESTORE = 30


class Visibility(models.TextChoices):
    PUBLIC = "public", _("Public: listed on the home page")
    UNLISTED = "unlisted", _("Not listed: anyone with the address can look")
    PRIVATE = "private", _("Private: only people you give a link to can look")


class Kind(models.TextChoices):
    """How a group plays, which decides what its front page leads with."""

    FRIENDS = "friends", _("Friends at one table")
    WEEKLY = "weekly", _("A weekly club, with changing partners")
    TEAMS = "teams", _("Fixed teams")


class Role(models.TextChoices):
    """What a key may do. Each role includes those before it."""

    WATCHER = "watcher", _("Watcher")
    SCOREKEEPER = "scorekeeper", _("Scorekeeper")
    ORGANISER = "organiser", _("Organiser")


class League(Tracked):
    """A league. Save it with `update_fields`, since other requests raise its counters."""

    UNSHOWN = ("revision", "rebuild_revision", "roster_version")
    SHARED = ("slug", "time_zone")

    slug = models.SlugField(max_length=60, unique=True)
    name = models.CharField(max_length=LONGEST_NAME)
    kind = models.CharField(max_length=7, choices=Kind, default=Kind.FRIENDS)
    visibility = models.CharField(max_length=8, choices=Visibility, default=Visibility.UNLISTED)
    time_zone = models.CharField(max_length=64, default="UTC")
    # Both are on the front page, for whoever may look at the league.
    notice = models.TextField(blank=True, default="")
    contact = models.CharField(max_length=LONGEST_CONTACT, blank=True, default="")
    usual_variant = models.CharField(max_length=20, default=DEFAULT_VARIANT)
    usual_rules = models.JSONField(default=dict)
    ranking = models.JSONField(default=dict)
    created_at = models.DateTimeField(default=timezone.now)
    # Rises with each change that standings must follow.
    revision = models.BigIntegerField(default=0)
    # The last revision that calls for a rebuild, not only for the games that carry it.
    rebuild_revision = models.BigIntegerField(default=0)
    # Rises when a player's name changes, so that the ETags of games do.
    roster_version = models.IntegerField(default=0)
    # A deleted league keeps its rows and its slug, and answers as if it were not there.
    deleted_at = models.DateTimeField(null=True)
    # Its rows are being removed for good, so it can't be restored whatever the clock says.
    being_purged = models.BooleanField(default=False)
    shared_listed = models.BooleanField(default=True, editable=False)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return f"/l/{self.slug}/"

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    @property
    def restorable_until(self) -> datetime | None:
        """When a deleted league goes for good. None if it isn't deleted, or if it is too late."""
        if self.deleted_at is None or self.being_purged:
            return None
        until = self.deleted_at + timedelta(days=DAYS_TO_RESTORE)
        return until if until > timezone.now() else None

    @cached_property
    def has_games(self) -> bool:
        """`contents.with_contents` fills this in, and the next, with no query of their own."""
        return (
            self.games.filter(deleted_at=None).order_by("played_at").values("pk").first()
            is not None
        )

    @cached_property
    def has_events(self) -> bool:
        """Whether it has a night or a competition."""
        return self.nights.exists() or self.competitions.exists()

    def day_of(self, moment: datetime) -> date:
        return moment.astimezone(self.zone).date()

    def start_of(self, day: date) -> datetime:
        return datetime.combine(day, time.min, self.zone)

    def noon_of(self, day: date) -> datetime:
        """Return noon of a day, which stays on that day under most changes of time zone."""
        return datetime.combine(day, time(12), self.zone)


class Player(Tracked):
    """A player. Those of a quick game have no league, and may have no name."""

    SHARED = ("name", "merged_into")

    league = models.ForeignKey(League, models.CASCADE, null=True, related_name="players")
    name = models.CharField(max_length=LONGEST_NAME)
    guest = models.BooleanField(default=False)
    retired = models.BooleanField(default=False)
    forgotten = models.BooleanField(default=False)
    merged_into = models.ForeignKey("self", models.RESTRICT, null=True, related_name="duplicates")
    shared_listed = models.BooleanField(default=True, editable=False)

    class Meta:
        indexes = [unlisted_index("player_unlisted")]

    def __str__(self) -> str:
        return self.name

    def as_dict(self) -> dict[str, str]:
        return {"id": str(self.pk), "name": self.name}


class PlayerName(models.Model):
    """A name that a player has or had. After a merge it stays with the duplicate."""

    league = models.ForeignKey(League, models.CASCADE, related_name="+", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="names")
    name = models.CharField(max_length=LONGEST_NAME)
    match = models.CharField(max_length=LONGEST_MATCH)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["league", "match"], name="one_player_a_name")
        ]

    def __str__(self) -> str:
        return self.name


class ForgottenName(models.Model):
    """A keyed hash of a name that a forgotten player had, so that no import brings it back."""

    league = models.ForeignKey(League, models.CASCADE, related_name="+", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    digest = models.CharField(max_length=64)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["league", "digest"], name="one_player_a_digest")
        ]

    def __str__(self) -> str:
        return f"a name of player {self.player_id}"


class Season(Tracked):
    """A named span of days in the league's time zone, both ends included."""

    league = models.ForeignKey(League, models.CASCADE, related_name="seasons")
    name = models.CharField(max_length=LONGEST_NAME)
    starts_on = models.DateField()
    ends_on = models.DateField()
    # A ranking of its own, or null for the league's.
    ranking = models.JSONField(null=True, blank=True)
    # The league's ranking as it was when the season ended, once the league has changed its own.
    kept_ranking = models.JSONField(null=True)
    # How its pot is shared out. Only organisers may see it.
    purse = models.JSONField(null=True, blank=True)

    class Meta:
        ordering = ["-starts_on", "-id"]
        indexes = [unlisted_index("season_unlisted")]

    def __str__(self) -> str:
        return self.name


def new_key_id() -> str:
    """Return a random id, so that a key made after a backup opens nothing once it is restored."""
    return secrets.token_hex(8)


class Key(models.Model):
    """The right to one role. What people hold is this row's id, signed: see `keys.token_of`."""

    id = models.CharField(primary_key=True, max_length=16, default=new_key_id)
    league = models.ForeignKey(League, models.CASCADE, null=True, related_name="keys")
    # Empty for the whole league, or else one game's uuid, or the `source` of some games.
    scope = models.CharField(max_length=64, blank=True, db_index=True)
    role = models.CharField(max_length=12, choices=Role)
    name = models.CharField(max_length=LONGEST_NAME, blank=True)
    # The path that its link leads to, where that is not the league's page.
    landing = models.CharField(max_length=200, blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    revoked_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return self.name or str(Role(self.role).label)

    @property
    def is_for_calendar(self) -> bool:
        """Whether it opens one calendar's feed, from that feed's address, and nothing else."""
        return self.scope.startswith("calendar:")

    @property
    def is_organisers(self) -> bool:
        """Whether it is an organiser's key to a whole league, and is not revoked."""
        return self.role == Role.ORGANISER and not self.scope and self.revoked_at is None


class Handout(models.Model):
    """A record that `key` was made by, or shown to, a holder of the key `through`."""

    key = models.ForeignKey(Key, models.CASCADE, related_name="handouts")
    through = models.ForeignKey(Key, models.CASCADE, related_name="+", db_index=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["through", "key"], name="one_handout")]

    def __str__(self) -> str:
        return f"{self.key_id} through {self.through_id}"


class HeldKey(models.Model):
    """A key that a browser or an account has taken."""

    key = models.ForeignKey(Key, models.CASCADE, related_name="holders")
    # A hash of the browser's cookie, so that the database alone opens nothing.
    device = models.CharField(max_length=64, blank=True)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="+")
    taken_at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [models.Index(fields=["device"])]

    def __str__(self) -> str:
        return f"{self.key_id} taken {self.taken_at}"


class LoggedAction(models.Model):
    """The base of log rows: who did something, and when. A server command has no key."""

    at = models.DateTimeField(default=timezone.now)
    key = models.ForeignKey(Key, models.SET_NULL, null=True, related_name="+", db_index=False)
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+", db_index=False
    )
    action = models.CharField(max_length=32)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return f"{self.action} at {self.at}"


class LogEntry(LoggedAction):
    """A change to a league, other than to one game. It holds players' ids, never their names."""

    league = models.ForeignKey(League, models.CASCADE, related_name="log")
    details = models.JSONField(default=dict)
