"""QR codes as inline SVG."""

import segno
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _


def qr(link: str, label: str = "") -> SafeString:
    """Black on white in both colour schemes, since some cameras cannot read the reverse."""
    code = segno.make_qr(link, error="m")
    drawing = code.svg_inline(light="#fff", omitsize=True, svgclass=None, lineclass=None)
    return format_html(
        '<svg class="qr" role="img" aria-label="{}" shape-rendering="crispEdges"{}',
        label or _("QR code"),
        mark_safe(drawing.removeprefix("<svg")),
    )
