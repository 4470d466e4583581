"""A template of each shape of sheet, filled with one game as an example."""

from euchre_league.exchange.exports.sheet import Cell, Sheet
from euchre_league.exchange.exports.text import as_csv
from euchre_league.exchange.parsers.roles import CARDS, GAMES, HANDS

_DAY = "2025-03-14"
_TEAMS = ["Ana & Cy", "Bo & Di"]
_HEADINGS = {
    "en": {
        GAMES: "Date,Team 1,Team 2,Score 1,Score 2",
        HANDS: "Date,Game,Team 1,Team 2,Hand,Caller,Alone,Result,Bid,Tricks",
        CARDS: "Date,Round,Name,Partner,Opponent 1,Opponent 2",
        "hand": "Hand {0},Called {0}",
        "words": "yes,made,march,euchred,called,alone",
    },
    "fr": {
        GAMES: "Date,Équipe 1,Équipe 2,Score 1,Score 2",
        HANDS: "Date,Partie,Équipe 1,Équipe 2,Main,Preneur,En solo,Résultat,Enchère,Plis",
        CARDS: "Date,Ronde,Nom,Partenaire,Adversaire 1,Adversaire 2",
        "hand": "Main {0},Preneur {0}",
        "words": "oui,réussi,marche,euchré,pris,solo",
    },
}
_SEATS = ["Ana", "Bo", "Cy", "Di"]
# Who called, whether alone, the result (made, march or euchred), and each side's points.
_HANDS = [
    (0, False, 0, (1, 0)),
    (1, False, 1, (0, 2)),
    (2, True, 1, (4, 0)),
    (3, False, 0, (0, 1)),
    (1, False, 2, (2, 0)),
    (3, False, 0, (0, 1)),
    (0, False, 1, (2, 0)),
    (2, False, 0, (1, 0)),
]


def as_file(shape: str, language: str) -> bytes:
    said = _HEADINGS.get(language, _HEADINGS["en"])
    headings = said[shape]
    if shape == CARDS:
        hands = (said["hand"].format(number + 1) for number in range(len(_HANDS)))
        headings = ",".join([headings, *hands, "Total"])
    rows = _rows(shape, said["words"].split(","))
    return b"".join(as_csv(Sheet(shape, headings.split(","), rows), language))


def _rows(shape: str, words: list[str]) -> list[list[Cell]]:
    yes, *results, called, alone = words
    final = [sum(points[side] for *_, points in _HANDS) for side in (0, 1)]
    if shape == GAMES:
        return [[_DAY, *_TEAMS, *final]]
    if shape == HANDS:
        return [
            [_DAY, 1, *_TEAMS, number, _SEATS[maker], yes * lone, results[result], "", ""]
            for number, (maker, lone, result, _) in enumerate(_HANDS, 1)
        ]
    cards: list[list[Cell]] = []
    for seat in (0, 2, 1, 3):
        card: list[Cell] = [_DAY, 1, *(_SEATS[(seat + step) % 4] for step in (0, 2, 1, 3))]
        for maker, lone, _, points in _HANDS:
            card += [points[seat % 2], (alone if lone else called) * (maker == seat)]
        cards.append([*card, final[seat % 2]])
    return cards
