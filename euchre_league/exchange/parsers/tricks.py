"""Who took each trick, from cards in Euchre Game Notation, some of which may be unknown."""

from collections.abc import Sequence
from typing import NamedTuple

from euchre_league.exchange.parsers import cells
from euchre_league.exchange.parsers.results import RowError
from scoring.phrases import gettext_noop

SUITS = {"c": "clubs", "d": "diamonds", "h": "hearts", "s": "spades"}
# A file may name suits by their part in the hand: trump, next, and the two of the other colour.
GENERIC_TRUMP, GENERIC_SUITS = "t", "tngh"
NO_TRUMP = ""
_SAME_COLOUR = {"c": "s", "s": "c", "d": "h", "h": "d", "t": "n"}
_RANKS = "789TJQKA"
_BOWERS = {"L": 20, "R": 21, "B": 22}  # The left, the right, and the joker or "benny".


class Card(NamedTuple):
    """The suit that a card counts as, and its rank there."""

    suit: str
    rank: int


def trick_winners(
    tricks: Sequence[Sequence[str]], trump: str, playing: Sequence[int], leader: int, joker: bool
) -> list[int]:
    """The seat that won each trick, up to the first that unknown cards leave in doubt.

    `playing` has the seats that don't sit out, clockwise.
    """
    possible = {text: _cards_meant(text, trump, joker) for trick in tricks for text in trick}
    known: set[Card] = set()
    for trick in tricks:
        if len(trick) != len(playing):
            raise RowError(
                "bad_cards",
                gettext_noop("A trick has %(cards)s cards for %(players)s players."),
                cards=len(trick),
                players=len(playing),
            )
        for text in (text for text in trick if len(possible[text]) == 1):
            if possible[text] <= known:
                raise RowError("bad_cards", gettext_noop("%(card)s is played twice."), card=text)
            known |= possible[text]
    winners = []
    for trick in tricks:
        turn = _winning_turn([possible[text] - known or possible[text] for text in trick], trump)
        if turn is None:
            break
        leader = playing[(playing.index(leader) + turn) % len(playing)]
        winners.append(leader)
    return winners


def _winning_turn(trick: list[set[Card]], trump: str) -> int | None:
    """The place in the trick of the card that wins it, whatever the unknown ones are."""
    turns: set[int | None] = set()
    for led in {card.suit for card in trick[0]}:
        cards = [{card for card in trick[0] if card.suit == led}, *trick[1:]]
        strengths = [[(c.suit == trump, c.suit == led, c.rank) for c in each] for each in cards]
        turn = max(range(len(trick)), key=lambda turn: min(strengths[turn]))
        rivals = [max(each) for other, each in enumerate(strengths) if other != turn]
        turns.add(turn if min(strengths[turn]) > max(rivals) else None)
    return turns.pop() if len(turns) == 1 else None


def _cards_meant(text: str, trump: str, joker: bool) -> set[Card]:
    """Every card that the text may stand for: `X` is any rank, and `x` any suit."""
    if text in _BOWERS:
        return {Card(trump, _BOWERS[text])}
    rank, suit = text[:-1].upper().replace("10", "T").replace("N", "9"), text[-1:].lower()
    if len(rank) != 1 or rank not in f"{_RANKS}X" or suit not in "cdhstngx":
        raise RowError(
            "bad_cards", gettext_noop("“%(text)s” is not a card."), text=cells.brief(text)
        )
    deck = GENERIC_SUITS if trump == GENERIC_TRUMP else "".join(SUITS)
    suit = {"t": trump, "n": _SAME_COLOUR.get(trump, "n")}.get(suit, suit)
    suits = deck if suit == "x" else [suit]
    cards = {_card(r, s, trump) for r in (_RANKS if rank == "X" else rank) for s in suits}
    if rank == "X" and trump in suits:
        cards |= {Card(trump, _BOWERS[each]) for each in ("LB" if joker else "L")}
    return cards


def _card(rank: str, suit: str, trump: str) -> Card:
    if rank == "J" and trump and suit in (trump, _SAME_COLOUR[trump]):
        return Card(trump, _BOWERS["R" if suit == trump else "L"])
    return Card(suit, _RANKS.index(rank))
