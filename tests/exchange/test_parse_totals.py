"""Sheets of totals, in each of their layouts, read as nights."""

from datetime import date

import pytest

from euchre_league.events import models
from euchre_league.exchange.parsers import limits
from scoring.seating import MAX_PLAYERS
from tests.support.sheets import asked, faults, read, sample, workbook

TODAY = date(2026, 12, 1)
ONE = {"2025-10-02": "Ana 54, Bo 47, Cy 60"}
TWO = ONE | {"2025-10-09": "Bo 58, Cy 49"}
LONERS = {"2025-10-02": "Ana 54/1, Bo 47/0, Cy 60/2", "2025-10-09": "Bo 58/3, Cy 49/0"}


def parsed(content, **choices):
    return read(
        content.replace("|", "\n") if isinstance(content, str) else content, today=TODAY, **choices
    )


def nights(reading):
    def said(card):
        loners = "" if card.lone_marches is None else f"/{card.lone_marches}"
        return f"{card.player} {card.points:g}{loners}"

    return {str(each.day): ", ".join(sorted(map(said, each.cards))) for each in reading.nights}


@pytest.mark.parametrize(
    ("name", "right"),
    [
        ("tally-cards.csv", {"2026-11-05": "Ann 38/1, Bob 29/0, DIANE 26/0, carl 33/2"}),
        (
            "weeks-across.csv",
            {
                "2025-10-02": "Ana 54, Bo 47, Cy 60, Di 39",
                "2025-10-09": "Bo 58, Cy 49, Di 52",
                "2025-10-16": "Ana 61, Bo 50, Di 44",
            },
        ),
        (
            "rounds-by-team.csv",
            {"None": "Ana 24, Bo 26, Cy 24, Di 26, Ed 13, Flo 13, Gus 29, Hal 29"},
        ),
    ],
)
def test_a_sample_gives_its_totals_with_no_question(name, right):
    reading = parsed(sample(name))
    assert (nights(reading), asked(reading), faults(reading), reading.games) == (right, [], [], [])


LAYOUTS = {
    "a row a player and date": (
        "Date,Player,Points,Loners,Rank|2025-10-02,Ana,54,1,2|,Bo,47,,3|,Cy,60,2,1|,Total,161,3"
        "|2025-10-09,Ana,-,-|2025-10-09,Bo,58,3,1|2025-10-09,Cy,49,0,2",
        LONERS,
    ),
    "sorted by player, with a running total": (
        "Name,Week,Night,Score,Season total|Ana,1,Oct 2 2025,54,54|Bo,1,Oct 2 2025,47,47"
        "|Bo,2,Oct 9 2025,58,105|Cy,1,Oct 2 2025,60,60|Cy,2,Oct 9 2025,49,109",
        TWO,
    ),
    "dates in parts": (
        "Year,Month,Day,Name,Total|2025,Oct,2,Ana,54|,,,Bo,47|,,,Cy,60|,,9,Bo,58|,,,Cy,49",
        TWO,
    ),
    "a row a round": (
        "Date,Round,Name,Points|2025-10-02,1,Ana,30|,1,Bo,47|,1,Cy,20|,2,Ana,24|,2,Cy,40",
        ONE,
    ),
    "rank, average and absences": (
        "Euchre 2025-26|Rank,Player,2-Oct,9-Oct,16-Oct,Total,Avg,Nights played"
        "|1,Cy,60,49,,109,54.5,2|2,Bo,47,58,,105,52.5,2|3,Ana,54,abs,,54,54,1|4,Di,–,x,,0,#DIV/0!,0"
        "|,Average,53.67,53.5|,Players,3,2",
        TWO,
    ),
    "no heading over the names": (
        ",2025-10-02,2025-10-09,2025-10-16|Ana,54,,0|Bo,47,58,0|Cy,60,49,0",
        TWO,
    ),
    "a title in the corner": ("Fall 2025,Oct 2,Oct 9|Ana,54,|Bo,47,58|Cy,60,49|,161,107", TWO),
    "weeks above their dates": (
        "Fall 2025|,Week 1,Week 2,|Name,Oct 2,Oct 9,Total|Ana,54,,54|Bo,47,58,105|Cy,60,49,109",
        TWO,
    ),
    "dates below their weeks": (
        "Name,Wk 1,Wk 2,Total|,2025-10-02,2025-10-09|Ana,54,,54|Bo,47,58,105|Cy,60,49,109",
        TWO,
    ),
    "points and loners under each date": (
        ",Oct 2 2025,,Oct 9 2025,,|Name,Pts,Loners,Pts,Loners,Total|Ana,54,1,,,54"
        "|Bo,47,,58,3,105|Cy,60,2,49,0,109",
        LONERS,
    ),
    "a column a player": (
        "Date,Ana,Bo,Cy,Total|2025-10-02,54,47,60,161|2025-10-09,-,58,49,107|Total,54,105,109",
        TWO,
    ),
    "blocks under titles": (
        "Week 1 - October 2 2025|Name,Total|Ana,54|Bo,47|Cy,60||Week 2 - October 9 2025|Name,Total"
        "|Bo,58|Cy,49||Season|Name,Total|Cy,109|Bo,105|Ana,54",
        TWO,
    ),
    "blocks under one header": (
        "Name,Points|Oct 2 2025|Ana,54|Bo,47|Cy,60|Oct 9 2025|Ana|Bo,58|Cy,49",
        TWO,
    ),
    "blocks side by side": (
        "Oct 2 2025,,,Oct 9 2025|Name,Points,,Name,Points|Ana,54,,Bo,58|Bo,47,,Cy,49|Cy,60",
        TWO,
    ),
    "one night in two tables": (
        "Oct 2 2025|Ladies|Name,Score|Ana,54|Men|Name,Score|Bo,47|Cy,60",
        ONE,
    ),
    "rounds with no total": (
        "Date:,2 October 2025|Name,R1,R2,R3|Ana,20,14,20|Bo,17,30,-|Cy,25,15,20",
        ONE,
    ),
    "a table's number": (
        "Oct 2 2025|Table,Name,Game 1,Game 2,Total|1,Ana,30,24,54|1,Bo,17,30,47|2,Cy,40,20,60",
        ONE,
    ),
    "a bonus": ("Oct 2 2025|Name,Points,Bonus,Total|Ana,50,4,54|Bo,45,2,47|Cy,60,,60", ONE),
    "French": (
        "Soirée du 2 octobre 2025|Rang;Joueur;Partie 1;Partie 2;Total;Moyenne|1;Cy;40;20;60;30"
        "|2;Ana;30;24;54;27|3;Bo;17;30;47;23,5",
        ONE,
    ),
    "numbered rounds": (
        "Oct 2 2025|Player,1,2,3,Total|Ana,10,7,9,26|Bo,4,10,8.5,22.5",
        {"2025-10-02": "Ana 26, Bo 22.5"},
    ),
    "halves of names": (
        "Oct 2 2025|Last name,First name,Total|Roy,Ana,54|Day,Doris,47",
        {"2025-10-02": "Ana Roy 54, Doris Day 47"},
    ),
    "partners": (
        "Oct 2 2025|Team,Player 1,Player 2,Round 1,Round 2,Total"
        "|Aces,Ana,Cy,10,4,14|Jacks,Bo,Di,6,10,16",
        {"2025-10-02": "Ana 14, Bo 16, Cy 14, Di 16"},
    ),
    "visitors": (
        'Oct 2 2025|Name,Total|Guest,54|Guest,47|"Roy, Ana",60',
        {"2025-10-02": "Guest 2 47, Guest 54, Roy, Ana 60"},
    ),
    "months above their days": (
        "2025|Name,October,,Total|,2,9|Ana,54,,54|Bo,47,58,105|Cy,60,49,109",
        TWO,
    ),
    "the day played, and not the day sent": (
        "Timestamp,Date played,Your name,Your score|10/17/2025 9:04,2025-10-02,Ana,54"
        "|10/18/2025 9:05,2025-10-02,Bo,47|10/18/2025 9:06,2025-10-02,Cy,60",
        ONE,
    ),
    "a row a game": ("Oct 2 2025|Game,Ana,Bo,Cy|1,30,17,40|2,24,30,20|Total,54,47,60", ONE),
    "loners in each game": (
        "Oct 2 2025|Name,Game 1,,Game 2,,Total|,Pts,Loners,Pts,Loners|Ana,10,1,8,1,18|Bo,4,0,9,,13",
        {"2025-10-02": "Ana 18/2, Bo 13/0"},
    ),
    "a partner beside each name": (
        "Oct 2 2025|Name,Partner,R1,R2,Total|Ana,Cy,10,4,14|Bo,Di,6,10,16",
        {"2025-10-02": "Ana 14, Bo 16, Cy 14, Di 16"},
    ),
    "decimal commas": (
        "2 octobre 2025|Équipe;Pct;PF1;PF2|Ana / Cy;0,666667;10;4|Bo / Di;0,333333;6;10",
        {"2025-10-02": "Ana 14, Bo 16, Cy 14, Di 16"},
    ),
    "another year in the titles": (
        "Fall 2025|Printed: 2026-01-05|Name,Oct 2,Oct 9|Ana,54,|Bo,47,58|Cy,60,49",
        TWO,
    ),
    "over New Year": (
        "Fall league 2025|Name,Dec 18,Jan 8|Ana,54,50|Bo,47,58",
        {"2025-12-18": "Ana 54, Bo 47", "2026-01-08": "Ana 50, Bo 58"},
    ),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_layout_is_read_with_no_question(layout):
    sheet, right = LAYOUTS[layout]
    reading = parsed(sheet)
    assert (nights(reading), asked(reading), faults(reading)) == (right, [], [])


def test_a_tab_a_night_and_a_tab_that_repeats_them_count_once():
    head = ["Name", "Total", "Loners"]
    book = workbook(
        **{
            "Season 2025": [
                ["Name", "Oct 2", "Oct 9"],
                ["Ana", 54],
                ["Bo", 47, 58],
                ["Cy", 60, 49],
            ],
            "Oct 2": [head, ["Ana", 54, 1], ["Bo", 47], ["Cy", 60, 2]],
            "Week 2": [[date(2025, 10, 9)], head, ["Bo", 58, 3], ["Cy", 49, 0]],
            "Standings": [["Name", "Total"], ["Cy", 109], ["Bo", 105], ["Ana", 54]],
            "Phones": [["Name", "Phone"], ["Ana", "555 0100"]],
        }
    )
    reading = parsed(book)
    assert (nights(reading), asked(reading), faults(reading)) == (LONERS, [], [])
    notes = " ".join(each.say() for each in reading.notes)
    assert "“Standings” adds up" in notes
    assert "“Phones”" in notes


def answer(key, value):
    return {"answers": {key: value}}


@pytest.mark.parametrize(
    ("sheet", "question", "choices", "right"),
    [
        ("Name,Oct 2,Oct 9|Ana,54,|Bo,47,58|Cy,60,49", "year", answer("year", "2025"), TWO),
        (
            "2025|Name,10/2,10/9|Ana,54,|Bo,47,58|Cy,60,49",
            "date_order",
            {"date_order": "month_first"},
            TWO,
        ),
        ("Name,Week 1,Week 2|Ana,54,|Bo,47,58|Cy,60,49", "1:2", {"day": date(2025, 10, 2)}, TWO),
        (
            "Week,Name,Points|1,Ana,54|1,Bo,47|1,Cy,60|2,Bo,58|2,Cy,49",
            "2",
            {"dates": {"2": "2025-10-02", "5": "2025-10-09"}},
            TWO,
        ),
        (
            "Name,1,2,Total|Ana,54,,54|Bo,47,58,105|Cy,60,49,109",
            "numbered",
            answer("numbered", "nights") | {"day": date(2025, 10, 2)},
            TWO,
        ),
        (
            "2025|Name,Oct 2,Oct 9|Ana,54,54|Bo,47,105|Cy,60,109",
            "running",
            answer("running", "totals"),
            TWO,
        ),
        (
            "2025|Name,Oct 2,Oct 9|Ana,54,|Bo,(47),58|Cy,60,49*",
            "brackets",
            answer("brackets", "plain"),
            TWO,
        ),
        ("Name,Points|Ana,54|Bo,47|Cy,60", "night:1", {"day": date(2025, 10, 2)}, ONE),
        (
            "Season standings Oct 2 2025|Name,Points|Ana,254|Bo,147",
            "night:1",
            answer("night:1", "standings"),
            {},
        ),
        (
            "Oct 2 2025|Name,Points,Total|Ana,54,154|Bo,47,99|Cy,60,75",
            "points",
            answer("points", "2"),
            ONE,
        ),
        (
            "Oct 2 2025|Name,G1,G2,Total|Ana,30,24,154|Bo,17,30,99|Cy,40,20,75",
            "total",
            answer("total", "sum"),
            ONE,
        ),
        ("Name,Games,Wins,Points|Ana,30,20,254", "night:1", answer("night:1", "standings"), {}),
        ("Oct 2 2025|Team,Total|Aces,54|Jacks,47", "sides", answer("sides", "teams"), {}),
        (
            "Ana,54|Bo,47|Cy,60",
            "columns",
            {"columns": ["player", "total"], "day": date(2025, 10, 2)},
            ONE,
        ),
    ],
)
def test_what_could_be_read_two_ways_is_asked(sheet, question, choices, right):
    assert question in asked(parsed(sheet))
    reading = parsed(sheet, **choices)
    assert (nights(reading), asked(reading)) == (right, [])


def test_a_zero_is_a_total_unless_the_organiser_says():
    sheet = "2025|Name,Oct 2,Oct 9|Ana,54,0|Bo,47,58|Cy,60,49"
    assert nights(parsed(sheet))["2025-10-09"] == "Ana 0, Bo 58, Cy 49"
    assert nights(parsed(sheet, **answer("zero", "away"))) == TWO


def test_each_fault_is_reported_and_costs_only_its_own_total():
    reading = parsed(
        "Date,Name,G1,G2,Total,Loners|2025-10-02,Ana,30,24,54,many|,Bo,17,20,47,0|,Cy,40,20,#REF!,2"
        "|,Di,1O,5,,0|,,9,9,18,0|,#N/A,9,9,18,0|,ana,5,5,10,0|2027-01-01,Ed,5,5,10,0|soon,Ed,5,5,10,0"
    )
    assert nights(reading) == {"2025-10-02": "Ana 54, Bo 47/0, Cy 60/2"}
    assert [(each.place.row, each.code, each.left_out) for each in reading.problems] == [
        (2, "bad_number", False),
        (3, "bad_total", False),
        (4, "bad_number", False),
        (5, "bad_number", True),
        (6, "bad_players", True),
        (7, "bad_players", True),
        (8, "listed_twice", True),
        (9, "bad_date", True),
        (10, "bad_date", True),
    ]


def test_a_near_miss_is_asked_about_unless_both_played_that_night():
    sheet = "Date,Name,Points|2025-10-02,Helen,54|,Dan,47|,Don,40|2025-10-09,Dan,9|,Hellen,58"
    assert faults(parsed(sheet)) == [(2, "near_miss")]
    assert nights(parsed(sheet, names={"Hellen": "Helen"}))["2025-10-09"] == "Dan 9, Helen 58"


def test_the_limits_are_those_of_a_night():
    ours = limits.MOST_AT_A_NIGHT, limits.MOST_POINTS, limits.MOST_LONE_MARCHES
    assert ours == (MAX_PLAYERS, models.MOST_POINTS, models.MOST_LONE_MARCHES)
