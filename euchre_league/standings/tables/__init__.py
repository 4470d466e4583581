"""Every table, once: for a page as HTML, and for a spreadsheet as `header()` and `cells()`."""

from collections.abc import Callable
from typing import Any

from euchre_league.standings.selectors.view import InView
from euchre_league.standings.tables.columns import Table
from euchre_league.standings.tables.league import pairs_table, standings_table, stats_table

TABLES: dict[str, Callable[[InView], Table[Any]]] = {
    "standings": standings_table,
    "stats": stats_table,
    "pairs": pairs_table,
}

__all__ = ["TABLES", "InView", "Table"]
