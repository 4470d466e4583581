"""The forms on the pages of a match and a round."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from euchre_league.base.forms import EditForm
from euchre_league.games.forms.base import GameForm, number_field
from euchre_league.leagues.models import Player
from euchre_league.teams.describe import score_text
from euchre_league.teams.fixtures import Fixture
from euchre_league.teams.models import MOST_GAMES_PER_MATCH, Stage, Team
from euchre_league.teams.services import MatchGameInput
from euchre_league.teams.services.forfeits import ABANDON, KEEP
from euchre_league.teams.settings_form import moment_input


def _choice(label: Any, choices: list[tuple[Any, Any]], **more: Any) -> forms.Field:
    return forms.TypedChoiceField(
        label=label, choices=choices, coerce=int, empty_value=None, **more
    )


def _ids(rows: Iterable[Team | Player]) -> str:
    return " ".join(str(each.pk) for each in rows)


class MatchForm(GameForm):
    """A form about a match, refused if a correction has changed its teams since it was shown."""

    def __init__(self, data: Any, initial: dict[str, Any], teams: list[Team]) -> None:
        self.teams = teams
        self.outdated = data is not None and data.get("teams", _ids(teams)) != _ids(teams)
        super().__init__(None if self.outdated else data, initial)

    @property
    def team_ids_shown(self) -> str:
        return _ids(self.teams)


class MatchGameForm(MatchForm):
    """Starts a game on this phone or, if `on_paper`, hands in its score."""

    number = forms.IntegerField(
        widget=forms.HiddenInput, min_value=1, max_value=MOST_GAMES_PER_MATCH + 1
    )
    # The ids of the four players whom the page offered, in seat order.
    shown = forms.RegexField(r"^\d{1,18}( \d{1,18}){3}$", widget=forms.HiddenInput, required=False)
    time_called = forms.BooleanField(label=_("Time was called before the end"), required=False)
    unchecked = forms.BooleanField(
        label=_("The card is right: keep this score, marked as unchecked"), required=False
    )

    def __init__(self, data: Any, fixture: Fixture, teams: list[Team]) -> None:
        in_play = fixture.in_play
        line_ups = in_play.line_ups if in_play else [team.pair for team in teams]
        seated = [each for across in zip(*line_ups, strict=False) for each in across]
        number = in_play.number if in_play else fixture.next_number
        shown = _ids(seated) if len(seated) == 4 else ""
        super().__init__(data, {"number": number, "shown": shown}, teams)
        self.seated = [each.pk for each in seated]
        self.on_paper = self.is_bound and data.get("action") == "score"
        for side, team in enumerate(teams):
            squad = [(each.pk, each.name) for each in team.squad]
            usual = [each.pk for each in line_ups[side]]
            for place, label in enumerate((_("Player"), _("Partner"))):
                initial = usual[place] if place < len(usual) else None
                self.fields[f"seat{side + 2 * place}"] = _choice(label, squad, initial=initial)
            self.fields[f"final{side}"] = number_field(str(team))
        unsaid: list[tuple[Any, Any]] = [("", "—")]
        everyone = dict.fromkeys(each for team in teams for each in team.squad)
        dealers = unsaid + [(each.pk, each.name) for each in everyone]
        self.fields["dealer"] = _choice(_("Who deals first?"), dealers, required=False)
        sides = unsaid + [(side, str(team)) for side, team in enumerate(teams)]
        label = _("The winner, if the score doesn't show it or is forgotten")
        self.fields["winner"] = _choice(label, sides, required=False)

    def line_ups(self) -> list[tuple[Team, list[forms.BoundField]]]:
        seats = [self[f"seat{seat}"] for seat in range(4)]
        return [(team, seats[side::2]) for side, team in enumerate(self.teams)]

    def finals(self) -> list[forms.BoundField]:
        return self.numbered("final")

    def clean(self) -> None:
        if self.errors:
            return
        said = self.cleaned_data
        seats = [said[f"seat{seat}"] for seat in range(4)]
        terms: dict[str, object] = {}
        if self.on_paper:
            terms = self._result()
        elif said["dealer"] in seats:
            terms = {"first_dealer": seats.index(said["dealer"])}
        elif said["dealer"]:
            self.add_error("dealer", _("The dealer must be one of the four who play."))
        shown = [int(each) for each in said["shown"].split()]
        line_ups = (shown[::2], shown[1::2]) if shown else None
        self.game_input = MatchGameInput(seats[::2], seats[1::2], said["number"], terms, line_ups)

    def _result(self) -> dict[str, object]:
        """Return the terms of a typed score, or of a winner with no score."""
        said, names = self.cleaned_data, ("final0", "final1")
        final = [said[name] for name in names]
        if final == [None, None] and said["winner"] is not None:
            return {"winner": said["winner"]}
        for name, score in zip(names, final, strict=True):
            if score is None:
                self.add_error(name, _("Type both scores."))
        return {"final": final} | {
            name: said[name] for name in ("winner", "time_called", "unchecked")
        }

    @property
    def offers_unchecked(self) -> bool:
        """Whether a typed score was refused, so that the user may keep it as it is."""
        refused = bool(self.errors) and (not self.needs_confirming or self["unchecked"].value())
        return self.on_paper and refused and all(each.value() for each in self.finals())

    def accept_seated(self) -> None:
        """Mark the present line-up as shown, so that sending the form again replaces it."""
        if not self.game_input.shown or len(self.seated) != 4:
            return
        shown = [int(each) for each in self.cleaned_data["shown"].split()]
        for side, chosen in enumerate((self.game_input.home, self.game_input.away)):
            if set(chosen or ()) != set(shown[side::2]):
                shown[side::2] = self.seated[side::2]
        self.data = {name: self.data[name] for name in self.data} | {
            "shown": " ".join(map(str, shown))
        }


class ForfeitForm(MatchForm, EditForm):
    def __init__(self, data: Any, fixture: Fixture, teams: list[Team]) -> None:
        self.answers = {str(team.pk): [team.pk] for team in teams}
        choices: list[tuple[str, Any]] = [(str(team.pk), str(team)) for team in teams]
        self.answers["both"] = [team.pk for team in teams]
        knockout = fixture.row.stage == Stage.KNOCKOUT
        choices.append(("both", _("Both teams: both are out") if knockout else _("Both teams")))
        if fixture.forfeited:
            self.answers["neither"] = []
            choices.append(("neither", _("Neither: play the match")))
        now = [team.pk for team in fixture.forfeited]
        who = next((answer for answer, ids in self.answers.items() if ids == now), "")
        super().__init__(data, {"who": who}, teams)
        self.fields["who"] = forms.ChoiceField(
            label=_("Who gives the match up?"), choices=choices, widget=forms.RadioSelect
        )
        if in_play := fixture.in_play:
            asked = _("Game %(number)s is in play, at %(score)s. Say what becomes of it.")
            self.fields["game"] = forms.ChoiceField(
                label=asked % {"number": in_play.number, "score": score_text(in_play.scores)},
                choices=[
                    (ABANDON, _("Abandon it: it counts nowhere")),
                    (KEEP, _("Let them play on: it can't change who wins the match")),
                ],
                widget=forms.RadioSelect,
            )

    @property
    def team_ids(self) -> list[int]:
        return self.answers[self.cleaned_data["who"]]


class MoveForm(EditForm):
    starts_at = forms.DateTimeField(label=_("Date and time"), widget=moment_input())


class MoveRoundForm(MoveForm):
    later_too = forms.BooleanField(label=_("Move the later rounds by as much"), required=False)
