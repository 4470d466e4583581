"""The forms on the pages of a match and a round."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from euchre_league.games.forms.refusals import GameForm, number_field
from euchre_league.teams.fixtures import Fixture
from euchre_league.teams.forms import moment_input
from euchre_league.teams.models import Stage, Team
from euchre_league.teams.services import Sitting


def _choice(label: Any, choices: list[tuple[Any, Any]], **more: Any) -> forms.Field:
    return forms.TypedChoiceField(
        label=label, choices=choices, coerce=int, empty_value=None, **more
    )


class SittingForm(GameForm):
    """Starts a game on this phone or, if `on_paper`, hands in its score."""

    number = forms.IntegerField(widget=forms.HiddenInput, min_value=1, max_value=9)
    time_called = forms.BooleanField(label=_("Time was called before the end"), required=False)

    def __init__(self, data: Any, fixture: Fixture, teams: list[Team]) -> None:
        in_play = fixture.in_play
        super().__init__(data, {"number": in_play.number if in_play else fixture.next_number})
        self.teams = teams
        self.on_paper = data is not None and data.get("action") == "score"
        seated = in_play.game.players if in_play and not in_play.home_side else []
        for side, team in enumerate(teams):
            squad = [(each.pk, each.name) for each in team.squad]
            usual = [each.pk for each in seated[side::2] or team.pair]
            for place, label in enumerate((_("Player"), _("Partner"))):
                initial = usual[place] if place < len(usual) else None
                self.fields[f"seat{side + 2 * place}"] = _choice(label, squad, initial=initial)
            self.fields[f"final{side}"] = number_field(str(team))
        unsaid: list[tuple[Any, Any]] = [("", "—")]
        everyone = dict.fromkeys(each for team in teams for each in team.squad)
        dealers = unsaid + [(each.pk, each.name) for each in everyone]
        self.fields["dealer"] = _choice(_("Who deals first?"), dealers, required=False)
        sides = unsaid + [(side, str(team)) for side, team in enumerate(teams)]
        label = _("The winner, if the score doesn't show it")
        self.fields["winner"] = _choice(label, sides, required=False)

    def line_ups(self) -> list[tuple[Team, list[forms.BoundField]]]:
        return [(team, self.numbered("seat")[side::2]) for side, team in enumerate(self.teams)]

    def finals(self) -> list[forms.BoundField]:
        return self.numbered("final")

    def clean(self) -> None:
        if self.errors:
            return
        said = self.cleaned_data
        seats = [said[f"seat{seat}"] for seat in range(4)]
        terms: dict[str, object] = {}
        if self.on_paper:
            for name in ("final0", "final1"):
                if said[name] is None:
                    self.add_error(name, _("Type both scores."))
            terms = {"final": [said.get("final0"), said.get("final1")], "winner": said["winner"]}
            terms["time_called"] = said["time_called"]
        elif said["dealer"] in seats:
            terms = {"first_dealer": seats.index(said["dealer"])}
        elif said["dealer"]:
            self.add_error("dealer", _("The dealer must be one of the four who play."))
        self.sitting = Sitting(seats[::2], seats[1::2], said["number"], terms)


class ForfeitForm(GameForm):
    def __init__(self, data: Any, fixture: Fixture, teams: list[Team]) -> None:
        self.answers = {str(team.pk): [team.pk] for team in teams}
        choices: list[tuple[str, Any]] = [(str(team.pk), str(team)) for team in teams]
        if fixture.row.stage == Stage.ROUND_ROBIN:
            self.answers["both"] = [team.pk for team in teams]
            choices.append(("both", _("Both teams")))
        if fixture.forfeited:
            self.answers["neither"] = []
            choices.append(("neither", _("Neither: play the match")))
        now = [team.pk for team in fixture.forfeited]
        super().__init__(data, {"who": next((k for k, v in self.answers.items() if v == now), "")})
        self.fields["who"] = forms.ChoiceField(
            label=_("Who gives the match up?"), choices=choices, widget=forms.RadioSelect
        )

    @property
    def team_ids(self) -> list[int]:
        return self.answers[self.cleaned_data["who"]]


class MoveForm(forms.Form):
    starts_at = forms.DateTimeField(label=_("Date and time"), widget=moment_input())


class MoveRoundForm(MoveForm):
    later_too = forms.BooleanField(label=_("Move the later rounds by as much"), required=False)
