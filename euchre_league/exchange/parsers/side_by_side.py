"""Rows that hold several games: a match's games, or tables of results set side by side."""

import re
from collections.abc import Callable, Sequence

from euchre_league.exchange.parsers import cells, vocabulary
from euchre_league.exchange.parsers.roles import GAMES, IGNORE, PEOPLE, SCORES, shape_of

Places = dict[str, list[int]]

_SCORING = (*SCORES, "scores")
_GAME = re.compile(r"\b(?:game|partie|match|gm|g) (?:no )?([0-9]+)\b")
_SHARED_COLUMNS = 5
_UNREAD = {"?", "other"}


def match_roles(texts: Sequence[str]) -> dict[int, str]:
    """Columns such as "Game 1" and "Game 2", or "Home G1" and "Away G1"."""
    found: dict[int, str] = {}
    first: dict[str, int] = {}
    for index, text in enumerate(texts):
        game = _GAME.search(cells.words(text[:80]))
        rest = vocabulary.parse(without_game(text))
        if game and rest.has <= vocabulary.OF_A_SIDE - {"total"}:
            earlier = first.setdefault(game[1], index)
            found |= {index: "scores"} if earlier == index else {earlier: "score1", index: "score2"}
    return found if len(first) > 1 else {}


def without_game(text: str) -> str:
    """A heading without its game's number, which could be taken for a side's."""
    rest, found = _GAME.subn("", cells.words(text[:80]))
    return rest if found else text


def repeated_roles(
    texts: Sequence[str], content: Sequence[str], roles_of: Callable[[int], Sequence[str]]
) -> list[str] | None:
    """If the headings repeat, and the first lot makes a game, each lot is read as that one is.

    `roles_of` gives the roles of so many columns, read as a sheet of their own.
    """
    headings = {index: vocabulary.parse(text) for index, text in enumerate(texts)}
    known = [index for index, each in headings.items() if each.has and not each.has & _UNREAD]
    for shared in range(_SHARED_COLUMNS):
        rest = known[shared:]
        said = [headings[index] for index in rest]
        sizes = (size for size in range(2, len(rest) // 2 + 1) if not len(rest) % size)
        size = next((size for size in sizes if said[size:] == said[:-size]), None)
        if size is None:
            continue
        roles = list(roles_of(rest[size]))
        people = [content[index] for index, role in enumerate(roles) if role in PEOPLE]
        if shape_of(roles) == GAMES and people.count("name") + 2 * people.count("team") >= 4:
            roles += [IGNORE] * (len(texts) - len(roles))
            for earlier, index in zip(rest, rest[size:], strict=False):
                roles[index] = roles[earlier]
            return roles
    return None


def games_in(places: Places) -> list[tuple[Places, list[int], slice]]:
    """For each game of a row, the columns that it is read from, its own, and its title's."""
    scores = "score1" if "score1" in places else "scores"
    count = len(places.get(scores, ()))
    if count < 2 or shape_of(list(places)) != GAMES:
        return [(places, [], slice(0, None))]
    ends = max(places[role][0] for role in _SCORING if role in places)
    seats = [index for role in PEOPLE for index in places.get(role, ())]
    own = set(_SCORING) | ({"winner"} if len(places.get("winner", ())) == count else set())
    apart = any(index > ends for index in seats)
    if apart:
        own |= {role for role, indexes in places.items() if not len(indexes) % count}
    own = (own & set(places)) - {IGNORE}
    # Whoever won a match need not have won each of its games.
    shared = {role: indexes for role, indexes in places.items() if role not in ("winner", "result")}
    parts = [{role: _share(places[role], n, count) for role in own} for n in range(count)]
    columns = [[index for each in part.values() for index in each] for part in parts]
    stops = [max(each) + 1 for each in columns[:-1]]
    spans = map(slice, [0, *stops], [*stops, None]) if apart else [slice(0, None)] * count
    return list(zip((shared | part for part in parts), columns, spans, strict=True))


def _share(indexes: list[int], game: int, count: int) -> list[int]:
    size = max(len(indexes) // count, 1)
    return indexes[game * size : (game + 1) * size]
