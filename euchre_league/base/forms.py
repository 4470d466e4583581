"""What every form shares."""

from typing import Any

from django.forms.renderers import DjangoTemplates
from django.http import HttpRequest


def posted(request: HttpRequest) -> Any:
    """The data for a form. An empty POST still counts as sent."""
    return request.POST if request.method == "POST" else None


class Renderer(DjangoTemplates):
    """How `{{ form }}` and `{{ form.name.as_field_group }}` are drawn."""

    form_template_name = "base/forms/form.html"
    field_template_name = "base/forms/field.html"
