"""What a header row says of its columns, in English or French."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from euchre_league.exchange.reading import cells
from euchre_league.exchange.reading.roles import IGNORE, POINTS, SCORES, STARTS, TEAMS


def _meanings(spellings: dict[str, str]) -> dict[str, str]:
    return {word: meaning for meaning, words in spellings.items() for word in words.split()}


_FILLER = set(
    [
        "the",
        "of",
        "s",
        "de",
        "du",
        "des",
        "la",
        "le",
        "les",
        "l",
        "d",
        "en",
        "no",
        "num",
        "number",
        "numero",
        "nr",
        "n",
        "id",
        "played",
        "joue",
        "jouee",
        "jouees",
        "who",
        "qui",
        "by",
        "par",
        "final",
        "finale",
        "finals",
        "taken",
        "pris",
        "name",
        "names",
        "nom",
        "noms",
        "went",
        "in",
    ]
)
_WORDS = _meanings(
    {
        "date": "date dates day jour night soiree when timestamp horodateur",
        "time": "time heure",
        "game": "game partie match gm",
        "round": "round ronde rd rnd week semaine tour session",
        "table": "table tbl",
        "variant": "variant variante",
        "kind": "kind type",
        "target": "target cible objectif",
        "limit": "limit limite",
        "rules": "rules regles",
        "status": "status etat statut",
        "team": "team teams side pair pairing equipe equipes camp paire t duo",
        "player": "player players joueur joueurs joueuse p j member membre prenom",
        "seat": "seat siege",
        "partner": "partner partenaire teammate coequipier with avec",
        "opponent": "opponent opponents opp opps adversaire adversaires adv vs versus opposing",
        "score": "score scores pointage marque total running cumul",
        "points": "points point pts",
        "for": "for pour my own scored",
        "against": "against contre allowed",
        "start": "start depart handicap",
        "hand": "hand main deal donne brasse h",
        "hands": "hands mains",
        "dealer": "dealer dealt donneur brasseur",
        "caller": "caller called call calling maker makers bidder declarer preneur pris annonceur "
        "appel appele ordered",
        "alone": "alone lone loner solo seul",
        "loners": "loners solos marches",
        "successful": "successful reussis",
        "stuck": "stuck force",
        "trump": "trump suit atout couleur",
        "bid": "bid contract enchere mise contrat annonce",
        "tricks": "tricks plis levees",
        "result": "result outcome resultat issue",
        "made": "made",
        "defender": "defender defenseur",
        "offender": "offender fautif",
        "winner": "winner winners winning won win w gagnant gagnants gagnante vainqueur vainqueurs",
        "loser": "loser losers losing lost perdant perdants perdante",
    }
)
_SIDES = _meanings(
    {
        "1": "a home us we our nous local locaux domicile ns one un first red rouge",
        "2": "b away them they their eux visitor visitors visiteur visiteurs ew eo two deux second "
        "blue bleu black",
        "3": "c three trois third",
    }
)
_COMPASS = _meanings({"0": "north nord", "1": "east est", "2": "south sud", "3": "west ouest"})
_PLAIN = {
    frozenset(words.split()): role
    for role, spellings in {
        "date": "date|date game|date time",
        "time": "time|time start",
        "game": "game",
        "round": "round",
        "table": "table",
        "variant": "variant|game kind",
        "target": "target|target score|target points|points winner to|game to",
        "hand_limit": "limit hand|limit hands",
        "rules": "rules",
        "status": "status",
        "hand": "hand",
        "kind": "kind|kind hand",
        "dealer": "dealer",
        "caller": "caller|caller team|caller trump|caller player|bid winner",
        "alone": "alone|alone caller",
        "stuck": "stuck|stuck dealer",
        "trump": "trump",
        "bid": "bid|bid tricks",
        "tricks": "tricks|tricks caller|tricks winner|tricks made",
        "result": "result|result hand|made",
        "lone_defender": "alone defender",
        "offender": "offender",
        "lone_marches": "loners successful|loners made|loners alone",
    }.items()
    for words in spellings.split("|")
}
_PERSON = {"team", "player", "seat", "partner", "opponent", "winner", "loser"}
_TALLY = {"score", "points", "start"}
_ASIDE = re.compile(r"\(([^)]*)\)|\[([^]]*)\]")


class Heading(NamedTuple):
    """A heading as the meanings of its words, and its numbers. A side counts as a number."""

    has: frozenset[str]
    numbers: tuple[int, ...]

    @property
    def side(self) -> int | None:
        if "winner" in self.has or "for" in self.has:
            return 1
        if self.has & {"loser", "opponent", "against"}:
            return 2
        return self.numbers[0] if self.numbers else None


@lru_cache(maxsize=4096)
def parse(text: str) -> Heading:
    heading = _parse(text[:80])
    return _parse(_ASIDE.sub(" ", text[:80])) if "?" in heading.has else heading


def _parse(text: str) -> Heading:
    said = cells.words(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text))
    said = re.sub(r"\b(n s|north south|nord sud)\b", "ns", said)
    said = re.sub(r"\b(e w|e o|east west|est ouest)\b", "ew", said)
    has, numbers = set(), []
    for word in said.split():
        if word in _COMPASS:
            has.add("seat")
        digits = _SIDES.get(word) or _COMPASS.get(word) or word
        if digits.isascii() and digits.isdigit():
            numbers.append(int(digits))
            has.update(["lettered"] if word in _SIDES else [])
        elif word not in _FILLER:
            has.add(_WORDS.get(word, word if word == "to" else "?"))
    if not has - {"lettered"} and re.search(r"\b(names?|noms?)\b", said):
        has.add("player")
    return Heading(frozenset(has), tuple(numbers))


def roles_for(texts: Sequence[str]) -> list[str]:
    headings = [parse(text) for text in texts]
    roles = [_PLAIN.get(each.has, IGNORE) if not each.numbers else IGNORE for each in headings]
    free = {i: each for i, each in enumerate(headings) if roles[i] == IGNORE and texts[i]}
    people = {i: each for i, each in free.items() if _is_person(each)}
    tallies = {i: each for i, each in free.items() if _is_tally(each)}
    by_hand = _hand_columns(free, roles)
    if by_hand or _one_row_each(people, tallies, roles):
        found = _card_roles(people, tallies) | by_hand
    else:
        found = _team_roles(people, tallies) | _tally_roles(tallies, roles)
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
    if len(players) != 1 or players[0].numbers or "caller" in roles:
        return False
    if len(people) == 1 and not {"table", "game"} & set(roles):
        return False
    return not any(each.numbers for each in tallies.values()) and "hand" not in roles


def _card_roles(people: dict[int, Heading], tallies: dict[int, Heading]) -> dict[int, str]:
    found = {}
    for index, each in people.items():
        if each.has & {"winner", "loser"}:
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
    if len(single) >= 4 and not any("opponent" in each.has for each in people.values()):
        if sum("player" in people[i].has for i in single) >= 4:  # The other columns name teams.
            people = {i: people[i] for i in single}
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
    if len(people) == 4 and all(len(each.numbers) == 2 for each in people.values()):
        if stated == [1, 2, 1, 2]:  # "Player 1 of team 2", in that order.
            return {index: each.numbers[1] for index, each in people.items()}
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
