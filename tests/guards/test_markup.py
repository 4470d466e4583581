"""Names stay text in every page, chart, feed, file name and export."""

import csv
import io
import json
import re
from email.message import Message

import icalendar
import openpyxl
import pytest

from tests.guards.furnishing import LEAGUE, MARK, PLAYERS, named
from tests.guards.trying import assert_none, told

pytestmark = pytest.mark.sqlite

NUMBER = re.compile(r"[-+]?[\d.,:]*%?")


def of_type(answers, kind):
    found = {at: each.body for at, each in answers.items() if kind in each.get("Content-Type", "")}
    assert found
    return found


def test_every_address_and_every_link_opens(answers):
    broken = {at: each for at, each in answers.items() if each.status_code >= 400}
    broken.pop("/health/", None)  # No worker runs here.
    assert_none(f"{at}: {told(each)}" for at, each in broken.items())


def test_no_name_becomes_markup_in_a_page_or_a_chart(pages):
    assert sum(f"&lt;{MARK}&gt;" in page.text for page in pages.values()) > len(pages) / 2
    assert_none(f"{at}: {fault}" for at, page in pages.items() for fault in page.name_faults())


def test_json_gives_names_back_as_they_were_typed_but_on_one_line(league, answers):
    roster = json.loads(answers[f"/api/v1/{league.path}players/"].body)["results"]
    assert {" ".join(name.split()) for name in PLAYERS} <= {each["name"] for each in roster}
    assert json.loads(answers[f"/api/v1/{league.path}"].body)["name"] == " ".join(LEAGUE.split())


def test_no_name_starts_a_formula_in_a_csv_file(answers):
    faults = []
    for address, body in of_type(answers, "text/csv").items():
        rows = list(csv.reader(io.StringIO(body.decode("utf-8-sig"))))
        if len({len(row) for row in rows}) > 1:
            faults.append(f"{address}: a name splits a row")
        faults += [
            f"{address}: {cell}"
            for row in rows
            for cell in row
            if cell.lstrip().startswith(tuple("=+-@")) and not NUMBER.fullmatch(cell)
        ]
    assert_none(faults)


def test_no_name_is_a_formula_in_a_workbook(answers):
    for address, body in of_type(answers, "spreadsheetml").items():
        sheets = openpyxl.load_workbook(io.BytesIO(body))
        cells = [cell for sheet in sheets for row in sheet.iter_rows() for cell in row]
        assert any(MARK in str(cell.value) for cell in cells), address
        assert [cell.value for cell in cells if cell.data_type == "f"] == [], address


def test_no_name_adds_a_line_to_a_calendar(answers):
    summaries = []
    for address, body in of_type(answers, "text/calendar").items():
        parts = icalendar.Calendar.from_ical(body).walk()
        events = [part for part in parts if part.name == "VEVENT"]
        summaries += [event["SUMMARY"] for event in events]
        assert not any(part.errors or MARK.upper() in part for part in parts), address
    assert any(" ".join(named("Team A").split()) in each for each in summaries)


def test_a_file_name_holds_nothing_that_a_header_or_a_folder_would_read(answers):
    names = []
    for answer in answers.values():
        assert not answer.has_header(MARK)
        if answer.has_header("Content-Disposition"):
            header = Message()
            header["Content-Disposition"] = answer["Content-Disposition"]
            names.append(header.get_filename())
    assert names
    assert [name for name in names if not re.fullmatch(r"\w[\w -]*(\.[a-z]+)+", name)] == []
