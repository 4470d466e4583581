"""The tables behind the charts."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.html import format_html
from django.utils.translation import gettext as _

from euchre_league.base import figures
from euchre_league.base.dates import date_format
from euchre_league.base.tables import Column, Table, rate_html
from euchre_league.games.models import Game
from euchre_league.games.sides import hand_in_words, sides_of
from euchre_league.leagues.models import Player
from euchre_league.standings import labels
from euchre_league.standings.selectors.pairs import PartnerGrid
from euchre_league.standings.selectors.player import RatingAfter
from euchre_league.standings.tables import marks
from scoring.hands import Points
from scoring.odds import Odds
from scoring.stats.stats import Rate


class Moment(NamedTuple):
    """A game at its start, or after a hand."""

    words: str
    scores: Points
    odds: Odds | None


def ratings_table(ratings: Sequence[RatingAfter]) -> Table[RatingAfter]:
    columns: list[Column[RatingAfter]] = [
        Column("day", _("Date"), lambda row: date_format(row.day), css="name"),
        Column("games", _("Games"), lambda row: row.number),
        Column("rating", labels.METRICS["rating"], _rating, lambda row: marks.rating(row.rating)),
        Column("band", _("Give or take"), lambda row: row.rating.band),
    ]
    return Table(_("Rating over time"), columns, ratings[::-1], ["rating"])


def _rating(row: RatingAfter) -> int:
    return row.rating.value


def game_table(game: Game, odds: Sequence[Odds | None]) -> Table[Moment]:
    sheet = game.sheet
    rows = [Moment(_("At the start"), sheet.start, odds[0])]
    rows += [
        Moment(f"{line.number}. {hand_in_words(game, line)}", line.scores, after)
        for line, after in zip(sheet.lines, odds[1:], strict=True)
    ]
    columns: list[Column[Moment]] = [Column("hand", _("Hand"), lambda row: row.words, css="name")]
    columns += [_side(side.number, str(side)) for side in sides_of(game)]
    if any(each and each.tie for each in odds):
        columns.append(Column("tie", labels.RESULTS["T"], _tie))
    main = [each.key for each in columns[1:]]
    return Table(_("Score and odds"), columns, rows, main if len(main) <= 2 else [])


def _side(side: int, names: str) -> Column[Moment]:
    def html(row: Moment) -> str:
        chance = figures.percent(row.odds.wins[side]) if row.odds else ""
        score = figures.figure(row.scores[side])
        return format_html('<b>{}</b> <small class="muted">{}</small>', score, chance)

    return Column(f"side-{side}", names, lambda row: row.scores[side], html, "num chance")


def _tie(row: Moment) -> str | None:
    return figures.percent(row.odds.tie) if row.odds else None


def grid_table(grid: PartnerGrid, links: marks.Links) -> Table[Player]:
    def partner(other: Player) -> Column[Player]:
        def rate(one: Player) -> Rate:
            record = grid.records.get((one, other))
            return Rate(record.won, record.games) if record else Rate(0, 0)

        def html(one: Player) -> str:
            return rate_html(rate(one)) if rate(one).out_of else ""

        return Column(str(other.pk), other.name, rate, html, is_rate=True)

    name: Column[Player] = Column("name", _("Player"), str, links.name, "name")
    columns = [name, *map(partner, grid.players)]
    return Table(_("Partner grid"), columns, grid.players, [], lambda row: row.pk)
