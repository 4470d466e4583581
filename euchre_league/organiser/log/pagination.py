"""Pages through game changes and log entries together. A cursor holds a position in each."""

import heapq
import re
from itertools import islice

from django.utils.translation import gettext as _

from euchre_league.base.exceptions import invalid
from euchre_league.games.models import Action, Change
from euchre_league.leagues.models import League, LogEntry
from euchre_league.organiser.log.lines import Line, lines_for

PAGE = 50
# Hidden by default, since every game has many of these.
ROUTINE = (Action.STARTED, Action.RECORDED)
_TOP = 10**18 - 1


def page_of_log(
    league: League, cursor: str | None = None, *, routine: bool = False
) -> tuple[list[Line], str | None]:
    """The latest lines before `cursor`, and the cursor for older ones, if there are any."""
    last_change, last_entry = _read_cursor(cursor) if cursor else (_TOP, _TOP)
    hidden = [Action.RECEIVED, *(() if routine else ROUTINE)]
    changes = Change.objects.filter(league=league, id__lt=last_change).exclude(action__in=hidden)
    entries = league.log.filter(id__lt=last_entry)
    both: list[list[Change | LogEntry]] = [
        list(rows.select_related("key", "user").order_by("-id")[: PAGE + 1])
        for rows in (changes, entries)
    ]
    found = list(islice(heapq.merge(*both, key=lambda row: row.at, reverse=True), PAGE + 1))
    shown = found[:PAGE]
    last_change = min((each.pk for each in shown if isinstance(each, Change)), default=last_change)
    last_entry = min((each.pk for each in shown if isinstance(each, LogEntry)), default=last_entry)
    return lines_for(league, shown), f"{last_change}_{last_entry}" if len(found) > PAGE else None


def _read_cursor(cursor: str) -> tuple[int, int]:
    if read := re.fullmatch(r"([0-9]{1,18})_([0-9]{1,18})", cursor):
        return int(read[1]), int(read[2])
    raise invalid("cursor", _("There is no such page. Start again from the first."))
