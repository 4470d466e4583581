"""A sheet's layout: its headings, and the role of each column."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from euchre_league.exchange.parsers import cells, dates
from euchre_league.exchange.parsers.results import Column, Grid
from euchre_league.exchange.parsers.roles import (
    DATE_PARTS,
    GAMES,
    IGNORE,
    TEAMS,
    shape_of,
)
from euchre_league.exchange.parsers.rosters import Roster
from euchre_league.exchange.parsers.vocabulary import Heading, parse

LABELS = ("date", *DATE_PARTS, "time", "round", "table", "game")

_COMPASS_SIDES = [
    frozenset({"ns", "north", "south", "nord", "sud"}),
    frozenset({"ew", "east", "west", "est", "ouest"}),
]


class Layout(NamedTuple):
    first: int  # the index of the first row below the header
    headings: Sequence[str]
    roles: Sequence[str]
    from_content: bool = False
    roster: Roster = Roster()
    winners_only: bool = False

    @property
    def shape(self) -> str | None:
        return shape_of(self.roles) or (GAMES if self.winners_only else None)

    def names_winners(self) -> bool:
        """Whether the roles give each game's players and its winner."""
        has = set(self.roles)
        seated = {"team1", "team2"} <= has or "seat" in has
        headed = sum("winner" in own for own in self.side_labels()) == 1
        return (
            seated and not has & {"hand", "caller"} and bool(has & {"winner", "result"} or headed)
        )

    def places(self) -> dict[str, list[int]]:
        """The columns of each role. Numbered seats and hands are put in order."""
        places = defaultdict(list)
        for index, role in enumerate(self.roles):
            places[role].append(index)
        for role in ("seat", "hand_points", "hand_call"):
            numbers = {i: parse(self.headings[i]).numbers for i in places[role]}
            if all(numbers.values()) and "own_score" not in self.roles:
                places[role].sort(key=numbers.__getitem__)
        return {role: indexes for role, indexes in places.items() if indexes}

    def with_roles(self, roles: Sequence[str]) -> "Layout":
        roles = padded(roles, len(self.headings), IGNORE)
        return self._replace(roles=roles, from_content=False, winners_only=False)

    def parsed(self, *roles: str) -> dict[int, Heading]:
        return {i: parse(self.headings[i]) for i, role in enumerate(self.roles) if role in roles}

    def side_labels(self) -> list[frozenset[str]]:
        """The words in each side's headings, and in that of its team's name just before them."""
        found = []
        for own in filter(None, map(self.parsed, TEAMS)):
            before = self.parsed(IGNORE).get(min(own) - 1)
            named = [before] if before and "team" in before.has else []
            found.append(frozenset[str]().union(*(h.labels for h in (*own.values(), *named))))
        return found or _COMPASS_SIDES

    def samples(self, grid: Grid, least: int = 2) -> list[list[str]]:
        """Each column's first cells, from rows that fill at least so many."""
        rows = (row.cells for row in grid.rows[self.first : self.first + cells.SAMPLE_ROWS])
        found = cells.columns([texts for texts in rows if cells.filled(texts) >= least])
        return found + [[] for _ in range(len(self.headings) - len(found))]

    def contents(self, grid: Grid) -> list[str]:
        return list(map(content_of, self.samples(grid)))


def columns(grid: Grid, layout: Layout) -> list[Column]:
    described = zip(layout.headings, layout.roles, layout.samples(grid), strict=False)
    return [
        Column(cells.brief(heading), role, [cells.brief(text) for text in texts[:3]])
        for heading, role, texts in described
    ]


def content_of(texts: Sequence[str]) -> str:
    kind = cells.content(texts)
    dated = kind != "number" and 2 * sum(map(dates.looks_like_date, texts)) > len(texts)
    return "date" if dated else kind


def padded(texts: Sequence[str], width: int, filler: str = "") -> list[str]:
    return [*texts, *[filler] * width][:width]
