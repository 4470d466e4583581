"""The partner grid: a square for each pair, shaded by how they do together."""

from bisect import bisect_right

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from euchre_league.base import figures
from euchre_league.leagues.models import Player
from euchre_league.standings.selectors.pairs import PartnerGrid
from euchre_league.standings.tables.marks import tally
from scoring.ranking import Record
from scoring.stats.partners import steadied

CELL, LEFT, TOP, RIGHT = 48, 92, 80, 36
LONGEST_LABEL = 10
# How far the steadied win rate lies from a half for each deeper shade.
SHADES = (0.0001, 0.05, 0.1)


def grid_chart(grid: PartnerGrid) -> SafeString:
    """The rows' names are an SVG of their own, to stay in view while the squares scroll."""
    places = list(enumerate(grid.players))
    names = [(CELL * at + CELL // 2, _short(player)) for at, player in places]
    cells = [
        _cell(CELL * across, CELL * down, one, other, grid.records.get((one, other)))
        for down, one in places
        for across, other in places
        if one != other
    ]
    down = '<text class="who down" x="100%" dx="-6" y="{}" dy=".25em">{}</text>'
    across = '<text class="who" transform="translate({} -8) rotate(-50)">{}</text>'
    return format_html(
        '<div class="partner-grid" role="group" tabindex="0" aria-label="{0}">'
        '<svg aria-hidden="true" width="{1}" height="{3}"><g transform="translate(0 {4})">{5}</g>'
        '</svg><svg role="img" aria-label="{0}" width="{2}" height="{3}">'
        '<g transform="translate(0 {4})">{6}{7}</g></svg></div>',
        *(_("Partner grid"), LEFT, CELL * len(places) + RIGHT, CELL * len(places) + TOP, TOP),
        *(format_html_join("", text, names) for text in (down, across)),
        SafeString("".join(cells)),
    )


def _short(player: Player) -> str:
    return Truncator(player.name).chars(LONGEST_LABEL)


def _cell(x: int, y: int, one: Player, other: Player, record: Record | None) -> SafeString:
    square = SafeString(f'<rect width="{CELL - 3}" height="{CELL - 3}" rx="7"/>')
    if record is None:
        return format_html('<g class="never" transform="translate({} {})">{}</g>', x, y, square)
    lead = steadied(record) - 0.5
    return format_html(
        '<g class="{0} shade-{1}" transform="translate({2} {3})"><title>{4} · {5} · {6}</title>{7}'
        '<text x="{8}" y="21">{9}</text>'
        '<text class="of" x="{8}" y="37">{6}</text></g>',
        "ahead" if lead > 0 else "behind",
        bisect_right(SHADES, abs(lead)),
        *(x, y, one.name, other.name, tally(record), square, (CELL - 3) / 2),
        figures.percent(record.win_rate),
    )
