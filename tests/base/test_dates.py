"""Dates and ranges, in both languages."""

from datetime import UTC, date, datetime

import pytest
from django.template import engines
from django.utils import timezone, translation

DAYS = {
    "first": date(2025, 12, 1),
    "last": date(2026, 2, 28),
    "later": date(2026, 3, 21),
    "moment": datetime(2026, 3, 2, 1, 30, tzinfo=UTC),
}


@pytest.mark.parametrize(
    ("expression", "french", "english"),
    [
        ("first|date", "1er décembre 2025", "Dec. 1, 2025"),
        ("later|date", "21 mars 2026", "March 21, 2026"),
        ("first|date:'MONTH_DAY_FORMAT'", "1er décembre", "December 1"),
        ("first|date:'l j F'", "lundi 1er décembre", "Monday 1 December"),
        ("first|date:'j/n'", "1/12", "1/12"),
        ("first|date:'Y-m-d'", "2025-12-01", "2025-12-01"),
        ("moment|date:'DATETIME_FORMAT'", "1er mars 2026 20:30", "March 1, 2026, 8:30 p.m."),
        ("None|date", "", ""),
        (
            "first|date_range:last",
            "du 1er décembre 2025 au 28 février 2026",
            "Dec. 1, 2025 to Feb. 28, 2026",
        ),
        ("first|date_range:first", "1er décembre 2025", "Dec. 1, 2025"),
        ("first|date_range:None", "depuis le 1er décembre 2025", "since Dec. 1, 2025"),
        ("None|date_range:first", "jusqu’au 1er décembre 2025", "up to Dec. 1, 2025"),
    ],
)
def test_a_date_reads_as_its_language_has_it(expression, french, english):
    template = engines["django"].from_string(f"{{{{ {expression} }}}}")
    for language, expected in {"fr": french, "en": english}.items():
        with translation.override(language), timezone.override("America/Toronto"):
            assert template.render(DAYS) == expected
