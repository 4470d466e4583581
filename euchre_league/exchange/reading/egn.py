"""Euchre Game Notation. It holds calls and cards, from which each hand is worked out."""

import json
from collections.abc import Iterator
from typing import Any, TypeVar

from euchre_league.exchange.reading import cells
from euchre_league.exchange.reading.findings import (
    Deal,
    Draft,
    Place,
    Reading,
    RowError,
    UnreadableError,
)
from euchre_league.exchange.reading.tricks import SUITS, take_tricks
from scoring import Hand
from scoring.game import MOST_HANDS
from scoring.hands import EUCHRED, MADE, PASSED, Points
from scoring.phrases import gettext_noop

T = TypeVar("T")
Object = dict[str, Any]

_OPTIONS = {
    "canadian": "canadian_loner",
    "loner_march_score": "lone_march_points",
    "loner_euchred_score": "euchred_loner_points",
}


def drafts(content: str, reading: Reading) -> Iterator[Draft]:
    """A game's row is its place in the file; a hand's is the number of its deal."""
    games = _games(content)
    for number, game in enumerate(games, 1):
        place = Place(str(number) if len(games) > 1 else "", 1)
        try:
            yield _draft(game, place, reading)
        except RowError as error:
            reading.problems.append(error.at(place))


def _games(content: str) -> list[Object]:
    try:
        document = json.loads(content)
    except (ValueError, RecursionError) as error:
        raise UnreadableError(
            "unsupported_file",
            gettext_noop("This JSON file is damaged or cut short, near line %(line)s."),
            line=getattr(error, "lineno", 1),
        ) from error
    games = document if isinstance(document, list) else [document]
    if not all(isinstance(game, dict) and {"metadata", "deals"} <= set(game) for game in games):
        raise UnreadableError(
            "unsupported_file",
            gettext_noop("This JSON file is neither Euchre Game Notation nor a league's export."),
        )
    return games


def _get(holder: object, name: str, kind: type[T], default: T | None = None) -> T:
    value = holder.get(name) if isinstance(holder, dict) else None
    if type(value) is float and value.is_integer():
        value = int(value)
    value = default if value is None else value
    if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
        raise _malformed(name)
    return value


def _malformed(name: str) -> RowError:
    return RowError("bad_egn", gettext_noop("“%(name)s” is missing or malformed."), name=name)


def _texts(values: object, name: str) -> list[str]:
    if not isinstance(values, list) or not all(isinstance(each, str) for each in values):
        raise _malformed(name)
    return values


def _scores(about: Object, name: str, sides: int) -> Points | None:
    scores = tuple(cells.number(str(each)) for each in _get(about, name, list, []))
    if None in scores or (any(scores) and len(scores) != sides):
        raise _malformed(name)
    return tuple(each or 0 for each in scores) if any(scores) else None


def _draft(game: Object, place: Place, reading: Reading) -> Draft:
    about = _get(game, "metadata", dict)
    named = (p.get("name") if isinstance(p, dict) else p for p in _get(about, "players", list))
    players = tuple(map(cells.name, _texts(list(named), "players")))
    deals = _get(game, "deals", list)
    if len(players) not in (3, 4) or len(deals) > MOST_HANDS:
        raise _malformed("players" if len(deals) <= MOST_HANDS else "deals")
    cells.check_players(players)
    ruleset = _get(about, "ruleset", dict, {})
    draft = Draft(place, players, _get(about, "date", str, ""))
    draft.variant, sides = ("standard", 2) if len(players) == 4 else ("three_handed", 3)
    draft.options = _options(ruleset, len(players))
    draft.start = _scores(about, "initialScore", sides)
    draft.final = _scores(about, "finalScore", sides)
    read = []
    for number, deal in enumerate(deals, 1):
        try:
            read.append(Deal(number, _hand(deal, ruleset, len(players))))
        except RowError as error:
            reading.problems.append(error.at(place._replace(row=number), left_out=False))
            read.append(Deal(number, None))
    draft.deals = read
    return draft


def _options(ruleset: Object, seats: int) -> Object:
    hands = _get(ruleset, "num_deals", int, 0)
    options: Object = {
        "stick_the_dealer": _get(ruleset, "std", bool, True),
        "target": _get(ruleset, "winning_score", int, 0 if hands else 10) or None,
        "hands": hands or None,
    }
    if seats == 4:
        options |= {ours: ruleset[name] for name, ours in _OPTIONS.items() if name in ruleset}
        options |= {"defend_alone": "against_loner"} if ruleset.get("defend_alone") else {}
    return options


def _hand(deal: object, ruleset: Object, seats: int) -> Hand:
    if isinstance(deal, str):
        raise RowError(
            "bad_egn", gettext_noop("This deal is condensed. Save the game in expanded form.")
        )
    state = _get(deal, "initialState", dict)
    dealer = _get(state, "dealer", int)
    if dealer not in range(seats):
        raise _malformed("dealer")
    upcard = _get(state, "upCard", str, "")[-1:].lower()
    phases = {_get(phase, "type", str): phase for phase in _get(deal, "phases", list)}
    bidding, play = phases.get("EUCHRE_BIDDING"), phases.get("TRICK_PLAY", {})
    calls = [call.lower() for call in _texts(_get(bidding, "calls", list), "calls")]
    turn = next((i for i, call in enumerate(calls) if call != "pass"), None)
    if turn is None and len(calls) >= 2 * seats:
        return Hand(PASSED, dealer, upcard=SUITS.get(upcard))
    if turn is None or (trump := upcard if calls[turn] == "order" else calls[turn]) not in (
        *SUITS,
        "n",
    ):
        raise _malformed("calls")
    defender = _get(bidding, "aloneDefender", int, -1)
    hand = Hand(
        dealer=dealer,
        maker=(dealer + 1 + turn) % seats,
        alone=_get(bidding, "isAlone", bool, False) or _get(play, "isAlone", bool, False),
        trump=SUITS.get(trump),
        upcard=SUITS.get(upcard),
        round=1 if turn < seats else 2,
    )
    if hand.alone and defender in range(seats) and ruleset.get("defend_alone"):
        hand = hand._replace(lone_defender=defender)
    return _played(hand, trump, play, ruleset, seats)


def _played(hand: Hand, trump: str, play: Object, ruleset: Object, seats: int) -> Hand:
    maker, dealer = hand.maker or 0, hand.dealer or 0
    lone = [
        seat for seat in (maker if hand.alone else None, hand.lone_defender) if seat is not None
    ]
    out = {(seat + 2) % 4 for seat in lone} if seats == 4 else set()
    playing = [seat for seat in range(seats) if seat not in out]
    after = maker if hand.alone and ruleset.get("loner_lead") == "LEFT_OF_LONER" else dealer
    leader = min(playing, key=lambda seat: (seat - after - 1) % seats)
    tricks = [_texts(trick, "tricks") for trick in _get(play, "tricks", list, [])]
    if 0 < len(tricks) <= 5 and len(tricks[-1]) < len(playing):
        tricks.pop()
    winners = take_tricks(tricks, trump, playing, leader)
    taken = sum(seat == maker or (seats == 4 and seat % 2 == maker % 2) for seat in winners)
    if len(winners) == 5:
        by_seat = tuple(map(winners.count, range(3))) if seats == 3 else None
        return hand._replace(tricks=taken, tricks_by_seat=by_seat)
    # Players throw the cards in once the rest can't change the score.
    lost = len(winners) - taken
    if len(winners) < 5 and (lost >= 3 or (taken >= 3 and lost)):
        return hand._replace(result=EUCHRED if lost >= 3 else MADE)
    raise RowError("bad_cards", gettext_noop("The tricks of this deal don't settle its score."))
