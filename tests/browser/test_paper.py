"""What a night prints, read back from PDFs."""

import re
import subprocess
from math import ceil

import pytest

from scoring import VARIANTS
from tests.support.nights import Evening, full_names
from tests.support.processes import program
from tests.support.table import take_key

pytestmark = pytest.mark.sqlite

# In points.
PAPERS = {"Letter": (612, 792), "A4": (595, 842)}
MARGIN = 28
ROUNDS = 8
WORD = r'<word xMin="(.+?)" yMin="(.+?)" xMax="(.+?)" yMax="(.+?)">'
ROW = r"\d+ ([A-Z][a-z]+ [A-Z][a-z]+) \D*\d+ \d \d \(?\d+"


def read(pdf, *how):
    command = [program("pdftotext", "poppler-utils"), *how, "-", "-"]
    return subprocess.check_output(command, input=pdf).decode()


def printed(page, path, order="-raw"):
    """For each paper, the PDF and each sheet's text. None is blank, or runs into its margin."""
    page.goto(path)
    for paper, (width, height) in PAPERS.items():
        pdf = page.pdf(format=paper)
        for left, top, right, bottom in (
            map(float, each) for each in re.findall(WORD, read(pdf, "-bbox"))
        ):
            assert MARGIN < left < right < width - MARGIN, (path, paper)
            assert MARGIN < top < bottom < height - MARGIN, (path, paper)
        sheets = [" ".join(each.split()) for each in read(pdf, order).split("\f")[:-1]]
        assert sheets
        assert all(sheets), (path, paper)
        assert "Euchre League" not in " ".join(sheets)
        yield pdf, sheets


def rounds_on(sheets):
    """The text of each round, as far as the end of its sheet."""
    return [each for sheet in sheets for each in re.split(r"Round \d+", sheet)[1:]]


def codes_on(pdf, sheet):
    draw = [program("pdftoppm", "poppler-utils"), "-gray", "-r", "75", "-singlefile"]
    picture = subprocess.check_output([*draw, "-f", str(sheet), "-"], input=pdf)
    scan = [program("zbarimg", "zbar-tools"), "--quiet", "--raw", "--nodbus", "-"]
    return set(subprocess.check_output(scan, input=picture).decode().split())


@pytest.mark.parametrize("players", [14, 100])
def test_a_nights_paper_breaks_cleanly_on_letter_and_a4(open_page, server, players):
    league, names, tables = server.make_league(), full_names(players), players // 4
    api = server.client(league["organiser_key"])
    night = Evening(api, league["slug"], names, round_count=ROUNDS)
    night.play(1, *([8 + table % 7, table % 8] for table in range(tables)))
    page = open_page("desktop")
    take_key(page, league["organiser_key"])

    for _pdf, sheets in printed(page, f"{night.page}paper/chart/", "-layout"):
        seated = [re.findall(r"[A-Z][a-z]+\b(?! out:)", text) for text in rounds_on(sheets)]
        assert list(map(sorted, seated)) == [sorted(" ".join(names).split())] * ROUNDS

    for _pdf, sheets in printed(page, f"/charts/?players={players}&rounds={ROUNDS}", "-layout"):
        rounds = [text.partition("Who has")[0] for text in rounds_on(sheets)]
        seated = [sorted(map(int, re.findall(r"\b\d+\b", text))) for text in rounds]
        assert seated == [list(range(1, players + 1))] * ROUNDS
        assert len(sheets[-1].partition("Who has which number")[2].split()) == players

    # A card, from its name to its total, with a table and a partner or a bye in each round.
    lines = "".join(rf" {at} (?:\d+ \w+ \w+|Bye)" for at in range(1, ROUNDS + 1))
    card = rf"(\w+ \w+) Friday · \D+\d+, \d+ Round Table Partner Points Loners made{lines} Total"
    for _pdf, sheets in printed(page, f"{night.page}paper/cards/"):
        assert [name for sheet in sheets for name in re.findall(card, sheet)] == sorted(names)
        assert len(sheets) == ceil(players / 6)

    links = [each["url"] for each in night.get("keys/")["tables"]]
    for pdf, sheets in printed(page, f"{night.page}paper/signs/"):
        signs = [re.findall(r"Table (\d+) Friday .*? table's score\.", each) for each in sheets]
        numbers = [str(table) for table in range(1, tables + 1)]
        assert signs == [numbers[at : at + 2] for at in range(0, tables, 2)]
        assert (codes_on(pdf, 1), codes_on(pdf, len(sheets))) == ({*links[:2]}, {links[-1]})

    for _pdf, sheets in printed(page, f"{night.page}results/"):
        assert len(sheets) <= ceil(players / 25)
        rows = [
            sheet.partition("Rank Player Points Wins Loners made Round 1")[2] for sheet in sheets
        ]
        whole = [name for text in rows for name in re.findall(ROW, text)]
        assert sorted(whole) == sorted(names)


def test_each_blank_score_sheet_fits_one_page(open_page, server):
    league, page = server.make_league(), open_page("desktop")
    night = Evening(server.client(league["organiser_key"]), league["slug"], 0, rules={"hands": 12})
    for _pdf, [sheet] in printed(page, f"{night.page}paper/sheets/"):
        assert sheet.count("10 11 12 Total") == 2
    for name, variant in VARIANTS.items():
        for _pdf, [sheet] in printed(page, f"/score-sheets/?variant={name}"):
            assert sheet.startswith(variant.title)
            assert "25 26 Total" in sheet
            assert ("Who called Bid" in sheet) == name.startswith("bid")
