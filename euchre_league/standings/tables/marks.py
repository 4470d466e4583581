"""The small pieces of HTML that stand in tables' cells."""

from functools import lru_cache

from django.urls import reverse
from django.utils.html import escape, format_html, format_html_join
from django.utils.http import urlencode
from django.utils.safestring import SafeString
from django.utils.translation import get_language, ngettext
from django.utils.translation import gettext as _

from euchre_league.base import figures
from euchre_league.events.entries import name_with_member
from euchre_league.games.models import Game
from euchre_league.leagues.models import Player
from euchre_league.standings import labels
from euchre_league.standings.selectors.view import InView
from scoring.ranking import Record
from scoring.ratings import Rating


def query_of(view: InView) -> str:
    """The query that gives another page this same view."""
    period, season = view.period, view.period.season
    query: dict[str, object] = {
        "season": season.pk if season else "all",
        "from": None if season and period.first == season.starts_on else period.first,
        "to": None if season and period.last == season.ends_on else period.last,
        "variant": view.variant,
    }
    return "?" + urlencode({name: str(value) for name, value in query.items() if value})


class Links:
    """Makes links to players' pages that keep the same view."""

    def __init__(self, view: InView) -> None:
        self._start = reverse("standings:player", args=[view.league.slug, 0]).removesuffix("0/")
        self._query = escape(query_of(view))
        self._meetings = reverse("standings:head_to_head", args=[view.league.slug]) + query_of(view)

    def meeting(self, one: Player, other: Player) -> SafeString:
        """The other's name, leading to their head-to-head."""
        return _link(escape(f"{self._meetings}&one={one.pk}&other={other.pk}"), other)

    def name(self, player: Player) -> SafeString:
        return _link(f"{self._start}{player.pk}/{self._query}", player)

    def marked(self, player: Player, *more: str) -> SafeString:
        marks = [_("Guest")] if player.guest else []
        marks += [_("Retired")] if player.retired else []
        badges = format_html_join("", ' <span class="badge">{}</span>', zip([*marks, *more]))
        return self.name(player) + badges


def _link(escaped_address: str, player: Player) -> SafeString:
    return SafeString(f'<a href="{escaped_address}">{escape(player.name)}</a>')


def rating(shown: Rating | None) -> SafeString:
    if shown is None:
        return figures.unknown()
    if not shown.provisional:
        return SafeString(shown.value)
    return format_html('{} <small class="muted">{}</small>', str(shown.value), _("early guess"))


def tally(record: Record) -> str:
    """Wins and losses, and then ties if there are any: 14–6, or 14–5–1."""
    counts = [record.wins, record.losses, *([record.ties] if record.ties else [])]
    return "–".join(map(str, counts))


def tally_in_words(record: Record) -> str:
    counts = {"wins": record.wins, "losses": record.losses, "ties": record.ties}
    if record.ties:
        return _("%(wins)s won, %(losses)s lost, %(ties)s tied") % counts
    return _("%(wins)s won, %(losses)s lost") % counts


def points(value: float | None) -> str:
    """A night's or a season's points, with no more decimals than they need, and two at most."""
    if value is None:
        return figures.UNKNOWN
    digits = next(digits for digits in range(3) if round(value, digits) == round(value, 2))
    return figures.number(value, digits)


def played_by(member: Player, stand_in: Player | None) -> str:
    """Who played a night: "Marg", or "Carol (for Marg)"."""
    return name_with_member(stand_in, member) if stand_in else member.name


def record_size(name: str, size: int) -> str:
    return figures.number(-size if name == "depth" else size)


def unchecked(game: Game | None) -> SafeString:
    """A badge for a game whose final score was kept although the rules can't reach it."""
    if game is None or not game.unchecked:
        return SafeString()
    return format_html(' <span class="badge warning">{}</span>', _("Unchecked"))


def meter(share: float | None) -> SafeString:
    """A small bar, beside a figure that says the same."""
    if share is None:
        return SafeString()
    bar = f'<rect width="{share:.0%}" height="100%"/>'
    return SafeString(f'<svg class="meter" aria-hidden="true">{bar}</svg>')


def form(results: str) -> SafeString:
    return _form(results, get_language())


@lru_cache(maxsize=1024)
def _form(results: str, language: str | None) -> SafeString:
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
def _movement(places: int, language: str | None) -> SafeString:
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
