"""Numbers as a reader sees them: a real minus, and never 0 for what is unknown."""

import math

from django.template.defaultfilters import floatformat
from django.utils.formats import get_format
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

MINUS = "−"
UNKNOWN = "–"

# A template gives "" for a value that is not there.
Figure = float | str | None


def number(value: Figure, digits: int = 0) -> str:
    """Format a number, such as 12 or −3, in the reader's notation."""
    if isinstance(value, int) and not digits:  # Most are, and Django takes far longer over each.
        text = f"{value:,}"
        if "," in text:
            text = text.replace(",", get_format("THOUSAND_SEPARATOR"))
    else:
        text = floatformat(value, f"{digits}g")
    return text.replace("-", MINUS) or UNKNOWN


def signed(value: Figure, digits: int = 0) -> str:
    """Format a number with its sign: +12 or −3. What rounds to zero has none."""
    text = number(value, digits)
    return text if text.startswith(MINUS) or text in (UNKNOWN, number(0, digits)) else f"+{text}"


def money(cents: int) -> str:
    """Format whole cents as $120 or $12.50, in the reader's notation."""
    amount = number(cents / 100, 2) if cents % 100 else number(cents // 100)
    return _("$%(amount)s") % {"amount": amount}


def unknown() -> SafeString:
    return format_html(
        '<span class="muted" aria-hidden="true">{}</span><span class="visually-hidden">{}</span>',
        UNKNOWN,
        _("unknown"),
    )


def figure(value: Figure, digits: int = 0, sign: bool = False) -> SafeString:
    """A number as HTML, marked where it is negative or unknown."""
    text = signed(value, digits) if sign else number(value, digits)
    if text == UNKNOWN:
        return unknown()
    return format_html('<span class="negative">{}</span>' if MINUS in text else "{}", text)


def percent(share: Figure) -> str:
    """Format a share from 0 to 1 as a percentage. Nothing is rounded to 0% or 100%."""
    if share is None or share == "":
        return UNKNOWN
    hundredths = float(share) * 100
    text = number(math.floor(hundredths + 0.5))
    if text == "0" and hundredths > 0:
        text = "<1"
    elif text == "100" and hundredths < 100:
        text = ">99"
    return _("%(number)s%%") % {"number": text}


def rate(count: Figure, total: Figure) -> SafeString:
    """Format a count and its total as "70% (14/20)". With no total, the rate is unknown."""
    if count is None or count == "" or not total:
        return unknown()
    return format_html(
        '{} <small class="muted">({}/{})</small>',
        percent(float(count) / float(total)),
        number(count),
        number(total),
    )
