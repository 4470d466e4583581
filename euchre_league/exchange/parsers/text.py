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
from euchre_league.exchange.parsers.results import ParseResult, Row, UnreadableError
from scoring.phrases import Phrase, gettext_noop

# Left to choose among all encodings, the detector takes Windows-1252 for 1250.
_UNICODE = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_LEGACY = {"cp1252": "windows", "mac_roman": "mac"}
_SEPARATOR = re.compile(r'(?:"[^"\n]*"|[^\t;,|])*+([\t;,|])')
_SAMPLE = 64 * 1024
_LONGEST_LINE = 100_000
_ACCENTED_WORD = re.compile(r"(?<![A-Za-z])[A-Za-z]*+[^\x00-\x7f][A-Za-z\x80-\uffff]*")
_CAPITAL, _SMALL = "[A-ZÀ-ÖØ-ÞŒŠŽ]", "[a-zß-öø-ÿœš]"
_WORD = rf"(?:(?:Ma?c|[DL][aei])?{_CAPITAL}?{_SMALL}++|{_CAPITAL}++)"
_WELL_SPELT = re.compile(
    rf"[àÀ]|\W+|[½¼¾]|(?!.$)[“‘«\xa0]*{_WORD}(?:[’´\xa0]{_WORD}|[–—](?={_CAPITAL}){_WORD})*[”’»°\xa0]*"
)


def decode(data: bytes, reading: ParseResult) -> str:
    """The file's text. The organiser is asked if it reads as well from a Mac as from Windows."""
    matches = from_bytes(data, cp_isolation=[*_UNICODE, *_LEGACY], threshold=1)
    texts = {name: str(each) for each in matches for name in each.could_be_from_charset}
    if not texts or (b"\x00" in data and matches[0].encoding in _LEGACY):
        raise UnreadableError(
            "unsupported_file",
            gettext_noop(
                "This is not a spreadsheet that can be read. "
                "Save it as CSV, xlsx, xls or ods, and try again."
            ),
        )
    if "utf_8" in texts or b"\x00" in data or not texts.keys() & _LEGACY.keys():
        return texts.get("utf_8") or str(matches[0])
    return _chosen({_LEGACY[name]: texts[name] for name in _LEGACY if name in texts}, reading)


def _chosen(texts: dict[str, str], reading: ParseResult) -> str:
    """Of a file's readings, the one whose accented words are well spelt, or the organiser's."""
    words = {
        name: list(dict.fromkeys(_ACCENTED_WORD.findall(text)))[:1000]
        for name, text in texts.items()
    }
    sound = [n for n, own in words.items() if 5 * sum(map(_is_well_spelt, own)) >= 4 * len(own)]
    if len({texts[name] for name in sound}) == 1 and "encoding" not in reading.choices.answers:
        return texts[sound[0]]
    asked = gettext_noop(
        "This file doesn't say how its accents are written. Which spelling is right? "
        "If none is, save it as “CSV UTF-8”."
    )
    options = {n: Phrase("%(text)s", text=", ".join(own[:5])[:100]) for n, own in words.items()}
    return texts[reading.ask("encoding", Phrase(asked), options)]


def _is_well_spelt(word: str) -> bool:
    return bool(_WELL_SPELT.fullmatch(word[:60]))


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
