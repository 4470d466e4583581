"""The organiser's forms: the file, and the answers on its preview."""

from typing import Any

from django import forms
from django.utils.translation import gettext, gettext_lazy

from euchre_league.exchange.importing import showing, surveying
from euchre_league.exchange.importing.wording import refusals_in_words
from euchre_league.exchange.models import Import
from euchre_league.exchange.reading import files, roles
from euchre_league.exchange.reading.findings import Choices
from euchre_league.leagues.periods import FIRST_DAY, LAST_DAY
from scoring import VARIANTS


def _day_field() -> forms.DateField:
    def check_year(day: Any) -> None:
        if not FIRST_DAY.year < day.year < LAST_DAY.year:
            raise forms.ValidationError(gettext("Check the year."))

    return forms.DateField(
        label=gettext_lazy("Date of the games"),
        help_text=gettext_lazy("Only for games that the file gives no date."),
        required=False,
        validators=[check_year],
        widget=forms.DateInput({"type": "date"}, format="%Y-%m-%d"),
    )


class UploadForm(forms.Form):
    file = forms.FileField(
        label=gettext_lazy("Your file"),
        help_text=gettext_lazy("CSV, Excel, OpenDocument, EGN, or a league's export."),
        required=False,
        allow_empty_file=True,
    )
    cells = forms.CharField(
        label=gettext_lazy("Or paste cells"),
        help_text=gettext_lazy("Copy them from your spreadsheet, with the row of headings."),
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 4, "wrap": "off", "spellcheck": "false"}),
    )
    day = _day_field()

    def clean(self) -> None:
        if bool(self.cleaned_data.get("file")) == bool(self.cleaned_data.get("cells", "").strip()):
            raise forms.ValidationError(gettext("Choose a file or paste cells, one or the other."))

    def content(self) -> tuple[bytes, str]:
        """The bytes, and the file's name."""
        file = self.cleaned_data["file"]
        if not file:
            return self.cleaned_data["cells"].encode(), ""
        with refusals_in_words():
            return files.read_upload(file, file.size), file.name


class AnswersForm(forms.Form):
    day = _day_field()
    target = forms.IntegerField(
        label=gettext_lazy("Points to win"), required=False, min_value=1, max_value=500
    )
    hands = forms.IntegerField(
        label=gettext_lazy("Number of hands"), required=False, min_value=1, max_value=100
    )

    def __init__(self, made: Import, data: Any = None) -> None:
        self.before = surveying.choices_of(made)
        super().__init__(data, initial=dict(made.choices), label_suffix="")
        self.summary = made.summary
        variants = [(name, gettext(variant.title)) for name, variant in VARIANTS.items()]
        self.fields["variant"] = forms.ChoiceField(
            label=gettext("Variant"),
            required=False,
            choices=[("", gettext("Go by the scores")), *variants],
        )
        if len(sheets := self.summary["sheets"]) > 1:
            every = [("", gettext("Every sheet with results")), *zip(sheets, sheets, strict=True)]
            self.fields["sheet"] = forms.ChoiceField(
                label=gettext("Sheet"), required=False, choices=every
            )
        self.asked = {
            f"name{index}" if each["about"] else each["field"]: each
            for index, each in enumerate(showing.questions(made))
            if each["options"]
        }
        self._add_questions()
        self._add_columns()

    def _add_questions(self) -> None:
        for name, question in self.asked.items():
            self.fields[name] = forms.ChoiceField(
                label=question["message"],
                required=False,
                choices=[(each["value"], each["label"]) for each in question["options"]],
                widget=forms.RadioSelect,
            )
            if about := question["about"]:
                self.initial[name] = self.before.names.get(about)
        self.initial["time_called"] = str(self.before.time_called).lower()

    def _add_columns(self) -> None:
        options = [
            (gettext(title), [(role, gettext(label)) for role, label in group.items()])
            for title, group in roles.GROUPS.items()
        ]
        for index, column in enumerate(self.summary["columns"]):
            if column["heading"] or column["samples"]:
                self.fields[f"column{index}"] = forms.ChoiceField(
                    label=column["heading"] or gettext("Column %(number)s") % {"number": index + 1},
                    help_text=" · ".join(column["samples"]),
                    choices=options,
                    initial=column["role"],
                    required=False,
                )

    def questions(self) -> list[forms.BoundField]:
        return [self[name] for name in self.asked]

    def columns(self) -> list[forms.BoundField]:
        return [self[name] for name in self.fields if name.startswith("column")]

    def choices(self) -> Choices:
        said = self.cleaned_data
        shown = [column["role"] for column in self.summary["columns"]]
        columns = [said.get(f"column{index}") or role for index, role in enumerate(shown)]
        sheet = said.get("sheet") or None
        names = {
            q["about"]: said[name] for name, q in self.asked.items() if q["about"] and said[name]
        }
        kept = self.before.columns if columns == shown else columns
        return Choices(
            day=said["day"],
            date_order=said.get("date_order") or self.before.date_order,
            variant=said["variant"] or None,
            target=said["target"],
            hands=said["hands"],
            time_called=said.get("time_called") == "true",
            sheet=sheet,
            columns=kept if sheet == self.before.sheet else [],
            names={**self.before.names, **names},
        )
