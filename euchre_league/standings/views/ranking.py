"""The page where an organiser chooses how players are ranked."""

import re
from collections.abc import Callable
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from euchre_league.base.exceptions import Problem, not_found
from euchre_league.base.forms import EditForm, posted
from euchre_league.leagues.models import Role, Season
from euchre_league.leagues.pages import LeagueAccess, league_page, show
from euchre_league.standings import labels
from euchre_league.standings.choices import (
    BEST_NIGHTS,
    DROP_WORST,
    LEAGUE_POINTS,
    MIN_GAMES,
    PLACE_POINTS,
    Ranking,
    choose_ranking,
    choose_season_ranking,
    has_ended,
    ranking_of,
)
from scoring import VARIANTS
from scoring.ranking import METRICS, LeaguePoints

STEPS = [f"metric{place}" for place in range(1, len(METRICS) + 1)]
STEPS_IN_SIGHT = 4


class RankingForm(EditForm):
    def __init__(self, data: Any, ranking: Ranking) -> None:
        steps = dict(zip(STEPS, ranking.metrics, strict=False))
        places = {"places": ", ".join(map(str, ranking.places))}
        initial = ranking.as_dict() | ranking.points._asdict() | steps | places
        super().__init__(data, initial=initial)
        choices = [("", "–"), *labels.METRICS.items()]
        for place, name in enumerate(STEPS):
            label = _("Tie-break %(number)s") % {"number": place} if place else _("Rank by")
            self.fields[name] = forms.ChoiceField(label=label, choices=choices, required=False)
        for name, letter in zip(LeaguePoints._fields, "WTL", strict=True):
            self.fields[name] = _whole(LEAGUE_POINTS, label=labels.RESULTS[letter])
        self.fields["min_games"] = _whole(
            MIN_GAMES,
            label=_("Games or nights needed to be ranked"),
            help_text=_(
                "Nights if you rank by nights, and otherwise games. Those with fewer come last."
            ),
        )
        self.fields["best_nights"] = _whole(
            BEST_NIGHTS,
            label=_("Best nights that count"),
            help_text=_("Leave empty to count them all."),
            required=False,
        )
        self.fields["drop_worst"] = _whole(
            DROP_WORST,
            label=_("Or worst nights to drop"),
            help_text=_("A night that a player missed is dropped first."),
            required=False,
        )
        self.fields["places"] = forms.CharField(
            label=_("Points for first, second, third…"),
            help_text=_("Such as 10, 8, 6, 4, 2. Later places get nothing."),
            max_length=2000,
            required=False,
        )
        self.fields["attendance_points"] = _whole(
            PLACE_POINTS, label=_("Points for coming"), required=False
        )
        self.fields["variant"] = forms.ChoiceField(
            label=_("What is ranked"),
            choices=[
                ("", _("All kinds of euchre")),
                *((v, labels.variant_title(v)) for v in VARIANTS),
            ],
            required=False,
        )
        self.fields["past_seasons"] = forms.BooleanField(
            label=_("Rank the seasons that have ended this way too"),
            help_text=_("This can change who their champions are."),
            required=False,
        )

    def clean_places(self) -> list[int]:
        given = re.findall(r"[^\s,;]+", self.cleaned_data["places"])
        if not all(each.isdecimal() for each in given):
            raise forms.ValidationError(_("Give whole numbers, with commas between."))
        return list(map(int, given))

    def clean(self) -> None:
        chosen = self.cleaned_data
        wanted = any(chosen.get(name) == "place_points" for name in STEPS)
        if wanted and chosen.get("places") == [] and not chosen.get("attendance_points"):
            self.add_error("places", _("Say what each place is worth."))

    @property
    def changes(self) -> dict[str, Any]:
        chosen = self.cleaned_data
        return {
            "metrics": [chosen[name] for name in STEPS if chosen[name]],
            "points": {name: chosen[name] for name in LeaguePoints._fields},
            "attendance_points": chosen["attendance_points"] or 0,
            "variant": chosen["variant"] or None,
            **{name: chosen[name] for name in ("min_games", "best_nights", "drop_worst", "places")},
        }


def _whole(allowed: range, **options: Any) -> forms.IntegerField:
    return forms.IntegerField(min_value=allowed[0], max_value=allowed[-1], **options)


@require_http_methods(["GET", "HEAD", "POST"])
@league_page(Role.ORGANISER)
def ranking(request: HttpRequest, access: LeagueAccess) -> HttpResponse:
    league = access.league
    form = RankingForm(posted(request), ranking_of(league))

    def save() -> None:
        past_seasons = form.cleaned_data["past_seasons"]
        choose_ranking(league, form.changes, access.actor, past_seasons=past_seasons)

    return redirect(league) if _saved(request, form, save) else _show_form(access, form)


@require_http_methods(["GET", "HEAD", "POST"])
@league_page(Role.ORGANISER)
def season_ranking(request: HttpRequest, access: LeagueAccess, season: int) -> HttpResponse:
    league = access.league
    if (found := league.seasons.filter(pk=season).first()) is None:
        raise not_found()
    table = f"{league.get_absolute_url()}?season={found.pk}"
    if "follow_league" in request.POST:
        choose_season_ranking(league, found, None, access.actor)
        messages.success(request, _("The ranking is saved."))
        return redirect(table)
    form = RankingForm(posted(request), ranking_of(league, found))
    del form.fields["past_seasons"]
    if _saved(
        request, form, lambda: choose_season_ranking(league, found, form.changes, access.actor)
    ):
        return redirect(table)
    return _show_form(access, form, found)


def _saved(request: HttpRequest, form: RankingForm, save: Callable[[], object]) -> bool:
    if not form.is_valid():
        return False
    try:
        save()
    except Problem as problem:
        field = {"metrics": STEPS[0], "points": "win"}.get(problem.field, problem.field)
        form.add_error(field if field in form.fields else None, problem.detail)
        return False
    messages.success(request, _("The ranking is saved."))
    return True


def _show_form(
    access: LeagueAccess, form: RankingForm, season: Season | None = None
) -> HttpResponse:
    steps, seasons = [form[name] for name in STEPS], list(access.league.seasons.all())
    context = {
        "form": form,
        "season": season,
        "steps": steps[:STEPS_IN_SIGHT],
        "more_steps": steps[STEPS_IN_SIGHT:],
        "has_more": any(step.value() for step in steps[STEPS_IN_SIGHT:]),
        "meanings": [(labels.METRICS[name], labels.MEANINGS[name]) for name in METRICS],
        "has_ended_seasons": not season and any(has_ended(access.league, s) for s in seasons),
        "own_rankings": [each for each in seasons if each.ranking and not season],
        "league_tab": "organiser",
    }
    return show(access, "standings/ranking.html", context, 400 if form.errors else 200)
