"""What every form shares."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django import forms
from django.core.serializers.json import DjangoJSONEncoder
from django.forms.renderers import TemplatesSetting
from django.http import HttpRequest
from django.utils.translation import gettext as _

from euchre_league.base.exceptions import Problem

SEEN = "seen"
# The form can be mended, or sent again as it is. Any other refusal gets the error page.
SHOWN_IN_FORMS = (400, 409, 503)


@contextmanager
def problems_as_errors(form: forms.BaseForm) -> Iterator[None]:
    """Show a refusal beside its field, and go on after the block."""
    try:
        yield
    except Problem as problem:
        if problem.status not in SHOWN_IN_FORMS:
            raise
        form.add_error(problem.field if problem.field in form.fields else None, problem.detail)


def posted(request: HttpRequest) -> Any:
    """The data for a form. An empty POST still counts as sent."""
    return request.POST if request.method == "POST" else None


class Renderer(TemplatesSetting):
    """How `{{ form }}` and `{{ form.name.as_field_group }}` are drawn."""

    form_template_name = "base/forms/form.html"
    field_template_name = "base/forms/field.html"


class EditForm(forms.Form):
    """A form for something stored, which changes only the fields that its user changed.

    Give it the stored values as `initial`, also when it is bound. The hidden field `seen` carries
    those that the page showed: `{{ form }}` draws it, and any other template needs
    `{{ form.seen }}`. In `cleaned_data`, a field that was left alone has the value stored now. One
    that both the user and someone else changed gets an error, and is taken when sent again.
    """

    seen = forms.Field(widget=forms.HiddenInput, required=False)

    def get_initial_for_field(self, field: forms.Field, field_name: str) -> Any:
        if field_name == SEEN:
            return json.dumps({name: self._stored(name) for name in self.fields if name != SEEN})
        return super().get_initial_for_field(field, field_name)

    def full_clean(self) -> None:
        seen = self._seen() if self.is_bound else {}
        edited = [name for name in seen if not self._same(name, seen[name], self[name].data)]
        left_alone = [self.fields[name] for name in seen if name not in edited]
        # Django cleans a disabled field from its initial value, which is the one stored now.
        for field in left_alone:
            field.disabled = True
        super().full_clean()
        for field in left_alone:
            field.disabled = False
        if self.is_bound:
            self.cleaned_data.pop(SEEN, None)
        for name in edited:
            stored = self._stored(name)
            if not any(self._same(name, stored, each) for each in (seen[name], self[name].data)):
                self._report_conflict(name, seen)

    def _seen(self) -> dict[str, Any]:
        try:
            seen = json.loads(self[SEEN].data or "")
        except (ValueError, RecursionError):
            return {}
        if not isinstance(seen, dict):
            return {}
        editable = [name for name, field in self.fields.items() if not field.disabled]
        return {name: seen[name] for name in editable if name in seen and name != SEEN}

    def _stored(self, name: str) -> Any:
        """The field's stored value as JSON, in the form that its widget sends back."""
        field = self.fields[name]
        value = field.prepare_value(self[name].initial)
        if isinstance(field.widget, forms.DateInput | forms.DateTimeInput | forms.TimeInput):
            value = field.widget.format_value(value)
        return json.loads(json.dumps(value, cls=DjangoJSONEncoder))

    def _same(self, name: str, one: Any, other: Any) -> bool:
        to_python = self.fields[name].to_python
        try:
            return bool(one == other or to_python(one) == to_python(other))
        except (forms.ValidationError, AttributeError, TypeError):
            return False

    def _report_conflict(self, name: str, seen: dict[str, Any]) -> None:
        seen[name] = stored = self._stored(name)
        labels = {str(value): label for value, label in getattr(self.fields[name], "choices", ())}
        shown = labels.get(str(stored), "" if stored is None else stored)
        if isinstance(shown, str | int) or str(stored) in labels:
            detail = _("Someone changed this to “%(value)s” meanwhile. Save again to replace it.")
        else:
            detail = _("Someone changed this meanwhile. Save again to replace it.")
        self.add_error(name, detail % {"value": shown})
        self.data = self.data.copy()  # type: ignore[attr-defined]
        self.data[self.add_prefix(SEEN)] = json.dumps(seen)
