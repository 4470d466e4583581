"""An account is Django's own user. Its keys are `leagues.HeldKey` rows."""

from django.conf import settings
from django.db import models

from euchre_league.leagues.models import League, Player


class Claim(models.Model):
    """Links an account to a player. It grants nothing, so nobody has to approve it.

    After a merge it keeps the duplicate, and reads follow it on.
    """

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    league = models.ForeignKey(League, models.CASCADE, related_name="+")
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["user", "league"], name="one_claim_a_league")
        ]

    def __str__(self) -> str:
        return f"user {self.user_id} is player {self.player_id}"
