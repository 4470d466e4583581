"""Who took each trick, from the cards as they were played."""

from collections.abc import Sequence

from euchre_league.exchange.reading import cells
from euchre_league.exchange.reading.findings import RowError
from scoring.phrases import gettext_noop

SUITS = {"c": "clubs", "d": "diamonds", "h": "hearts", "s": "spades"}
_SAME_COLOUR = {"c": "s", "s": "c", "d": "h", "h": "d"}
_RANKS = "X789TJQKA"  # X is a card too low to matter.
_BOWERS = {"L": 20, "R": 21, "B": 22}  # The left, the right, and the joker or "benny".


def take_tricks(
    tricks: Sequence[Sequence[str]], trump: str, playing: Sequence[int], leader: int
) -> list[int]:
    """The seat that won each trick. `playing` has the seats that don't sit out, clockwise."""
    winners = []
    seen: set[tuple[str, int]] = set()
    for trick in tricks:
        if len(trick) != len(playing):
            raise RowError(
                "bad_cards",
                gettext_noop("A trick has %(cards)s cards for %(players)s players."),
                cards=len(trick),
                players=len(playing),
            )
        cards = [_card(text, trump) for text in trick]
        for text, card in zip(trick, cards, strict=True):
            if card in seen and card[0] in SUITS and card[1]:
                raise RowError("bad_cards", gettext_noop("%(card)s is played twice."), card=text)
            seen.add(card)
        strengths = [(suit == trump, suit == cards[0][0], rank) for suit, rank in cards]
        leader = playing[(playing.index(leader) + strengths.index(max(strengths))) % len(playing)]
        winners.append(leader)
    return winners


def _card(text: str, trump: str) -> tuple[str, int]:
    """The suit that a card counts as, and its rank there."""
    if text in _BOWERS:
        return trump, _BOWERS[text]
    rank, suit = text[:-1].upper().replace("10", "T").replace("N", "9"), text[-1:].lower()
    if len(rank) != 1 or rank not in _RANKS or suit not in "cdhstngx":
        raise RowError(
            "bad_cards", gettext_noop("“%(text)s” is not a card."), text=cells.brief(text)
        )
    # A suit may be given by its part in the hand: trump, or next (the other of its colour).
    suit = {"t": trump, "n": _SAME_COLOUR.get(trump, "n")}.get(suit, suit)
    if rank == "J" and trump in SUITS and suit in (trump, _SAME_COLOUR[trump]):
        return trump, _BOWERS["R" if suit == trump else "L"]
    return suit, _RANKS.index(rank)
