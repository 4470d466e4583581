"""The forms for names typed or pasted at check-in, and for the questions that they raise."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from euchre_league.base.exceptions import Problem
from euchre_league.base.forms import problems_as_errors
from euchre_league.base.text import clean_name, match_form
from euchre_league.events.hall import Hall
from euchre_league.events.names import Question, questions_about
from euchre_league.events.services.attendance import check_list
from euchre_league.leagues.models import League, Player, Visibility
from euchre_league.leagues.name_lists import LONGEST_LIST, read_names
from euchre_league.leagues.near_misses import ask_about_near_misses, near_misses
from euchre_league.leagues.roster import Who

SAME, OTHER = "same", "other"
MOST_NAMESAKES = 2


class PasteForm(forms.Form):
    names = forms.CharField(
        label=gettext_lazy("Type a name, or paste a list"),
        help_text=gettext_lazy("One name a line."),
        widget=forms.Textarea({"rows": 3, "autocapitalize": "words"}),
        max_length=LONGEST_LIST,
    )

    def __init__(self, data: Any, league: League) -> None:
        super().__init__(data)
        self.league = league

    def clean_names(self) -> list[str]:
        try:
            names = read_names(self.cleaned_data["names"], self.league)
            check_list(names)
        except Problem as problem:
            raise forms.ValidationError(problem.detail) from None
        return names


class QuestionsForm(forms.Form):
    """Asks about each name in a list that may or may not be a known player's."""

    def __init__(self, data: Any, state: Hall, names: list[str]) -> None:
        super().__init__(data)
        self.state, self.names = state, names
        found = questions_about(state, names, alike=names)
        self.taken = _beyond_doubt(found, names)
        self.questions = [each for each in found if each not in self.taken]
        for each in self.questions:
            self.fields[f"is-{each.index}"] = forms.ChoiceField(
                label=_wording(each),
                choices=[*_same_people(each), (OTHER, _("Someone else"))],
                initial=None if each.already_in or each.near else SAME,
                widget=forms.RadioSelect,
            )
            self.fields[f"name-{each.index}"] = forms.CharField(
                label=_("A name that tells this %(name)s apart") % {"name": each.name},
                initial=each.name if each.near else None,
                required=False,
            )

    def asked(self) -> list[tuple[forms.BoundField, forms.BoundField]]:
        """Return each question's two fields, with the doubtful names first."""
        ordered = sorted(self.questions, key=lambda each: not (each.already_in or each.near))
        return [(self[f"is-{each.index}"], self[f"name-{each.index}"]) for each in ordered]

    def clean(self) -> None:
        answered: dict[int, Who] = dict(enumerate(self.names))
        answered |= {each.index: each.player.pk for each in self.taken if each.player}
        for each in self.questions:
            del answered[each.index]
            answer = self.cleaned_data.get(f"is-{each.index}")
            others = {f"is:{miss.name}": miss.player for miss in each.near}
            if answer == OTHER:
                if name := self._other_name(f"name-{each.index}"):
                    answered[each.index] = name
            elif player := others.get(answer or "", each.player):
                answered[each.index] = player.pk
        # Names that were pasted come first, so that any clash is blamed on a name typed here.
        asked = {each.index for each in self.questions}
        order = sorted(answered, key=lambda index: index in asked)
        for clash in questions_about(self.state, [answered[index] for index in order]):
            field = f"name-{order[clash.index]}"
            detail = _("That name is taken too. Add an initial, or a nickname.")
            self.add_error(field if field in self.fields else None, detail)
        self.wanted = [answered[index] for index in sorted(answered)]

    def _other_name(self, field: str) -> str | None:
        try:
            return clean_name(self.cleaned_data.get(field, ""))
        except Problem as problem:
            self.add_error(field, problem.detail)
            return None


class OwnNameForm(forms.Form):
    """A player who checks in taps one of the `regulars`, or types a name."""

    name = forms.CharField(label=gettext_lazy("Your name"), required=False)

    def __init__(self, data: Any, league: League, regulars: list[Player]) -> None:
        super().__init__(data)
        self.league, self.regulars = league, regulars

    def clean(self) -> None:
        tapped = [each.pk for each in self.regulars if str(each.pk) == self.data.get("player")]
        with problems_as_errors(self):
            if tapped:
                self.who: Who = tapped[0]
            elif not self.errors:
                name = clean_name(self.cleaned_data["name"])
                if self.league.visibility != Visibility.PRIVATE:
                    [name] = ask_about_near_misses(self, self.league, [name])
                elif near_misses(self.league, [name]):  # The usual question would name a member.
                    said = _("Check the spelling. If it is right, ask the organiser to add you.")
                    self.add_error("name", said)
                self.who = name


def _beyond_doubt(questions: list[Question], names: list[str]) -> list[Question]:
    """Return the questions that need no asking: a list's names that are exactly a member's.

    One name alone is typed for someone new. A name or two that are checked in already may be
    namesakes, but more than that are the same list again.
    """
    first: dict[int, Question] = {}
    for each in questions if len(names) > 1 else ():
        if each.player and not (each.near or each.player.retired):
            first.setdefault(each.player.pk, each)
    same_list = sum(each.already_in for each in first.values()) > MOST_NAMESAKES
    return [each for each in first.values() if same_list or not each.already_in]


def _same_people(question: Question) -> list[tuple[str, str]]:
    """The answers that mean someone who is already known."""
    if len(question.near) > 1:
        return [(f"is:{each.name}", each.name) for each in question.near]
    return [(SAME, _("The same person"))]


def _wording(question: Question) -> str:
    if len(question.near) > 1:
        return _("You typed “%(name)s”. Who is this?") % {"name": question.name}
    known = question.player.name if question.player else question.name
    known = question.near[0].name if question.near else known
    if question.already_in:
        asked = _("%(name)s is already on tonight's list. Who is this?") % {"name": known}
    else:
        asked = _("The league already has %(name)s. Who is this?") % {"name": known}
    if match_form(known) == match_form(question.name):
        return asked
    typed = _("You typed “%(name)s”.") % {"name": question.name}
    return f"{typed} {asked}"
