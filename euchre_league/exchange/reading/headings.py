"""The role that a header row gives each column. A heading is read among its neighbours."""

from collections.abc import Sequence

from euchre_league.exchange.reading.abreast import match_roles
from euchre_league.exchange.reading.date_parts import initials
from euchre_league.exchange.reading.roles import IGNORE, POINTS, SCORES, STARTS, TEAMS
from euchre_league.exchange.reading.vocabulary import PLAIN, Heading, parse

_PERSON = {"team", "player", "seat", "partner", "opponent", "winner", "loser"}
_TALLY = {"score", "points", "start"}


def roles_for(texts: Sequence[str]) -> list[str]:
    dated = initials(texts)
    texts = ["" if index in dated else text for index, text in enumerate(texts)]
    headings = [parse(text) for text in texts]
    roles = [PLAIN.get(each.has, IGNORE) if not each.numbers else IGNORE for each in headings]
    free = {i: each for i, each in enumerate(headings) if roles[i] == IGNORE and texts[i]}
    people = {i: each for i, each in free.items() if _is_person(each)}
    tallies = {i: each for i, each in free.items() if _is_tally(each)}
    by_hand = _hand_columns(free, roles)
    if by_hand or _one_row_each(people, tallies, roles):
        found = _card_roles(people, tallies) | by_hand
    else:
        found = _team_roles(people, tallies)
        match = match_roles(texts) if len(found) > 1 and "caller" not in roles else {}
        found |= match or _tally_roles(tallies, roles)
    roles = [found.get(i, role) for i, role in enumerate(roles)]
    if "scores" not in roles and not {"caller", "score1", "points1", "player"} & set(roles):
        roles = ["scores" if role == "result" else role for role in roles]
    return roles


def pairs_are_assumed(texts: Sequence[str], roles: Sequence[str]) -> bool:
    """Whether four columns such as "Player 1" to "Player 4" leave open who plays with whom."""
    places = [i for i, role in enumerate(roles) if role in TEAMS]
    people = [parse(texts[i]) for i in places]
    bare = all(each.has == {"player"} and len(each.numbers) < 2 for each in people)
    return bare and len(places) == 4 and places[-1] - places[0] == 3


def first_sits_with_third(texts: Sequence[str]) -> bool:
    """Whether a heading such as "Score 1 & 3" says so."""
    return any(each.numbers == (1, 3) and "game" not in each.has for each in map(parse, texts))


def _is_person(heading: Heading) -> bool:
    return bool(heading.has) and heading.has <= _PERSON | {"lettered"}


def _is_tally(heading: Heading) -> bool:
    allowed = _TALLY | _PERSON | {"lettered", "for", "against", "game", "hand"}
    counted = heading.has & (_TALLY | {"for", "against"})
    return bool(counted) and heading.has <= allowed


def _hand_columns(free: dict[int, Heading], roles: list[str]) -> dict[int, str]:
    """Columns such as "Hand 3", "H3", "3" and "Called: hand 3"."""
    found = {}
    for index, each in free.items():
        has = each.has - {"hand"}
        if len(each.numbers) != 1 or "lettered" in has:
            continue
        if has <= {"score", "points"}:
            found[index] = "hand_points"
        elif has <= {"caller", "alone"}:
            found[index] = "hand_call"
    points = [free[i] for i, role in found.items() if role == "hand_points"]
    several = len(points) > 4 or (len(points) > 1 and all("hand" in each.has for each in points))
    return found if several and "hand" not in roles else {}


def _one_row_each(
    people: dict[int, Heading], tallies: dict[int, Heading], roles: list[str]
) -> bool:
    """Whether each row is one player's own account of a game."""
    players = [each for each in people.values() if each.has == {"player"}]
    if len(people) == 1 and not players:  # A row a team.
        players = [each for each in people.values() if each.has == {"team"}]
    if len(players) != 1 or players[0].numbers or "caller" in roles:
        return False
    if len(people) == 1 and not {"table", "game"} & set(roles):
        return False
    return not any(each.numbers for each in tallies.values()) and "hand" not in roles


def _card_roles(people: dict[int, Heading], tallies: dict[int, Heading]) -> dict[int, str]:
    found: dict[int, str] = {}
    for index, each in people.items():
        if each.has & {"winner", "loser"}:
            found |= {index: "winner"} if each.has == {"winner"} else {}
            continue
        role = next((r for r in ("opponent", "partner", "player") if r in each.has), "side")
        found[index] = "partner" if role == "player" and role in found.values() else role
    if "player" not in found.values():  # A row a team.
        found |= {i: "player" for i, role in found.items() if role == "side"}
    for index, each in tallies.items():
        if "start" not in each.has and (not each.numbers or "lettered" in each.has):
            found[index] = "against" if each.side == 2 else "total"
    return found


def _team_roles(people: dict[int, Heading], tallies: dict[int, Heading]) -> dict[int, str]:
    found: dict[int, str] = {}
    if not any("loser" in each.has for each in people.values()):
        found = {i: "winner" for i, each in people.items() if "winner" in each.has}
        people = {i: each for i, each in people.items() if i not in found}
    seats = [i for i, each in people.items() if "seat" in each.has]
    if seats:
        return found | dict.fromkeys(seats, "seat")
    single = [i for i, each in people.items() if each.has & {"player", "partner"}]
    opposed = any("opponent" in each.has for each in people.values())
    if sum("player" in people[i].has for i in single) >= 4 and not opposed:
        people = {i: people[i] for i in single}  # The other columns name teams.
    if len(people) == 1:
        return found | dict.fromkeys(people, "seat")
    sides = _sides(people, three={each.side for each in tallies.values()} >= {1, 2, 3})
    return found | {i: TEAMS[side - 1] for i, side in sides.items() if side in (1, 2, 3)}


def _sides(people: dict[int, Heading], three: bool) -> dict[int, int | None]:
    sides = {index: each.side for index, each in people.items()}
    stated = list(sides.values())
    if any(each.has & {"opponent"} for each in people.values()):
        return {i: 2 if "opponent" in each.has else 1 for i, each in people.items()}
    if len(people) == 4 and (None in stated or 4 in stated or _restarts(people)):
        return dict(zip(people, (1, 1, 2, 2), strict=True))
    if stated == [1, 2, 1, 2] and all(len(each.numbers) == 2 for each in people.values()):
        seconds = {index: each.numbers[1] for index, each in people.items()}
        if list(seconds.values()) == [1, 1, 2, 2]:  # "Player 1 of team 2", in that order.
            return {**seconds}
    if len(people) in (2, 3) and (None in stated or (three and len(set(stated)) < 3)):
        return dict(zip(people, (1, 2, 3), strict=False))
    return sides


def _restarts(people: dict[int, Heading]) -> bool:
    """ "Player 1", "Player 2", "Player 1", "Player 2"."""
    return [each.numbers for each in people.values()] == [(1,), (2,), (1,), (2,)] and all(
        each.has == {"player"} for each in people.values()
    )


def _tally_roles(tallies: dict[int, Heading], roles: list[str]) -> dict[int, str]:
    starts = {i: each for i, each in tallies.items() if "start" in each.has}
    points = {i: each for i, each in tallies.items() if i not in starts and "score" not in each.has}
    scores = {i: each for i, each in tallies.items() if i not in starts and i not in points}
    by_hand = "caller" in roles or "hand" in roles
    if len(scores) < 2 and (len(points) > 1 or not by_hand):
        scores, points = (points if len(points) > 1 else scores | points), {}
    found = _by_side(starts, STARTS) | _by_side(scores, SCORES)
    if by_hand:
        found |= dict.fromkeys(points, "total") if len(points) == 1 else _by_side(points, POINTS)
    return found | (dict.fromkeys(scores, "scores") if len(scores) == 1 else {})


def _by_side(columns: dict[int, Heading], roles: Sequence[str]) -> dict[int, str]:
    sides = {index: each.side for index, each in columns.items() if each.side in (1, 2, 3)}
    if len(set(sides.values())) < 2:
        unsided = [index for index in columns if index not in sides]
        if len(sides) == 1 and list(sides.values()) == [2]:  # "Score", "Opponent's score".
            return {
                i: roles[side - 1] for i, side in (dict.fromkeys(unsided[:1], 1) | sides).items()
            }
        return dict(zip(columns, roles, strict=False)) if len(columns) > 1 else {}
    return {index: roles[side - 1] for index, side in sides.items() if side}
