"""The code by which players check themselves in.

It is signed text and no key, so that nothing else in the product accepts it.
"""

from django.core import signing
from django.urls import reverse

from euchre_league.events.models import Night
from euchre_league.leagues.models import Key

SALT = "euchre_league.check_in"


def check_in_path(night: Night, through: Key | None) -> str | None:
    """Return the path for the QR code, which works while `through` does. None if it is off."""
    if not (night.self_check_in and through):
        return None
    code = signing.Signer(salt=SALT, sep=".").sign(f"{night.uuid.hex}.{through.pk}")
    # The server's log hides a query of this name.
    return f"{reverse('events:self_check_in')}?key={code}"


def night_of_code(code: str) -> Night | None:
    """Return the code's night, unless the code is wrong or the key that showed it is revoked."""
    try:
        uuid, key_id = signing.Signer(salt=SALT, sep=".").unsign(code).split(".")
    except signing.BadSignature:
        return None
    keys = Key.objects.filter(pk=key_id, revoked_at=None, league__deleted_at=None)
    leagues = keys.values("league")
    return Night.objects.filter(league__in=leagues, uuid=uuid).select_related("league").first()
