"""Sheets that spread a date over columns."""

import datetime as dt

import pytest

from tests.support.sheets import faults, read, workbook

GAME = "Ana & Cy,Bo & Di,10,4"
RESULTS = "Team 1,Team 2,Score 1,Score 2"


def sheet(headings, *dates):
    return f"{headings},{RESULTS}\n" + "".join(f"{each},{GAME}\n" for each in dates)


def days(reading):
    return [str(game.played) for game in reading.games]


@pytest.mark.parametrize(
    ("headings", "written"),
    [
        ("Year,Month,Day", "2024,3,5"),
        ("Day,Month,Year", "05,03,24"),
        ("MONTH,DAY,YEAR", "Mar.,5th,2024"),
        ("Année,Mois,Jour", "2024,mars,5"),
        ("Jour,Mois,An", "mardi 5,03 - Mars,2024"),
        ("Jour,Mois,Année", "5,mars,2.024"),
        ("Y,M,D", "2024,3,5"),
        ("J,M,A", "5,3,2024"),
        ("AAAA,MM,JJ", "2024.0,3.0,5.0"),
        ("Game year,Month (1-12),Day of the month", '"2,024",3,5'),
        ("Year,Month,Date,Day", "2024,March,5,Tuesday"),
        ("Year,Month,Day,Night", "2024,3,5,12"),
        ("Month,Day", "March 2024,5"),
        ("Year,Date", "2024,Mar 5"),
        ("Année,Jour", "2024,mardi 5 mars"),
        ("Year,Month,Date", "2024,March,5-Mar"),
        ("Timestamp,Year,Month,Day", "2024-04-01 09:00,2024,3,5"),
        ("Year,Month,Day,Entered", "2024,3,5,2024-04-01"),
        ("Date,Year,Month,Day", "2024-03-05,2023,7,2"),
        ("Night,Year,Month", "2024-03-05,2023,7"),
    ],
)
def test_the_columns_give_the_date(headings, written):
    reading = read(sheet(headings, written))
    assert (days(reading), faults(reading), reading.questions) == (["2024-03-05"], [], [])
    assert (reading.games[0].players, reading.games[0].scores) == (
        ("Ana", "Bo", "Cy", "Di"),
        (10, 4),
    )


@pytest.mark.parametrize(
    "text",
    [
        f"Date,,,Teams,,Points,\nYear,Month,Day,Home,Away,Home,Away\n2024,3,5,{GAME}",
        f"Home,Away,Score,,,,\n,,Home,Away,Year,Month,Day\n{GAME},2024,3,5",
        f"Year,Month,Day,q,r,s,t\n2024,March,5,{GAME}",
        f"Spring league\nEuchre\nYear,Month,Day,{RESULTS}\n2024,3,5,{GAME}",
        "Year,Month,Day,Table,Team,Score\n2024,3,5,1,Ana & Cy,10\n2024,3,5,1,Bo & Di,4",
    ],
)
def test_in_any_layout(text):
    reading = read(text)
    assert (days(reading), faults(reading)) == (["2024-03-05"], [])


def test_hands_of_two_nights_are_two_games():
    rows = (f"2024,{month},5,Ana & Cy,Bo & Di,Ana,5,y\n" * 3 for month in (3, 4))
    reading = read("Year,Month,Day,Team 1,Team 2,Caller,Tricks,Alone\n" + "".join(rows))
    assert (days(reading), faults(reading)) == (["2024-03-05", "2024-04-05"], [])


def test_tables_side_by_side_have_their_own_dates():
    headings = f"Day,Month,Year,{RESULTS}"
    reading = read(f"{headings},,{headings}\n5,3,2024,{GAME},,7,1,2025,{GAME}")
    assert days(reading) == ["2024-03-05", "2025-01-07"]


def test_a_workbook_with_a_time_gives_the_game_that_one_column_would():
    rows = [
        ["Année", "Mois", "Jour", "Heure", *RESULTS.split(",")],
        [2024, "août", 1, dt.time(19, 30), *GAME.split(",")],
    ]
    (split,), (whole,) = (
        read(each).games for each in (workbook(a=rows), sheet("Date", "2024-08-01 19:30"))
    )
    assert (str(split.played), split.mark) == ("2024-08-01 19:30:00", whole.mark)


def test_an_empty_part_takes_the_one_above():
    reading = read(sheet("Year,Month,Day", "2023,11,7", ",,14", ",,", ",12,5", "2024,1,9"))
    assert days(reading) == ["2023-11-07", "2023-11-14", "2023-11-14", "2023-12-05", "2024-01-09"]
    assert faults(reading) == [(4, "no_date")]


def test_a_row_of_its_own_may_open_a_year_a_month_or_a_night():
    rows = ["2023", ",May", f",,2,{GAME}", "Playoffs", f",,9,{GAME}", "2024,1,9", f",,,{GAME}"]
    reading = read("\n".join([f"Year,Month,Day,{RESULTS}", *rows, "Total,,,,,30,12"]))
    assert days(reading) == ["2023-05-02", "2023-05-09", "2024-01-09"]
    assert faults(reading) == [(8, "no_date")]


@pytest.mark.parametrize(
    "written", ["2024,2,30", "2024,13,5", "2024,4,", "2025,,5", "204,3,5", "2024,Mrach,5"]
)
def test_parts_that_make_no_date_are_reported(written):
    reading = read(sheet("Year,Month,Day", "2024,3,5", "2024,3,5", written))
    assert (days(reading), faults(reading)) == (["2024-03-05"] * 2, [(4, "bad_date")])


@pytest.mark.parametrize(
    ("headings", "season"), [("Month,Day", ""), ("Year,Month,Day", "2023-24,")]
)
def test_with_no_year_the_first_games_date_is_needed(headings, season):
    text = sheet(headings, f"{season}12,5", f"{season}1,9")
    assert "has no year" in read(text).problems[0].phrase.say()
    assert days(read(text, day=dt.date(2023, 12, 5))) == ["2023-12-05", "2024-01-09"]


def test_the_order_of_day_and_month_beside_a_year_is_settled_or_asked():
    assert days(read(sheet("Year,Date", "2024,3/5", "2024,3/14"))) == ["2024-03-05", "2024-03-14"]
    assert [each.field for each in read(sheet("Year,Date", "2024,3/5")).questions] == ["date_order"]


@pytest.mark.parametrize(
    ("headings", "written"), [("Year,Month", "2024,3"), ("Year,Day", "2024,2")]
)
def test_parts_that_name_no_day_are_not_read(headings, written):
    reading = read(sheet(headings, written))
    assert (days(reading), faults(reading)) == (["None"], [])


def test_the_organiser_may_name_the_parts():
    roles = ["day", "month", "year", "team1", "team2", "score1", "score2"]
    assert days(read(sheet("q,r,s", "5,3,2024"), columns=roles)) == ["2024-03-05"]
