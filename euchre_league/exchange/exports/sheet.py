"""A table's title, header and rows, ready to be written as a file."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date, time
from itertools import islice
from typing import Any, NamedTuple

Cell = str | int | float | date | time | None
ROWS_A_PIECE = 500


class Sheet(NamedTuple):
    """`rows` may be read only once. None leaves a cell empty."""

    title: str
    header: Sequence[str]
    rows: Iterable[Sequence[Any]]

    def pieces(self) -> Iterator[list[Sequence[Cell]]]:
        rows = iter(self.rows)
        while piece := list(islice(rows, ROWS_A_PIECE)):
            yield piece
