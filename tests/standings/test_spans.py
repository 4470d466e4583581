"""Any stretch of days is made of whole years, whole quarters and the days left over."""

from datetime import date

import pytest

from euchre_league.standings.spans import DAYS, QUARTER, YEAR, parts_of, quarter_of, whole_of


def day(text):
    return date.fromisoformat(text).toordinal()


@pytest.mark.parametrize(
    ("first", "last"),
    [("01-01", "03-31"), ("04-01", "06-30"), ("07-01", "09-30"), ("10-01", "12-31")],
)
def test_each_day_of_a_leap_year_is_in_its_quarter(first, last):
    start, end = day(f"2024-{first}"), day(f"2024-{last}")
    assert set(map(quarter_of, range(start, end + 1))) == {(QUARTER, start, end)}


def test_a_long_stretch_reads_games_only_at_its_ends():
    assert parts_of(whole_of(day("2022-05-10"), day("2025-04-02"))) == [
        (DAYS, day("2022-05-10"), day("2022-06-30")),
        (QUARTER, day("2022-07-01"), day("2022-12-31")),
        (YEAR, day("2023-01-01"), day("2024-12-31")),
        (QUARTER, day("2025-01-01"), day("2025-03-31")),
        (DAYS, day("2025-04-01"), day("2025-04-02")),
    ]
