"""Compares the hands of a file's game with those of the stored game."""

from collections.abc import Sequence
from typing import Any

import scoring
from euchre_league.exchange.imports.entries import VISITOR, Entry
from euchre_league.games.models import Game

_FACTS = ("result", "tricks", "alone", "bid", "trump", "call", "conceded")


def first_differing_hand(body: dict[str, Any], row: Entry, stored: Entry) -> int | None:
    """The number of the first hand of which the row says something that the game doesn't."""
    game = Game.objects.filter(pk=stored.number).first()
    if game is None or not game.hands:
        return None
    said = scoring.read_game(body)
    if said.hands == game.said.hands and row.players == stored.players:
        return None
    lines = zip(scoring.replay(said).lines, game.sheet.lines, strict=False)
    for ours, theirs in lines:
        known = _details(theirs, stored.players)
        if any(known.get(name) != value for name, value in _details(ours, row.players).items()):
            return ours.number
    return None


def _details(line: scoring.Line, players: Sequence[int]) -> dict[object, object]:
    """What is known of a hand, with players in place of seats, since a row may seat them anew."""
    facts, named = line.facts, {s: pk for s, pk in enumerate(players) if pk > VISITOR}
    details: dict[object, object] = {name: getattr(facts, name) for name in _FACTS}
    details |= {pk: facts.points[seat % len(facts.points)] for seat, pk in named.items()}
    seats = {"maker": facts.maker, "dealer": line.dealer, "offender": line.hand.offender}
    seats["partner"] = facts.partner
    details |= {role: named.get(seat) for role, seat in seats.items() if seat is not None}
    return {name: value for name, value in details.items() if value is not None}
