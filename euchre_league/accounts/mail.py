"""The one mail that the product sends."""

import logging

from django.conf import settings
from django.contrib.auth.models import User
from django.core.mail import send_mail
from django.utils.translation import gettext as _

from euchre_league.accounts.services import reset_path
from euchre_league.base import limits

logger = logging.getLogger(__name__)
MOST_ACCOUNTS = 5


def send_reset_links(address: str) -> None:
    """The caller learns nothing, not even of a failure, which would show that an account exists."""
    limits.MAILS_TO_ACCOUNT.spend(address.casefold())
    for user in User.objects.filter(email__iexact=address).order_by("id")[:MOST_ACCOUNTS]:
        body = _(
            "To choose a new password for the account %(name)s, open this link within three days:"
        )
        lines = [
            body % {"name": user.username},
            f"{settings.PUBLIC_URL}{reset_path(user)}",
            _("If you didn't ask for this, do nothing. Your password stays as it is."),
        ]
        subject = _("A new password for Euchre League")
        try:
            send_mail(subject, "\n\n".join(lines), None, [user.email])
        except OSError as error:
            logger.error("A password reset mail was not sent: %s", error)
