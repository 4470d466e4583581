"""Teams and numbered players that another sheet of the workbook lists."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from euchre_league.exchange.parsers import cells
from euchre_league.exchange.parsers.results import Grid
from euchre_league.exchange.parsers.vocabulary import parse

_HEADER_WITHIN = 20
_LISTED = {frozenset(has.split()) for has in ("team", "player", "team player", "lettered player")}
_SURNAME = re.compile(r"^last\b|surname|famille|family")
_MEMBERS = {"team", "player", "partner", "lettered", "?"}


@dataclass
class Roster:
    """Names by the label of their team, and by a player's own number."""

    teams: dict[str, list[str]] = field(default_factory=dict)
    players: dict[str, str] = field(default_factory=dict)

    def side(self, texts: Sequence[str]) -> list[str]:
        """The players in a side's cells: one each, or all in one, or named by their team."""
        if len(set(texts)) == 1 and (len(texts) == 1 or not cells.is_visitor(texts[0])):
            listed = self.teams and self.teams.get(cells.label(texts[0]))
            members = listed or cells.members(texts[0])
            texts = list(members) if len(members) > 1 else texts
        return list(map(self.player, texts))

    def player(self, text: str) -> str:
        number = cells.number(text.lstrip("#"))
        return cells.name(text) if number is None else self.players.get(str(number), str(number))


def read(grids: Iterable[Grid]) -> Roster:
    roster = Roster()
    for grid in grids:
        _add([row.cells for row in grid.rows if cells.filled(row.cells) > 1], roster)
    return roster


def _add(rows: list[Sequence[str]], roster: Roster) -> None:
    headers = ([parse(text).has for text in row] for row in rows[:_HEADER_WITHIN])
    listing = ((at, has) for at, has in enumerate(headers) if _LISTED.intersection(has))
    at, has = next(listing, (-1, []))
    said = [cells.words(text) for text in rows[at]] if has else []
    for index, text in enumerate(said):
        if index and (_SURNAME.search(text) or said[index - 1 : index + 1] == ["prenom", "nom"]):
            rows = [
                [*r[: index - 1], " ".join(r[index - 1 : index + 1]), "", *r[index + 1 :]]
                for r in rows
            ]
    kinds = list(map(cells.content, cells.columns(rows[at + 1 :])))
    has += [frozenset()] * len(kinds)
    named = [i for i, kind in enumerate(kinds) if kind in ("name", "team")]
    headed = [i for i in named if has[i] & {"player", "partner"}]
    titles = [i for i in named if kinds[i] == "name" and has[i] in ({"team"}, {"?"}, set())][:1]
    if not titles and len(headed) > 1 and not parse(rows[at][headed[0]]).numbers:
        # "Name", "Player 1", "Player 2".
        titles = headed[:1] if all(parse(rows[at][i]).numbers for i in headed[1:]) else []
    members = [i for i in headed or named if i not in titles and has[i] <= _MEMBERS]
    numbers = [i for i, kind in enumerate(kinds) if kind == "number"]
    # In standings, a number beside a name is a place or a figure.
    own = [i for i in numbers if has[i] <= {"player"} and len(numbers) == 1]
    teams: dict[str, list[str]] = defaultdict(list)
    for row in rows[at + 1 :]:
        texts = [*row, *[""] * len(kinds)]
        names = [name for i in members if texts[i] for name in cells.members(texts[i])]
        for index in titles + [i for i in numbers if has[i] == {"team"}] + own * (len(names) > 1):
            teams[cells.label(texts[index])] += names if headed or len(names) > 1 else []
        if own and len(names) == 1:
            roster.players[cells.label(texts[own[0]])] = names[0]
    for label, names in teams.items():
        # A schedule lists teams beside teams.
        players = list(dict.fromkeys(n for n in names if cells.label(n) not in teams))
        if label and len(players) > 1 and (headed or label not in roster.teams):
            roster.teams[label] = players
