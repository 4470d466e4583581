"""Text files: their encoding, their separator, and their rows."""

import codecs
import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import islice

from euchre_league.exchange.reading import limits
from euchre_league.exchange.reading.findings import Row, UnreadableError
from scoring.phrases import gettext_noop

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_SEPARATORS = "\t;,|"
_SEPARATOR_LINE = re.compile(r'"?sep=([\t;,|])"?[\t;,]*(?=[\r\n])', re.I)
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1b-\x1f]")
_NOT_ASCII_LINE = re.compile(rb"(?<![^\r\n])[^\r\n\x80-\xff]*+[\x80-\xff][^\r\n]*+")
_SAMPLE = 64 * 1024
_LONGEST_LINE = 100_000


def decode(data: bytes) -> str:
    marked = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    encoding = marked or _wide_encoding(data[:4096]) or "utf-8"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        narrow = encoding.startswith("utf-8")
        text = _decode_legacy(data) if narrow else data.decode(encoding, "replace")
    text = text.lstrip("\ufeff").rstrip("\x00\x1a")
    sample = text[:_SAMPLE]
    if len(_CONTROL.findall(sample)) > 2 + len(sample) // 100:
        raise UnreadableError(
            "unsupported_file",
            gettext_noop(
                "This is not a spreadsheet that can be read. "
                "Save it as CSV, xlsx, xls or ods, and try again."
            ),
        )
    return text.replace("\x00", "")


def _wide_encoding(start: bytes) -> str | None:
    """UTF-16 without its mark shows as a zero in every other byte."""
    even, odd = start[::2].count(0), start[1::2].count(0)
    if max(even, odd) > len(start) / 4 > 4 * min(even, odd):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _decode_legacy(data: bytes) -> str:
    """Line by line, since a file that two programs have added to may hold two encodings."""
    accented = (found[0] for found in _NOT_ASCII_LINE.finditer(data))
    legacy = (line for line in accented if "\ufffd" in line.decode(errors="replace"))
    encoding = _legacy_encoding(b"\n".join(islice(legacy, 500))[:_SAMPLE])

    def recode(found: re.Match[bytes]) -> bytes:
        try:
            found[0].decode()
        except UnicodeDecodeError:
            return found[0].decode(encoding, "replace").encode()
        return found[0]

    return _NOT_ASCII_LINE.sub(recode, data).decode()


def _legacy_encoding(sample: bytes) -> str:
    """A detector mistakes a few Western names for anything, so it is asked last."""
    high = re.findall(rb"[\x80-\xff]+", sample)
    if sum(len(run) > 2 for run in high) * 2 <= len(high):
        return max(("cp1252", "mac_roman", "cp850"), key=lambda name: _western(sample, name))
    from charset_normalizer import from_bytes  # Slow to load, and seldom needed.

    best = from_bytes(sample).best()
    return best.encoding if best and not best.encoding.startswith("utf") else "cp1252"


def _western(sample: bytes, encoding: str) -> int:
    text = sample.decode(encoding, "replace")
    likely = re.findall(r"[àáâãäåæçèéêëíîïñóôöøùúûüœß’–\xa0]|\b[ÀÁÅÇÉÈÎÖØÜ]|(?<=[A-Z])[ÉÈËÇ]", text)
    return len(likely) - text.count("\ufffd")


def split(text: str) -> Iterator[Row]:
    """The rows of delimited text, numbered as a spreadsheet would show them."""
    if declared := _SEPARATOR_LINE.match(text):
        separator, text = declared[1], text[declared.end() :]
    else:
        separator = max(_SEPARATORS, key=lambda each: _regularity(text[:_SAMPLE], each))
    for number, cells in enumerate(_records(text, separator), 1):
        if any(cells):
            yield Row(number, cells)


def _regularity(sample: str, separator: str) -> tuple[bool, int, int]:
    """The right separator gives many rows of one width."""
    rows = islice(filter(any, _records(sample, separator)), 200)
    widths = Counter(len(cells) for cells in rows if len(cells) > 1)
    wide = {width: count for width, count in widths.items() if width > 2}
    width, count = max((wide or widths).items(), key=lambda each: each[::-1], default=(0, 0))
    return count * 4 > sum(widths.values()) and width > 2, count * min(width, 5), width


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
