"""The words that clubs head their columns with, in English and French."""

import re
from functools import lru_cache
from typing import NamedTuple

from euchre_league.exchange.reading import cells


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
