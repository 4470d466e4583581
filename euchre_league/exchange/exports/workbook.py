"""A table as xlsx. openpyxl keeps the rows on disk, and gives no byte until it has them all."""

import re
from collections.abc import Iterator, Sequence
from datetime import date, time
from functools import partial
from itertools import chain, islice
from tempfile import TemporaryFile
from typing import Any

from euchre_league.exchange.exports.sheet import ROWS_A_PIECE, Cell, Sheet
from euchre_league.exchange.parsers.formulas import guarded, unguarded

MOST_ROWS = 50_000  # More could outlast a proxy's time-out of a minute.
_BYTES_A_PIECE = 64 * 1024
_FIRST_REAL_DAY = date(1900, 3, 1)  # Excel has no dates before 1900, and takes it for a leap year.


def as_xlsx(sheet: Sheet) -> Iterator[bytes]:
    import openpyxl  # Slow to load, and seldom needed.
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    def cell_of(value: Cell) -> Any:
        if value is None or value == "" or isinstance(value, int | float):
            return None if value == "" else value
        if isinstance(value, time) or (isinstance(value, date) and value >= _FIRST_REAL_DAY):
            cell = WriteOnlyCell(page)
            cell.value = value
            cell.number_format = "hh:mm" if isinstance(value, time) else "yyyy-mm-dd"
            return cell
        # A cell formatted as text stays text even once it has been edited.
        cell = WriteOnlyCell(page, _text(str(value)))
        cell.data_type, cell.number_format = "s", "@"
        return cell

    book, rows = openpyxl.Workbook(write_only=True), iter(sheet.rows)
    page = book.create_sheet(re.sub(r"[\\/*?:\[\]']", " ", sheet.title)[:31])
    page.freeze_panes = "A2"
    first = list(islice(rows, ROWS_A_PIECE))
    for at, width in enumerate(_widths([sheet.header, *first]), 1):
        page.column_dimensions[get_column_letter(at)].width = width
    header = [cell_of(heading or " ") for heading in sheet.header]
    for cell in header:
        cell.font = Font(name="Calibri", size=11, bold=True)
    page.append(header)
    for row in chain(first, rows):
        page.append(list(map(cell_of, row)))
    with TemporaryFile() as saved:
        book.save(saved)
        saved.seek(0)
        yield from iter(partial(saved.read, _BYTES_A_PIECE), b"")


def _widths(rows: Sequence[Sequence[Cell]]) -> list[int]:
    columns = zip(*rows, strict=True)
    return [min(max(len(str(cell or "")) for cell in column), 40) + 3 for column in columns]


def _text(said: str) -> str:
    # A workbook needs no guard, but an import takes one off wherever it sees it.
    said = said if unguarded(said) == said else guarded(said)
    return re.sub(r"_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", said)  # Or Excel reads it as an escape.
