"""The grid into which the organiser types a round's paper scores."""

from collections.abc import Mapping
from typing import NamedTuple

from django.utils.translation import gettext as _

from euchre_league.base.exceptions import Problem, invalid
from euchre_league.base.figures import MINUS
from euchre_league.events.hall import SeatedRound, SeatedTable
from euchre_league.events.models import MOST_TABLES
from euchre_league.events.services import PaperScore
from euchre_league.games.models import Game
from scoring.finals import lone_marches_of

SCORES = ("s0", "s1", "s2")
MARCHES = ("m0", "m1", "m2", "m3")
FIELDS = (*SCORES, *MARCHES, "time", "winner")


class Shown(NamedTuple):
    """The state of a row when the page was rendered: its seats, game, version and fields."""

    mark: str
    game: str
    version: str
    values: dict[str, str]

    def __str__(self) -> str:
        return ":".join([self.mark, self.game, self.version, *map(self.values.__getitem__, FIELDS)])

    @classmethod
    def parse(cls, text: str) -> "Shown":
        mark, game, version, *values = text.split(":") + [""] * (3 + len(FIELDS))
        return cls(mark, game, version, dict(zip(FIELDS, values, strict=False)))


class RowInput(NamedTuple):
    """A row as it was posted. Its fields are named `tN-…`, and `tN-was` carries its `Shown`."""

    was: Shown
    values: dict[str, str]
    replace_hands: bool

    @property
    def scores(self) -> str:
        return "–".join(self.values[name][:9] for name in SCORES if self.values[name])


class GridRow:
    """One table's row. Only one that was edited is saved, so two people can share a round."""

    def __init__(self, table: SeatedTable, game: Game) -> None:
        self.table, self.game = table, game
        self.now = self.was = Shown(table.mark, game.uuid.hex, str(game.version), self._stored())
        self.values = dict(self.now.values)
        self.error = ""
        self.ask_to_replace = self.replace_hands = False

    def take(self, sent: RowInput) -> PaperScore:
        """Parse a posted row into a score. It is refused if other people now sit at the table."""
        if sent.was.mark != self.now.mark:
            detail = _("The seats here have changed since you typed “%(scores)s”. Look again.")
            raise Problem(409, "reseated", detail % {"scores": sent.scores})
        self.was, self.values = sent.was, dict(sent.values)
        self.ask_to_replace = self.replace_hands = sent.replace_hands
        if sent.was.game != self.now.game and not self.table.scores:
            self.was = self.now  # The round was started again, with the same people here.
        final = [self.values[name] for name in SCORES[: len(self.table.sides)]]
        marches = [self.values[name] for name in MARCHES]
        if marches == [self.was.values[name] for name in MARCHES] and all(final):
            self.values |= {name: self.now.values[name] for name in MARCHES}
            marches = []
        if not all(final) and (any(final) or any(marches)):
            raise invalid("final", _("Give each side's score."))
        return PaperScore(
            self.table.number,
            [_number(each) for each in final] if all(final) else None,
            [_number(each or "0") for each in marches] if any(marches) else None,
            bool(self.values["time"]),
            _number(self.values["winner"]) if self.values["winner"] else None,
            _number(self.was.version),
            self.replace_hands,
        )

    def refuse(self, code: str, detail: str) -> None:
        """Show an error on the row. Saving again then overwrites the game as it is now."""
        self.error = detail
        self.ask_to_replace |= code == "has_hands"
        if code in ("stale", "has_hands"):
            self.was = self.now

    @property
    def sides(self) -> list[tuple[int, object, str]]:
        return [(at, side, self.values[f"s{at}"]) for at, side in enumerate(self.table.sides)]

    @property
    def marches(self) -> list[tuple[int, str, str]]:
        """Each seat's number, name and lone marches, with partners together."""
        seats = (0, 2, 1, 3) if len(self.table.people) == 4 else ()
        return [(at, self.table.people[at].name, self.values[f"m{at}"]) for at in seats]

    @property
    def asks_winner(self) -> bool:
        """Whether to ask who won, as the score may not show it where both sides can go out."""
        return bool(self.game.rules.get("both_out") and self.game.rules["target"])

    def _stored(self) -> dict[str, str]:
        values, said = dict.fromkeys(FIELDS, ""), self.game.said
        if self.game.deleted_at:
            return values
        values |= zip(SCORES, map(str, self.table.scores or ()), strict=False)
        marches = lone_marches_of(said, [line.facts for line in self.game.sheet.lines]) or ()
        if any(marches):
            values |= zip(MARCHES, map(str, marches), strict=False)
        if said.time_called:
            values["time"] = "on"
        if said.winner is not None and self.asks_winner:
            values["winner"] = str(said.winner)
        return values


def grid_of(seated: SeatedRound) -> dict[int, GridRow]:
    """A row for each table with a game, even a deleted one, which a score brings back."""
    return {table.number: GridRow(table, table.row.game) for table in seated.tables if table.row}


def edited_rows(data: Mapping[str, str]) -> dict[int, RowInput]:
    """By table, the rows that were sent with other values than they first showed."""
    edited = {}
    for table in range(1, MOST_TABLES + 1):
        if f"t{table}-was" in data:
            was = Shown.parse(data[f"t{table}-was"])
            values = {name: data.get(f"t{table}-{name}", "").strip() for name in FIELDS}
            if values != was.values:
                edited[table] = RowInput(was, values, f"t{table}-replace" in data)
    return edited


def read_grid(rows: dict[int, GridRow], edited: dict[int, RowInput]) -> list[PaperScore]:
    """The scores that were typed. A row that can't be read gets its `error`."""
    scores = []
    for table in sorted(edited.keys() & rows.keys()):
        try:
            scores.append(rows[table].take(edited[table]))
        except Problem as problem:
            rows[table].refuse(problem.code, problem.detail)
    return scores


def _number(text: str) -> int:
    try:
        return int(text[:9].replace(MINUS, "-"))
    except ValueError:
        raise invalid("final", _("“%(text)s” is not a whole number.") % {"text": text}) from None
