"""The words that clubs head their columns with, in English and French."""

import re
from functools import lru_cache
from typing import NamedTuple

from euchre_league.exchange.parsers import cells


def _meanings(spellings: dict[str, str]) -> dict[str, str]:
    return {word: meaning for meaning, words in spellings.items() for word in words.split()}


_FILLER = _meanings(
    {
        "grammar": "the of s in who went de du des la le les l d en qui by par",
        "label": "no num number numero nr n id name names nom noms",
        "obvious": "played joue jouee jouees final finale finals taken",
    }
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
        "player": "player players joueur joueurs joueuse p j member membre prenom captain "
        "capitaine",
        "seat": "seat siege",
        "partner": "partner partenaire teammate coequipier with avec mate",
        "opponent": "opponent opponents opp opps adversaire adversaires adv vs versus opposing",
        "score": "score scores pointage marque",
        "total": "total totals totaux running cumul cumulative cumulatif",
        "points": "points point pts",
        "for": "for pour my own scored pf",
        "against": "against contre allowed pa",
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
        "counts": "counts compte",
        "special": "special speciale",
        "conceded": "conceded concedee",
        "adjustment": "adjustment ajustement",
        "unchecked": "unchecked",
        "not": "non",
        "checked": "verifie verifiee",
        "substitutions": "substitutions remplacements",
        "other": "wins losses victoires defaites rank rang place seed margin diff difference "
        "ecart pct avg average moyenne notes note comment comments remarques venue "
        "location lieu",
    }
)
# Words that are known to name a side. Any unknown word may do so too.
_SIDES = _meanings(
    {
        "us": "us we our ours nous notre nos",
        "them": "them they their theirs eux leur leurs",
        "home": "home local locaux domicile",
        "away": "away visitor visitors visiting visiteur visiteurs",
        "ns": "ns",
        "ew": "ew eo",
        "red": "red reds rouge rouges",
        "blue": "blue blues bleu bleus bleue",
        "black": "black noir noirs noire",
        "white": "white blanc blancs blanche",
        "yellow": "yellow jaune jaunes",
        "green": "green vert verts verte",
    }
)
_SIDE_MEANINGS = {
    "for": "us",
    "against": "them",
    "opponent": "them",
    "winner": "winner",
    "loser": "loser",
}
_ORDINALS = _meanings({"1": "a one un first", "2": "b two deux second", "3": "c three trois third"})
# What a heading may mean, if its column holds a side's players or score.
OF_A_SIDE = {
    "?",
    "lettered",
    "team",
    "player",
    "seat",
    "partner",
    "score",
    "points",
    "total",
    *_SIDE_MEANINGS,
}
_COMPASS = _meanings({"0": "north nord", "1": "east est", "2": "south sud", "3": "west ouest"})
PLAIN = {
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
        "counts": "counts",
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
        "called_partner": "caller partner",
        "call": "special|special caller|special bid",
        "conceded": "conceded",
        "note": "adjustment other",
        "unchecked": "unchecked|not checked",
        "substitutions": "substitutions",
        "lone_marches": "loners successful|loners made|loners alone",
    }.items()
    for words in spellings.split("|")
}
_ASIDE = re.compile(r"\(([^)]*)\)|\[([^]]*)\]")


class Heading(NamedTuple):
    """A heading as the meanings of its words ("?" for an unknown one), and what can name a side."""

    has: frozenset[str]
    numbers: tuple[int, ...]  # The team's comes first. "B" is 2.
    lettered: tuple[bool, ...]  # for each number
    labels: frozenset[str]


@lru_cache(maxsize=4096)
def parse(text: str) -> Heading:
    heading = _parse(text[:80])
    if "?" in heading.has and (bare := _parse(_ASIDE.sub(" ", text[:80]))).has:
        return bare._replace(labels=heading.labels)
    return heading


def _parse(text: str) -> Heading:
    said = cells.words(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text))
    said = re.sub(r"(?<=[a-z]{2})(?=(score|points|pts|player|team)\b)", " ", said)
    said = re.sub(r"\b(team|score|player)(?=[ab]\b)", r"\1 ", said)
    said = re.sub(r"^l\b(?=$| [0-9]| score$| pts$)", "loser", said)
    said = re.sub(r"\b(n s|north south|nord sud)\b", "ns", said)
    said = re.sub(r"\b(e w|e o|east west|est ouest)\b", "ew", said)
    has, labels, meaning = set(), set(), ""
    numbers: list[str] = []
    for word in said.split():
        if word in _COMPASS or word in _ORDINALS or (word.isascii() and word.isdigit()):
            numbers.insert(0 if meaning == "team" else len(numbers), word)
            meaning = "seat" if word in _COMPASS else "lettered" if word in _ORDINALS else ""
            labels.add(word if word in _COMPASS else "")
        elif word not in _FILLER:
            meaning = _WORDS.get(
                word, "lettered" if word in _SIDES else word if word == "to" else "?"
            )
            stem = word.rstrip("s").rstrip("e") or word
            labels.add(
                stem if meaning == "?" else _SIDES.get(word) or _SIDE_MEANINGS.get(meaning, "")
            )
        has.add(meaning)
    if not has - {"", "lettered"} and re.search(r"\b(names?|noms?)\b", said):
        has.add("player")
    return Heading(
        frozenset(has - {""}),
        tuple(int((_ORDINALS | _COMPASS).get(word, word)) for word in numbers),
        tuple(len(word) == 1 and word.isalpha() for word in numbers),
        frozenset(labels - {""}),
    )


def with_compass(headings: list[str]) -> list[str]:
    """The headings, with N, E, S and W spelt out if all four are there. A lone W is "wins"."""
    points = {point[0].upper(): point for point in ("North", "East", "South", "West")}
    letters = [each.strip().upper() for each in headings]
    if all(letters.count(letter) == 1 for letter in points):
        return [points.get(letter, each) for letter, each in zip(letters, headings, strict=True)]
    return headings


def name_in(heading: str) -> str:
    """The player that a heading such as "Ana's score" names."""
    return re.sub(
        r"(?i)^(score|points|pts)\W+(de )?|(['’]s)?\W+(score|points|pts)\W*$", "", heading
    )
