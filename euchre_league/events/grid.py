"""The grid into which the organiser types a round's paper scores."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from euchre_league.base.figures import MINUS
from euchre_league.base.problems import Problem, invalid
from euchre_league.events.hall import SeatedRound, SeatedTable
from euchre_league.events.services import PaperScore
from euchre_league.games.models import Game


@dataclass
class GridRow:
    """Only a row that differs from what it first showed is saved, so two people can share a round.

    Its fields are named `tN-…`, and `tN-was` carries the game's version and those first values.
    """

    table: SeatedTable
    game: Game
    values: dict[str, str] = field(default_factory=dict)
    was: str = ""
    error: str = ""
    ask_to_replace: bool = False
    replace_hands: bool = False

    def __post_init__(self) -> None:
        said, scores = self.game.said, self.table.scores
        marches = said.lone_marches or ()
        self.values = {
            **{f"s{side}": str(scores[side]) if scores else "" for side in self._sides},
            **{f"m{at}": str(marches[at]) if any(marches) else "" for at in self._lone_seats},
            "time": "on" if said.time_called else "",
            "winner": "" if said.winner is None else str(said.winner),
        }
        self.was = f"{self.game.version}:{self._typed}"

    def take(self, data: Mapping[str, str]) -> None:
        """A row that was left alone shows the game as it is now."""
        prefix = f"t{self.table.number}-"
        shown, was = self.values, data.get(f"{prefix}was")
        self.values = {name: data.get(prefix + name, "").strip() for name in shown}
        if was is None or was.partition(":")[2] == self._typed:
            self.values = shown
        else:
            self.was = was
            self.ask_to_replace = self.replace_hands = f"{prefix}replace" in data

    @property
    def changed(self) -> bool:
        return self.was.partition(":")[2] != self._typed

    def score(self) -> PaperScore:
        final = [self.values[f"s{side}"] for side in self._sides]
        marches = [self.values[f"m{seat}"] for seat in self._lone_seats]
        if not all(final) and (any(final) or any(marches)):
            raise invalid("final", _("Give each side's score."))
        return PaperScore(
            self.table.number,
            [_number(each) for each in final] if all(final) else None,
            [_number(each or "0") for each in marches] if any(marches) else None,
            bool(self.values["time"]),
            _number(self.values["winner"]) if self.values["winner"] else None,
            _number(self.was.partition(":")[0]),
            self.replace_hands,
        )

    def refuse(self, code: str, detail: str) -> None:
        """Having been told, the organiser may save again over the game as it is now."""
        self.error = detail
        self.ask_to_replace |= code == "has_hands"
        if code in ("stale", "has_hands"):
            self.was = GridRow(self.table, self.game).was

    @property
    def sides(self) -> list[tuple[int, object, str]]:
        return [(at, side, self.values[f"s{at}"]) for at, side in enumerate(self.table.sides)]

    @property
    def marches(self) -> list[tuple[int, str, str]]:
        """Partners together, as the scores are."""
        seats = sorted(self._lone_seats, key=lambda seat: seat % 2)
        return [(at, self.table.people[at].name, self.values[f"m{at}"]) for at in seats]

    @property
    def asks_winner(self) -> bool:
        """Where both sides can go out on one hand, the score may not show who won."""
        return bool(self.game.rules.get("both_out") and self.game.rules["target"])

    @property
    def _typed(self) -> str:
        return ",".join(self.values.values())

    @property
    def _sides(self) -> range:
        return range(len(self.table.sides))

    @property
    def _lone_seats(self) -> range:
        return range(4 if len(self.table.people) == 4 else 0)


def grid_of(seated: SeatedRound) -> dict[int, GridRow]:
    return {table.number: GridRow(table, table.game) for table in seated.tables if table.game}


def read_grid(rows: dict[int, GridRow], data: Mapping[str, str]) -> list[PaperScore]:
    """The scores that changed. A row that can't be read gets its `error`."""
    scores = []
    for row in rows.values():
        row.take(data)
        try:
            scores += [row.score()] if row.changed else []
        except Problem as problem:
            row.refuse(problem.code, problem.detail)
    return scores


def _number(text: str) -> int:
    try:
        return int(text[:9].replace(MINUS, "-"))
    except ValueError:
        raise invalid("final", _("“%(text)s” is not a whole number.") % {"text": text}) from None
