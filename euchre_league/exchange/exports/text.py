"""A table as CSV that Excel opens with a double click."""

import codecs
import csv
import io
from collections.abc import Iterator, Sequence
from datetime import time
from itertools import chain

from euchre_league.exchange.exports.sheet import Cell, Sheet
from euchre_league.exchange.parsers.formulas import guarded


def as_csv(sheet: Sheet, language: str) -> Iterator[bytes]:
    """French Excel expects semicolons and decimal commas. Any Excel needs the BOM for accents."""
    separator, point = (";", ",") if language.startswith("fr") else (",", ".")

    def written(cell: Cell) -> object:
        if isinstance(cell, str):
            return guarded(cell)
        if isinstance(cell, float):
            return f"{cell:zf}".rstrip("0").rstrip(".").replace(".", point)
        return cell.isoformat("minutes") if isinstance(cell, time) else cell

    yield codecs.BOM_UTF8
    header: list[Sequence[Cell]] = [sheet.header]
    for rows in chain([header], sheet.pieces()):
        out = io.StringIO()
        csv.writer(out, delimiter=separator).writerows(map(written, row) for row in rows)
        yield out.getvalue().encode()
