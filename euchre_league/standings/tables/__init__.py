"""Every table, once: for a page as HTML, and for a spreadsheet as `header()` and `cells()`."""

from collections.abc import Callable
from typing import Any

from django.utils.translation import gettext as _

from euchre_league.base.exceptions import Problem
from euchre_league.base.tables import Table
from euchre_league.standings.selectors.view import InView
from euchre_league.standings.tables.league import pairs_table, standings_table, stats_table
from euchre_league.standings.tables.weeks import weeks_table

MakeTable = Callable[[InView], Table[Any]]


def _for_download(make_table: MakeTable) -> MakeTable:
    """A spreadsheet can't say that its figures are behind, so an empty one is refused."""

    def make(view: InView) -> Table[Any]:
        if view.upgrading:
            detail = _("The latest changes are still being counted.")
            raise Problem(503, "busy", detail, retry_after=10)
        return make_table(view)

    return make


TABLES = {
    "standings": _for_download(standings_table),
    "weeks": _for_download(weeks_table),
    "stats": _for_download(stats_table),
    "pairs": _for_download(pairs_table),
}

__all__ = ["TABLES", "InView", "Table"]
