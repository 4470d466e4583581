"""The organiser's forms: the file, and the answers on its preview."""

from dataclasses import replace
from datetime import date
from typing import Any

from django import forms
from django.utils.translation import gettext, gettext_lazy, ngettext

from euchre_league.exchange.imports import selectors, summary
from euchre_league.exchange.imports.describe import refusals_in_words
from euchre_league.exchange.imports.history import ADD, APPLY, SKIP
from euchre_league.exchange.imports.identity import CORRECTION
from euchre_league.exchange.models import Import
from euchre_league.exchange.parsers import files, roles
from euchre_league.exchange.parsers.results import Choices
from euchre_league.leagues.periods import FIRST_DAY, LAST_DAY
from scoring import VARIANTS

_DAY = {
    "label": gettext_lazy("Date of the games"),
    "help_text": gettext_lazy("Only for games that the file gives no date."),
}
MOST_BLOCKS = 100


def _day_field(**options: Any) -> forms.DateField:
    def check_year(day: Any) -> None:
        if not FIRST_DAY.year < day.year < LAST_DAY.year:
            raise forms.ValidationError(gettext("Check the year."))

    return forms.DateField(
        required=False,
        validators=[check_year],
        widget=forms.DateInput({"type": "date"}, format="%Y-%m-%d"),
        **options,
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
    day = _day_field(**_DAY)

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
    """How to read a previewed file. A field that is not sent keeps what the preview had."""

    day = _day_field(**_DAY)
    target = forms.IntegerField(
        label=gettext_lazy("Points to win"), required=False, min_value=1, max_value=500
    )
    hands = forms.IntegerField(
        label=gettext_lazy("Number of hands"), required=False, min_value=1, max_value=100
    )

    def __init__(self, made: Import, data: Any = None) -> None:
        self.before = summary.choices_of(made)
        initial = made.choices | {"time_called": str(self.before.time_called).lower()}
        super().__init__(data, initial=initial | {"day": self.before.day}, label_suffix="")
        self.summary = made.summary
        self.has_totals = self.summary["shape"] == roles.TOTALS
        if self.has_totals:
            self.fields["day"].label = gettext("Date of the first night")
            self.fields["day"].help_text = gettext("Only for totals that the file gives no date.")
        variants = [(name, gettext(variant.title)) for name, variant in VARIANTS.items()]
        self.fields["variant"] = forms.ChoiceField(
            label=gettext("Kind of game"),
            required=False,
            choices=[("", gettext("As shown")), *variants],
        )
        if len(sheets := self.summary["sheets"]) > 1:
            every = [("", gettext("Every sheet with results")), *zip(sheets, sheets, strict=True)]
            self.fields["sheet"] = forms.ChoiceField(
                label=gettext("Sheet"), required=False, choices=every
            )
        self.asked = {
            f"question{index}" if each["about"] else each["field"]: each
            for index, each in enumerate(selectors.questions(made))
            if each["options"]
        }
        self._add_questions()
        self._add_blocks()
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
                self.initial[name] = getattr(self.before, question["field"]).get(about)

    def _add_blocks(self) -> None:
        """A file that is one block with no date of its own is dated by `day`."""
        blocks = self.summary.get("blocks", [])[:MOST_BLOCKS]
        is_plain = len(blocks) == 1 and not blocks[0]["title"] and not self.before.dates
        self.blocks = {} if is_plain else {f"block{n}": each for n, each in enumerate(blocks)}
        for name, block in self.blocks.items():
            count = ngettext("%(count)s game", "%(count)s games", block["games"])
            untitled = gettext("Games with no title")
            if self.has_totals:
                count = ngettext("%(count)s player", "%(count)s players", block["games"])
                untitled = gettext("Totals with no title")
            self.fields[name] = _day_field(
                label=block["title"] or untitled,
                help_text=count % {"count": block["games"]},
                initial=block["day"] and date.fromisoformat(block["day"]),
            )

    def _add_columns(self) -> None:
        # Each side takes two columns at least, so a narrow sheet is offered fewer.
        shown = (each["role"] for each in self.summary["columns"])
        used = (int(role[-1]) for role in shown if role[-1].isdigit())
        sides = max(3, len(self.summary["columns"]) // 2, *used)
        options = [
            (gettext(title), [(role, label.say(gettext=gettext)) for role, label in group.items()])
            for title, group in roles.labelled(sides).items()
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

    def dates(self) -> list[forms.BoundField]:
        return [self[name] for name in self.blocks]

    def choices(self) -> Choices:
        said = {name: self.cleaned_data[name] for name in self.changed_data if name in self.data}
        plain = ("day", "date_order", "variant", "target", "hands", "sheet")
        new: dict[str, Any] = {name: said[name] or None for name in plain if name in said}
        if "time_called" in said:
            new["time_called"] = said["time_called"] == "true"
        for name, question in self.asked.items():
            if question["about"] and said.get(name):
                field = question["field"]
                answers = new.get(field, getattr(self.before, field))
                new[field] = {**answers, question["about"]: said[name]}
        days = {block["key"]: said[name] for name, block in self.blocks.items() if name in said}
        new["dates"] = {key: str(day) for key, day in {**self.before.dates, **days}.items() if day}
        if "sheet" in said:
            new["columns"] = ()
        elif any(name.startswith("column") for name in said):
            shown = enumerate(self.summary["columns"])
            new["columns"] = [said.get(f"column{index}") or each["role"] for index, each in shown]
        return replace(self.before, **new)


class MatchesForm(forms.Form):
    """What to do with the rows that the league seems to have already."""

    add_repeats = forms.BooleanField(
        label=gettext_lazy("They are all other games: add them all the same"), required=False
    )

    def __init__(self, made: Import, data: Any = None) -> None:
        super().__init__(data, label_suffix="")
        self.corrections = selectors.matched(made, "corrections")
        self.repeats = selectors.matched(made, "repeats")
        may_add = made.summary["shape"] != summary.EXPORT
        options = [(APPLY, gettext("Correct the game")), (SKIP, gettext("Leave it as it is"))]
        options += [(ADD, gettext("Add as another game"))] * may_add
        if made.summary["shape"] == roles.TOTALS:
            labels = (
                gettext("Correct it"),
                gettext("Leave it as it is"),
                gettext("This is another night"),
            )
            options = list(zip((APPLY, SKIP, ADD), labels, strict=True))
        for each in (each for each in self.corrections if each["kind"] == CORRECTION):
            field = forms.ChoiceField(
                label=each["place"],
                choices=options,
                initial=SKIP if each["edited"] else APPLY,
                required=False,
                widget=forms.RadioSelect,
            )
            self._add(each, field)
        for each in self.repeats if may_add else ():
            label = each["was"] if "night" in each else f"{each['place']} · {each['was']}"
            self._add(each, forms.BooleanField(label=label, required=False))

    def _add(self, row: dict[str, Any], field: forms.Field) -> None:
        self.fields[name := f"row{row['index']}"] = field
        row["field"] = self[name]

    def decisions(self) -> dict[str, Any]:
        """Each row's action, with the game and the version that the preview showed."""
        rows = {}
        for each in (*self.corrections, *self.repeats):
            if action := self.cleaned_data.get(f"row{each['index']}"):
                action = ADD if action is True else action
                rows[str(each["index"])] = [action, each["game"], each["version"]]
        return {"repeats": ADD if self.cleaned_data["add_repeats"] else SKIP, "rows": rows}
