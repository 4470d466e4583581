"""The grid into which the organiser types a round's paper scores."""

from collections.abc import Mapping
from typing import NamedTuple

from django.utils.translation import gettext as _

from euchre_league.base.exceptions import Problem, invalid
from euchre_league.base.figures import MINUS
from euchre_league.events.hall import SeatedRound, SeatedTable
from euchre_league.events.models import MOST_TABLES
from euchre_league.events.services import PaperScore
from scoring.finals import lone_marches_of

SCORES = ("s0", "s1", "s2", "s3")
MARCHES = ("m0", "m1", "m2", "m3")
# A page that is left open sends these back by position, so add new ones at the end.
FIELDS = (*SCORES[:3], *MARCHES, "time", "winner", *SCORES[3:])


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
    unchecked: bool

    @property
    def scores(self) -> str:
        return "–".join(self.values[name][:9] for name in SCORES if self.values[name])


class GridRow:
    """One table's row. Only one that was edited is saved, so two people can share a round."""

    def __init__(self, table: SeatedTable) -> None:
        # The game may be deleted, or removed with an import. A score brings it back.
        self.table, self.game = table, table.row.game if table.row else None
        game_id, version = (self.game.uuid.hex, self.game.version) if self.game else ("", "")
        self.now = self.was = Shown(table.mark, game_id, str(version), self._stored())
        self.values = dict(self.now.values)
        self.error = ""
        self.ask_to_replace = self.replace_hands = False
        self.ask_to_keep = self.unchecked = False

    def take(self, sent: RowInput) -> PaperScore:
        """Parse a posted row into a score. It is refused if other people now sit at the table."""
        if sent.was.mark != self.now.mark:
            detail = _("The seats here have changed since you typed “%(scores)s”. Look again.")
            raise Problem(409, "reseated", detail % {"scores": sent.scores})
        self.was, self.values = sent.was, dict(sent.values)
        self.ask_to_replace = self.replace_hands = sent.replace_hands
        self.ask_to_keep = self.unchecked = sent.unchecked
        if sent.was.game != self.now.game and not self.table.has_result:
            self.was = self.now  # The round was started again, with the same people here.
        final = [self.values[name] for name in SCORES[: len(self.table.sides)]]
        marches = [self.values[name] for name in MARCHES]
        if marches == [self.was.values[name] for name in MARCHES] and all(final):
            self.values |= {name: self.now.values[name] for name in MARCHES}
            marches = []
        if not all(final) and (any(final) or any(marches)):
            raise invalid("final", _("Give each side's score."))
        was = [self.was.values[name] for name in SCORES[: len(final)]]
        winner = self.values["winner"]
        if any(was) and not any(final) and winner == self.was.values["winner"]:
            winner = ""  # Emptying the scores takes the result back.
        still_unchecked = final == was and all(final) and self.game and self.game.unchecked
        return PaperScore(
            self.table.number,
            [_number(each) for each in final] if all(final) else None,
            [_number(each or "0") for each in marches] if any(marches) else None,
            bool(self.values["time"]),
            _number(winner) if winner else None,
            _number(self.was.version) if self.was.version else None,
            self.replace_hands,
            self.unchecked or bool(still_unchecked),
        )

    def refuse(self, code: str, detail: str) -> None:
        """Show an error on the row. Saving again then overwrites the game as it is now."""
        self.error = detail
        self.ask_to_replace |= code == "has_hands"
        self.ask_to_keep |= code == "bad_final" and bool(self.values["s0"])
        if code in ("stale", "has_hands"):
            self.was = self.now

    @property
    def sides(self) -> list[tuple[int, object, str]]:
        return [(at, side, self.values[f"s{at}"]) for at, side in enumerate(self.table.sides)]

    @property
    def marches(self) -> list[tuple[int, str, str]]:
        """Each seat's number, name and lone marches, with partners together."""
        rules = self.table.rules
        seats = sorted(range(rules.seats), key=rules.side_of) if rules.has_loners else []
        return [(at, self.table.people[at].name, self.values[f"m{at}"]) for at in seats]

    @property
    def asks_winner(self) -> bool:
        """Whether to ask who won, as the score may not show it where both sides can go out."""
        ending = self.table.rules.ending
        by_rule = ending.target and (ending.makers_win_if_out or ending.must_win_hand)
        return bool(by_rule or self.ask_to_keep or self.values["winner"])

    def _stored(self) -> dict[str, str]:
        values = dict.fromkeys(FIELDS, "")
        if self.game is None or self.game.deleted_at:
            return values
        said = self.game.said
        values |= zip(SCORES, map(str, self.table.scores or ()), strict=False)
        marches = lone_marches_of(said, [line.facts for line in self.game.sheet.lines]) or ()
        if any(marches):
            values |= zip(MARCHES, map(str, marches), strict=False)
        if said.time_called:
            values["time"] = "on"
        if said.winner is not None and self.table.named_winners:
            values["winner"] = str(said.winner)
        return values


def grid_of(seated: SeatedRound) -> dict[int, GridRow]:
    """Return a row for each table of a round that has started, by the table's number."""
    return {table.number: GridRow(table) for table in seated.tables if seated.started}


def edited_rows(data: Mapping[str, str]) -> dict[int, RowInput]:
    """By table, the rows that were sent with other values than they first showed."""
    edited = {}
    for table in range(1, MOST_TABLES + 1):
        if f"t{table}-was" in data:
            was = Shown.parse(data[f"t{table}-was"])
            values = {name: data.get(f"t{table}-{name}", "").strip() for name in FIELDS}
            if values != was.values:
                edited[table] = RowInput(
                    was, values, f"t{table}-replace" in data, f"t{table}-unchecked" in data
                )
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
