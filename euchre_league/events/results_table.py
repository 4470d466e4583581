"""A night's standings as a table on its page of results."""

from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext as _

from euchre_league.base.figures import UNKNOWN
from euchre_league.base.tables import Column, Table
from euchre_league.events.describe import points_text
from euchre_league.events.results import TIE_BREAKS, Row, results_of
from euchre_league.events.snapshots import Snapshot

# With more rounds than this, a printed page leaves them out.
MOST_ROUNDS_IN_PRINT = 12


def night_table(state: Snapshot) -> Table[Row]:
    columns: list[Column[Row]] = [
        Column("rank", _("Rank"), lambda row: row.rank, css="rank"),
        Column("name", _("Player"), lambda row: row.name, _name, "name"),
        Column("points", _("Points"), lambda row: points_text(float(row.event_points))),
    ]
    if state.played:
        columns.append(Column("wins", _("Wins"), lambda row: points_text(row.record.won)))
    made = TIE_BREAKS["lone_marches"]
    columns.append(Column("lone_marches", made, lambda row: row.record.lone_marches))
    columns += [_round(each.number) for each in state.played]
    css = "standings long" if len(state.played) > MOST_ROUNDS_IN_PRINT else "standings"
    rows = results_of(state).rows
    return Table(_("Standings"), columns, rows, player=lambda row: row.player.pk, css=css)


def _name(row: Row) -> str:
    notes = []
    if change := row.entry.adjustment:
        points = "+" * (change > 0) + points_text(float(change))
        said = [_("Adjusted by %(points)s") % {"points": points}, row.entry.adjustment_reason]
        notes.append(" · ".join(filter(None, said)))
    if row.tie_break:
        notes.append(_("Tie broken by: %(metric)s") % {"metric": row.tie_break_label})
    small = format_html_join("", '<small class="muted">{}</small>', zip(notes))
    return format_html("{}{}", row.name, small)


def _round(number: int) -> Column[Row]:
    sat_out = _("sat out")

    def html(row: Row) -> str:
        points, bye = row.by_round[number - 1]
        text = UNKNOWN if points is None else points_text(float(points))
        return format_html('{} <small class="muted">{}</small>', text, sat_out) if bye else text

    label = _("Round %(round)s") % {"round": number}
    # Paper has room for the word only once.
    head = format_html(
        '<span class="no-print">{}</span><span class="print-only">{}</span>', label, number
    )
    return Column(
        f"round-{number}", label, html, html, "num by-round", head=head if number > 1 else ""
    )
