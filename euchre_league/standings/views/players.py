"""The pages about one player, two, or those who turned up."""

from collections import defaultdict
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from euchre_league.base.exceptions import Problem
from euchre_league.base.tables import rate_html
from euchre_league.leagues.models import Player
from euchre_league.leagues.pages import LeagueAccess, show
from euchre_league.standings import labels
from euchre_league.standings.charts.rating import rating_chart
from euchre_league.standings.selectors import meetings
from euchre_league.standings.selectors.partnerships import suggest
from euchre_league.standings.selectors.player import Profile, player_in, profile
from euchre_league.standings.selectors.player_nights import night_lines
from euchre_league.standings.selectors.view import InView
from euchre_league.standings.tables import marks
from euchre_league.standings.tables.charted import ratings_table
from euchre_league.standings.tables.player import (
    compared_table,
    nights_table,
    others_table,
    section,
    stat_html,
)
from euchre_league.standings.views.filters import Filtered, figures_page
from scoring.stats.stats import Rate

LATEST_NIGHTS = 6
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
    lines = night_lines(view, who)
    return page.show(
        "player",
        player=who,
        record=record,
        rating=found.rating,
        rank=found.rank,
        ranked=len(found.places),
        nights=found.nights,
        latest_nights=nights_table(access.league, lines[:LATEST_NIGHTS], _("Night by night")),
        earlier_nights=nights_table(access.league, lines[LATEST_NIGHTS:], _("Earlier nights")),
        tally=marks.tally(record),
        win_rate=rate_html(Rate(record.won, record.games)),
        form=marks.form(found.form),
        streaks={"won": total.streak, "lost": -total.streak},
        longest={"won": found.winning_streak, "lost": found.losing_streak},
        chart=rating_chart(found.ratings) if len(found.ratings) > 1 else None,
        ratings=ratings_table(found.ratings),
        others=_best_and_worst(found, links),
        sections=[section(each) for each in found.by_variant],
        games=meetings.latest_games(view, who) if found.by_variant else [],
    )


def _best_and_worst(found: Profile, links: marks.Links) -> list[dict[str, Any]]:
    """The tiles of the best partner and the like. Each names all who are level, by their tally."""
    partners, opponents = found.partners, found.opponents
    best, worst = partners.level_with(partners.best), partners.level_with(partners.worst)
    easy, tough = opponents.level_with(opponents.best), opponents.level_with(opponents.worst)
    tiles = []
    for title, tone, level in (
        (ngettext("Best partner", "Best partners", len(best)), "success", best),
        (ngettext("Worst partner", "Worst partners", len(worst)), "warning", worst),
        (ngettext("Favourite opponent", "Favourite opponents", len(easy)), "success", easy),
        (ngettext("Toughest opponent", "Toughest opponents", len(tough)), "error", tough),
    ):
        by_tally = defaultdict(list)
        for each in level:
            by_tally[marks.tally_in_words(each.record)].append(
                links.meeting(found.player, each.player)
            )
        if level:
            tiles.append({"title": title, "tone": tone, "names": list(by_tally.items())})
    return tiles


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
        "table": compared_table(lines[0].player, lines[1].player, rows),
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
