"""The pages about one player, two, or those who turned up."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _

from euchre_league.base.exceptions import Problem
from euchre_league.base.tables import rate_html
from euchre_league.leagues.models import Player
from euchre_league.leagues.pages import LeagueAccess, show
from euchre_league.standings import labels
from euchre_league.standings.charts.rating import rating_chart
from euchre_league.standings.selectors import meetings
from euchre_league.standings.selectors.partnerships import suggest
from euchre_league.standings.selectors.player import player_in, profile
from euchre_league.standings.selectors.player_nights import night_lines
from euchre_league.standings.selectors.view import InView
from euchre_league.standings.tables import marks
from euchre_league.standings.tables.charted import ratings_table
from euchre_league.standings.tables.player import others_table, section, stat_html
from euchre_league.standings.tables.weeks import describe_note
from euchre_league.standings.views.filters import Filtered, figures_page
from scoring.stats.stats import Rate

COMPARED = ("call_rate", "call_success", "march_rate", "euchre_rate", "loner_success")


@figures_page
def player(request: HttpRequest, access: LeagueAccess, player_id: int) -> HttpResponse:
    page = Filtered(access)
    view, who = page.view, player_in(page.view, player_id)
    if who.pk != player_id:
        address = reverse("standings:player", args=[access.league.slug, who.pk])
        return redirect(address + marks.query_of(view))
    found, links = profile(view, who), marks.Links(view)
    total, record = found.total, found.record
    others = [
        (_("Best partner"), "success", found.partners.best),
        (_("Worst partner"), "warning", found.partners.worst),
        (_("Favourite opponent"), "success", found.opponents.best),
        (_("Nemesis"), "error", found.opponents.worst),
    ]
    return page.show(
        "player",
        player=who,
        record=record,
        rating=found.rating,
        rank=found.rank,
        ranked=len(found.places),
        nights=found.nights,
        night_lines=[
            (line, describe_note(line.note) if line.note else "") for line in night_lines(view, who)
        ],
        tally=marks.tally(record),
        win_rate=rate_html(Rate(record.won, record.games)),
        form=marks.form(found.form),
        streaks={"won": total.streak, "lost": -total.streak},
        longest={"won": found.winning_streak, "lost": found.losing_streak},
        chart=rating_chart(found.ratings) if len(found.ratings) > 1 else None,
        ratings=ratings_table(found.ratings),
        others=[
            (title, tone, links.meeting(who, other.player), marks.tally(other.record))
            for title, tone, other in others
            if other
        ],
        sections=[section(each) for each in found.by_variant],
        games=meetings.latest_games(view, who) if found.by_variant else [],
    )


@figures_page
def company(request: HttpRequest, access: LeagueAccess, player_id: int) -> HttpResponse:
    page = Filtered(access)
    who, links = player_in(page.view, player_id), marks.Links(page.view)
    found = profile(page.view, who)
    tables = [
        others_table(_("Partners"), who, found.partners, links),
        others_table(_("Opponents"), who, found.opponents, links),
    ]
    return page.show("company", player=who, tables=[each for each in tables if each.rows])


class TwoPlayersForm(forms.Form):
    def __init__(self, view: InView, data: Any) -> None:
        super().__init__(data if data.get("one") and data.get("other") else None, initial=data)
        # An address may have been shared before one of its players was merged away.
        kept = [each for each in view.roster.values() if each.merged_into_id is None]
        asked = [each for each in view.roster.values() if str(each.pk) in data.values()]
        choices = [("", "…"), *((each.pk, each.name) for each in dict.fromkeys(kept + asked))]
        for name, label in (("one", _("Player")), ("other", _("Against"))):
            self.fields[name] = forms.TypedChoiceField(
                label=label,
                choices=choices,
                coerce=lambda pk: player_in(view, int(pk)),
                error_messages={"invalid_choice": _("No player has this id.")},
            )


@figures_page
def head_to_head(request: HttpRequest, access: LeagueAccess) -> HttpResponse:
    page = Filtered(access)
    two = TwoPlayersForm(page.view, {name: request.GET.get(name, "") for name in ("one", "other")})
    context: dict[str, Any] = {}
    if two.is_valid():
        try:
            context = _comparison(meetings.head_to_head(page.view, **two.cleaned_data))
        except Problem as problem:
            two.add_error(problem.field, problem.detail)
    return page.show("head_to_head", refused=bool(two.errors), two=two, **context)


def _comparison(met: meetings.HeadToHead) -> dict[str, Any]:
    lines = met.rivals
    records = [line.stats.record for line in lines]
    rows = [
        (labels.METRICS["rating"], *(marks.rating(rival.rating) for rival in met.rivals)),
        (_("Won–lost"), *map(marks.tally, records)),
        (labels.METRICS["win_rate"], *(rate_html(Rate(r.won, r.games)) for r in records)),
        *((labels.STATS[key], *(stat_html(line, key) for line in lines)) for key in COMPARED),
    ]
    against, together = met.against.record, met.together.record
    return {
        "met": met,
        "points_from": labels.variant_title(met.points_variant)
        if met.points_variant and met.against.scored != against
        else None,
        "one": lines[0].player,
        "other": lines[1].player,
        "rows": rows,
        "neither": against.games - against.wins - against.losses - against.ties,
        "together": marks.tally(together),
        "together_rate": rate_html(Rate(together.won, together.games)),
    }


class PresentForm(forms.Form):
    def __init__(self, players: list[Player], data: Any) -> None:
        super().__init__(data)
        by_id = {str(each.pk): each for each in players}
        self.fields["players"] = forms.TypedMultipleChoiceField(
            label=_("Who is here?"),
            choices=[(pk, each.name) for pk, each in by_id.items()],
            coerce=by_id.__getitem__,
            required=False,
            widget=forms.CheckboxSelectMultiple,
            error_messages={"invalid_choice": _("No player has this id.")},
        )


@figures_page
def partnerships(request: HttpRequest, access: LeagueAccess) -> HttpResponse:
    view = InView(access.league)
    active = [
        each
        for each in view.roster.values()
        if not (each.merged_into_id or each.retired or each.forgotten)
    ]
    form = PresentForm(active, request.GET if {"players", "asked"} & {*request.GET} else None)
    context: dict[str, Any] = {"view": view, "form": form, "enough": len(active) > 3}
    if form.is_valid():
        try:
            seating, ratings = suggest(view, form.cleaned_data["players"])
        except Problem as problem:
            form.add_error(problem.field, problem.detail)
        else:
            context["sitting_out"] = seating.sitting_out
            context["tables"] = [
                {
                    "seats": ",".join(str(each.pk) for each in table.in_seats),
                    "sides": [
                        ([(each, marks.rating(ratings[each])) for each in side], chance)
                        for side, chance in zip(
                            table.sides, (table.chance, 1 - table.chance), strict=True
                        )
                    ],
                }
                for table in seating.tables
            ]
    return show(access, "standings/partnerships.html", context, 400 if form.errors else 200)
