"""Titles and their dates, the order of play, and cells as their spreadsheet meant them."""

import datetime as dt
import io

import openpyxl
import pytest

from tests.support.sheets import asked, by_libreoffice, faults, read, results, saved, workbook

HEADER = "Team 1,Team 2,Score 1,Score 2\n"
GAME = "Ana & Cy,Bo & Di,10,4\n"


def days(reading):
    return [str(game.played) for game in reading.games]


@pytest.mark.parametrize(
    "title",
    [
        "Week 2 March {} 2024",
        '"Season 3, night 2: Tuesday, March {}th, 2024, starts at 7 pm"',
        "Semaine 2 – mardi {} mars 2024",
        "Round 12 ({}/03/2024) at Bo and Di's",
        "Week 2,,2024-03-{}",
        "Results from Thursday {} March 2024",
        "March {} 2024\n# Exported: 2024-05-01",
        "Date:,{} Mar 2024",
        "=== {}-Mar-24 ===",
        "The {}th of March 2024 (moved from March 1)",
        "Spring league 2024\nWeek 2 - March {}",
        "March {} 2024\nWeek 2\n------,------,--,--",
    ],
)
@pytest.mark.parametrize("header", [HEADER, ""])
def test_each_block_takes_the_date_in_its_own_title(title, header):
    text = f"{title.format(14)}\n{HEADER}{GAME}\n{title.format(21)}\n{header}{GAME}Playoffs\n{GAME}"
    reading = read(text)
    assert days(reading) == ["2024-03-14", "2024-03-21", "2024-03-21"]
    assert (faults(reading), asked(reading)) == ([], [])


def test_blocks_side_by_side_have_their_own_titles():
    twice = "".join(f"{line.strip()},,{line}" for line in (HEADER, GAME))
    assert days(read(f"March 14 2024,,,,,March 21 2024\n{twice}")) == ["2024-03-14", "2024-03-21"]


def test_a_title_that_reads_two_ways_is_asked_about():
    text = f"Results 3/4/24\n{HEADER}{GAME}"
    assert asked(read(text)) == ["date_order"]
    assert days(read(text, date_order="month_first")) == ["2024-03-04"]


def test_a_block_with_no_date_among_dated_ones_is_asked_about_and_any_can_be_changed():
    text = f"Week 1 - March 14 2024\n{HEADER}{GAME}Week 2\n{GAME}{GAME}"
    reading = read(text)
    assert reading.blocks == [
        ("1", "Week 1 - March 14 2024", dt.date(2024, 3, 14), 1),
        ("4", "Week 2", None, 2),
    ]
    assert [(each.field, each.about, each.required) for each in reading.questions] == [
        ("dates", "4", True)
    ]
    reading = read(text, dates={"1": "2024-03-15", "4": "2024-03-22"})
    assert (days(reading), asked(reading)) == (["2024-03-15", "2024-03-22", "2024-03-22"], [])


@pytest.mark.parametrize("rule", ["---,---,---,---", "=========", "_,_,,", "───,───"])
def test_ruled_lines_are_no_games(rule):
    reading = read(f"{rule}\n{HEADER}{rule}\n{GAME}{rule}\n")
    assert (len(reading.games), faults(reading)) == (1, [])


@pytest.mark.parametrize(
    ("headings", "listed", "order"),
    [
        ("Date", "2024-03-21 2024-03-21 2024-03-14 2024-03-14", [3, 2, 1, 0]),
        ("Date", "2024-03-14 2024-03-21 2024-03-21 2024-03-28", [0, 1, 2, 3]),
        ("Date,Game", "2024-03-21,1 2024-03-21,2 2024-03-14,1 2024-03-14,2", [2, 3, 0, 1]),
        ("Partie", "10 9 2 1", [3, 2, 1, 0]),
        ("Table,Round", "1,R1 1,R2 2,R1 2,R2", [0, 2, 1, 3]),
        ("Week,Round", "2,1 2,2 1,1 1,2", [2, 3, 0, 1]),
        ("Round", "1 2 Semi Final", [0, 1, 2, 3]),
        ("Game", "1 2 3 1 2", [0, 1, 2, 3, 4]),
        ("Date,Time", "2024-03-14,9pm 2024-03-14,19:00 2024-03-14,20:00", [1, 2, 0]),
    ],
)
def test_games_come_in_their_order_of_play(headings, listed, order):
    rows = (f"{each},Ana & Cy,Bo & Di,10,{n}\n" for n, each in enumerate(listed.split()))
    assert [game.scores[1] for game in read(f"{headings},{HEADER}{''.join(rows)}").games] == order


@pytest.mark.parametrize(
    ("written", "utc"),
    [
        ("2024/03/14 7:30:00 PM GMT-4", "2024-03-14 23:30"),
        ("3/14/2024 7:30 PM UTC−04:00", "2024-03-14 23:30"),
        ("Thu Mar 14 2024 19:30:00 GMT-0400 (Eastern Daylight Time)", "2024-03-14 23:30"),
        ("14 mars 2024 19h30 UTC+1", "2024-03-14 18:30"),
        ("2024-03-14 19:30 GMT+5:30", "2024-03-14 14:00"),
    ],
)
def test_an_offset_from_gmt_keeps_its_sign(written, utc):
    (game,) = read(f"Timestamp,{HEADER}{written},{GAME}").games
    assert f"{game.played.astimezone(dt.UTC):%Y-%m-%d %H:%M}" == utc


def test_a_date_after_the_leagues_today_is_left_out_as_such():
    text = f"Date,{HEADER}2024-03-14,{GAME}2024-03-15,{GAME}"
    reading = read(text, today=dt.date(2024, 3, 14))
    assert (days(reading), faults(reading)) == (["2024-03-14"], [(3, "bad_date")])
    assert "in the future" in reading.problems[0].phrase.say()


@pytest.mark.parametrize("kind", ["xlsx", "xls", "ods"])
def test_a_merged_ranges_value_belongs_to_all_its_cells(kind, tmp_path):
    rows = [
        [],
        [None, "Legion euchre"],
        [None, "Date", "Team 1", None, "Team 2", None, "Score"],
        [None, "2024-03-14", "Ana", "Cy", "Bo", "Di", 10, 4],
        [None, None, None, None, "Ed & Flo", None, None, 7],
        [None, "March 21 2024, upstairs"],
        [None, None, "Ana", "Bo", "Cy", "Di", 2, 10],
    ]
    book = openpyxl.load_workbook(io.BytesIO(workbook(a=rows)))
    for cells in "B2:H2 C3:D3 E3:F3 G3:H3 B4:B5 C4:C5 D4:D5 G4:G5 E5:F5 B6:H6".split():  # noqa: SIM905
        book.active.merge_cells(cells)
    path = tmp_path / "merged.xlsx"
    path.write_bytes(saved(book))
    reading = read(
        path.read_bytes() if kind == "xlsx" else by_libreoffice([path], kind, tmp_path, None)[0]
    )
    assert results(reading) == [
        ("2024-03-14", "Ana", "Bo", "Cy", "Di", 10, 4),
        ("2024-03-14", "Ana", "Ed", "Cy", "Flo", 10, 7),
        ("2024-03-21", "Ana", "Cy", "Bo", "Di", 2, 10),
    ]
    assert not reading.problems


def test_our_own_tables_say_which_games_count_and_give_their_ids():
    own = "0f8fad5b-d9cb-469f-a165-70867728950e.3"
    for headings in ("Counts,Game ID", "Compte,ID de la partie"):
        # In our own tables each player has a cell.
        header, game = "Team 1,Team 1,Team 2,Team 2,Score 1,Score 2\n", "Ana,Cy,Bo,Di,10,4\n"
        games = read(f"Game,{headings},{header}1,non,{own},{game}2,,,{game}").games
        assert [(g.counts, g.id, g.labels[2]) for g in games] == [
            (False, own, "1"),
            (True, "", "2"),
        ]
