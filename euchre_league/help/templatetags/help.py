"""`{% load help %}`: the link from a page to its Help."""

from django import template
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from euchre_league.base.addresses import own_path
from euchre_league.help import pages
from euchre_league.help.topics import TOPIC_OF_LOST_LINKS, topic_of

register = template.Library()


@register.simple_tag(takes_context=True)
def help_link(context: template.Context) -> SafeString:
    """A link to the topic that fits the page's view, unless the page gives a `help_address`."""
    request: HttpRequest | None = context.get("request")
    if request and request.resolver_match:
        is_member = not getattr(context.get("access"), "can_organise", True)
        topic = topic_of(request.resolver_match, is_member)
    else:  # An error page is drawn without its request.
        topic = TOPIC_OF_LOST_LINKS if context.get("needs_link") else ""
    address = context.get("help_address") or pages.address(topic, _way_back(request))
    return format_html('<a href="{}" rel="help">{}</a>', address, _("Help"))


def _way_back(request: HttpRequest | None) -> str:
    if request is None:
        return ""
    if request.method == "POST":  # Its address may be one that only takes forms.
        return own_path(request, request.headers.get("Referer", "")) or "/"
    return request.get_full_path()
