"""The organiser's notice and contact: plain text for a league's front page."""

from django.utils.translation import gettext as _

from euchre_league.base.exceptions import invalid
from euchre_league.base.text import is_printable, one_line

LONGEST_NOTICE = 1000
LONGEST_CONTACT = 200


def clean_notice(typed: str) -> str:
    """Return the notice with its line breaks kept. An empty one is no notice."""
    lines = [one_line(line) for line in typed.splitlines()]
    return _checked("\n".join(lines).strip(), "notice", LONGEST_NOTICE)


def clean_contact(typed: str) -> str:
    return _checked(one_line(typed), "contact", LONGEST_CONTACT)


def _checked(text: str, field: str, most: int) -> str:
    if len(text) > most:
        raise invalid(field, _("Keep this to %(most)s characters.") % {"most": most})
    if not is_printable(text.replace("\n", "")):
        raise invalid(field, _("This can't hold control characters."))
    return text
