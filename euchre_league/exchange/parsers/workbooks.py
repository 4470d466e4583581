"""xlsx, xls and ods, as text cells.

Calamine lays a sheet out whole, so two cells far apart can ask for more memory than exists, and
that ends the process. Workbooks are therefore opened only in the sandbox's process.
"""

import io
import zipfile
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime, time, timedelta
from xml.etree.ElementTree import iterparse

from python_calamine import (
    CalamineWorkbook,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from euchre_league.exchange.parsers import limits
from euchre_league.exchange.parsers.results import ParseResult, Row, UnreadableError
from euchre_league.exchange.parsers.text import too_many_cells
from scoring.phrases import gettext_noop

ZIP, COMPOUND = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_ODS = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"

Range = tuple[tuple[int, int], tuple[int, int]]  # the first and last cell, as row and column


def is_workbook(data: bytes) -> bool:
    return data.startswith((ZIP, COMPOUND))


def sheets(data: bytes, reading: ParseResult) -> Iterator[tuple[str, Iterator[Row]]]:
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    except (MemoryError, KeyboardInterrupt):
        raise
    except BaseException as error:  # A panic in calamine is not an Exception.
        raise _damaged(data, error) from error
    if len(book.sheet_names) > limits.MOST_SHEETS:
        raise UnreadableError(
            "too_large",
            gettext_noop("This workbook has more than %(most)s sheets. Split it into several."),
            most=limits.MOST_SHEETS,
        )
    spans = _merged_in_ods(data) if b"opendocument.spreadsheet" in data[:200] else {}
    for index, sheet in enumerate(book.sheets_metadata):
        if sheet.typ != SheetTypeEnum.WorkSheet:
            continue
        if sheet.visible == SheetVisibleEnum.Visible:
            yield sheet.name, _rows(book, index, spans.get(sheet.name, []))
        else:
            reading.note(gettext_noop("The hidden sheet “%(name)s” is not read."), name=sheet.name)


def check_unpacked_size(data: bytes) -> None:
    """Refuses a workbook by its declared size. The sandbox's limits stop one that lies."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            size = sum(member.file_size for member in archive.infolist())
    except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
        raise _damaged(data, error) from error
    if size > limits.MOST_UNPACKED:
        raise UnreadableError(
            "too_large",
            gettext_noop("This workbook unpacks to more than %(most)s MB. Save it as CSV."),
            most=limits.MOST_UNPACKED // limits.MEGABYTE,
        )


def _rows(book: CalamineWorkbook, index: int, spans: list[Range]) -> Iterator[Row]:
    try:
        sheet = book.get_sheet_by_index(index)
        if sheet.start is None:
            return
        if sheet.height * sheet.width > limits.MOST_CELLS:
            raise too_many_cells()
        # Rows come from the top of the sheet, but columns from the first that is used.
        margin = [""] * sheet.start[1]
        rows = (margin + [v if type(v) is str else _text(v) for v in r] for r in sheet.iter_rows())
        for number, texts in enumerate(_unmerged(rows, sheet.merged_cell_ranges or spans), 1):
            if any(texts):
                yield Row(number, texts)
    except (UnreadableError, MemoryError, KeyboardInterrupt, GeneratorExit):
        raise
    except BaseException as error:
        raise _damaged(b"", error) from error


def _unmerged(rows: Iterable[list[str]], ranges: list[Range]) -> Iterator[list[str]]:
    """The rows, with a merged range's value in all its cells."""
    starting = defaultdict(list)
    for (top, left), (bottom, right) in ranges:
        starting[top].append((left, right, bottom))
    spread: dict[int, tuple[str, int]] = {}
    for at, texts in enumerate(rows):
        for left, right, bottom in starting.pop(at, ()):
            spread |= dict.fromkeys(range(left, min(right + 1, len(texts))), (texts[left], bottom))
        spread = {column: each for column, each in spread.items() if each[1] >= at}
        for column, (text, _) in spread.items():
            texts[column] = text
        yield texts


def _merged_in_ods(data: bytes) -> dict[str, list[Range]]:
    """Each sheet's merged ranges, which calamine reads only from xlsx and xls."""
    found: dict[str, list[Range]] = {}
    ranges: list[Range] = []
    row = column = 0
    try:
        for _, node in iterparse(io.BytesIO(zipfile.ZipFile(io.BytesIO(data)).read("content.xml"))):
            tag = node.tag.removeprefix(_ODS)
            down, across, rows, columns = (
                int(node.get(f"{_ODS}number-{way}-{how}", 1))
                for how in ("spanned", "repeated")
                for way in ("rows", "columns")
            )
            if tag in ("table-cell", "covered-table-cell"):
                if down * across > 1:
                    ranges.append(((row, column), (row + down - 1, column + across - 1)))
                column += columns
            elif tag == "table-row":
                row, column = row + rows, 0
            elif tag == "table":
                found[node.get(f"{_ODS}name", "")], ranges, row = ranges, [], 0
            node.clear()
    except (SyntaxError, ValueError, KeyError, zipfile.BadZipFile) as error:
        raise _damaged(data, error) from error
    return found


def _text(value: object) -> str:
    if isinstance(value, float) and abs(value) < 1e15 and abs(value - round(value)) < 1e-9:
        return str(round(value))
    if isinstance(value, datetime):
        return (value + timedelta(milliseconds=500)).isoformat(" ", "seconds")
    if isinstance(value, time):
        return value.isoformat("seconds")
    return str(value)


def _damaged(data: bytes, error: BaseException) -> UnreadableError:
    if "limit exceeded" in str(error):
        return too_many_cells()
    if isinstance(error, PasswordError) or "EncryptedPackage".encode("utf-16-le") in data:
        return UnreadableError(
            "unsupported_file",
            gettext_noop("This workbook has a password. Save a copy without one."),
        )
    return UnreadableError(
        "unsupported_file",
        gettext_noop(
            "This is not a workbook that can be opened: it is damaged, or another kind of file. "
            "Save the results as CSV, xlsx, xls or ods."
        ),
    )
