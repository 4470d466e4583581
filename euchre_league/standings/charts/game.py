"""A game's running score, and its odds."""

from collections.abc import Sequence

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from euchre_league.base import figures
from euchre_league.standings.charts.plot import Plot, Ticks, round_steps
from scoring import Sheet
from scoring.odds import Odds


def score_chart(sheet: Sheet) -> SafeString:
    along = [sheet.start, *(line.scores for line in sheet.lines)]
    steps = round_steps(min(0, *map(min, along)), max(0, *map(max, along)))
    ys = {value: figures.number(value) for value in steps}
    plot = Plot(_("The score after each hand"), len(sheet.lines), _hands(len(sheet.lines)), ys, 0)
    for side, scores in enumerate(zip(*along, strict=True)):
        plot.line(scores, f"side-{side}")
    return plot.svg()


def odds_chart(along: Sequence[Odds]) -> SafeString:
    last = len(along) - 1
    ys = {value: figures.percent(value / 100) for value in range(0, 101, 25)}
    plot = Plot(_("The chance to win after each hand"), last, _hands(last), ys, marked=50)
    for side, chances in enumerate(zip(*(odds.wins for odds in along), strict=True)):
        plot.line([100 * chance for chance in chances], f"side-{side}")
    return plot.svg()


def _hands(last: int) -> Ticks:
    return {number: str(number) for number in round_steps(0, last, most=12) if 0 < number <= last}
