"""Pages to print, on Letter or A4."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

import scoring
from euchre_league.base import rate_limits
from euchre_league.base.addresses import shareable_url
from euchre_league.events import services
from euchre_league.events.cards import player_cards
from euchre_league.events.describe import fairness_in_words
from euchre_league.events.hall import Hall
from euchre_league.events.names import are_long
from euchre_league.events.snapshots import snapshot
from euchre_league.events.views.decorators import (
    NightPage,
    number_from,
    organisers_page,
    watchers_page,
)
from euchre_league.games.rules_form import rules_as_sentences
from euchre_league.leagues.keys import link_of
from scoring import seating
from scoring.variants import DEFAULT_VARIANT

# A score sheet of up to the first of these takes half a page, and none has more than the second.
HALF_PAGE_HANDS, FULL_PAGE_HANDS = 12, 26


class ChartForm(forms.Form):
    players = forms.IntegerField(
        label=gettext_lazy("Players"), min_value=seating.MIN_PLAYERS, max_value=seating.MAX_PLAYERS
    )
    rounds = forms.IntegerField(
        label=gettext_lazy("Number of rounds"),
        help_text=gettext_lazy("Leave it empty for everyone to partner everyone."),
        required=False,
        min_value=1,
        max_value=seating.MAX_ROUNDS,
    )
    three_handed = forms.BooleanField(
        label=gettext_lazy("Three left over play three-handed, in place of byes"), required=False
    )


@require_safe
def rotations(request: HttpRequest) -> HttpResponse:
    form = ChartForm(request.GET if "players" in request.GET else None)
    if not form.is_valid():
        status = 400 if form.errors else 200
        return render(request, "events/paper/rotations.html", {"form": form}, status=status)
    with rate_limits.CHARTS.spending_time(request):
        chart = seating.chart(**form.cleaned_data)
        context = {
            "form": form,
            "chart": chart,
            "fairness": fairness_in_words(chart.fairness),
            "rounds": [_in_words(each.renamed(str)) for each in chart.rounds],
            "numbers": range(1, chart.players + 1),
        }
        return render(request, "events/paper/rotations.html", context)


@require_safe
def blank_sheets(request: HttpRequest) -> HttpResponse:
    chosen = request.GET.get("variant", "")
    rules = scoring.rules_for(chosen if chosen in scoring.VARIANTS else DEFAULT_VARIANT)
    variants = [(name, _(each.title)) for name, each in scoring.VARIANTS.items()]
    context = {"sheets": _sheets(rules), "variants": variants, "chosen": rules.variant.name}
    return render(request, "events/paper/sheets.html", context)


@never_cache
@organisers_page
def paper(request: HttpRequest, page: NightPage) -> HttpResponse:
    night, through = page.night, page.access.key
    if request.method == "POST":
        table, _colon, old = request.POST.get("renew", "").partition(":")
        services.renew_table_key(night, number_from(table), page.access, old)
        messages.success(request, _("The old code no longer works. Print that table's sign again."))
        return page.go_to("paper")
    context = {
        "tab": "paper",
        "keys": services.table_keys(night, services.tables_needed(Hall(night)), through),
        "link": shareable_url(request, services.watchers_path(night, through)),
    }
    return page.show("paper", context)


@never_cache
@organisers_page
@require_safe
def signs(request: HttpRequest, page: NightPage) -> HttpResponse:
    tables = services.tables_needed(Hall(page.night))
    only = number_from(request.GET.get("table"))
    keys = services.table_keys(page.night, [only] if only in tables else tables, page.access.key)
    links = {table: shareable_url(request, link_of(key)) for table, key in keys.items()}
    return page.show("paper/signs", {"links": links})


@watchers_page
def chart(request: HttpRequest, page: NightPage) -> HttpResponse:
    state = snapshot(page.night)

    def draw() -> str:
        partners = state.night.has_partners
        names = {number: each.name for number, each in state.attendees.items()}
        rounds = [each.row.seating.renamed(names.__getitem__) for each in state.rounds]
        context = {
            "night": state.night,
            "fairness": fairness_in_words(state.fairness, partners=partners) if rounds else [],
            "wide": are_long(state.attendees.values()),
            "rounds": [_in_words(each, partners) for each in rounds],
        }
        return page.part("chart", context)

    return page.show("paper/chart", {"part": state.keep("chart", draw)})


@watchers_page
def cards(request: HttpRequest, page: NightPage) -> HttpResponse:
    state = snapshot(page.night)

    def draw() -> str:
        return page.part("cards", {"night": state.night, "cards": player_cards(state)})

    return page.show("paper/cards", {"part": state.keep("cards", draw)})


@watchers_page
def sheets(request: HttpRequest, page: NightPage) -> HttpResponse:
    rules = page.night.game_rules
    more = _sheets(page.night.three_handed_rules) if page.night.three_handed else []
    return page.show("paper/sheets", {"sheets": _sheets(rules) + more})


def _in_words(seated: seating.Round[str], partners: bool = True) -> dict[str, Any]:
    """Return a round's byes and tables as text, a line for each side."""
    tables = [
        seats
        if len(seats) == 3 or not partners
        else (" & ".join(seats[::2]), " & ".join(seats[1::2]))
        for seats in seated.tables
    ]
    return {"tables": tables, "byes": ", ".join(seated.byes)}


def _sheets(rules: scoring.Rules) -> list[dict[str, Any]]:
    """Return as many blank score sheets as fill one page."""
    hands = min(rules.as_dict()["hands"] or FULL_PAGE_HANDS, FULL_PAGE_HANDS)
    columns = [
        (_("Bid"), "bid" in rules.fields),
        (_("Partner"), "partner" in rules.fields),
        (_("Alone"), rules.has_loners),
        (_("Tricks"), True),
    ]
    sheet = {
        "title": _(rules.variant.title),
        "rules": rules_as_sentences(rules, unusual_only=True),
        "columns": [title for title, is_used in columns if is_used],
        "side_title": _("Players") if rules.sides < rules.seats else _("Player"),
        "sides": range(rules.sides),
        "hands": range(1, hands + 1),
    }
    return [sheet] * (2 if hands <= HALF_PAGE_HANDS else 1)
