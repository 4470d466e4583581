"""QR codes as inline SVG."""

from functools import lru_cache

import segno
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _


def qr(link: str, label: str = "") -> SafeString:
    """A QR code, black on white in both colour schemes, as some cameras need."""
    return format_html(
        '<svg class="qr" role="img" aria-label="{}" shape-rendering="crispEdges"{}',
        label or _("QR code"),
        mark_safe(_drawing(link).removeprefix("<svg")),
    )


@lru_cache(maxsize=256)  # The signs of a large night have 50, at several milliseconds each.
def _drawing(link: str) -> str:
    code = segno.make_qr(link, error="m")
    return code.svg_inline(light="#fff", omitsize=True, svgclass=None, lineclass=None)
