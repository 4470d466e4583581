"""A round robin's table as a page shows it."""

from operator import attrgetter

from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from euchre_league.base.tables import Column, Table
from euchre_league.teams.schedule import Schedule
from euchre_league.teams.table import Row, columns_of


def team_table(schedule: Schedule) -> Table[Row]:
    competition, in_playoff = schedule.competition, schedule.in_playoff

    def name(row: Row) -> str:
        link = format_html('<a href="{}">{}</a>', row.team.get_absolute_url(), row.team)
        note = row.tie_break_in_words if schedule.table_is_final else ""
        note = pgettext("team", "Withdrawn") if row.team.withdrawn else note
        return format_html('{} <small class="muted">{}</small>', link, note) if note else link

    columns: list[Column[Row]] = [
        Column("rank", _("Rank"), lambda row: row.rank or "–", css="rank"),
        Column("name", _("Team"), lambda row: str(row.team), name, "name"),
        *(Column(each.name, each.label, attrgetter(each.name)) for each in columns_of(competition)),
    ]
    keys = {column.key for column in columns}
    return Table(
        _("Team table"),
        columns,
        schedule.table,
        main=[name for name in competition.ranked_by if name in keys][:1],
        player=lambda row: [each.pk for each in row.team.squad],
        highlight=lambda row: row.team in in_playoff,
        css="team-table",
    )
