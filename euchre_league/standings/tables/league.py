"""The league's three big tables: standings, pairs and stats."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from euchre_league.base import figures
from euchre_league.base.tables import Column, Table
from euchre_league.standings import labels
from euchre_league.standings.selectors.pairs import Pair, pair_metrics, pairs, pairs_points_variant
from euchre_league.standings.selectors.standings import TOO_FEW_GAMES, Standing, standings
from euchre_league.standings.selectors.stats import StatLine, stat_lines
from euchre_league.standings.selectors.view import InView
from euchre_league.standings.tables import marks
from scoring.ranking import (
    HEAD_TO_HEAD,
    NIGHT_AVERAGE,
    NIGHT_METRICS,
    NIGHT_POINTS,
    NIGHTS,
    OPPONENTS,
    RATING,
)
from scoring.stats.counters import sum_of
from scoring.stats.stats import Rate, Stats

STAT_COLUMNS = (
    *("hands", "calls", "call_rate", "calls_made", "call_success", "marches", "calls_euchred"),
    *("side_euchred", "euchres", "loners", "lone_marches", "stuck", "stuck_made"),
)
# Columns that show only if some game in view raised this counter.
NEEDS = {"side_euchred": "partnered", "loners": "loners_allowed", "lone_marches": "loners_allowed"}


def standings_table(view: InView) -> Table[Standing]:
    rows, links, ranking = standings(view), marks.Links(view), view.ranking
    view = view.ranked
    too_few = _("Too few nights") if ranking.by_nights else _("Too few games")

    def name(row: Standing) -> str:
        few = [too_few] if row.unranked == TOO_FEW_GAMES else []
        return links.marked(row.player, *few)

    columns: list[Column[Standing]] = [
        Column("rank", _("Rank"), lambda row: row.rank, _place, "rank"),
        Column("name", _("Player"), lambda row: row.player.name, name, "name"),
    ]
    movement: Column[Standing] = Column(
        "movement", _("Movement"), lambda row: row.movement, on_page=False
    )
    of_nights = _night_keys(view)
    if view.nights_held and not view.totals:  # Only totals were typed, so there are no games.
        columns += [*map(_metric, of_nights), movement, _ahead_by(rows, ranking.metrics)]
        return Table(_("Standings"), _for_sheets(columns), rows, player=_player_id)
    if ranking.by_nights:
        columns += _figures(rows, [*ranking.metrics, RATING], leading=of_nights)
    else:
        columns += _figures(rows, [*ranking.metrics, RATING, *of_nights])
    if ranking.nights.number:
        columns.append(Column("played", _("Games on all nights"), lambda row: row.games_played))
    columns += [
        Column("provisional", _("Provisional"), _provisional, on_page=False),
        movement,
        Column("form", _("Last five games"), _form, _form_html, "text", sorts=False),
        _ahead_by(rows, ranking.metrics),
        *_points_from(view, view.points_variant),
    ]
    return Table(_("Standings"), _for_sheets(columns), rows, player=_player_id)


def _night_keys(view: InView) -> list[str]:
    """The metrics that a table shows for its finished nights. The ranking's own come first."""
    if not view.nights_held:
        return []
    ranked = [name for name in view.ranking.metrics if name in NIGHT_METRICS]
    return list(dict.fromkeys([*ranked, NIGHT_POINTS, NIGHTS, NIGHT_AVERAGE, "lone_marches"]))


def pairs_table(view: InView) -> Table[Pair]:
    rows, links = pairs(view), marks.Links(view)

    def names(row: Pair) -> str:
        return format_html('<span class="pair">{}<br>{}</span>', *map(links.marked, row.players))

    columns: list[Column[Pair]] = [
        Column(
            "rank",
            _("Rank"),
            lambda row: row.rank,
            lambda row: marks.place(row.rank),
            "rank",
        ),
        Column("name", _("Pair"), lambda row: " & ".join(map(str, row.players)), names, "name"),
        *_figures(rows, pair_metrics(view)),
        _ahead_by(rows, pair_metrics(view)),
        *_points_from(view.ranked, pairs_points_variant(view)),
    ]
    return Table(_("Pairs"), _for_sheets(columns), rows, player=lambda r: [p.pk for p in r.players])


def stats_table(view: InView) -> Table[StatLine]:
    rows, links = stat_lines(view), marks.Links(view)
    everyone = Stats(sum_of(total.counters for total in view.totals.values()))
    columns: list[Column[StatLine]] = [
        Column(
            "name", _("Player"), lambda r: r.player.name, lambda r: links.marked(r.player), "name"
        ),
        *(_stat(key) for key in STAT_COLUMNS if key not in NEEDS or everyone.counters[NEEDS[key]]),
    ]
    key = "net_points_per_call"
    label = labels.STATS[key]
    columns.append(Column(key, label, lambda r: r.net_points_per_call, digits=2, sign=True))
    if everyone.bid_scales == 1:
        label = labels.STATS["average_bid"]
        columns.append(Column("average_bid", label, lambda r: r.stats.average_bid, digits=1))
    columns += _points_from(view, view.points_variant)
    columns = [
        each if _says_something(each, rows) else replace(each, on_page=False) for each in columns
    ]
    has_success = any(each.key == "call_success" and each.on_page for each in columns)
    main = ["call_success"] if has_success else None
    return Table(_("Stats"), _for_sheets(columns), rows, main, _player_id)


def _says_something(column: Column[StatLine], rows: Sequence[StatLine]) -> bool:
    """Whether the score cards recorded this stat for anyone."""
    if column.key == "hands":
        return any(map(column.value, rows))
    values = map(column.value, rows)
    return any(each.out_of if isinstance(each, Rate) else each is not None for each in values)


def _for_sheets(columns: Sequence[Column[Any]]) -> list[Column[Any]]:
    return [replace(each, sheet_label=labels.IN_SHEETS.get(each.key, "")) for each in columns]


def _player_id(row: Standing | StatLine) -> int:
    return row.player.pk


def _points_from(view: InView, variant: str | None) -> list[Column[Any]]:
    """A spreadsheet's column for the variant whose points count. A page says so in a note."""
    if not view.mixed or variant is None:
        return []
    title = labels.variant_title(variant)
    return [Column("points_variant", _("Points come from"), lambda _row: title, on_page=False)]


def _stat(key: str) -> Column[StatLine]:
    if key in ("call_rate", "call_success"):
        return Column(key, labels.STATS[key], lambda row: row.rates[key], is_rate=True)
    return Column(key, labels.STATS[key], lambda row: row.counts[key])


def _figures(
    rows: Sequence[Standing | Pair], metrics: Sequence[str], leading: Sequence[str] = ()
) -> list[Column[Any]]:
    """The columns of figures. The first metric leads, and is the one that a phone shows."""
    columns: dict[str, Column[Any]] = {name: _metric(name) for name in labels.METRICS}
    columns |= {
        "losses": Column("losses", _("Losses"), lambda row: row.record.losses),
        "ties": Column("ties", _("Ties"), lambda row: row.record.ties),
        "games": Column("games", _("Games"), lambda row: row.record.games),
        "points_against": Column(
            "points_against", _("Points given up"), lambda row: row.points_against
        ),
    }
    tied = ["ties"] if any(row.record.ties for row in rows) else []
    points = ["points_for", "points_against"]
    keys = dict.fromkeys(
        [metrics[0], *leading, "wins", "losses", *tied, *metrics, "games", *points]
    )
    return [columns[key] for key in keys]


def _metric(name: str) -> Column[Any]:
    label = labels.METRICS[name]
    if name == "wins":
        return Column(name, label, lambda row: row.record.wins, _wins)
    if name == "win_rate":
        return Column(name, label, lambda row: Rate(row.record.won, row.record.games), is_rate=True)
    if name == RATING:
        return Column(
            name, label, lambda r: r.rating and r.rating.value, lambda r: marks.rating(r.rating)
        )
    if name in NIGHT_METRICS:
        return Column(
            name, label, lambda r: r.figures[name], lambda r: marks.points(r.figures[name])
        )
    html = {OPPONENTS: _strength, HEAD_TO_HEAD: _duels}.get(name)
    digits, sign = 2 * (name == "points_per_game"), name == "point_difference"
    return Column(name, label, lambda row: row.figures[name], html, digits=digits, sign=sign)


def _wins(row: Standing | Pair) -> str:
    """A phone folds the column of ties away, yet they are part of what ranks."""
    wins, ties = figures.number(row.record.wins), row.record.ties
    if not ties:
        return wins
    words = ngettext("and %(count)s tie", "and %(count)s ties", ties) % {"count": ties}
    return format_html('{}<small class="narrow-only muted">{}</small>', wins, words)


def _strength(row: Standing) -> str:
    return figures.figure(row.figures[OPPONENTS], 3)


def _duels(row: Standing) -> str:
    lead = row.figures[HEAD_TO_HEAD]
    return "" if lead is None else figures.figure(lead, sign=True)


def _place(row: Standing) -> str:
    return marks.place(row.rank, row.movement)


def _form(row: Standing) -> str:
    return "".join(str(labels.LETTERS[letter]) for letter in row.form)


def _form_html(row: Standing) -> str:
    return marks.form(row.form) if row.form else ""


def _provisional(row: Standing) -> str:
    return _("provisional") if row.rating and row.rating.provisional else ""


def _ahead_by(rows: Sequence[Standing | Pair], metrics: Sequence[str]) -> Column[Any]:
    """What puts a row above the next. A page names it only where it broke a tie."""
    in_sheet = {name: str(labels.IN_SHEETS.get(name, labels.METRICS[name])) for name in metrics}
    tie_breaks = {name: str(labels.METRICS[name]) for name in metrics[1:]}

    def named(row: Standing | Pair, names: dict[str, str]) -> str:
        return names.get(row.place.ahead_by or "", "") if row.place else ""

    return Column(
        "ahead_by",
        _("Tie broken by"),
        lambda row: named(row, in_sheet),
        lambda row: named(row, tie_breaks),
        "text muted",
        on_page=any(named(row, tie_breaks) for row in rows),
        sorts=False,
    )
