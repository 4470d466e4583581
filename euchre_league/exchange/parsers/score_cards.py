"""A row a player a game: each player's own card, with a column for each hand."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from euchre_league.exchange.parsers import (
    card_seats,
    card_tables,
    cells,
    other_tables,
    running_totals,
)
from euchre_league.exchange.parsers.card_tables import Card, points_and_mark
from euchre_league.exchange.parsers.drafts import start_draft
from euchre_league.exchange.parsers.records import Record
from euchre_league.exchange.parsers.results import Deal, Draft, ParseResult, RowError
from scoring import Hand
from scoring.hands import PASSED, Points
from scoring.phrases import all_of, gettext_noop

_LONE_MARKS = {"a", "l", "xx", "**", "alone", "lone", "loner", "solo", "seul", "seule", "en solo"}

Cards = Sequence[Card | None]


class _Marks(NamedTuple):
    """The signs by which a sheet marks a call and a loner."""

    used: bool
    alone: frozenset[str]


def drafts(records: Iterable[Record], reading: ParseResult) -> Iterator[Draft]:
    cards = list(map(card_tables.read_card, records))
    marks = _marks_in(cards, reading)
    seated = []
    others = other_tables.gather(cards)
    for table in others or card_tables.gather(cards):
        try:
            players, owned = other_tables.seat(table) if others else card_seats.seat(table, reading)
            seated.append((start_draft(table[0].record, players, reading), owned))
        except RowError as error:
            reading.problems.append(error.at(table[0].record.place))
    running = running_totals.is_running(
        _tally([_first(s) for s in _sides(d, c)]) for d, c in seated
    )
    for draft, owned in seated:
        try:
            _score(draft, owned, marks, running, reading)
        except RowError as error:
            reading.problems.append(error.at(draft.place))
        else:
            yield draft


def _marks(card: Card) -> list[str]:
    written = card.record.each("hand_call")
    if len(written) != len(card.points):
        written = [points_and_mark(text)[1] for text in card.record.each("hand_points")]
    return [_mark(text) if text else "" for text in written]


@cells.cached
def _mark(text: str) -> str:
    return cells.fold(text) if cells.yes(text) else ""


def _marks_in(cards: Sequence[Card], reading: ParseResult) -> _Marks:
    counts = Counter(mark for card in cards for mark in _marks(card) if mark)
    alone = _LONE_MARKS.intersection(counts)
    # A cross is a plain call, unless it is the rarer of two signs.
    if not alone and 0 < counts["x"] < max(counts.values()):
        alone = {"x"}
    if alone:
        reading.note(
            gettext_noop("A hand marked %(marks)s was called alone; any other mark is a call."),
            marks=", ".join(sorted(alone)),
        )
    return _Marks(bool(counts), frozenset(alone))


def _sides(draft: Draft, owned: Cards) -> list[list[Card]]:
    count = draft.sides
    return [[card for card in owned[side::count] if card] for side in range(count)]


def _first(side: list[Card]) -> Card | None:
    """A side's card. Often only one partner writes the points down."""
    return next((card for card in side if _has_points(card)), side[0] if side else None)


def _has_points(card: Card) -> bool:
    return card.points.count(None) < len(card.points)


def _tally(chosen: Cards) -> list[Points]:
    if not all(chosen):
        return []
    hands = list(zip(*(card.points for card in chosen if card), strict=True))
    while hands and not any(hands[-1]):
        hands.pop()
    return [tuple(each or 0 for each in points) for points in hands]


def _total(card: Card | None) -> int | None:
    return None if card is None else cells.number(card.record["total"])


def _score(draft: Draft, owned: Cards, marks: _Marks, running: bool, reading: ParseResult) -> None:
    sides = _sides(draft, owned)
    if not all(sides) or not any(_has_points(card) for side in sides for card in side):
        draft.final = _stated_final(sides)
        draft.lone_marches = _lone_marches(owned)
        return
    chosen = [_first(side) for side in sides]
    for index, side in enumerate(sides):
        kept = {tuple(each or 0 for each in card.points) for card in side if _has_points(card)}
        if len(kept) > 1:
            if final := _agreed_final(sides, running):
                _keep_final(draft, owned, final, side, reading)
                return
            chosen[index] = _card_that_fits(side, sides[index - 1], reading)
    tally = _tally(chosen)
    points = running_totals.gains(_carried(tally)) if running else tally
    draft.deals = list(_deals(draft, owned, points, marks, reading))
    totals = [total for card in chosen if (total := _total(card)) is not None]
    draft.final = tuple(totals) if len(totals) == len(sides) else None


def _carried(tally: list[Points]) -> list[Points]:
    """Fills in a running score that is written only when it changes."""
    carried = tally[:1]
    for scores in tally[1:]:
        carried.append(tuple(new or old for new, old in zip(scores, carried[-1], strict=True)))
    return carried


def _stated_final(sides: list[list[Card]]) -> Points:
    said: list[set[int | None]] = [{_total(card) for card in side} for side in sides]
    for index, side in enumerate(sides if len(sides) == 2 else ()):
        said[1 - index] |= {cells.number(card.record["against"]) for card in side}
    scores = [[score for score in each if score is not None] for each in said]
    if not all(scores):
        raise RowError("no_score", gettext_noop("The rows of this table lack one side's score."))
    if any(len(each) > 1 for each in scores):
        raise RowError("cards_disagree", gettext_noop("The rows of this table give two scores."))
    return tuple(each[0] for each in scores)


def _agreed_final(sides: list[list[Card]], running: bool) -> Points | None:
    """The final score, if each side's totals agree, as written or as added up."""

    def added(card: Card) -> int:
        points = [each for each in card.points if each is not None]
        return sum(points[-1:] if running else points)

    final = []
    for side in sides:
        written = {_total(card) for card in side}
        totals = written if None not in written and len(written) == 1 else set(map(added, side))
        if len(totals) > 1:
            return None
        final.append(totals.pop() or 0)
    return tuple(final)


def _keep_final(
    draft: Draft, owned: Cards, final: Points, side: list[Card], reading: ParseResult
) -> None:
    draft.final, draft.lone_marches = final, _lone_marches(owned)
    reading.report(
        side[0].record.place,
        "cards_disagree",
        gettext_noop(
            "The hands of %(partners)s disagree, though their totals agree. "
            "Only the final score is kept."
        ),
        partners=all_of([card.names[0] for card in side]),
    )


def _lone_marches(owned: Cards) -> tuple[int, ...] | None:
    if not all(card and card.record.has("lone_marches") for card in owned):
        return None
    return tuple(cells.number(card.record["lone_marches"]) or 0 for card in owned if card)


def _card_that_fits(partners: list[Card], opponents: list[Card], reading: ParseResult) -> Card:
    """Of two partners' cards, the one that scores on just the hands where the others didn't."""
    fitting = [
        card
        for card in partners
        if all(bool(a) != bool(b) for a, b in _tally([card, _first(opponents)]))
    ]
    names = all_of([card.names[0] for card in partners])
    if len(fitting) != 1:
        raise RowError(
            "cards_disagree",
            gettext_noop("The hands of %(partners)s disagree, and so do their totals."),
            partners=names,
        )
    reading.report(
        next(card for card in partners if card is not fitting[0]).record.place,
        "cards_disagree",
        gettext_noop(
            "The hands of %(partners)s disagree. The row of %(name)s is used, "
            "since it matches the opponents'."
        ),
        partners=names,
        name=fitting[0].names[0],
    )
    return fitting[0]


def _deals(
    draft: Draft, owned: Cards, tally: running_totals.Tally, marks: _Marks, reading: ParseResult
) -> Iterator[Deal]:
    calls = {seat: _marks(card) for seat, card in enumerate(owned) if card}
    expected = marks.used and any(map(any, calls.values()))
    # On a card that two partners share, a mark doesn't say which of them called.
    shared = {s for s, c in enumerate(owned) if c and c.partnered and not c.record.has("partner")}
    for index, points in enumerate(tally):
        callers = [seat for seat, each in calls.items() if each[index]]
        if points and not any(points) and not callers:
            yield Deal(draft.place.row, Hand(PASSED))
        elif len(callers) == 1 and (card := owned[callers[0]]):
            alone = calls[callers[0]][index] in marks.alone if marks.alone else None
            hand = Hand(maker=callers[0], alone=alone, points=points)
            yield Deal(card.record.place.row, hand, callers[0] in shared)
        else:
            if expected:
                reading.report(
                    draft.place,
                    "no_caller",
                    gettext_noop("Hand %(hand)s has more than one caller. Its points are kept.")
                    if callers
                    else gettext_noop("Hand %(hand)s has no caller. Its points are kept."),
                    hand=index + 1,
                )
            yield Deal(draft.place.row, Hand(points=points))
