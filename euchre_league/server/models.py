from datetime import timedelta

from django.db import models
from django.utils import timezone


class Heartbeat(models.Model):
    """When a part of the system last wrote to the database."""

    WEB = "web"
    WORKER = "worker"

    part = models.CharField(primary_key=True, max_length=16)
    at = models.DateTimeField()

    class Meta:
        db_table = "server_pulse"

    def __str__(self) -> str:
        return f"{self.part} at {self.at}"

    @classmethod
    def beat(cls, part: str, every: float) -> None:
        """Write the time, unless it was written in the last `every` seconds."""
        now = timezone.now()
        lately = (now - timedelta(seconds=every), now)
        if not cls.objects.filter(part=part, at__range=lately).exists():
            Heartbeat.objects.bulk_create(
                [Heartbeat(part=part, at=now)],
                update_conflicts=True,
                unique_fields=["part"],
                update_fields=["at"],
            )
