"""What the feed last said. The recaps themselves are never stored."""

from django.db import models

from euchre_league.leagues.models import League


class FeedEntry(models.Model):
    """A digest of an entry's text, by which the feed dates a correction, whatever caused it."""

    league = models.ForeignKey(League, models.CASCADE, related_name="+", db_index=False)
    language = models.CharField(max_length=10)
    recap = models.UUIDField()
    digest = models.CharField(max_length=64)
    updated_at = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["league", "language", "recap"], name="one_feed_entry_a_recap"
            )
        ]

    def __str__(self) -> str:
        return f"{self.recap} in {self.language}"
