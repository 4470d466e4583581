"""A competition's results as rows of cells."""

from django.utils.translation import gettext as _

from euchre_league.teams.models import Competition
from euchre_league.teams.schedule import Schedule
from euchre_league.teams.table import columns_of

Cell = str | int | float | None


def table_for_spreadsheet(competition: Competition) -> tuple[list[str], list[list[Cell]]]:
    """The header and rows of the team table. A knock-out has none, and gives its matches."""
    schedule = Schedule(competition)
    if competition.has_table:
        figures = [str(each.sheet_label or each.label) for each in columns_of(competition)]
        header = [_("Rank"), _("Team"), *figures]
        return header, [[row.rank, str(row.team), *row.figures] for row in schedule.table]
    header = [_("Match"), _("Home team"), _("Away team"), _("Home score"), _("Away score")]
    return [*header, _("Winner")], [
        [
            each.title,
            *map(str, each.sides),
            *(each.score or (None, None)),
            str(each.winner) if each.winner else None,
        ]
        for each in schedule.fixtures_of(None)
    ]
