"""Makes, finds and revokes the host's link."""

import hashlib
import secrets
from datetime import timedelta

from django.db import transaction
from django.urls import reverse
from django.utils import timezone

from euchre_league.host.models import HostLink

USUAL_DAYS = 30
MOST_DAYS = 400  # Browsers keep no cookie for longer.


@transaction.atomic
def make_link(days: int = USUAL_DAYS) -> str:
    """Replace the host's link, and return the new one's path. It can't be shown again."""
    revoke_link()
    token = secrets.token_hex(24)
    expires_at = timezone.now() + timedelta(days=days)
    HostLink.objects.create(digest=_digest(token), expires_at=expires_at)
    # The server's log hides a query of this name.
    return f"{reverse('host:open')}?key={token}"


def revoke_link() -> None:
    HostLink.objects.all().delete()


def find_link(token: str) -> HostLink | None:
    """Return the token's link, unless it was replaced or has expired."""
    if not token:
        return None
    return HostLink.objects.filter(digest=_digest(token), expires_at__gt=timezone.now()).first()


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
