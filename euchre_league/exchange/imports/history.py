"""What a league's earlier imports listed, and whether a file with no dates continues one."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from datetime import date
from operator import eq
from typing import NamedTuple

from django.db.models import QuerySet

from euchre_league.exchange import parts
from euchre_league.exchange.models import Import, Part

ADD, SKIP, APPLY = "add", "skip", "apply"
# This many equal results in a row are no coincidence.
_RUN = 5


class Listing(NamedTuple):
    """What an import does with one of its file's games. Its plan has one for each, in order."""

    action: str
    mark: str = ""  # Empty for a correction, which is its game's mark only once it is applied.
    game: int | None = None
    version: int = 0


class Correction(NamedTuple):
    """A correction that an import applied, with the game `before` and `after` it."""

    game: int
    mark: str
    before: dict[str, object]
    after: dict[str, object]


class EarlierFile(NamedTuple):
    """A finished import's rows in order, each as a mark and the id of its game."""

    day: date
    rows: list[tuple[str, int]]
    corrected: set[int]
    # The first release noted only the rows that it added.
    complete: bool


def plan_of(made: Import) -> list[Listing]:
    return [Listing(*each) for each in parts.items_of(made, Part.Kind.PLAN)]


def corrections_of(made: Import) -> list[Correction]:
    return [Correction(*each) for each in parts.items_of(made, Part.Kind.APPLIED)]


def earlier_files(imports: QuerySet[Import]) -> Iterator[EarlierFile]:
    for made in imports.order_by("started_at", "id").only("day"):
        plan, marks = plan_of(made), {each.game: each.mark for each in corrections_of(made)}
        listed = {each.game for each in plan}
        own = made.games.order_by("game").values_list("mark", "game")
        added = iter([row for row in own if row[1] not in listed])
        rows = [
            (marks.get(each.game, each.mark), each.game) if each.game else next(added, None)
            for each in plan
        ]
        yield EarlierFile(made.day, [*filter(None, rows), *added], set(marks), bool(plan))


class UndatedRows:
    """The results of a file's undated rows in order, to compare with those of earlier files."""

    def __init__(self, results: Sequence[Hashable]) -> None:
        self.results, self.counts = results, Counter(results)
        self._runs: dict[int, set[Hashable]] = {}

    def continue_from(self, earlier: Sequence[Hashable], complete: bool, same_day: bool) -> bool:
        """Whether the two are versions of one sheet, and not nights with some equal scores."""
        fewest = min(len(earlier), len(self.results))
        common = Counter(earlier) & self.counts if len(earlier) else Counter()
        shared = self._in_order(earlier) if complete and common else common.total()
        if shared < 2:
            grown = len(earlier) == 1 and (same_day or len(self.results) == 1)
            return grown and earlier[0] == self.results[0]
        if same_day:
            return 2 * shared > fewest
        return shared == fewest or (shared >= _RUN and 4 * shared >= 3 * fewest)

    def _in_order(self, earlier: Sequence[Hashable]) -> int:
        """How many rows the two share in a way that chance doesn't explain."""
        ours, counts = self.results, Counter(earlier)
        aligned = sum(map(eq, earlier, ours)), sum(map(eq, reversed(earlier), reversed(ours)))
        length = min(_RUN, max(len(earlier), 3))
        if length not in self._runs:
            self._runs[length] = set(_runs(ours, length))
        starts = [at for at, run in enumerate(_runs(earlier, length)) if run in self._runs[length]]
        in_runs = len({at + step for at in starts for step in range(length)})
        # A sheet that was sorted again keeps its rows, but not their order.
        unique = sum(count == self.counts[result] == 1 for result, count in counts.items())
        if counts == self.counts:
            return len(ours)
        return max(*aligned, in_runs, unique if 2 * unique > max(len(earlier), len(ours)) else 0)


def _runs(results: Sequence[Hashable], length: int) -> Iterator[Hashable]:
    return zip(*(results[step:] for step in range(length)), strict=False)
