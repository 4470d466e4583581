"""Showing a service's refusal in the form that caused it."""

from collections.abc import Iterator
from contextlib import contextmanager

from django import forms

from euchre_league.base.exceptions import Problem

# The form can be mended, or sent again as it is. Any other refusal gets the error page.
SHOWN_IN_FORMS = (400, 409, 503)


@contextmanager
def refusals_in(form: forms.BaseForm) -> Iterator[None]:
    """Show a refusal beside its field, and go on after the block."""
    try:
        yield
    except Problem as problem:
        if problem.status not in SHOWN_IN_FORMS:
            raise
        form.add_error(problem.field if problem.field in form.fields else None, problem.detail)
