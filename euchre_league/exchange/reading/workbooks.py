"""xlsx, xls and ods, as text cells.

Calamine lays a sheet out whole, so two cells far apart can ask for more memory than exists, and
that ends the process. Workbooks are therefore opened only in the process of `apart`.
"""

import io
import zipfile
from collections.abc import Iterator
from datetime import datetime, time, timedelta

from python_calamine import (
    CalamineWorkbook,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from euchre_league.exchange.reading import limits
from euchre_league.exchange.reading.findings import Reading, Row, UnreadableError
from euchre_league.exchange.reading.text import too_many_cells
from scoring.phrases import gettext_noop

ZIP, COMPOUND = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def is_workbook(data: bytes) -> bool:
    return data.startswith((ZIP, COMPOUND))


def sheets(data: bytes, reading: Reading) -> Iterator[tuple[str, Iterator[Row]]]:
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
    for index, sheet in enumerate(book.sheets_metadata):
        if sheet.typ != SheetTypeEnum.WorkSheet:
            continue
        if sheet.visible == SheetVisibleEnum.Visible:
            yield sheet.name, _rows(book, index)
        else:
            reading.note(gettext_noop("The hidden sheet “%(name)s” is not read."), name=sheet.name)


def check_unpacked_size(data: bytes) -> None:
    """By what the archive declares. One that lies meets the limits of the reading process."""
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


def _rows(book: CalamineWorkbook, index: int) -> Iterator[Row]:
    try:
        sheet = book.get_sheet_by_index(index)
        if sheet.start is None:
            return
        if sheet.height * sheet.width > limits.MOST_CELLS:
            raise too_many_cells()
        # Rows come from the top of the sheet, but columns from the first that is used.
        margin = [""] * sheet.start[1]
        for number, values in enumerate(sheet.iter_rows(), 1):
            if values.count("") < len(values):
                yield Row(number, margin + [v if type(v) is str else _text(v) for v in values])
    except (UnreadableError, MemoryError, KeyboardInterrupt, GeneratorExit):
        raise
    except BaseException as error:
        raise _damaged(b"", error) from error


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
