"""The organiser's forms. They parse input, and the services check it."""

from typing import Any, cast

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from euchre_league.base.forms import EditForm, problems_as_errors
from euchre_league.base.text import LONGEST_NAME
from euchre_league.leagues.models import Key, Kind, League, Player, Role, Visibility
from euchre_league.leagues.name_lists import LONGEST_LIST, read_names
from euchre_league.leagues.near_misses import ask_about_near_misses
from euchre_league.leagues.notices import LONGEST_CONTACT, LONGEST_NOTICE
from euchre_league.leagues.roster import roster_of
from euchre_league.leagues.services import time_zones
from euchre_league.organiser.services.labels import KINDS, Label

MOST_AT_ONCE = 500


def name_field(label: Any, help_text: Any = "") -> forms.CharField:
    return forms.CharField(
        label=label,
        help_text=help_text,
        max_length=LONGEST_NAME,
        widget=forms.TextInput({"autocomplete": "off"}),
    )


def _zone_choices() -> list[tuple[str, str]]:
    return [(name, name.replace("_", " ")) for name in sorted(time_zones() | {"UTC"})]


class LeagueForm(forms.Form):
    name = name_field(_("Name of the league"))
    kind = forms.ChoiceField(
        label=_("How does your group play?"),
        help_text=_("This sets how players are ranked, and what the front page shows."),
        choices=Kind.choices,
        initial=Kind.FRIENDS,
        required=False,
        widget=forms.RadioSelect,
    )
    visibility = forms.ChoiceField(
        label=_("Who can look?"),
        choices=Visibility.choices,
        initial=Visibility.UNLISTED,
        widget=forms.RadioSelect,
    )
    time_zone = forms.ChoiceField(
        label=_("Time zone"),
        help_text=_("So that a game at 11 pm belongs to that evening."),
        choices=_zone_choices,
        initial="UTC",
    )
    contact = forms.CharField(
        label=_("How can members reach you? (optional)"),
        help_text=_(
            "Such as “Marg, 555-0142”. It is on the front page, so everyone who can look at the "
            "league sees it. So does whoever runs this site."
        ),
        max_length=LONGEST_CONTACT,
        required=False,
    )

    def clean_kind(self) -> str:
        kind: str = self.cleaned_data["kind"] or self["kind"].initial
        return kind


class NoticeField(forms.CharField):
    def to_python(self, value: Any) -> str:
        """Browsers send a line break as two characters, which would count as a change."""
        return (super().to_python(value) or "").replace("\r\n", "\n")


class SettingsForm(LeagueForm, EditForm):
    notice = NoticeField(
        label=_("Notice on the front page (optional)"),
        help_text=_(
            "Such as “No cards on the 24th”. Everyone who can look at the league sees it, until "
            "you empty this box."
        ),
        max_length=LONGEST_NOTICE,
        required=False,
        widget=forms.Textarea({"rows": 3}),
    )
    field_order = ["name", "notice", "contact"]

    def __init__(self, data: Any, initial: dict[str, Any]) -> None:
        super().__init__(data, initial=initial)
        self.fields["kind"].help_text = _("This sets the front page. The ranking has its own page.")


def _day_field(label: Any) -> forms.DateField:
    return forms.DateField(
        label=label,
        error_messages={"invalid": _("Give a date, such as 2026-03-06.")},
        widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"),
    )


class SeasonForm(forms.Form):
    name = name_field(_("Name of the season"), _("Such as “Winter 2026”."))
    starts_on = _day_field(_("First day"))
    ends_on = _day_field(_("Last day"))


class EditSeasonForm(SeasonForm, EditForm):
    pass


class NewPlayersForm(forms.Form):
    name = forms.CharField(
        label=_("Names, one a line"),
        max_length=LONGEST_LIST,
        widget=forms.Textarea({"rows": 4, "autocapitalize": "words", "spellcheck": "false"}),
    )
    guest = forms.BooleanField(
        label=_("They are guests: they play, but aren't ranked"), required=False
    )

    def __init__(self, data: Any, league: League) -> None:
        super().__init__(data)
        self.league = league
        self.names: list[str] = []

    def clean(self) -> None:
        with problems_as_errors(self):
            typed = read_names(self.cleaned_data.get("name", ""), self.league, "name")
        if self.errors:
            return
        if not typed:
            self.add_error("name", self.fields["name"].error_messages["required"])
        elif len(typed) > MOST_AT_ONCE:
            detail = _("Add %(most)s players at a time, at most.") % {"most": MOST_AT_ONCE}
            self.add_error("name", detail)
        else:
            meant = ask_about_near_misses(self, self.league, typed)
            # A name that turned out to mean someone else, known or on the list, adds nobody.
            self.names = [name for name, who in zip(typed, meant, strict=True) if name == who]


class PlayerForm(EditForm):
    name = name_field(_("Name"), _("An earlier name goes on finding this player."))
    guest = forms.BooleanField(label=_("Guest: plays, but isn't ranked"), required=False)
    retired = forms.BooleanField(
        label=_("Retired: keeps their results, but isn't offered for new games"), required=False
    )


class MergeForm(forms.Form):
    def __init__(self, data: Any, league: League, duplicate: Player) -> None:
        super().__init__(data)
        others = {
            str(each.pk): each
            for each in roster_of(league)
            if each != duplicate and not each.forgotten
        }
        self.fields["kept"] = forms.TypedChoiceField(
            label=_("Who is the same person?"),
            choices=[("", _("Choose a player")), *((pk, each.name) for pk, each in others.items())],
            coerce=others.__getitem__,
            error_messages={"invalid_choice": _("This league has no such player.")},
        )


class ForgetForm(forms.Form):
    names = forms.CharField(widget=forms.HiddenInput, required=False)
    labels = forms.MultipleChoiceField(
        label=_("These may hold the name too. Tick those to change."),
        required=False,
        widget=forms.CheckboxSelectMultiple,
        error_messages={"invalid_choice": _("This list has changed meanwhile. Look at it again.")},
    )
    sure = forms.BooleanField(label=_("I understand that this can't be undone"))

    def __init__(self, data: Any, names: list[str], labels: list[Label]) -> None:
        super().__init__(data, initial={"names": " | ".join(names)})
        if labels:
            choices = [(label.id, self._describe(label)) for label in labels]
            cast(forms.MultipleChoiceField, self.fields["labels"]).choices = choices
        else:
            del self.fields["labels"]

    def clean(self) -> None:
        if self.cleaned_data.get("names") not in ("", self.initial["names"]):
            self.add_error(None, _("This player was renamed or merged meanwhile. Look again."))
            self.data = self.data.copy()  # type: ignore[attr-defined]
            self.data["names"] = self.initial["names"]

    @staticmethod
    def _describe(label: Label) -> str:
        if not label.replacement:
            change = _("“%(before)s” is erased.")
        elif label.kind == "address":
            change = _(
                "“%(before)s” becomes “%(after)s”. Links that you handed out go on working, "
                "but bookmarks and calendars will need the new address."
            )
        else:
            change = _("“%(before)s” becomes “%(after)s”.")
        return (
            f"{KINDS[label.kind]} · {change % {'before': label.text, 'after': label.replacement}}"
        )


class KeepKeysForm(forms.Form):
    """Asks which keys to keep, of those that end with another. All narrow ones share a tick."""

    NARROW = "narrow"

    def __init__(self, data: QueryDict, ending: list[Key], own: Key | None, **more: Any) -> None:
        super().__init__(**more)
        self.ticked = data.getlist("keep")
        self.own_key = own if own in ending else None
        self.narrow = [key for key in ending if key.scope]
        self.named = sorted({key.name for key in self.narrow if key.name})
        choices = [(key.pk, self._describe(key)) for key in ending if not key.scope]
        if count := len(self.narrow):
            label = ngettext(
                "%(count)s link to one game, table, night or calendar",
                "%(count)s links to one game, table, night or calendar",
                count,
            )
            choices.append((self.NARROW, label % {"count": count}))
        if choices:
            self.fields["keep"] = forms.MultipleChoiceField(
                label=_("Tick any that should go on working"),
                help_text=_("Tick none if this link reached someone whom you don't trust."),
                choices=choices,
                required=False,
                widget=forms.CheckboxSelectMultiple,
            )

    def kept(self) -> list[str]:
        """Return the ids of the keys to keep."""
        return self.ticked + [key.pk for key in self.narrow if self.NARROW in self.ticked]

    @staticmethod
    def _describe(key: Key) -> str:
        return f"{key} · {key.get_role_display()}" if key.name else str(key)


def _key_name_field() -> forms.CharField:
    return name_field(_("Name of the link"), _("Who will hold it? The log shows this name."))


class KeyNameForm(EditForm):
    name = _key_name_field()


class NewKeyForm(forms.Form):
    name = _key_name_field()
    role = forms.ChoiceField(
        label=_("What may it do?"),
        choices=[
            (Role.WATCHER, _("Watcher: looks, even when the league is private")),
            (Role.SCOREKEEPER, _("Scorekeeper: records and corrects games")),
            (Role.ORGANISER, _("Organiser: changes everything")),
        ],
        initial=Role.SCOREKEEPER,
        widget=forms.RadioSelect,
    )
