"""The sheet by week."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse

from euchre_league.leagues.pages import LeagueAccess
from euchre_league.standings.selectors.prizes import season_prizes
from euchre_league.standings.selectors.weeks import NIGHTS_A_PAGE, week_sheet
from euchre_league.standings.tables.weeks import describe_note, print_fit, weeks_page_table
from euchre_league.standings.views.filters import Filtered, figures_page


@figures_page
def weeks(request: HttpRequest, access: LeagueAccess) -> HttpResponse:
    page = Filtered(access, ranked=True)
    view = page.view.ranked
    latest_first = range(view.nights_held)[::-1]
    part = Paginator(latest_first, NIGHTS_A_PAGE).get_page(request.GET.get("page"))
    sheet = week_sheet(view, slice(min(part, default=0), max(part, default=0) + 1))
    return page.show(
        "weeks",
        page=part,
        sheet=sheet,
        table=weeks_page_table(page.view, sheet),
        notes=[(note.night, describe_note(note)) for note in sheet.notes],
        fit=print_fit(sheet),
        ranking=view.ranking,
        prizes=season_prizes(view) if sheet.rows else [],
        season=page.view.whole_season,
        league_tab="standings",
    )
