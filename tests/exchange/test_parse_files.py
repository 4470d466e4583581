"""However a file was saved, it reads as the clean one does."""

import datetime as dt
import io
import unicodedata
import zipfile

import openpyxl
import pytest

from euchre_league.exchange.parsers import limits
from euchre_league.exchange.parsers.results import UnreadableError
from tests.support.sheets import CLEAN, HEADER, asked, faults, read, results, saved, workbook

GAMES = [
    ("2024-03-05", "Zoé", "Bruno", "Carl", "Dinah", 10, 7),
    ("2024-03-15", "Zoé", "Carl", "Bruno", "Dinah", 4, 11),
    ("2024-04-02", "Émile", "Zoé", "Carl", "Dinah", 10, 0),
]
LINES = CLEAN.splitlines()
ROWS = [line.split(",") for line in LINES]
BODY = CLEAN.removeprefix(HEADER)


def joined(rows, separator=","):
    return "".join(separator.join(row) + "\n" for row in rows)


def dated(*days):
    return joined(
        [ROWS[0], *([f'"{day}"', *row[1:]] for day, row in zip(days, ROWS[1:], strict=True))]
    )


FORMS = {
    "clean": CLEAN,
    "semicolons": joined(ROWS, ";"),
    "tabs": joined(ROWS, "\t"),
    "spaced": joined(ROWS, " , "),
    "ruled with bars": joined([["", *row, ""] for row in [ROWS[0], [":--"] * 5, *ROWS[1:]]], "|"),
    "quoted": joined([[f'"{cell}"' for cell in row] for row in ROWS]),
    "excel's separator line": "sep=;\r\n" + joined(ROWS, ";"),
    **{name: CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")},
    "cp1252": CLEAN.encode("cp1252"),
    "decomposed accents": unicodedata.normalize("NFD", CLEAN),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "no last line end": CLEAN.strip(),
    "title": "Tuesday Euchre, spring results\nPrinted 2024-05-01\n\n" + CLEAN,
    "title with semicolons below": "Results, 2024, spring\n" + joined(ROWS, ";"),
    "empty rows": CLEAN.replace("\n", "\n\n,,,,\n"),
    "empty columns": joined([["", *row[:2], "", *row[2:], ""] for row in ROWS]),
    "totals row": CLEAN + "Total,,,24,18\n",
    "totals under a team": CLEAN + ",,TOTAUX :,24,18\n",
    "totals with no label": CLEAN + ",,,24,18\n",
    "footnote": CLEAN + "\nKept by the club's secretary\n",
    "repeated header": joined([*ROWS[:2], ROWS[0], *ROWS[2:]]),
    "extra columns": "Venue,"
    + HEADER.replace("\n", ",Notes,Table\n")
    + "".join(f'Hall,{line},"close,\nloud",3\n' for line in LINES[1:]),
    "a quote left open": HEADER.replace("\n", ",Notes\n") + BODY.replace(",7\n", ',7,"wow\n'),
    "reordered": joined([[row[i] for i in (4, 2, 0, 3, 1)] for row in ROWS]),
    "capitals": HEADER.upper() + BODY,
    "snake case": "date,team_1,team_2,score_1,score_2\n" + BODY,
    "camel case": "GameDate,TeamA,TeamB,ScoreA,ScoreB\n" + BODY,
    "french": "Date;Équipe 1;Équipe 2;Score 1;Score 2\n" + joined(ROWS[1:], ";"),
    "quebec": "Soirée,Équipe A,Équipe B,Pointage A,Pointage B\n" + BODY,
    "home and away": "Date played,Home,Away,Home score,Away score\n" + BODY,
    "us and them": "When,Us,Them,Our points,Their points\n" + BODY,
    "compass": "Date,N/S,E/W,N/S score,E/W score\n" + BODY,
    "unknown words": "Datum,Mannschaft 1,Mannschaft 2,Punkte 1,Punkte 2\n" + BODY,
    "no header": joined(ROWS[1:], "\t"),
    "score beside each team": "Date,Team,Score,Team,Score\n"
    + joined([[row[i] for i in (0, 1, 3, 2, 4)] for row in ROWS[1:]]),
    "players by team": "Date,Team 1 Player 1,Team 1 Player 2,Team 2 Player 1,Team 2 Player 2,"
    "Team 1 Score,Team 2 Score\n" + BODY.replace(" & ", ","),
    "lettered players": "Date,A1,A2,B1,B2,Score A,Score B\n" + BODY.replace(" & ", ","),
    "partner and opponents": "Date,Player,Partner,Opponent 1,Opponent 2,Score,Opponent score\n"
    + BODY.replace(" & ", ","),
    "two header rows": ",Team 1,,Team 2,,Score,\nDate,Player,Player,Player,Player,1,2\n"
    + BODY.replace(" & ", ","),
    "seats": "Date,North,East,South,West,NS,EW\n" + joined([map(str, game) for game in GAMES]),
    "one score cell": "Date,Team 1,Team 2,Score\n"
    + joined([[*row[:3], "–".join(row[3:])] for row in ROWS[1:]]),
    **{f"joined by {j}": CLEAN.replace(" & ", j) for j in ("&", " and ", " ET ", "/", " + ")},
    "decimals": joined(
        [ROWS[0], *([*row[:3], row[3] + ".0", row[4] + ",00"] for row in ROWS[1:])], ";"
    ),
    "names in any case": CLEAN.replace("Zoé & Bruno,Carl", " ZOÉ\u00a0&  bruno ,carl"),
    "day first": dated("5/3/2024", "15/03/2024", "2/4/24"),
    "month first": dated("3/5/2024", "03/15/2024", "4/2/24"),
    "dots": dated("05.03.2024", "15.03.2024", "02.04.2024"),
    "month names": dated("March 5th, 2024", "15-Mar-24", "Tue 2 April 2024"),
    "french months": dated("mardi 5 mars 2024", "ven. 15 mars 2024", "2 avr. 2024"),
    "other year-first dates": dated("2024/3/5", "20240315", "2024-04-02 00:00:00"),
    "serial dates": dated("45356", "45366", "45384.0"),
    "a row for each date": "Team 1,Team 2,Score 1,Score 2\n"
    + "".join(f"{row[0]}\n{joined([row[1:]])}" for row in ROWS[1:]),
}


@pytest.mark.parametrize("form", FORMS)
def test_each_way_of_saving_gives_the_same_games(form):
    reading = read(FORMS[form])
    assert results(reading) == GAMES
    assert not reading.problems and not reading.questions
    assert [each.mark for each in reading.games] == [each.mark for each in read(CLEAN).games]


def test_a_workbook_is_read_from_each_visible_sheet_with_results():
    typed = [[dt.date.fromisoformat(r[0]), r[1], r[2], float(r[3]), r[4]] for r in ROWS[1:]]
    data = workbook(
        Welcome=[["Our club"], ["Since 1987"]],
        Standings=[["Player", "Wins", "Points"], ["Zoé", 1, 14], ["Carl", 2, 31]],
        March=[[], [None, "March"], *([None, *row] for row in [ROWS[0], *typed[:2]])],
        April=[[], [], ROWS[0], typed[2], [dt.date(2024, 4, 2), "Zoé & Carl", "Bye", 10, 0]],
        Old=ROWS,
    )
    book = openpyxl.load_workbook(io.BytesIO(data))
    book["Old"].sheet_state = "hidden"
    reading = read(saved(book))
    assert results(reading) == GAMES
    assert [(each.place, each.code) for each in reading.problems] == [(("April", 5), "bye")]


def test_games_on_a_summary_sheet_and_hand_by_hand_count_once():
    hands = [["2024-03-05", 1, "Zoé & Carl", "Bruno & Dinah", "Zoé", "lone march"]] * 3
    header = ["Date", "Game", "Team 1", "Team 2", "Caller", "Outcome"]
    summary = [ROWS[0], [*ROWS[1][:3], 12, 0], ROWS[2]]
    reading = read(workbook(Games=summary, Hands=[header, *hands]))
    assert [len(each.body.get("hands", ())) for each in reading.games] == [3, 0]


def test_a_guarded_name_comes_back_as_it_was():
    rows = "Team 1 player 1,Team 1 player 2,Team 2 player 1,Team 2 player 2,Score 1,Score 2\n"
    reading = read(rows + "'=1+1,'t Hart,''@x,Mum & Dad,10,3\n")
    assert reading.games[0].players == ("=1+1", "'@x", "'t Hart", "Mum & Dad")


@pytest.mark.parametrize("written", ["−4", "–4", "(4)", "4-", "-4.00E+00"])
def test_a_minus_is_a_minus_however_it_is_written(written):
    reading = read(HEADER + f"2024-03-05,Ana & Cy,Bo & Di,33,{written}\n")
    assert reading.games[0].scores == (33, -4)
    assert reading.games[0].body["variant"] == "bid"


@pytest.mark.parametrize("name", ["Наталья", "Łukasz", "李", "Jo ♥", "Jo−Ann"])
def test_utf8_keeps_any_name(name):
    assert read(HEADER + f"2024-03-05,{name} & Cy,Bo & Di,10,3\n").games[0].players[0] == name


@pytest.mark.parametrize("name", ["Hélène", "Søren", "Muñoz", "O’Neil", "Noël Côté"])
def test_windows_1252_is_taken_for_no_other_encoding(name):
    sheet = HEADER + f"2024-03-05,{name} & Cy,Bo & Di,10,3\n"
    reading = read(sheet.encode("cp1252"))
    assert (reading.games[0].players[0], asked(reading)) == (name, [])


def bomb():
    out = io.BytesIO()
    archive = zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED, compresslevel=1)
    with archive, archive.open("xl/worksheets/sheet1.xml", "w") as member:
        for _ in range(limits.MOST_UNPACKED // limits.MEGABYTE + 1):
            member.write(bytes(limits.MEGABYTE))
    return out.getvalue()


def far_apart():
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["XFD1048576"] = "x"
    return saved(book)


@pytest.mark.parametrize(
    ("make", "code", "reason"),
    [
        (lambda: b"%PDF-1.7\n", "unsupported_file", "PDF"),
        (lambda: b"\xff\xd8\xff\xe0\x00\x10JFIF", "unsupported_file", "photo"),
        (lambda: b"\x89PNG\r\n\x1a\n", "unsupported_file", "photo"),
        (lambda: bytes(range(256)) * 9, "unsupported_file", "not a spreadsheet"),
        (lambda: b"<html><table>", "unsupported_file", "web page"),
        (lambda: b'{"a": 1}', "unsupported_file", "neither"),
        (lambda: b'{"a": ' * 9999, "unsupported_file", "damaged"),
        (lambda: workbook(Games=ROWS)[:900], "unsupported_file", "damaged"),
        (lambda: b" \n,,\n", "empty_file", "empty"),
        (lambda: b"a" * (limits.MOST_BYTES + 1), "too_large", "32 MB"),
        (lambda: b"a,b\n" * (limits.MOST_ROWS + 1), "too_large", "250000 rows"),
        (lambda: b"a," * 501, "too_large", "500 columns"),
        (lambda: workbook(**{f"s{n}": [] for n in range(1001)}), "too_large", "1000 sheets"),
        (bomb, "too_large", "unpacks"),
        (far_apart, "too_large", "million cells"),
    ],
)
def test_what_cannot_be_read_is_refused_with_the_reason(make, code, reason):
    with pytest.raises(UnreadableError) as refusal:
        read(make())
    assert refusal.value.code == code
    assert reason in refusal.value.phrase.say()


def test_rows_are_numbered_as_the_spreadsheet_shows_them():
    sheet = (
        "Title\n\n"
        + HEADER
        + '2024-03-05,"Ana\nCy",Bo & Di,10,1\n2024-03-05,Ana & Cy,Bo & Di,x,1\n'
    )
    assert faults(read(sheet)) == [(5, "bad_number")]
