"""`{% load look %}`: the tags and filters of docs/look.md."""

from django import template
from django.conf import settings
from django.utils.html import format_html

from euchre_league.base import figures, live, navigation
from euchre_league.base.qr import qr

register = template.Library()

register.filter(figures.number)
register.filter(figures.signed)
register.filter(figures.percent)
register.filter(figures.money)
register.simple_tag(figures.figure)
register.simple_tag(qr)
register.simple_tag(navigation.keep_query, takes_context=True)
register.simple_tag(navigation.language_switch, takes_context=True)
register.simple_tag(navigation.league_tabs, takes_context=True)
register.simple_tag(navigation.sort_header, takes_context=True)
register.simple_tag(navigation.sort_query, takes_context=True)
register.inclusion_tag("base/parts/pager.html", takes_context=True)(navigation.pager)


@register.inclusion_tag("base/parts/share.html")
def share_card(title: str, link: str, note: str = "", level: int = 2) -> dict[str, object]:
    return {"title": title, "link": link, "note": note, "level": level}


@register.simple_tag(takes_context=True)
def live_attributes(context: template.RequestContext) -> str:
    """The attributes that keep an element fresh, on a page that `live_page` draws."""
    stamp = live.stamp_of(context.request)
    return stamp and format_html('data-live data-stamp="{}"', stamp)


@register.simple_tag
def is_demo() -> bool:
    return settings.DEMO


@register.filter(is_safe=True)
def page_title(title: str) -> str:
    """A page's own title, if it has one, ready to stand before the site's."""
    return f"{title.strip()} · " if title.strip() else ""
