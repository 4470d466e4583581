from django.db import models


class HostLink(models.Model):
    """The link that opens the host's pages. Making a new one deletes the last."""

    # A hash of a random token. It is not signed as a key is, since a backup holds the secret.
    digest = models.CharField(primary_key=True, max_length=64)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"host's link until {self.expires_at}"
