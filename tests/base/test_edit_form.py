"""A form that was left open changes only what its user changed."""

from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

import pytest
from django import forms
from django.utils import timezone

from euchre_league.base.forms import EditForm


class Settings(EditForm):
    name = forms.CharField()
    visibility = forms.ChoiceField(choices=[("public", "Public"), ("private", "Private")])
    counts = forms.BooleanField(required=False)
    rounds = forms.IntegerField(required=False)
    day = forms.DateField()


OLD = {"name": "Club", "visibility": "public", "counts": True, "rounds": 8, "day": date(2026, 3, 3)}
NEW = {"name": "Hall", "visibility": "private", "counts": False, "rounds": None, "day": date.max}
TYPED = {"name": "Club", "visibility": "public", "counts": "on", "rounds": "8", "day": "2026-03-03"}


def send(stored, **typed):
    seen = Settings(initial=OLD)["seen"].value()
    return Settings(TYPED | {"seen": seen} | typed, initial=stored)


def test_fields_left_alone_keep_what_is_stored_now():
    form = send(NEW)
    assert form.is_valid()
    assert form.cleaned_data == NEW


def test_a_changed_field_is_taken_beside_another_persons_change():
    form = send(OLD | {"visibility": "private"}, rounds="6", counts="")
    assert form.is_valid()
    assert form.cleaned_data == OLD | {"visibility": "private", "rounds": 6, "counts": False}


def test_a_field_that_both_changed_is_asked_about_once():
    form = send(NEW, name="Legion")
    assert form.errors == {
        "name": ["Someone changed this to “Hall” meanwhile. Save again to replace it."]
    }
    assert "disabled" not in str(form)
    again = send(NEW, name="Legion", seen=form["seen"].value())
    assert again.is_valid()
    assert again.cleaned_data == NEW | {"name": "Legion"}


def test_the_same_change_by_both_is_no_conflict():
    assert send(NEW, name="Hall").is_valid()


@pytest.mark.parametrize(
    "seen", ["", "[]", "9" * 5000, "[" * 5000, '{"day": {}, "rounds": [1], "other": 1}'], ids=len
)
def test_without_what_was_seen_the_typed_values_stand(seen):
    form = send(OLD, name="Legion", seen=seen)
    assert form.is_valid()
    assert form.cleaned_data == OLD | {"name": "Legion"}


def test_a_time_in_the_repeated_hour_can_be_left_alone():
    class Details(EditForm):
        played_at = forms.DateTimeField()

    stored = {"played_at": datetime(2026, 11, 1, 6, 30, tzinfo=UTC)}
    with timezone.override(ZoneInfo("America/Toronto")):
        seen = Details(initial=stored)["seen"].value()
        form = Details({"played_at": "2026-11-01 01:30:00", "seen": seen}, initial=stored)
        assert form.is_valid()
    assert form.cleaned_data == stored
