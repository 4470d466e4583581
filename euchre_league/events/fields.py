"""Form fields for numbers copied from a paper card."""

import re
from decimal import Decimal
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from euchre_league.base.exceptions import Problem
from euchre_league.base.figures import MINUS
from euchre_league.events.services.totals import check_points


class PointsField(forms.DecimalField):
    """Points, with a decimal point or comma in either language. It keeps bad text to show again."""

    widget = forms.TextInput
    default_error_messages = {"invalid": _("Type the points as a number, such as 54 or 54.5.")}

    def prepare_value(self, value: Any) -> Any:
        return f"{value.normalize():f}" if isinstance(value, Decimal) else value

    def to_python(self, value: Any) -> Any:
        if isinstance(value, str):
            value = value.strip().replace(",", ".").replace(MINUS, "-").replace("½", ".5")
            # Python would read 1e2 and 5_4 as numbers, and "1,000" must not become 1.
            if not re.fullmatch(r"[-+]?[0-9]*(\.[0-9]{0,2})?", value):
                raise forms.ValidationError(self.error_messages["invalid"], "invalid")
        return super().to_python(value)

    def validate(self, value: Any) -> None:
        super().validate(value)
        try:
            check_points(value or 0, "points")
        except Problem as problem:
            raise forms.ValidationError(problem.detail) from None
