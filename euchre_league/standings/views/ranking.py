"""The page where an organiser chooses how players are ranked."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from euchre_league.base.exceptions import Problem
from euchre_league.base.forms import EditForm, posted
from euchre_league.leagues.models import Role
from euchre_league.leagues.pages import LeagueAccess, league_page, show
from euchre_league.standings import labels
from euchre_league.standings.choices import (
    BEST_NIGHTS,
    LEAGUE_POINTS,
    MIN_GAMES,
    Ranking,
    choose_ranking,
    has_ended,
    ranking_of,
)
from scoring.ranking import METRICS, LeaguePoints

STEPS = [f"metric{place}" for place in range(1, len(METRICS) + 1)]
STEPS_IN_SIGHT = 4


class RankingForm(EditForm):
    def __init__(self, data: Any, ranking: Ranking) -> None:
        steps = dict(zip(STEPS, ranking.metrics, strict=False))
        super().__init__(data, initial=ranking.as_dict() | ranking.points._asdict() | steps)
        choices = [("", "–"), *labels.METRICS.items()]
        for place, name in enumerate(STEPS):
            label = _("Tie-break %(number)s") % {"number": place} if place else _("Rank by")
            self.fields[name] = forms.ChoiceField(label=label, choices=choices, required=False)
        for name, letter in zip(LeaguePoints._fields, "WTL", strict=True):
            self.fields[name] = _whole(LEAGUE_POINTS, label=labels.RESULTS[letter])
        self.fields["min_games"] = _whole(
            MIN_GAMES,
            label=_("Games needed to be ranked"),
            help_text=_("Those with fewer are listed below the others."),
        )
        self.fields["best_nights"] = _whole(
            BEST_NIGHTS,
            label=_("Best nights that count"),
            help_text=_("A night is all of a player's games on one day. Leave empty to count all."),
            required=False,
        )
        self.fields["past_seasons"] = forms.BooleanField(
            label=_("Rank the seasons that have ended this way too"),
            help_text=_("This can change who their champions are."),
            required=False,
        )

    @property
    def changes(self) -> dict[str, Any]:
        chosen = self.cleaned_data
        return {
            "metrics": [chosen[name] for name in STEPS if chosen[name]],
            "points": {name: chosen[name] for name in LeaguePoints._fields},
            "min_games": chosen["min_games"],
            "best_nights": chosen["best_nights"],
        }


def _whole(allowed: range, **options: Any) -> forms.IntegerField:
    return forms.IntegerField(min_value=allowed[0], max_value=allowed[-1], **options)


@require_http_methods(["GET", "HEAD", "POST"])
@league_page(Role.ORGANISER)
def ranking(request: HttpRequest, access: LeagueAccess) -> HttpResponse:
    form = RankingForm(posted(request), ranking_of(access.league))
    if form.is_valid():
        try:
            past_seasons = form.cleaned_data["past_seasons"]
            choose_ranking(access.league, form.changes, access.actor, past_seasons=past_seasons)
        except Problem as problem:
            form.add_error(
                {"metrics": STEPS[0], "points": "win"}.get(problem.field), problem.detail
            )
        else:
            messages.success(request, _("The ranking is saved."))
            return redirect(access.league)
    steps = [form[name] for name in STEPS]
    context = {
        "form": form,
        "steps": steps[:STEPS_IN_SIGHT],
        "more_steps": steps[STEPS_IN_SIGHT:],
        "has_more": any(step.value() for step in steps[STEPS_IN_SIGHT:]),
        "meanings": [(labels.METRICS[name], labels.MEANINGS[name]) for name in METRICS],
        "has_ended_seasons": any(has_ended(access.league, s) for s in access.league.seasons.all()),
        "league_tab": "organiser",
    }
    return show(access, "standings/ranking.html", context, 400 if form.errors else 200)
