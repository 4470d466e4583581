"""The role that a header row gives each column. A heading is read among its neighbours."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise

from euchre_league.exchange.parsers import sides
from euchre_league.exchange.parsers.date_parts import initials
from euchre_league.exchange.parsers.roles import IGNORE, POINTS, SCORES, STARTS, TEAMS, TRICKS
from euchre_league.exchange.parsers.side_by_side import match_roles
from euchre_league.exchange.parsers.table_sizes import USUAL
from euchre_league.exchange.parsers.vocabulary import PLAIN, Heading, parse

Columns = Mapping[int, Heading]

_PERSON = {"team", "player", "seat", "partner", "opponent", "winner", "loser", "lettered"}
_TALLY = {"score", "points", "total", "start", "for", "against"}


def roles_for(texts: Sequence[str]) -> list[str]:
    """A role for each heading. Scores are in column order: `questions` gives each its side."""
    dated = initials(texts)
    headings = [parse("" if index in dated else text) for index, text in enumerate(texts)]
    roles = [PLAIN.get(each.has, IGNORE) if not each.numbers else IGNORE for each in headings]
    free = _with_side_words({i: each for i, each in enumerate(headings) if roles[i] == IGNORE})
    people = {i: each for i, each in free.items() if each.has and each.has <= _PERSON}
    allowed = _TALLY | _PERSON | {"game", "hand"}
    tallies = {i: each for i, each in free.items() if each.has & _TALLY and each.has <= allowed}
    by_hand = _hand_columns(free, roles)
    if by_hand or _one_row_each(people, tallies, roles):
        found = _card_roles(people, tallies) | by_hand
    else:
        found = team_roles(people, list(tallies.values()))
        match = match_roles(texts) if len(found) > 1 and "caller" not in roles else {}
        found |= match or _tally_roles(tallies, found, roles)
        found |= _trick_roles(free) if "caller" in roles else {}
    roles = [found.get(i, role) for i, role in enumerate(roles)]
    if not {"scores", "own_score", "caller", "score1", "points1", "player"} & set(roles):
        roles = ["scores" if role == "result" else role for role in roles]
    return roles


def _with_side_words(free: Columns) -> Columns:
    """The headings, where unknown words that name the sides ("Lions score") count as known."""
    people = [each for each in free.values() if each.has and each.has <= _PERSON | {"?"}]
    scored = {word for each in free.values() if each.has & _TALLY for word in each.labels}
    words = {word for each in people for word in each.labels} & scored
    if len(words) < 2 and sum("?" not in each.has for each in people) < 2:
        words = {word for each in people if each.has & {"team", "player"} for word in each.labels}
    return {
        index: each._replace(has=each.has - {"?"} | {"lettered"})
        if len(words) > 1 and "?" in each.has and each.labels and each.labels <= words
        else each
        for index, each in free.items()
    }


def _trick_roles(free: Columns) -> dict[int, str]:
    """Columns such as "Tricks 1" and "Team 2 tricks"."""
    return {
        index: TRICKS[each.numbers[0] - 1]
        for index, each in free.items()
        if each.has - {"team", "player", "lettered"} == {"tricks"}
        and len(each.numbers) == 1
        and 0 < each.numbers[0] <= len(TRICKS)
    }


def _hand_columns(free: Columns, roles: list[str]) -> dict[int, str]:
    """Columns such as "Hand 3", "H3", "3" and "Called: hand 3"."""
    found = {}
    for index, each in free.items():
        has = each.has - {"hand"}
        if len(each.numbers) == 1 and has <= {"score", "points", "total"}:
            found[index] = "hand_points"
        elif len(each.numbers) == 1 and has <= {"caller", "alone"}:
            found[index] = "hand_call"
    points = [free[i] for i, role in found.items() if role == "hand_points"]
    several = len(points) > 4 or (len(points) > 1 and all("hand" in each.has for each in points))
    # "Score 1" to "Score 5" are not hands if as many players or teams are numbered too.
    numbered = [each for each in free.values() if each.numbers and each.has & {"team", "player"}]
    by_side = len(numbered) >= len(points) and not any("hand" in each.has for each in points)
    return found if several and not by_side and "hand" not in roles else {}


def _one_row_each(people: Columns, tallies: Columns, roles: list[str]) -> bool:
    """Whether each row is one player's own account of a game."""
    players = [each for each in people.values() if each.has == {"player"}]
    if len(people) == 1 and not players:  # A row a team.
        players = [each for each in people.values() if each.has == {"team"}]
    if len(players) != 1 or players[0].numbers or "caller" in roles:
        return False
    if len(people) == 1 and not {"table", "game"} & set(roles):
        return False
    return not any(each.numbers for each in tallies.values()) and "hand" not in roles


def _card_roles(people: Columns, tallies: Columns) -> dict[int, str]:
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
        if "start" not in each.has and not each.numbers:
            found[index] = "against" if "them" in each.labels else "total"
    return found


def team_roles(people: Columns, scores: Sequence[Heading]) -> dict[int, str]:
    """The role of each column of players. Where partners are in doubt, they are neighbours."""
    found: dict[int, str] = {}
    rest = {i: each for i, each in people.items() if not each.has & {"winner", "loser"}}
    losers = any("loser" in each.has for each in people.values())
    winners = any("winner" in each.has for each in people.values())
    if winners and (not losers or sum("partner" not in each.has for each in rest.values()) > 1):
        found = {i: "winner" for i, each in people.items() if "winner" in each.has}
        people = rest
    seats = [i for i, each in people.items() if "seat" in each.has]
    # Two points of the compass alone, as "East" and "West", name teams.
    if seats and len({people[i].labels for i in seats}) != 2:
        return found | dict.fromkeys(seats, "seat")
    players = {i: each for i, each in people.items() if each.has & {"player", "partner"}}
    named = sum("player" in each.has for each in players.values())
    opposed = any("opponent" in each.has for each in people.values())
    if not opposed and (named > 3 or (named > 1 and len(people) == named + 1)):
        people = players  # The other columns name teams.
    if len(people) == 1:
        return found | dict.fromkeys(people, "seat")
    columns = list(people)
    count = len({each.numbers[0] for each in scores if len(each.numbers) == 1})
    count = count if 2 < count < len(columns) and not len(columns) % count else 2
    ends = [len(columns) * side // count for side in range(count + 1)]
    groups = sides.split(people, scores) or [columns[a:b] for a, b in pairwise(ends)]
    return found | {i: role for role, group in zip(TEAMS, groups, strict=False) for i in group}


def _tally_roles(tallies: Columns, people: Mapping[int, str], roles: list[str]) -> dict[int, str]:
    count = len(set(people.values()) & set(TEAMS))
    kinds = defaultdict(list)
    for index, each in tallies.items():
        kind = next((k for k in ("start", "total", "score") if k in each.has), "points")
        kinds[kind].append(index)

    def one_a_side(columns: list[int]) -> list[int]:
        tagged = [i for i in columns if tallies[i].labels or tallies[i].numbers]
        fitting = (count,) if count else range(2, USUAL.seats)
        return next((each for each in (tagged, columns) if len(each) in fitting), [])

    found = dict(zip(one_a_side(kinds.pop("start", [])), STARTS, strict=False))
    points, scores, totals = (one_a_side(kinds[kind]) for kind in ("points", "score", "total"))
    others = sorted(index for columns in kinds.values() for index in columns)
    if "caller" in roles or "hand" in roles:
        if totals:
            points, scores = points or scores, totals
        found |= dict(zip(points, POINTS, strict=False))
        found |= dict.fromkeys(kinds["points"], "total") if len(kinds["points"]) == 1 else {}
        others = [index for index in others if index not in found]
    else:
        scores = scores or points or totals or one_a_side(others)
        seats = [index for index, role in people.items() if role != "winner"]
        if not scores and len(others) == len(seats) > max(count, 2):  # A score for each player.
            return found | dict.fromkeys(seats, "seat") | dict.fromkeys(others, "own_score")
    return found | (dict(zip(scores, SCORES, strict=False)) or dict.fromkeys(others, "scores"))
