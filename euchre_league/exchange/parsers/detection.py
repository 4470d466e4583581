"""Finds a sheet's header, and tells its columns apart by their headings and their cells."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from euchre_league.exchange.parsers import (
    cells,
    date_parts,
    dates,
    headings,
    side_by_side,
    titles,
    vocabulary,
)
from euchre_league.exchange.parsers.layout import LABELS, Layout, content_of, padded
from euchre_league.exchange.parsers.results import Grid, Row
from euchre_league.exchange.parsers.roles import (
    IGNORE,
    PEOPLE,
    SCORES,
    TEAMS,
    shape_of,
)
from euchre_league.exchange.parsers.table_sizes import USUAL
from euchre_league.exchange.parsers.vocabulary import Heading, parse

_HEADER_WITHIN = 50
_LEAST_FINAL = 10  # Columns under unknown headings are scores only if most rows reach this.
_SENT = re.compile(r"time ?stamp|horodat|submi|entered|created|start time|completion")
_LIST = re.compile(r"[,;/\n]| (v|vs|contre)\b", re.I)


def sections(grid: Grid) -> Iterator[tuple[Grid, Layout]]:
    """A sheet's parts, each with its layout. A new one starts where the headings change."""
    layout, start = _with_winners_only(grid, _find(grid)), 0
    seen = {row.cells for row in grid.rows[: layout.first]}
    for at in range(layout.first, len(grid.rows)) if layout.shape else ():
        texts = grid.rows[at].cells
        if at < start + layout.first or not _may_be_header(texts) or cells.filled(texts) < 3:
            continue
        if texts in seen or sum(bool(parse(text).has - {"?"}) for text in texts) < 3:
            continue
        roles = headings.roles_for(texts)
        other = padded(texts, len(layout.headings)) != layout.headings
        if (
            other
            and shape_of(roles)
            and 2 * (len(roles) - roles.count(IGNORE)) > cells.filled(texts)
        ):
            while at > start + layout.first and titles.is_title(grid.rows[at - 1].cells):
                at -= 1  # Its titles go with it.
            yield grid._replace(rows=grid.rows[start:at]), layout
            start, seen = at, set()
            layout = _find(grid._replace(rows=grid.rows[at : at + 2 * _HEADER_WITHIN]))
    yield grid._replace(rows=grid.rows[start:]), layout


def _find(grid: Grid) -> Layout:
    width = max(len(row.cells) for row in grid.rows)
    top = [vocabulary.with_compass(padded(row.cells, width)) for row in grid.rows[:_HEADER_WITHIN]]
    shaped: list[Layout] = []
    for index, texts in enumerate(top):
        unknown = any("?" in parse(text).has and not date_parts.part_headed(text) for text in texts)
        if shaped and (shaped[0].first < index or unknown):
            break
        if sum(map(bool, texts)) > 1 and _may_be_header(texts):
            for each in (texts, _joined(top[index - 1], texts)) if index else (texts,):
                if shape_of(roles := headings.roles_for(each)):
                    shaped.append(Layout(index + 1, each, roles))
    if not shaped:
        return _from_content(grid, top)
    layout = max(
        shaped, key=lambda each: (-list(each.roles).count(IGNORE), len(set(each.headings)))
    )
    samples = layout.samples(grid)

    def roles_of(count: int) -> Sequence[str]:
        texts = layout.headings[:count]
        return _checked(Layout(0, texts, headings.roles_for(texts)), samples[:count])

    repeated = side_by_side.repeated_roles(layout.headings, layout.contents(grid), roles_of)
    return _with_date_parts(grid, layout.with_roles(repeated or _checked(layout, samples)))


def _with_winners_only(grid: Grid, layout: Layout) -> Layout:
    """Marks a sheet that has winners and no scores. One with a column that may be a score isn't."""
    if layout.shape:
        return layout
    content = layout.contents(grid)
    roles = [
        "result" if role == "scores" and kind == "name" else role
        for role, kind in zip(layout.roles, content, strict=True)
    ]
    for index, heading in layout.parsed(IGNORE, "scores", "total", *SCORES).items():
        is_label = layout.headings[index] and not heading.has & vocabulary.OF_A_SIDE
        if content[index] == "scores" or (content[index] == "number" and not is_label):
            return layout
    found = layout.with_roles([IGNORE if role == "scores" else role for role in roles])
    return found._replace(winners_only=True) if found.names_winners() else layout


def _may_be_header(texts: Sequence[str]) -> bool:
    """Whether a row could be a header: it has no score, and any numbers count up from 1."""
    numbers = (number for number in map(cells.number, texts) if number is not None)
    counting = all(
        after in (1, before + 1) or after == before > 0 for before, after in pairwise([0, *numbers])
    )
    return counting and not any(map(cells.is_score, texts))


def _joined(above: Sequence[str], below: Sequence[str]) -> list[str]:
    """A header of two rows, where a cell above stands over several below."""
    joined, over = [], ""
    for upper, lower in zip(above, below, strict=True):
        over = upper or (over if lower else "")
        labels = headings.roles_for([lower])[0] in LABELS or date_parts.part_headed(lower)
        alone = upper == lower or (labels and (not upper or above.count(upper) > 1))
        joined.append(lower if alone else f"{over} {lower}".strip())
    return joined


def _checked(layout: Layout, samples: list[list[str]]) -> list[str]:
    """The roles that the headings give, corrected by what the columns hold."""
    roles = list(layout.roles)
    content = [content_of(texts) for texts in samples]
    dated = [i for i, role in enumerate(roles) if role == "date"]
    real = [i for i in dated if content[i] == "date"] or [
        i for i, kind in enumerate(content) if kind == "date" and roles[i] in (IGNORE, "round")
    ]
    # An online form's timestamp is when it was sent, which may be days after the game.
    real = [i for i in real if not _SENT.search(cells.words(layout.headings[i]))] or real
    for index in dated:
        # "Night" may be a night's number, and "Day" a day of the week.
        if index not in real and (real or "date" not in cells.words(layout.headings[index])):
            roles[index] = "round" if content[index] == "number" else IGNORE
    if real and (dated or len(real) == 1):
        roles[real[0]] = "date"
    named = "team" in content or any(content[i] == "name" for i in layout.parsed(*PEOPLE))
    for index, role in enumerate(layout.roles):
        alone = layout.roles.count(role) == 1
        if role in TEAMS and content[index] == "number" and named and not alone:
            roles[index] = IGNORE  # A team's number. Where no column has names, it is a player's.
        elif role == "seat" and alone and not any(map(_LIST.search, samples[index])):
            roles[index] = IGNORE  # One name a row, as in standings.
        elif role in ("total", "own_score", *SCORES) and content[index] == "scores":
            roles[index] = "scores"
        elif role == "scores" and content[index] in ("number", "name"):
            roles[index] = "result" if "result" in parse(layout.headings[index]).has else IGNORE
    teams = layout.parsed(*TEAMS)
    untagged = not any(each.labels or each.numbers for each in teams.values())
    if untagged and len(teams) == 2 and [content[i] for i in teams].count("team") == 1:
        roles = [IGNORE if role in TEAMS else role for role in roles]  # A team and its players.
    if "scores" in roles and "player" in roles:  # Not a card, but a whole game.
        sided = {"player": "team1", "partner": "team1", "opponent": "team2"}
        seated = sided if "opponent" in roles else {"player": "seat"}
        roles = [seated.get(role, role) for role in roles]
    lines = [i for i, role in enumerate(roles) if role == "scores"]
    for index in set(lines) - set(_games_among(lines, layout.headings)):
        roles[index] = IGNORE
    for role in TEAMS:
        _whole_team(role, roles, content, layout.headings)
    return roles


def _with_date_parts(grid: Grid, layout: Layout) -> Layout:
    samples = layout.samples(grid, least=1)
    return layout.with_roles(date_parts.with_parts(layout.roles, layout.headings, samples))


def _whole_team(role: str, roles: list[str], content: list[str], texts: Sequence[str]) -> None:
    """Mends a team's roles where its name is beside its players, or one heading spans them."""
    own = [index for index, each in enumerate(roles) if each == role]
    titles = [i for i in own if parse(texts[i]).has <= {"team", "lettered", "?"}]
    if sum(content[index] == "team" for index in own) == 1:
        for index in titles:
            roles[index] = role if content[index] == "team" else IGNORE
    elif len(own) == 1 and content[own[0] : own[0] + 2] == ["name", "name"]:
        roles[own[0] + 1] = roles[own[0] + 1] if texts[own[0] + 1] else role


def _from_content(grid: Grid, top: list[list[str]]) -> Layout:
    """The layout of a sheet with no header, or one in words that we don't know."""
    filled = [sum(map(bool, texts)) for texts in top]
    start = next(i for i, count in enumerate(filled) if count * 2 > max(filled))
    has_header = _may_be_header(top[start]) and not dates.looks_like_date(top[start][0])
    texts = top[start] if has_header else [""] * len(top[0])
    headed = _with_date_parts(grid, Layout(start + has_header, texts, headings.roles_for(texts)))
    headed = _with_match_column(grid, headed)
    content = headed.contents(grid)
    free = {
        index: heading
        for index, heading in headed.parsed(IGNORE, *PEOPLE, *SCORES, "scores", "total").items()
        if heading.has <= vocabulary.OF_A_SIDE
    }

    def having(*kinds: str) -> dict[int, Heading]:
        return {index: heading for index, heading in free.items() if content[index] in kinds}

    rows = grid.rows[headed.first : headed.first + cells.SAMPLE_ROWS]
    found = dict.fromkeys(list(having("date"))[:1], "date")
    numbers, scores = having("number"), _games_among(list(having("scores")), texts)
    named = having("name", "team")
    people = {i: headed.roles[i] for i in headed.parsed(*TEAMS, "seat") if i in named}
    people |= dict.fromkeys(headed.parsed("seat").keys() - free.keys(), "seat")
    if not shape_of([*people.values(), "scores"]):
        listed = having("team") or named
        fits = len(listed) == (2 if having("team") else 4)
        people = headings.team_roles(listed, list(numbers.values())) if fits else {}
    found |= people
    players = _named_for_players(having("number", ""), texts)
    # A row that starts with a name is that player's own.
    if players and min(named, default=len(texts)) > players[0] and _are_pairs(rows, players):
        found |= dict.fromkeys(players, "own_score")
    elif scores:
        found |= dict.fromkeys(scores, "scores")
    elif len(numbers) == max(len(set(people.values())), 2) and _are_finals(rows, numbers):
        found |= dict(zip(numbers, SCORES, strict=False))
    roles = [found.get(i, IGNORE if i in free else role) for i, role in enumerate(headed.roles)]
    return Layout(headed.first, texts, roles, from_content=True) if shape_of(roles) else headed


def _with_match_column(grid: Grid, layout: Layout) -> Layout:
    """Reads a column of cells such as "Ana & Cy vs Bo & Di" as the players, under any heading."""
    roles = list(layout.roles)
    for index, texts in enumerate(layout.samples(grid)):
        is_match = 2 * sum(bool(cells.VERSUS.search(text)) for text in texts) > len(texts)
        if is_match and not set(PEOPLE) & set(roles):
            roles[index] = "seat"
    return layout.with_roles(roles)


def _named_for_players(columns: dict[int, Heading], texts: Sequence[str]) -> list[int]:
    """The columns whose headings could be players' names, if there are enough for a game."""
    worded = [i for i in columns if texts[i] and not re.search("[0-9]", texts[i])]
    unknown = [i for i in worded if "?" in columns[i].has]
    players = [
        i for i in worded if i in unknown or columns[i].has <= {"lettered", "player", "seat"}
    ]
    return players if len(unknown) > 1 and len(players) > 2 else []


def _numbers(rows: Sequence[Row], indexes: Sequence[int]) -> list[list[int]]:
    read = ((cells.number(row.cells[i]) for i in indexes if i < len(row.cells)) for row in rows)
    return [found for each in read if (found := [n for n in each if n is not None])]


def _are_finals(rows: Sequence[Row], columns: dict[int, Heading]) -> bool:
    scores = _numbers(rows, list(columns))
    return 2 * sum(max(each) >= _LEAST_FINAL for each in scores) > len(scores)


def _are_pairs(rows: Sequence[Row], indexes: Sequence[int]) -> bool:
    """Whether most rows are one game's scores by player, and not their totals for a night."""
    scores = _numbers(rows, indexes)
    paired = [
        (1 < len(each) < USUAL.seats and max(each) < 2 * _LEAST_FINAL)
        or min(Counter(filter(None, each)).values() or [0]) > 1
        for each in scores
    ]
    return 2 * sum(paired) > len(scores)


def _games_among(lines: list[int], texts: Sequence[str]) -> list[int]:
    """The columns like "10-7" that are games: the numbered ones, or else the first."""
    games = [i for i in lines if not texts[i] or parse(texts[i]).numbers]
    return games if len(games) > 1 else lines[:1]
