"""Text files: their encoding, their separator, and their rows."""

import csv
import io
import re
from collections.abc import Iterator
from functools import partial
from itertools import islice
from statistics import mode

from charset_normalizer import from_bytes

from euchre_league.exchange.parsers import limits
from euchre_league.exchange.parsers.results import Row, UnreadableError
from scoring.phrases import gettext_noop

# Left to choose among all encodings, the detector takes Windows-1252 for 1250.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_SEPARATOR = re.compile(r'(?:"[^"\n]*"|[^\t;,|])*+([\t;,|])')
_SAMPLE = 64 * 1024
_LONGEST_LINE = 100_000


def decode(data: bytes) -> str:
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1)
    # Its own first choice for UTF-8 with a rare sign, such as a minus, can be Windows-1252.
    best = min(matches, key=lambda match: match.encoding != "utf_8", default=None)
    if best is None:
        raise UnreadableError(
            "unsupported_file",
            gettext_noop(
                "This is not a spreadsheet that can be read. "
                "Save it as CSV, xlsx, xls or ods, and try again."
            ),
        )
    return str(best)


def split(text: str) -> Iterator[Row]:
    """The rows of delimited text, numbered as a spreadsheet would show them."""
    # The commonest separator outside quotes. csv.Sniffer gives up on a sheet with a title.
    separator = mode(_SEPARATOR.findall(f"{text[:_SAMPLE]},"))
    for number, cells in enumerate(_records(text, separator), 1):
        if any(cells):
            yield Row(number, cells)


def _records(text: str, separator: str) -> Iterator[list[str]]:
    """As the csv module reads them, except that a quote left open costs only its own line."""
    lines = _lines(text)
    held: list[str] = []
    while line := held.pop(0) if held else next(lines, ""):
        if '"' not in line:
            yield line.rstrip("\r\n").split(separator)
            continue
        held.extend(islice(lines, 50 - len(held)))
        cells, used = _quoted([line, *held], separator)
        del held[: used - 1]
        yield cells


def _quoted(lines: list[str], separator: str) -> tuple[list[str], int]:
    reader = partial(csv.reader, delimiter=separator, skipinitialspace=True)

    try:
        whole = reader(lines, strict=True)
        return next(whole), whole.line_num
    except csv.Error:
        line = lines[0].rstrip("\r\n")
        if line.count('"') % 2:
            return [cell.strip('"') for cell in line.split(separator)], 1
        return next(reader([line], strict=False)), 1


def _lines(text: str) -> Iterator[str]:
    if text.count("\n") > 8 * limits.MOST_ROWS or text.count("\r") > 16 * limits.MOST_ROWS:
        raise too_many_rows()
    for line in io.StringIO(text.replace("\r\r\n", "\n"), newline=None):
        if len(line) > _LONGEST_LINE:
            raise too_many_cells()
        yield line


def too_many_rows() -> UnreadableError:
    return UnreadableError(
        "too_large",
        gettext_noop("This file has more than %(most)s rows. Split it, and import each part."),
        most=limits.MOST_ROWS,
    )


def too_many_cells() -> UnreadableError:
    return UnreadableError(
        "too_large",
        gettext_noop(
            "This file spreads over more than %(columns)s columns or %(cells)s million cells. "
            "Copy the results alone into a new sheet."
        ),
        columns=limits.MOST_COLUMNS,
        cells=limits.MOST_CELLS // 1_000_000,
    )
