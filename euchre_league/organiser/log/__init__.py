"""Who changed what, and when: changes to games and to the rest of the league, as one list."""

from euchre_league.organiser.log.lines import Line
from euchre_league.organiser.log.pagination import page_of_log

__all__ = ["Line", "page_of_log"]
