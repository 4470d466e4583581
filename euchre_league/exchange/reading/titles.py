"""The titles above a sheet's blocks of games, and the day that each names."""

import re
from collections.abc import Sequence

from euchre_league.exchange.reading import cells, dates
from euchre_league.exchange.reading.findings import Grid, Row, Title

_NEW_NIGHT = re.compile(r"\b(week|wk|night|day|semaine|soiree|jour(nee)?)\b")


def text_of(texts: Sequence[str]) -> str:
    return " ".join(dict.fromkeys(filter(None, texts)))


def opening(grid: Grid, rows: Sequence[Row], columns: slice) -> Title:
    """The title of the first block: what stands above the header, or else the sheet's name."""
    lines = [text_of(row.cells[columns]) or text_of(row.cells) for row in reversed(rows)]
    lines.append(grid.name)
    text = next(filter(dates.named_in, lines), lines[max(len(lines) - 2, 0)])
    first = key(grid.name, grid.rows[0].number, columns)
    return Title(first, text, dates.named_in(text), " | ".join(lines)[:1000])


def following(above: Title, sheet: str, row: Row, columns: slice, has_games: bool) -> Title:
    """The title from this row on. One such as "Playoffs" stays on the night above it."""
    text = text_of(row.cells[columns]) or text_of(row.cells)
    day = dates.named_in(text)
    if not day and not (_NEW_NIGHT.search(cells.words(text)) and (has_games or not above.day)):
        return above
    return Title(key(sheet, row.number, columns), text, day, above.heading)


def key(sheet: str, row: int, columns: slice) -> str:
    return ":".join(str(part) for part in (sheet, row, columns.start) if part)
