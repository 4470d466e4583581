"""Where a sheet's header is, and what each of its columns holds."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from euchre_league.exchange.reading import abreast, cells, date_parts, dates, headings, vocabulary
from euchre_league.exchange.reading.findings import Column, Grid, Row
from euchre_league.exchange.reading.roles import IGNORE, PEOPLE, POINTS, SCORES, TEAMS, shape_of

_HEADER_WITHIN = 50
_SAMPLE_ROWS = 40
_LIST = re.compile(r"[,;/\n]| (v|vs|contre)\b", re.I)


class Layout(NamedTuple):
    first: int  # the index of the first row below the header
    headings: Sequence[str]
    roles: Sequence[str]
    from_content: bool = False

    @property
    def shape(self) -> str | None:
        return shape_of(self.roles)

    def places(self) -> dict[str, list[int]]:
        """The columns of each role. Numbered seats and hands are put in order."""
        places = defaultdict(list)
        for index, role in enumerate(self.roles):
            places[role].append(index)
        for role in ("seat", "hand_points", "hand_call"):
            numbers = {i: vocabulary.parse(self.headings[i]).numbers for i in places[role]}
            if all(numbers.values()):
                places[role].sort(key=numbers.__getitem__)
        return {role: indexes for role, indexes in places.items() if indexes}

    def with_roles(self, roles: Sequence[str]) -> "Layout":
        padded = [*roles, *[IGNORE] * len(self.headings)][: len(self.headings)]
        return self._replace(roles=padded, from_content=False)


def find(grid: Grid) -> Layout:
    width = max(len(row.cells) for row in grid.rows)
    top = [_padded(row.cells, width) for row in grid.rows[:_HEADER_WITHIN]]
    known = []
    for index, texts in enumerate(top):
        if sum(map(bool, texts)) > 1:
            known.append(Layout(index + 1, texts, headings.roles_for(texts)))
            if index:
                joined = _joined(top[index - 1], texts)
                known.append(Layout(index + 1, joined, headings.roles_for(joined)))
        if any(each.shape for each in known if each.first <= index):
            break
    shaped = [each for each in known if each.shape]
    if not shaped:
        return _in_step(_from_content(grid, top))
    layout = max(shaped, key=lambda each: len(each.roles) - list(each.roles).count(IGNORE))
    samples = _samples(grid.rows[layout.first :], width)

    def roles_of(count: int) -> Sequence[str]:
        texts = layout.headings[:count]
        part = Layout(layout.first, texts, headings.roles_for(texts))
        return _in_step(_checked(part, samples[:count])).roles

    repeated = abreast.repeated_roles(layout.headings, list(map(_content, samples)), roles_of)
    layout = layout.with_roles(repeated) if repeated else _in_step(_checked(layout, samples))
    return _with_date_parts(grid, layout)


def columns(grid: Grid, layout: Layout) -> list[Column]:
    samples = _samples(grid.rows[layout.first :], len(layout.headings))
    return [
        Column(cells.brief(heading), role, [cells.brief(text) for text in texts[:3]])
        for heading, role, texts in zip(layout.headings, layout.roles, samples, strict=True)
    ]


def _padded(texts: Sequence[str], width: int) -> list[str]:
    return [*texts, *[""] * (width - len(texts))]


def _joined(above: Sequence[str], below: Sequence[str]) -> list[str]:
    """A header of two rows, where a merged cell above stands over several below."""
    joined, over = [], ""
    for upper, lower in zip(above, below, strict=True):
        over = upper or (over if lower else "")
        stands_alone = not upper and (
            headings.roles_for([lower])[0] in ("date", "round", "table")
            or date_parts.part_headed(lower)
        )
        joined.append(lower if stands_alone else f"{over} {lower}".strip())
    return joined


def _samples(rows: Sequence[Row], width: int, least: int = 2) -> list[list[str]]:
    """Each column's first cells, from rows that fill at least so many."""
    body = (row.cells for row in rows[:_SAMPLE_ROWS] if sum(map(bool, row.cells)) >= least)
    found = [list(filter(None, column)) for column in zip_longest(*body, fillvalue="")]
    return found + [[] for _ in range(width - len(found))]


def _content(texts: Sequence[str]) -> str:
    """What most of a column's cells are."""
    tests: dict[str, Callable[[str], object]] = {
        "number": lambda text: cells.number(text) is not None,
        "date": dates.looks_like_date,
        "scores": cells.score_line,
        "team": lambda text: len(cells.team(text)) == 2,
        "name": lambda text: len(text) < 40 and any(map(str.isalpha, text)),
    }
    for kind, test in tests.items():
        if sum(bool(test(text)) for text in texts) * 2 > len(texts):
            return kind
    return ""


def _checked(layout: Layout, samples: list[list[str]]) -> Layout:
    """Mend what the headings alone get wrong."""
    roles = list(layout.roles)
    content = [_content(texts) for texts in samples]
    dated = [i for i, role in enumerate(roles) if role == "date"]
    real = [i for i in dated if content[i] == "date"] or [
        i for i, kind in enumerate(content) if kind == "date" and roles[i] in (IGNORE, "round")
    ]
    for index in dated:
        # "Night" may be a night's number, and "Day" a day of the week.
        if index not in real and (real or "date" not in cells.words(layout.headings[index])):
            roles[index] = "round" if content[index] == "number" else IGNORE
    if real and (dated or len(real) == 1):
        roles[real[0]] = "date"
    for index, role in enumerate(roles):
        teammates = [i for i, other in enumerate(roles) if other == role and i != index]
        if role in TEAMS and content[index] == "number" and teammates:  # A team's number.
            roles[index] = IGNORE
        elif role == "seat" and not teammates and not any(map(_LIST.search, samples[index])):
            roles[index] = IGNORE  # One name a row, as in standings.
        elif role in ("total", *SCORES) and content[index] == "scores":
            roles[index] = "scores"
    if "scores" in roles and "player" in roles:  # Not a card, but a whole game.
        teams = {"player": "team1", "partner": "team1", "opponent": "team2"}
        seated = teams if "opponent" in roles else {"player": "seat"}
        roles = [seated.get(role, role) for role in roles]
    if len(lines := [i for i, role in enumerate(roles) if role == "scores"]) > 1:
        for index in set(lines) - set(_games_among(lines, layout.headings)):
            roles[index] = IGNORE
    for role in TEAMS[:2]:
        _whole_team(role, roles, content, layout.headings)
    return layout._replace(roles=roles)


def _with_date_parts(grid: Grid, layout: Layout) -> Layout:
    samples = _samples(grid.rows[layout.first :], len(layout.headings), least=1)
    return layout.with_roles(date_parts.with_parts(layout.roles, layout.headings, samples))


def _in_step(layout: Layout) -> Layout:
    """Give each side its own score, where the second side's columns come first."""
    roles = list(layout.roles)
    away_first = next((role for role in roles if role in TEAMS), "") == "team2"
    for one, two, _ in (SCORES, POINTS):
        if one in roles and two in roles:
            pair = (layout.headings[roles.index(role)] for role in (one, two))
            sides = [vocabulary.parse(abreast.without_game(text)).side for text in pair]
            if sides == [2, 1] or (away_first and sides == [None, None]):
                roles = [{one: two, two: one}.get(role, role) for role in roles]
    return layout._replace(roles=roles)


def _whole_team(role: str, roles: list[str], content: list[str], texts: Sequence[str]) -> None:
    """A team's own name may stand beside its players, or its heading be merged over them."""
    own = [index for index, each in enumerate(roles) if each == role]
    pairs = [index for index in own if content[index] == "team"]
    if len(pairs) == 1:
        for index in set(own) - set(pairs):
            if vocabulary.parse(texts[index]).has <= {"team", "lettered"}:
                roles[index] = IGNORE
    elif len(own) == 1 and content[own[0] : own[0] + 2] == ["name", "name"]:
        roles[own[0] + 1] = roles[own[0] + 1] if texts[own[0] + 1] else role


def _from_content(grid: Grid, top: list[list[str]]) -> Layout:
    """A sheet with no header, or one in words that we don't know."""
    filled = [sum(map(bool, texts)) for texts in top]
    start = next(i for i, count in enumerate(filled) if count * 2 > max(filled))
    has_header = not any(cells.number(t) is not None or cells.score_line(t) for t in top[start])
    texts = top[start] if has_header else [""] * len(top[0])
    first = start + has_header
    roles = _with_date_parts(grid, Layout(first, texts, headings.roles_for(texts))).roles
    content = [_content(each) for each in _samples(grid.rows[first:], len(texts))]
    open_roles = (IGNORE, *PEOPLE, *SCORES, "scores", "winner", "total")

    def having(kind: str) -> list[int]:
        return [i for i, each in enumerate(content) if each == kind and roles[i] in open_roles]

    found = dict.fromkeys(having("date")[:1], "date")
    people = {i: role for i, role in enumerate(roles) if role in (*TEAMS, "seat")}
    people = {i: role for i, role in people.items() if content[i] in ("name", "team")}
    if not shape_of([*people.values(), "scores"]):
        people = _people(having("team"), having("name"))
    count = 3 if len(people) == 3 else 2
    scores = dict.fromkeys(_games_among(having("scores"), texts), "scores")
    if not scores and len(having("number")) == count:
        scores = dict(zip(having("number"), SCORES, strict=False))
    if not people or not scores:
        return Layout(first, texts, roles)
    found |= people | scores
    guessed = [found.get(i, IGNORE if role in open_roles else role) for i, role in enumerate(roles)]
    return Layout(first, texts, guessed, from_content=True)


def _games_among(lines: list[int], texts: Sequence[str]) -> list[int]:
    """Of several columns like "10-7", numbered ones are games. Another may count games won."""
    games = [i for i in lines if not texts[i] or vocabulary.parse(texts[i]).numbers]
    return games if len(games) > 1 else lines[:1]


def _people(teams: list[int], names: list[int]) -> dict[int, str]:
    sides = {2: (0, 1)} if teams else {3: (0, 1, 2), 4: (0, 0, 1, 1)}
    indexes = teams or names
    return {i: TEAMS[side] for i, side in zip(indexes, sides.get(len(indexes), ()), strict=False)}
