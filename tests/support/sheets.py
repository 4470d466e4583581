"""Files to import, and ways to look at what was read from them."""

import io
import subprocess
from pathlib import Path

import openpyxl
from django.core.files.uploadedfile import SimpleUploadedFile

from euchre_league.exchange.parsers import sandbox
from euchre_league.exchange.parsers.results import Choices
from tests.support.processes import program

HEADER = "Date,Team 1,Team 2,Score 1,Score 2\n"
CLEAN = (
    HEADER + "2024-03-05,Zoé & Carl,Bruno & Dinah,10,7\n"
    "2024-03-15,Zoé & Bruno,Carl & Dinah,4,11\n"
    "2024-04-02,Émile & Carl,Zoé & Dinah,10,0\n"
)


def read(content, known=None, **choices):
    data = content.encode() if isinstance(content, str) else content
    return sandbox.read(data, Choices(**choices), known or {})


def sample(name):
    return (Path(__file__).parents[1] / "exchange/sheets" / name).read_bytes()


def results(reading):
    return [(str(each.played), *each.players, *each.scores) for each in reading.games]


def asked(reading):
    """The questions that stop the import."""
    return [each.about or each.field for each in reading.questions if each.required]


def faults(reading):
    return [(each.place.row, each.code) for each in reading.problems]


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return saved(book)


def saved(book):
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def by_libreoffice(paths, kind, folder, read_as="CSV:44,34,76"):
    """Each file, by default UTF-8 CSV, as LibreOffice saves it."""
    office = [program("soffice", "libreoffice-calc"), f"-env:UserInstallation=file://{folder}/me"]
    office += [f"--infilter={read_as}"] if read_as else []
    convert = ["--headless", "--convert-to", kind, "--outdir", folder]
    subprocess.run([*office, *convert, *paths], check=True, capture_output=True, timeout=300)
    return [(folder / path.name).with_suffix(f".{kind}").read_bytes() for path in paths]


def upload(club, content, name="results.csv", api=None, **fields):
    data = content.encode() if isinstance(content, str) else content
    api = api or club.organiser
    return api.client.post(
        f"/api/v1/{club.path}imports/",
        {"file": SimpleUploadedFile(name, data), **fields},
        headers={"Authorization": f"Bearer {api.key}"},
    )


def season(games):
    """A sheet of this many games, no two alike."""
    rows = (
        f"{2000 + n // 280}-{n // 28 % 10 + 1:02}-{n % 28 + 1:02},Ana & Cy,Bo & Di,10,{n % 10}\n"
        for n in range(games)
    )
    return HEADER + "".join(rows)
