"""What kind of file this is, told from its content, and the sheets in it."""

import re
import zlib
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import IO

from euchre_league.exchange.parsers import formulas, limits, text, workbooks
from euchre_league.exchange.parsers.cells import name as clean
from euchre_league.exchange.parsers.results import Grid, ParseResult, Row, UnreadableError
from scoring.phrases import gettext_noop

_PHOTO = re.compile(
    rb"\xff\xd8\xff|\x89PNG|GIF8[79]a|RIFF....WEBP|II\*\x00|MM\x00\*|BM....\x00\x00|....ftyp", re.S
)
_PDF = re.compile(rb"\s*%PDF-")
_PAGE = re.compile(r"\s*(<\?xml|<!doctype|<html|<table|<meta|\{\\rtf)", re.I)
_FILLED_LINE = re.compile(rb"\w[^\n]*")
_JSON = re.compile(r'\s*(\[\s*)?\{\s*["}]')
_SAYS_SOMETHING = re.compile(r"[^\s\-–—_=*~.:+|#─-╿]").search
GZIP = b"\x1f\x8b"
_OWN_EXPORT = re.compile(rb'"format"\s*:\s*"euchre-league"')


def check_size(size: int) -> None:
    if size > limits.MOST_BYTES:
        raise UnreadableError(
            "too_large",
            gettext_noop("This file is larger than %(most)s MB. Split it, and import each part."),
            most=limits.MOST_BYTES // limits.MEGABYTE,
        )


def check(data: bytes) -> None:
    """Refuses a file of the wrong kind or size, without parsing it."""
    _check_kind(data)
    check_size(len(data))
    if data.startswith(workbooks.ZIP):
        workbooks.check_unpacked_size(data)
    elif data.count(b"\n") > limits.MOST_ROWS and b'"' not in data:
        beyond = islice(_FILLED_LINE.finditer(data), limits.MOST_ROWS, None)
        if not workbooks.is_workbook(data) and next(beyond, None):
            raise text.too_many_rows()


def _check_kind(data: bytes) -> None:
    if _PDF.match(data):
        raise UnreadableError(
            "unsupported_file",
            gettext_noop(
                "This is a PDF, which has no cells to read. "
                "Use the spreadsheet that it was printed from."
            ),
        )
    if data.startswith(GZIP):
        raise UnreadableError(
            "unsupported_file", gettext_noop("This file is compressed. Unpack it, and try again.")
        )
    if _PHOTO.match(data):
        raise UnreadableError(
            "unsupported_file",
            gettext_noop(
                "This is a photo, which has no cells to read. "
                "Type the results into one of the example sheets."
            ),
        )


def is_json(content: str) -> bool:
    return bool(_JSON.match(content))


def may_be_export(head: bytes) -> bool:
    """Whether a file's first bytes could be those of a league's export."""
    return head.startswith(GZIP) or is_json(head.replace(b"\x00", b"").decode("ascii", "ignore"))


def is_own_export(data: bytes) -> bool:
    """Whether a file is a league's export. `format` may be anywhere, if keys were sorted."""
    if data.startswith(GZIP):
        try:
            data = zlib.decompressobj(16 + zlib.MAX_WBITS).decompress(data, limits.MEGABYTE)
        except zlib.error:
            return False
    return may_be_export(data[:256]) and bool(_OWN_EXPORT.search(data.replace(b"\x00", b"")))


def check_export_size(size: int) -> None:
    if size > limits.MOST_UNPACKED:
        raise UnreadableError(
            "too_large",
            gettext_noop("This export holds more than %(most)s MB. Move it with a backup."),
            most=limits.MOST_UNPACKED // limits.MEGABYTE,
        )


def read_upload(file: IO[bytes], size: int) -> bytes:
    """A spreadsheet that is too large is refused unread. A league's export may be larger."""
    head = file.read(256)
    if not may_be_export(head):
        check_size(size)
    file.seek(0)
    return file.read()


def text_grids(content: str) -> list[Grid]:
    if _PAGE.match(content):
        raise UnreadableError(
            "unsupported_file",
            gettext_noop(
                "This is a web page or a document. "
                "Open it, copy its table and paste the cells, or save it as CSV or xlsx."
            ),
        )
    return _grids([("", text.split(content))] if re.search(r"\w", content) else [])


def workbook_grids(data: bytes, reading: ParseResult) -> list[Grid]:
    return _grids(workbooks.sheets(data, reading))


def _grids(sheets: Iterable[tuple[str, Iterator[Row]]]) -> list[Grid]:
    grids = []
    row_count = cell_count = 0
    # Most cells repeat, so each text is trimmed once and held once.
    trimmed = _Trimmed()
    for name, rows in sheets:
        kept = []
        for number, written in rows:
            cells = list(map(trimmed.__getitem__, written))
            while cells and not cells[-1]:
                cells.pop()
            if not any(map(_SAYS_SOMETHING, cells)):  # An empty row, or a ruled line.
                continue
            row_count, cell_count = row_count + 1, cell_count + len(cells)
            if row_count > limits.MOST_ROWS:
                raise text.too_many_rows()
            if len(cells) > limits.MOST_COLUMNS or cell_count > limits.MOST_CELLS:
                raise text.too_many_cells()
            kept.append(Row(number, tuple(cells)))
        if kept:
            grids.append(Grid(clean(name), kept))
    if not grids:
        raise UnreadableError("empty_file", gettext_noop("This file is empty."))
    return grids


class _Trimmed(dict[str, str]):
    def __missing__(self, written: str) -> str:
        text = formulas.unguarded(written).strip().strip("\u200b\ufeff")
        # Our own tables hold a game's rules and substitutions as JSON.
        self[written] = text[: 20_000 if text.startswith(("{", "[{")) else 1000]
        return self[written]
