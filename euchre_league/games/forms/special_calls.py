"""The field in which a table types its own special calls, a row for each."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from scoring.special_calls import MOST_CALLS

STAKES = ("wins", "loses", "others")
Row = dict[str, Any]


class SpecialCallsInput(forms.Widget):
    template_name = "games/parts/special_calls.html"
    use_fieldset = True

    def value_from_datadict(self, data: Mapping[str, Any], files: object, name: str) -> list[Row]:
        if isinstance(rows := data.get(name), list):  # `RulesForm` has read them already.
            return rows
        typed = [
            {part: data.get(f"{name}-{index}-{part}", "") for part in ("name", *STAKES)}
            | {"alone": bool(data.get(f"{name}-{index}-alone"))}
            for index in range(MOST_CALLS)
        ]
        return [row for row in typed if any(str(row[part]).strip() for part in ("name", *STAKES))]

    def value_omitted_from_data(self, data: Mapping[str, Any], files: object, name: str) -> bool:
        return f"{name}-0-name" not in data

    def get_context(self, name: str, value: Any, attrs: dict[str, Any] | None) -> dict[str, Any]:
        """The rows in use and one empty row are in sight. The others are folded away."""
        used = list(value or ())
        rows = [
            row | {"prefix": f"{name}-{index}", "number": index + 1}
            for index, row in enumerate(_padded(used))
        ]
        shown = len(used) + 1
        return super().get_context(name, None, attrs) | {"rows": rows[:shown], "more": rows[shown:]}


class SpecialCallsField(forms.Field):
    """Gives the calls as `scoring` takes them, which then checks names and stakes."""

    widget = SpecialCallsInput

    def to_python(self, value: Any) -> list[Row]:
        if not isinstance(value, list) or not all(isinstance(row, dict) for row in value):
            return []
        return [_call(row) for row in value]


def inputs_of(name: str, calls: list[Row]) -> dict[str, str]:
    """The value of each of the field's inputs when it shows these calls."""
    return {
        f"{name}-{index}-{part}": "" if value is None or value is False else str(value)
        for index, row in enumerate(_padded(calls))
        for part, value in row.items()
    }


def _padded(rows: list[Row]) -> list[Row]:
    empty: Row = {"name": "", **dict.fromkeys(STAKES), "alone": True}
    return [empty | row for row in rows] + [empty] * (MOST_CALLS - len(rows))


def _call(row: Row) -> Row:
    name = " ".join(forms.CharField(required=False).clean(row.get("name")).split())
    if not name:
        raise forms.ValidationError(_("Give each special call a name."))
    stakes = {part: forms.IntegerField(required=False).clean(row.get(part)) for part in STAKES}
    if stakes["wins"] is None:
        raise forms.ValidationError(_("Say how many points “%(name)s” wins.") % {"name": name})
    given = {part: points for part, points in stakes.items() if points is not None}
    return {"name": name, **given, "alone": bool(row.get("alone"))}
