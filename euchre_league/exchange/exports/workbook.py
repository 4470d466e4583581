"""A table as xlsx, sent while it is written.

openpyxl makes the workbook, with its header and styles. It gives no byte until it has every row,
which for a large league's hands is minutes, so the rows are written here.
"""

import io
import re
from collections.abc import Iterator, Sequence
from datetime import date, time
from functools import lru_cache
from itertools import chain, islice
from typing import NamedTuple
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

from euchre_league.exchange.exports.sheet import ROWS_A_PIECE, Cell, Sheet
from euchre_league.exchange.parsers.formulas import guarded, unguarded

ROWS_A_SHEET = 1_000_000  # Excel holds 1,048,576. The rest go on further sheets.
_SHEET = "xl/worksheets/sheet{}.xml"
_END_OF_ROWS = b"</sheetData>"
_DAY_ZERO = date(1899, 12, 30)
_FIRST_REAL_DAY = date(1900, 3, 1)  # Excel has no dates before 1900, and takes it for a leap year.


class _Blank(NamedTuple):
    """A workbook with no rows but its header, and the ids of its styles."""

    parts: dict[str, bytes]
    letters: list[str]
    text: int
    day: int
    clock: int


class _Pipe(io.RawIOBase):
    def __init__(self) -> None:
        self.held = bytearray()

    def write(self, data: bytes) -> int:  # type: ignore[override]
        self.held += data
        return len(data)

    def take(self) -> bytes:
        taken, self.held = bytes(self.held), bytearray()
        return taken


def as_xlsx(sheet: Sheet) -> Iterator[bytes]:
    pipe, pieces = _Pipe(), sheet.pieces()
    first = next(pieces, [])
    blank = _blank(sheet, first, 1)
    head, _, tail = blank.parts[_SHEET.format(1)].partition(_END_OF_ROWS)
    with ZipFile(pipe, "w", ZIP_DEFLATED, compresslevel=3) as archive:
        names: list[str] = []
        for opening in chain([first], pieces):
            names.append(_SHEET.format(len(names) + 1))
            with archive.open(names[-1], "w") as part:
                part.write(head)
                rest = islice(pieces, ROWS_A_SHEET // ROWS_A_PIECE - 1)
                for number, rows in enumerate(chain([opening], rest)):
                    part.write(_rows(rows, 2 + number * ROWS_A_PIECE, blank).encode())
                    yield pipe.take()
                part.write(_END_OF_ROWS + tail)
        whole = blank if len(names) == 1 else _blank(sheet, first, len(names))
        for name, data in whole.parts.items():
            if name not in names:
                archive.writestr(name, data)
    yield pipe.take()


def _blank(sheet: Sheet, sample: Sequence[Sequence[Cell]], sheets: int) -> _Blank:
    import openpyxl  # Slow to load, and seldom needed.
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book = openpyxl.Workbook(write_only=True)
    letters = [get_column_letter(number + 1) for number in range(len(sheet.header))]
    title = re.sub(r"[\\/*?:\[\]']", " ", sheet.title)[:26]
    for number in range(sheets):
        page = book.create_sheet(f"{title} {number + 1}" if number else title)
        page.freeze_panes = "A2"
        for letter, column in zip(letters, zip(sheet.header, *sample, strict=True), strict=True):
            widest = max(len(str(cell or "")) for cell in column)
            page.column_dimensions[letter].width = min(widest, 40) + 3
        header = [WriteOnlyCell(page, heading) for heading in sheet.header]
        for cell in header:
            cell.font, cell.data_type = Font(name="Calibri", size=11, bold=True), "s"
        page.append(header)
    styled = [WriteOnlyCell(page) for _ in range(3)]
    # A cell formatted as text stays text even once it has been edited.
    for cell, shown_as in zip(styled, ("@", "yyyy-mm-dd", "hh:mm"), strict=True):
        cell.number_format = shown_as
    styles = [cell.style_id for cell in styled]
    book.save(saved := io.BytesIO())
    with ZipFile(saved) as archive:
        return _Blank({name: archive.read(name) for name in archive.namelist()}, letters, *styles)


def _rows(rows: Sequence[Sequence[Cell]], first: int, blank: _Blank) -> str:
    out = []
    for number, row in enumerate(rows, first):
        out.append(f'<row r="{number}">')
        for letter, cell in zip(blank.letters, row, strict=True):
            if cell is not None and cell != "":
                inside = _cell(cell, blank.text, blank.day, blank.clock)
                out.append(f'<c r="{letter}{number}"{inside}</c>')
        out.append("</row>")
    return "".join(out)


@lru_cache(maxsize=4096, typed=True)
def _cell(cell: Cell, text: int, day: int, clock: int) -> str:
    if isinstance(cell, int | float):
        return f"><v>{cell}</v>"
    if isinstance(cell, time):
        return f' s="{clock}"><v>{(cell.hour * 60 + cell.minute) / 1440}</v>'
    if isinstance(cell, date) and cell >= _FIRST_REAL_DAY:
        return f' s="{day}"><v>{(cell - _DAY_ZERO).days}</v>'
    # A workbook needs no guard, but an import takes one off wherever it sees it.
    said = str(cell) if unguarded(str(cell)) == str(cell) else guarded(str(cell))
    said = re.sub(r"_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", escape(said))  # Else read as an escape.
    return f' s="{text}" t="inlineStr"><is><t>{said}</t></is>'
