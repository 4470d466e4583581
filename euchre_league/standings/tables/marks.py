"""The small pieces of HTML that stand in tables' cells."""

from functools import lru_cache

from django.urls import reverse
from django.utils.html import escape, format_html, format_html_join
from django.utils.http import urlencode
from django.utils.safestring import SafeString
from django.utils.translation import get_language, ngettext
from django.utils.translation import gettext as _

from euchre_league.base import figures
from euchre_league.leagues.models import Player
from euchre_league.standings import labels
from euchre_league.standings.reading.view import InView
from scoring.ratings import Rating


def query_of(view: InView, **changes: object) -> str:
    """The query that gives another page this same view."""
    period, season = view.period, view.period.season
    query: dict[str, object] = {
        "season": season.pk if season else "all",
        "from": None if season and period.first == season.starts_on else period.first,
        "to": None if season and period.last == season.ends_on else period.last,
        "variant": view.variant,
    }
    return "?" + urlencode({name: str(value) for name, value in (query | changes).items() if value})


class Links:
    """To players' pages, in the same view."""

    def __init__(self, view: InView) -> None:
        self._start = reverse("standings:player", args=[view.league.slug, 0]).removesuffix("0/")
        self._query = escape(query_of(view))

    def name(self, player: Player) -> SafeString:
        address = f"{self._start}{player.pk}/{self._query}"
        return SafeString(f'<a href="{address}">{escape(player.name)}</a>')

    def marked(self, player: Player, *more: str) -> SafeString:
        marks = [_("Guest")] if player.guest else []
        marks += [_("Retired")] if player.retired else []
        badges = format_html_join("", ' <span class="badge">{}</span>', zip([*marks, *more]))
        return self.name(player) + badges


def rating(shown: Rating | None) -> SafeString:
    if shown is None:
        return figures.unknown()
    if not shown.provisional:
        return SafeString(shown.value)
    return format_html(
        '<span class="muted">{}<span aria-hidden="true">?</span>'
        '<span class="visually-hidden"> ({})</span></span>',
        shown.value,
        _("provisional"),
    )


def form(results: str) -> SafeString:
    return _form(results, get_language())


@lru_cache(maxsize=1024)
def _form(results: str, language: str) -> SafeString:
    letters = [(letter.lower(), labels.LETTERS[letter]) for letter in results]
    return format_html(
        '<span class="form" role="img" aria-label="{}">{}</span>',
        ", ".join(str(labels.RESULTS[letter]) for letter in results),
        format_html_join("", '<b class="{}">{}</b>', letters),
    )


def place(rank: int | None, movement: int | None = None) -> SafeString:
    if rank is None:
        return format_html('<span class="visually-hidden">{}</span>', _("Not ranked"))
    number = SafeString(f'<b class="place place-{rank}">{rank}</b>')
    return number + _movement(movement, get_language()) if movement else number


@lru_cache(maxsize=1024)
def _movement(places: int, language: str) -> SafeString:
    count = abs(places)
    if places > 0:
        words = ngettext("up %(count)s place", "up %(count)s places", count)
    else:
        words = ngettext("down %(count)s place", "down %(count)s places", count)
    css, arrow = ("up", "▲") if places > 0 else ("down", "▼")
    return format_html(
        '<small class="moved {}" role="img" aria-label="{}">{}{}</small>',
        *(css, words % {"count": count}, arrow, count),
    )
