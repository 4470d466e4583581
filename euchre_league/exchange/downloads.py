"""Builds the download responses for pages and the API."""

from collections.abc import Iterator

from django.http import HttpRequest, StreamingHttpResponse
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from euchre_league.base import rate_limits
from euchre_league.base.exceptions import Problem, not_found
from euchre_league.events.models import Night
from euchre_league.events.results import results_table
from euchre_league.exchange.archive import write
from euchre_league.exchange.exports import workbook
from euchre_league.exchange.exports.games import games_sheet, hands_sheet, has_more_rows
from euchre_league.exchange.exports.sheet import Sheet
from euchre_league.exchange.exports.text import as_csv
from euchre_league.games.selectors import GameFilter
from euchre_league.leagues.models import League
from euchre_league.standings.selectors.view import InView
from euchre_league.standings.tables import TABLES
from euchre_league.teams.models import Competition
from euchre_league.teams.spreadsheet import table_for_spreadsheet

CONTENT_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "json": "application/json",
    "json.gz": "application/gzip",
}
SPREADSHEETS = ("csv", "xlsx")
LISTS = {"games": games_sheet, "hands": hands_sheet}
TABLE_NAMES = (*TABLES, *LISTS)


def league_table(
    request: HttpRequest, league: League, name: str, kind: str, wanted: GameFilter
) -> StreamingHttpResponse:
    if name in LISTS:
        # By address: a watcher must not be able to use up the organiser's exports.
        rate_limits.EXPORTS.spend(request)
        if kind == "xlsx" and has_more_rows(league, wanted, name, workbook.MOST_ROWS):
            detail = _(
                "This table has more than %(most)s rows, which take too long to write as xlsx. "
                "Download it as CSV, or choose one season."
            )
            raise Problem(413, "too_large", detail % {"most": workbook.MOST_ROWS})
        sheet = LISTS[name](league, wanted)
    elif name in TABLES:
        table = TABLES[name](InView(league, wanted.period, wanted.variant))
        sheet = Sheet(str(table.title), table.header(), list(table.cells()))
    else:
        raise not_found()
    season = wanted.period.season
    return _spreadsheet(sheet, kind, league.name, season.name if season else "")


def night_table(night: Night, kind: str) -> StreamingHttpResponse:
    sheet = Sheet(_("Results"), *results_table(night))
    return _spreadsheet(sheet, kind, night.name, night.day.isoformat())


def competition_table(competition: Competition, kind: str) -> StreamingHttpResponse:
    sheet = Sheet(_("Results"), *table_for_spreadsheet(competition))
    return _spreadsheet(sheet, kind, competition.name)


def whole_league(league: League, *, compressed: bool) -> StreamingHttpResponse:
    rate_limits.EXPORTS.spend(league.pk)
    pieces = write.export(league, compressed=compressed)
    today = league.day_of(timezone.now()).isoformat()
    return _file(pieces, "json.gz" if compressed else "json", league.name, today)


def saved_as(file_name: str) -> dict[str, str]:
    return {"Content-Disposition": content_disposition_header(True, file_name) or ""}


def _spreadsheet(sheet: Sheet, kind: str, *about: str) -> StreamingHttpResponse:
    if kind not in SPREADSHEETS:
        raise not_found()
    pieces = as_csv(sheet, get_language() or "") if kind == "csv" else workbook.as_xlsx(sheet)
    return _file(pieces, kind, *about, sheet.title)


def _file(pieces: Iterator[bytes], kind: str, *about: str) -> StreamingHttpResponse:
    name = "-".join(filter(None, (slugify(each, allow_unicode=True)[:40] for each in about)))
    headers = saved_as(f"{name}.{kind}")
    return StreamingHttpResponse(filter(None, pieces), CONTENT_TYPES[kind], headers=headers)
