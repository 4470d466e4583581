"""Links that depend on where the reader is: tabs, pages, sorting and the language switch."""

from dataclasses import dataclass
from typing import Any

from django.conf import settings
from django.core.paginator import Page
from django.http import HttpRequest, QueryDict
from django.template import Context
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.http import urlencode
from django.utils.safestring import SafeString
from django.utils.translation import get_language, pgettext_lazy

LEAGUE_TABS = {
    "standings": ("standings:standings", pgettext_lazy("tab", "Standings")),
    "stats": ("standings:stats", pgettext_lazy("tab", "Stats")),
    "games": ("games:list", pgettext_lazy("tab", "Games")),
    "events": ("events:list", pgettext_lazy("tab", "Nights")),
    "organiser": ("organiser:home", pgettext_lazy("tab", "Organise")),
}
TAB_OF_APP = {"standings": "stats", "exchange": "organiser", "teams": "events"}


@dataclass(frozen=True)
class Tab:
    url: str
    label: str
    current: str  # The value of aria-current: "page", "true" on a page under the tab, or "".


def league_tabs(context: Context) -> list[Tab]:
    request: HttpRequest = context["request"]
    chosen, league = context.get("league_tab") or _tab_of(request), context["league"]
    # A club that only types totals has no Stats, and reaches its players from the standings.
    if chosen == "stats" and not league.has_games:
        chosen = "standings"
    tabs = []
    for name, (view, label) in LEAGUE_TABS.items():
        if name != chosen and not _is_offered(name, league, context.get("access")):
            continue
        url = reverse(view, args=[league.slug])
        current = "page" if url == request.path else "true"
        # The period that a reader chose goes with them from one page of figures to another.
        query = context.get("tab_query", "") if name in ("standings", "stats") else ""
        tabs.append(Tab(f"{url}{query}", str(label), current if name == chosen else ""))
    return tabs


def _is_offered(tab: str, league: Any, access: Any) -> bool:
    """Whether a tab has something to show, or something for this reader to do."""
    organises = getattr(access, "can_organise", False)
    if tab == "stats":
        return bool(league.has_games)
    if tab == "games":
        return bool(league.has_games or getattr(access, "can_score", False))
    if tab == "events":
        return bool(organises or league.has_events)
    return tab != "organiser" or organises


def _tab_of(request: HttpRequest) -> str:
    match = request.resolver_match
    if match is None:
        return ""
    if match.view_name == "standings:standings":
        return "standings"
    return TAB_OF_APP.get(match.namespace, match.namespace)


def keep_query(context: Context, **changes: object) -> str:
    """This page's query with some values changed. None removes one; paging starts again."""
    query: QueryDict = context["request"].GET.copy()
    query.pop("page", None)
    for name, value in changes.items():
        if value is None or value == "":
            query.pop(name, None)
        else:
            query[name] = str(value)
    return f"?{query.urlencode()}"


def pager(context: Context, page: "Page[Any]") -> dict[str, object]:
    return {
        "number": page.number,
        "pages": page.paginator.num_pages,
        "previous": page.has_previous() and keep_query(context, page=page.number - 1),
        "next": page.has_next() and keep_query(context, page=page.number + 1),
    }


def sort_query(context: Context, key: str, css: str, current: str) -> str:
    """This page's query with ?sort=key or ?sort=-key. Numbers start from the highest."""
    descend = current == key if key == current.removeprefix("-") else "num" in css.split()
    return keep_query(context, sort=f"-{key}" if descend else key)


def sort_header(context: Context, key: str, label: str, css: str, current: str) -> SafeString:
    """A heading that links to the table in its column's order."""
    order = {key: "ascending", f"-{key}": "descending"}.get(current)
    return format_html(
        '<th scope="col" role="columnheader" class="{}"{}><a href="{}" rel="nofollow">{}</a></th>',
        css,
        format_html(' aria-sort="{}"', order) if order else "",
        sort_query(context, key, css, current),
        label,
    )


def language_switch(context: Context, short: bool = False) -> SafeString:
    """A link to each other language, named in that language."""
    request: HttpRequest | None = context.get("request")
    back = f"?{urlencode({'next': request.get_full_path()})}" if request else ""
    links = [
        (reverse("base:language", args=[code]), back, code, name, code.upper() if short else name)
        for code, name in settings.LANGUAGES
        if code != (get_language() or "").partition("-")[0]
    ]
    return format_html_join(
        "", '<a href="{0}{1}" lang="{2}" aria-label="{3}, {2}" rel="nofollow">{4}</a>', links
    )
