"""The French catalogue. `./run lint translations` holds it to the source."""

import re

import polib
import pytest

from tools.translations import CATALOGUE, ROOT

PLACEHOLDER = re.compile(r"%%|%(?:\(\w+\))?[-+#0-9.]*[sdfr]|%|\{[^{}]*\}|</?[a-z]\w*")
BREAKING_SPACE = re.compile(r" (?=[:;?!»]|%%)|(?<=«) ")


@pytest.fixture(scope="module")
def catalogue():
    entries = polib.pofile(str(ROOT / CATALOGUE))
    assert len(entries) > 1000
    return entries


def french(entry):
    return list(entry.msgstr_plural.values()) or [entry.msgstr]


def placeholders(text):
    """Named ones may move or repeat; those without a name must keep their order."""
    found = PLACEHOLDER.findall(text)
    return set(found), [mark for mark in found if re.fullmatch(r"%[^(%]+|\{\}", mark)]


def placeholders_match(entry):
    one, many = placeholders(entry.msgid), placeholders(entry.msgid_plural or entry.msgid)
    forms = [placeholders(form) for form in french(entry)]
    # The French singular also covers zero, so it may show a count that the English leaves out.
    return forms[0] in (one, many) and forms[-1] == many


def test_every_message_is_translated(catalogue):
    assert [entry.msgid for entry in catalogue if not entry.translated()] == []


def test_placeholders_and_tags_match(catalogue):
    translated = catalogue.translated_entries()
    assert [entry.msgid for entry in translated if not placeholders_match(entry)] == []


def test_no_line_breaks_before_a_colon_or_inside_quotes(catalogue):
    forms = [form for entry in catalogue for form in french(entry)]
    assert [form for form in forms if BREAKING_SPACE.search(form)] == []
