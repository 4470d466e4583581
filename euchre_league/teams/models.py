"""Teams, their matches and the games played in them. Tables and brackets are derived."""

from collections.abc import Iterable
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
from euchre_league.games.models import Game
from euchre_league.leagues.models import League, Player
from euchre_league.leagues.roster import after_merges
from euchre_league.teams.table_rules import usual_points, usual_ranking
from scoring.seating import BEST_OF

SOURCE = "teams"
MOST_IN_ROUND_ROBIN = 50
MOST_SUBSTITUTES = 10
MOST_GAMES_PER_MATCH = 15
MOST_DAYS_BETWEEN = 365
MOST_MINUTES = 600


def _between(least: int, most: int) -> list[MinValueValidator | MaxValueValidator]:
    return [MinValueValidator(least), MaxValueValidator(most)]


class Format(models.TextChoices):
    ROUND_ROBIN = "round_robin", _("Round robin")
    DOUBLE_ROUND_ROBIN = "double_round_robin", _("Double round robin")
    KNOCKOUT = "knockout", _("Knock-out")
    DOUBLE_KNOCKOUT = "double_knockout", _("Double knock-out")


class Stage(models.TextChoices):
    ROUND_ROBIN = "round_robin"
    KNOCKOUT = "knockout"


class Withdrawal(models.TextChoices):
    """What becomes of the results of a team that leaves."""

    KEEP = "keep"
    VOID = "void"


class Competition(Tracked):
    """A round robin or a knock-out. Change one only through `teams.services`."""

    league = models.ForeignKey(League, models.CASCADE, related_name="competitions", db_index=False)
    # Stays the same through an export, and so do the calendar's UIDs.
    uuid = models.UUIDField(default=uuid4)
    name = models.CharField(max_length=LONGEST_NAME)
    format = models.CharField(max_length=18, choices=Format, default=Format.ROUND_ROBIN)
    # How many of a round robin's teams go on to a knock-out, or 0.
    playoff_teams = models.SmallIntegerField(default=0, validators=_between(0, MOST_IN_ROUND_ROBIN))
    # For a round robin's matches. All are played.
    games_per_match = models.SmallIntegerField(
        default=1, validators=_between(1, MOST_GAMES_PER_MATCH)
    )
    # Not the league's own, since a change to those would reseed a play-off that is under way.
    points = models.JSONField(default=usual_points)
    ranked_by = models.JSONField(default=usual_ranking)
    # The organiser's order for each group of teams that ended level on everything, as seeds.
    settled_ties = models.JSONField(default=list, blank=True)
    # For a knock-out's matches.
    best_of = models.SmallIntegerField(default=1, choices=[(each, str(each)) for each in BEST_OF])
    variant = models.CharField(max_length=20)
    rules = models.JSONField()
    counts = models.BooleanField(default=True)

    starts_at = models.DateTimeField()
    # Between rounds. With 0, they follow each other on one night.
    days_between = models.SmallIntegerField(default=7, validators=_between(0, MOST_DAYS_BETWEEN))
    game_minutes = models.SmallIntegerField(default=45, validators=_between(1, MOST_MINUTES))

    drawn = models.BooleanField(default=False)
    version = models.IntegerField(default=1)
    updated_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-starts_at", "-id"]
        indexes = [unlisted_index("competition_unlisted")]
        constraints = [
            models.UniqueConstraint(fields=["league", "uuid"], name="one_competition_a_uuid")
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return self.url("competition")

    def url(self, page: str, *more: object) -> str:
        return reverse(f"teams:{page}", args=[self.league.slug, self.pk, *more])

    @cached_property
    def game_rules(self) -> scoring.Rules:
        return scoring.rules_for(self.variant, self.rules)

    @property
    def has_table(self) -> bool:
        return self.format in (Format.ROUND_ROBIN, Format.DOUBLE_ROUND_ROBIN)

    @property
    def is_double_knockout(self) -> bool:
        return self.format == Format.DOUBLE_KNOCKOUT

    @property
    def source(self) -> str:
        """The `source` of the competition's games."""
        return f"{SOURCE}:{self.uuid.hex}"

    @property
    def calendar_scope(self) -> str:
        """The scope of the key in a private league's calendar address."""
        return f"calendar:{self.uuid.hex}"


class Team(models.Model):
    competition = models.ForeignKey(Competition, models.CASCADE, related_name="teams")
    # Empty for a team that goes by its players' names.
    name = models.CharField(max_length=LONGEST_NAME, blank=True)
    # From 1. It seeds a knock-out, and orders a dead tie until the organiser settles it.
    seed = models.SmallIntegerField()
    withdrawn = models.CharField(max_length=4, choices=Withdrawal, blank=True, default="")
    # Where two withdrawn teams meet, the one that left first forfeits.
    withdrawn_at = models.DateTimeField(null=True, blank=True)
    withdrew_in_playoff = models.BooleanField(default=False)

    class Meta:
        ordering = ["seed", "id"]

    def __str__(self) -> str:
        return self.name or " & ".join(player.name for player in self.pair) or f"#{self.seed}"

    def get_absolute_url(self) -> str:
        return self.competition.url("team", self.pk)

    @property
    def can_be_seeded(self) -> bool:
        """Whether it may hold a play-off seat. Leaving one that has begun reseeds nobody."""
        return not self.withdrawn or (
            self.withdrawn == Withdrawal.KEEP and self.withdrew_in_playoff
        )

    @property
    def squad(self) -> list[Player]:
        return [*self.pair, *self.substitutes]

    @cached_property
    def pair(self) -> list[Player]:
        return self._players(substitute=False)

    @cached_property
    def substitutes(self) -> list[Player]:
        return [each for each in self._players(substitute=True) if each not in self.pair]

    def _players(self, substitute: bool) -> list[Player]:
        members = (each for each in self.members.all() if each.substitute == substitute)
        return list(dict.fromkeys(each.player_now for each in members))


class Member(models.Model):
    """A player's place in a team. After a merge it keeps the duplicate, and reads follow it."""

    team = models.ForeignKey(Team, models.CASCADE, related_name="members")
    player = models.ForeignKey(Player, models.CASCADE, related_name="memberships")
    substitute = models.BooleanField(default=False)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"player {self.player_id} of team {self.team_id}"

    @property
    def player_now(self) -> Player:
        return after_merges(self.player)


class Match(models.Model):
    """A place in the fixture list or the bracket. A bye has none."""

    competition = models.ForeignKey(
        Competition, models.CASCADE, related_name="matches", db_index=False
    )
    stage = models.CharField(max_length=11, choices=Stage)
    round = models.SmallIntegerField()
    number = models.SmallIntegerField()
    # In a knock-out these are empty: its teams follow from the seeds and the results.
    home = models.ForeignKey(Team, models.CASCADE, null=True, related_name="+")
    away = models.ForeignKey(Team, models.CASCADE, null=True, related_name="+")
    starts_at = models.DateTimeField()
    # The same in each match of a round. One with its `own_date` stays when the round moves.
    round_starts_at = models.DateTimeField()
    own_date = models.BooleanField(default=False)

    class Meta:
        ordering = ["-stage", "round", "number"]
        constraints = [
            models.UniqueConstraint(
                fields=["competition", "stage", "round", "number"], name="one_match_a_place"
            )
        ]

    def __str__(self) -> str:
        return f"{self.stage}-{self.round}-{self.number}"

    def get_absolute_url(self) -> str:
        return self.competition.url("match", self.pk)


class MatchRecord(models.Model):
    """The base of a match's games and forfeits. One counts while these are the match's teams."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="%(class)ss")
    team = models.ForeignKey(Team, models.CASCADE, related_name="+")
    opponent = models.ForeignKey(Team, models.CASCADE, related_name="+")

    class Meta:
        abstract = True
        ordering = ["id"]

    def __str__(self) -> str:
        return f"teams {self.team_id} and {self.opponent_id} in match {self.match_id}"

    def is_between(self, teams: Iterable[Team | None]) -> bool:
        return {self.team_id, self.opponent_id} == {team and team.pk for team in teams}


class Leg(MatchRecord):
    """A game of a match. `team` is the game's side 0."""

    game = models.OneToOneField(Game, models.CASCADE, related_name="leg")


class Forfeit(MatchRecord):
    """`team` gave the match up. It is no game, so no player's stats know of it."""
