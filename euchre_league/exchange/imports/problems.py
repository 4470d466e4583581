"""An import's problems, as they are stored and in the reader's language."""

import json
from collections.abc import Sequence
from typing import Any, overload

from euchre_league.exchange import parts
from euchre_league.exchange.imports.describe import phrase_to_json, say
from euchre_league.exchange.models import Import, Part
from euchre_league.exchange.parsers.results import Problem

Json = dict[str, Any]


def plain(problem: Problem) -> list[object]:
    return [
        *problem.place,
        problem.code,
        problem.left_out,
        phrase_to_json(problem.phrase, problem.names),
    ]


class Problems(Sequence[Json]):
    """The problems `first`, and then the stored ones. Only those asked for are fetched."""

    def __init__(self, owner: Import, first: Sequence[Json] = ()) -> None:
        self.owner, self.first = owner, first

    def __len__(self) -> int:
        return len(self.first) + self.owner.problem_count

    @overload
    def __getitem__(self, index: int) -> Json: ...
    @overload
    def __getitem__(self, index: slice) -> list[Json]: ...
    def __getitem__(self, index: int | slice) -> Json | list[Json]:
        if isinstance(index, int):
            return self[index : index + 1][0]
        start, stop = (max(end - len(self.first), 0) for end in index.indices(len(self))[:2])
        first, skip = divmod(start, parts.ITEMS_A_PART)
        numbers = range(first, (stop - 1) // parts.ITEMS_A_PART + 1)
        pieces = (parts.fetch(self.owner, Part.Kind.PROBLEMS, number) or "[]" for number in numbers)
        stored = [each for piece in pieces for each in json.loads(piece)]
        return [*self.first[index]] + [
            {"row": row, "sheet": sheet, "code": code, "left_out": lost, "message": say(phrase)}
            for sheet, row, code, lost, phrase in stored[skip : skip + stop - start]
        ]
