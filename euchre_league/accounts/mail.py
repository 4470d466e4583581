"""Sends the password reset mail."""

import logging
import threading
import time

from django.conf import settings
from django.contrib.auth.models import User
from django.core.mail import get_connection
from django.utils.translation import gettext as _

from euchre_league.accounts.services import reset_path
from euchre_league.base import rate_limits

logger = logging.getLogger(__name__)
MOST_ACCOUNTS = 5
# Every request takes this long, which hides the work of writing a mail.
SECONDS_TO_ANSWER = 1.0
THREAD_NAME = "password-reset"


def send_reset_links(address: str) -> None:
    """Send in a thread, since a failure or a delay would show that an account has this address."""
    rate_limits.MAILS_TO_ACCOUNT.spend(address.casefold())
    answer_at = time.monotonic() + SECONDS_TO_ANSWER
    subject = _("A new password for Euchre League")
    for user in User.objects.filter(email__iexact=address).order_by("id")[:MOST_ACCOUNTS]:
        mail = (user, subject, _body_for(user))
        threading.Thread(target=_send, args=mail, name=THREAD_NAME, daemon=True).start()
    time.sleep(max(0, answer_at - time.monotonic()))


def _body_for(user: User) -> str:
    ask = _("To choose a new password for the account %(name)s, open this link within three days:")
    lines = [
        ask % {"name": user.username},
        f"{settings.PUBLIC_URL}{reset_path(user)}",
        _("If you didn't ask for this, do nothing. Your password stays as it is."),
    ]
    return "\n\n".join(lines)


def _send(user: User, subject: str, body: str) -> None:
    try:
        with get_connection() as connection:  # Else a failed login leaves its socket open.
            user.email_user(subject, body, connection=connection)
    except (OSError, ValueError) as error:  # The latter for a login or address that can't be sent.
        logger.error("A password reset mail was not sent: %s", error)
