"""How `{{ form }}` and `{{ form.name.as_field_group }}` are drawn."""

from django.forms.renderers import DjangoTemplates


class Renderer(DjangoTemplates):
    form_template_name = "base/forms/form.html"
    field_template_name = "base/forms/field.html"
