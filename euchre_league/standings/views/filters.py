"""What a page's address says about the games in view."""

from dataclasses import replace
from typing import Any

from django import forms
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from euchre_league.base.exceptions import Problem
from euchre_league.leagues.models import Role, Season
from euchre_league.leagues.pages import LeagueAccess, View, league_page, show
from euchre_league.leagues.periods import Period, period_of
from euchre_league.standings.labels import variant_title
from euchre_league.standings.selectors.seasons import season_in_progress
from euchre_league.standings.selectors.view import InView
from euchre_league.standings.tables import Table, marks
from scoring import VARIANTS

ROWS_A_PAGE = 200
ALL_TIME = "all"
# What else an address may say, and goes on saying when the filters change.
KEPT = ("sort", "one", "other")


def figures_page(view: View) -> View:
    """Decorates a page that any watcher may read."""
    return require_safe(league_page(Role.WATCHER)(view))


def points_from(view: InView, variant: str | None) -> str | None:
    """The title of the variant whose points count, where the view has more than one."""
    return variant_title(variant) if variant and view.mixed else None


class Filters(forms.Form):
    def __init__(self, seasons: list[Season], data: dict[str, str]) -> None:
        super().__init__(data)
        periods = [(ALL_TIME, _("All time")), *((str(each.pk), each.name) for each in seasons)]
        variants = [
            ("", _("All kinds of euchre")),
            *((name, variant_title(name)) for name in VARIANTS),
        ]
        day = forms.DateInput({"type": "date"})
        self.fields = {
            "season": forms.ChoiceField(label=_("Season"), choices=periods, required=False),
            "variant": forms.ChoiceField(label=_("Kind of game"), choices=variants, required=False),
            "from": forms.DateField(label=_("First day"), widget=day, required=False),
            "to": forms.DateField(label=_("Last day"), widget=day, required=False),
        }
        self.fields["season"].error_messages["invalid_choice"] = _(
            "This league has no such season."
        )


class Filtered:
    """A page about the games in view. With a faulty filter it says so, and shows all time."""

    def __init__(
        self, access: LeagueAccess, *, all_time: bool = False, ranked: bool = False
    ) -> None:
        """A `ranked` page shows only the variant that the ranking takes, if it takes one.

        Where the address names no period, it is the season in progress, unless `all_time`.
        """
        self.access, self.ranked, league = access, ranked, access.league
        self.seasons = list(league.seasons.all())
        self.view = InView(league)
        query = access.request.GET
        given = {name: query[name] for name in ("season", "variant", "from", "to") if name in query}
        self.chosen = bool(given)
        wants_usual = not all_time and not given.keys() - {"variant"}
        if wants_usual and (season := season_in_progress(self.view, self.seasons)):
            given["season"] = str(season.pk)
        self.form = Filters(self.seasons, given)
        if self.form.is_valid():
            self._read(self.form.cleaned_data)

    def show(self, template: str, *, refused: bool = False, **context: Any) -> HttpResponse:
        view, query = self.view, self.access.request.GET
        shared: dict[str, Any] = {"view": view, "filters": self.form, "query": marks.query_of(view)}
        variant = (view.ranked if self.ranked else view).variant
        shared["variant_title"] = variant and variant_title(variant)
        shared["tab_query"] = shared["query"] if self.chosen else ""
        shared["has_seasons"] = bool(self.seasons)
        shared["is_narrowed"] = bool(view.variant) or view.period != Period()
        shared["kept"] = [(name, query[name]) for name in KEPT if query.get(name)]
        status = 400 if refused or self.form.errors else 200
        return show(self.access, f"standings/{template}.html", shared | context, status)

    def paged(self, table: Table[Any], usual_sort: str) -> dict[str, Any]:
        query = self.access.request.GET
        sort = query.get("sort") or usual_sort
        table = table.sorted_by(sort)
        page = Paginator(table.rows, ROWS_A_PAGE).get_page(query.get("page"))
        return {"table": replace(table, rows=list(page)), "page": page, "sort": sort}

    def _read(self, chosen: dict[str, Any]) -> None:
        season = None if chosen["season"] == ALL_TIME else chosen["season"]
        try:
            period = period_of(self.access.league, season, chosen["from"], chosen["to"])
        except Problem as problem:
            self.form.add_error(problem.field, problem.detail)
        else:
            self.view = self.view.within(period, chosen["variant"])
