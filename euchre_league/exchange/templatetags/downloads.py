"""The links under a table that save it as a spreadsheet."""

from django import template
from django.urls import reverse
from django.utils.translation import gettext as _

from euchre_league.events.models import Night
from euchre_league.teams.models import Competition

register = template.Library()
_LINKS = "exchange/parts/download.html"


@register.inclusion_tag(_LINKS, takes_context=True)
def download_links(
    context: template.RequestContext, table: str, query: str | None = None
) -> dict[str, str]:
    """`query` starts with "?". Without it, the table gets the page's own."""
    if query is None:
        query = f"?{context.request.GET.urlencode()}".removesuffix("?")
    labels = {"games": _("Download the games:"), "hands": _("Download their hands:")}
    return _links("table", context["league"].slug, table, query=query, label=labels.get(table))


@register.inclusion_tag(_LINKS)
def night_download_links(night: Night) -> dict[str, str]:
    return _links("night", night.league.slug, night.pk)


@register.inclusion_tag(_LINKS)
def competition_download_links(competition: Competition) -> dict[str, str]:
    return _links("teams", competition.league.slug, competition.pk)


def _links(page: str, *where: object, query: str = "", label: str | None = None) -> dict[str, str]:
    links = {kind: reverse(f"exchange:{page}", args=[*where, kind]) for kind in ("csv", "xlsx")}
    return {"label": label or _("Download this table:"), "query": query, **links}
