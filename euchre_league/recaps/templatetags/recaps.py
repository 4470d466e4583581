"""`{% load recaps %}`: the latest result, for pages of the apps below this one, and lists."""

from django import template
from django.http import HttpRequest

from euchre_league.accounts.me import my_players
from euchre_league.leagues.access import Access
from euchre_league.leagues.models import League, Role
from euchre_league.recaps import selectors, words
from euchre_league.recaps.recap import Recap, Section
from euchre_league.recaps.text import top
from euchre_league.standings.selectors.view import InView

register = template.Library()
register.filter(words.moved)

PLACES_IN_VIEW = 5
# A list is not folded to hide only so few lines.
LEAST_FOLDED = 4


@register.simple_tag
def latest_result(league: League) -> Recap | None:
    return selectors.latest_result(InView(league))


@register.filter
def may_see(request: HttpRequest, league: League) -> bool:
    """Whether the league's recaps open. A key to one night of a private league opens none."""
    return Access(request, league).allows(Role.WATCHER)


@register.inclusion_tag("recaps/parts/section.html")
def recap_section(section: Section) -> dict[str, object]:
    """A list whose first places are in view, with the rest a tap away."""
    count = len(top(section.lines, PLACES_IN_VIEW))
    if len(section.lines) - count < LEAST_FOLDED:
        count = len(section.lines)
    return {"section": section, "first": section.lines[:count], "rest": section.lines[count:]}


@register.inclusion_tag("recaps/parts/mine.html")
def my_places(request: HttpRequest, recap: Recap) -> dict[str, object]:
    """The reader's own lines, which may be far down a folded list."""
    sections = [*recap.results, *recap.tables]
    places = {
        player: [(it, line) for it in sections for line in it.lines if line.player == player]
        for player in my_players(request, recap.league)
    }
    mine = [(player, found) for player, found in places.items() if found]
    has_players = any(line.player for it in sections for line in it.lines)
    return {"mine": mine, "league": recap.league, "asks_for_name": has_players and not places}


@register.filter
def arrow(places: int) -> str:
    return f"▲{places}" if places > 0 else f"▼{-places}"
