"""The record of a merge, kept so that it can be undone."""

from django.db import models
from django.utils import timezone

from euchre_league.games.models import Game
from euchre_league.leagues.models import Player


class Merge(models.Model):
    """A merge that stands. The player who was kept is `duplicate.merged_into`."""

    duplicate = models.OneToOneField(Player, models.CASCADE, related_name="merge")
    # Those in which the duplicate gave up a seat.
    games = models.ManyToManyField(Game, related_name="+")
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"merge of player {self.duplicate_id}"

    @property
    def kept(self) -> Player:
        assert self.duplicate.merged_into is not None
        return self.duplicate.merged_into
