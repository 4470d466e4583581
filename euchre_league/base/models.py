"""The receipts that let a form be sent twice."""

from django.db import models
from django.utils import timezone


class FormReceipt(models.Model):
    """The latest form sent from one rendering of a page, and the answer that it got."""

    # Both are keyed hashes: of the page's CSRF token, and of the address and all that was sent.
    page = models.CharField(primary_key=True, max_length=64)
    digest = models.CharField(max_length=64)
    # Encrypted, as it may set a key's cookie or hold a name. Empty until the view has answered.
    answer = models.TextField(blank=True)
    sent_at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return f"form sent at {self.sent_at}"
