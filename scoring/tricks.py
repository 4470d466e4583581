"""Tricks that are counted for each side, as they are where three or more sides score their own."""

from collections.abc import Iterator
from itertools import product

from scoring.exceptions import RuleError
from scoring.hands import PLAYED, Hand, Outcome, Points, TricksBySide
from scoring.phrases import Seat, gettext_noop
from scoring.rules import Rules


def tricks_of_each_side(rules: Rules, outcome: Outcome) -> TricksBySide:
    """Each side's tricks. Where the outcome doesn't say, the defenders share theirs evenly."""
    counted = outcome.tricks_by_side or outcome.tricks_by_seat
    if counted:
        return counted
    count = len(defending_sides(rules, outcome))
    each, spare = divmod(rules.tricks - outcome.tricks, count)
    return _with_makers(rules, outcome, tuple(each + (turn < spare) for turn in range(count)))


def defending_sides(rules: Rules, outcome: Outcome) -> list[int]:
    makers = None if outcome.maker is None else rules.side_of(outcome.maker)
    return [side for side in range(rules.sides) if side != makers]


def defenders_table(rules: Rules, outcome: Outcome) -> dict[int | None, int]:
    """The points of one defending side, by each number of tricks that the makers leave it."""
    variant = rules.variant
    counts = [*range(rules.tricks - outcome.tricks + 1), *([None] * variant.may_drop_out)]
    return {taken: variant.defenders_points(rules, outcome, taken) for taken in counts}


def every_split(rules: Rules, outcome: Outcome) -> Iterator[Outcome]:
    """The outcome with each way to share out the defenders' tricks. Only for small tables."""
    counts, sides = defenders_table(rules, outcome), defending_sides(rules, outcome)
    for split in product(counts, repeat=len(sides)):
        if sum(filter(None, split)) == rules.tricks - outcome.tricks:
            yield outcome._replace(tricks_by_side=_with_makers(rules, outcome, split))


def splits_scoring(rules: Rules, outcome: Outcome, points: Points) -> list[TricksBySide]:
    """Ways to share out the defenders' tricks that give each its points, found a side at a time.

    It keeps two at most, which is enough to tell whether the tricks are known.
    """
    table = defenders_table(rules, outcome)
    by_total: dict[int, list[TricksBySide]] = {outcome.tricks: [()]}
    for side in defending_sides(rules, outcome):
        counts = [taken for taken, scored in table.items() if scored == points[side]]
        longer: dict[int, list[TricksBySide]] = {}
        for total, splits in by_total.items():
            for taken in counts:
                if total + (taken or 0) <= rules.tricks:
                    kept = longer.setdefault(total + (taken or 0), [])
                    kept += [(*split, taken) for split in splits[: 2 - len(kept)]]
        by_total = longer
    return [_with_makers(rules, outcome, split) for split in by_total.get(rules.tricks, [])]


def check_tricks_by_side(rules: Rules, hand: Hand) -> None:
    if hand.kind != PLAYED or "tricks_by_side" not in rules.fields:
        return
    counts = hand.tricks_by_side
    if counts is None:
        if hand.points is None and not (hand.conceded and hand.tricks is None):
            raise RuleError(
                "tricks_needed",
                "tricks_by_side",
                gettext_noop("Each side scores its own tricks, so say how many each took."),
            )
        return
    rules.check_sides("tricks_by_side", counts, "bad_tricks")
    taken = [count for count in counts if count is not None]
    if len(taken) < len(counts) and not rules.variant.may_drop_out:
        raise _refusal(gettext_noop("Nobody drops out in this game: give every side's tricks."))
    if hand.maker is not None and counts[rules.side_of(hand.maker)] is None:
        raise _refusal(gettext_noop("%(maker)s called, so can't drop out."), maker=Seat(hand.maker))
    if any(count < 0 for count in taken):
        raise _refusal(gettext_noop("A side can't take fewer than no tricks."))
    if sum(taken) != rules.tricks:
        raise _refusal(
            gettext_noop("The sides' tricks must add up to %(tricks)s, not %(total)s."),
            tricks=rules.tricks,
            total=sum(taken),
        )


def _with_makers(rules: Rules, outcome: Outcome, defenders: TricksBySide) -> TricksBySide:
    if outcome.maker is None:
        return defenders
    side = rules.side_of(outcome.maker)
    return (*defenders[:side], outcome.tricks, *defenders[side:])


def _refusal(template: str, **values: object) -> RuleError:
    return RuleError("bad_tricks", "tricks_by_side", template, expected=None, **values)
