"""The organiser's forms for a team's withdrawal and for a dead tie."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from euchre_league.base.forms import EditForm
from euchre_league.games.forms.base import GameForm
from euchre_league.teams.models import Team, Withdrawal
from euchre_league.teams.table import DeadTie


class WithdrawalForm(GameForm, EditForm):
    """Withdraws a team. Only a round robin has a table from which to take its results."""

    results = forms.ChoiceField(
        label=_("What becomes of its matches?"),
        choices=[
            (Withdrawal.KEEP, _("Keep those played, and forfeit the rest")),
            (Withdrawal.VOID, _("Take them all out of the table")),
        ],
        widget=forms.RadioSelect,
    )

    def __init__(self, data: Any, team: Team) -> None:
        has_table = team.competition.has_table
        super().__init__(data, {"results": team.withdrawn if has_table else Withdrawal.KEEP})
        if not has_table:
            self.fields["results"].widget = forms.HiddenInput()


class TieForm(GameForm, EditForm):
    """Asks which team takes each place of one dead tie. It is bound only to data for that tie."""

    tie = forms.CharField(widget=forms.HiddenInput)

    def __init__(self, data: Any, tie: DeadTie) -> None:
        ids = "-".join(sorted(str(team.pk) for team in tie.teams))
        super().__init__(data if data and data.get("tie") == ids else None, {"tie": ids})
        self.dead_tie, self.auto_id = tie, f"tie{tie.rank}_%s"
        for place, team in enumerate(tie.teams):
            self.fields[f"place{place}"] = forms.TypedChoiceField(
                label=_("No. %(place)s in the table") % {"place": tie.rank + place},
                choices=[(each.pk, str(each)) for each in tie.teams],
                coerce=int,
                initial=team.pk,
            )

    @property
    def team_ids(self) -> list[int]:
        return [self.cleaned_data[each.name] for each in self.numbered("place")]
