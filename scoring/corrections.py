"""Correcting, removing and inserting hands in a game already scored."""

from collections.abc import Sequence

from scoring.exceptions import RuleError
from scoring.hands import Hand
from scoring.phrases import all_of, gettext_noop
from scoring.rules import Rules
from scoring.score_sheet import Line, Sheet
from scoring.validate import judge


class EndsEarlierError(RuleError):
    """The change would end the game before its last hand. `later` are the hands that would go."""

    def __init__(self, later: list[int]) -> None:
        super().__init__(
            "ends_earlier",
            "hands",
            gettext_noop("With this change the game ends sooner, and hand %(later)s would go.")
            if len(later) == 1
            else gettext_noop(
                "With this change the game ends sooner, and hands %(later)s would go."
            ),
            later=all_of(later) if len(later) < 20 else f"{later[0]}–{later[-1]}",
        )
        self.later = later


def corrected(sheet: Sheet, number: int, hand: Hand) -> list[Line | Hand]:
    """The entries for `rescore`, with this hand in place of the one that has this number."""
    old = sheet.lines[number - 1]
    if hand.dealer is None:
        hand = hand._replace(dealer=old.hand.dealer, dealer_override=old.hand.dealer_override)
    elif hand.dealer == old.dealer and old.hand.dealer_override:
        hand = hand._replace(dealer_override=True)
    return [*sheet.lines[: number - 1], hand, *sheet.lines[number:]]


def removed(sheet: Sheet, number: int) -> list[Line | Hand]:
    return [*sheet.lines[: number - 1], *sheet.lines[number:]]


def inserted(sheet: Sheet, number: int, hand: Hand) -> list[Line | Hand]:
    return [*sheet.lines[: number - 1], hand, *sheet.lines[number - 1 :]]


def rescore(blank: Sheet, entries: Sequence[Line | Hand], *, drop_later: bool = False) -> Sheet:
    """Fill a blank sheet with new hands and recorded lines.

    After the first change, a dealer who only followed in turn moves along with the turn.
    """
    changed = False
    for index, entry in enumerate(entries):
        if blank.over and isinstance(entry, Line):
            if drop_later:
                break
            raise EndsEarlierError([e.number for e in entries[index:] if isinstance(e, Line)])
        changed = changed or not isinstance(entry, Line) or entry.number != index + 1
        if not isinstance(entry, Line):
            blank.add(entry)
        elif changed and _moves_along(blank.rules, entry, blank.next_dealer):
            blank.add(entry.hand._replace(dealer=None))
        else:
            blank.add(_keeping_dealer(entry, blank.next_dealer))
    return blank


def _moves_along(rules: Rules, line: Line, in_turn: int | None) -> bool:
    """Whether the line's dealer gives way: one who was chosen, or whom the call proves, stays."""
    if in_turn in (None, line.dealer) or line.hand.dealer_override or line.facts.stuck:
        return False
    try:
        facts = judge(rules, line.hand._replace(dealer=None), in_turn)
    except RuleError:
        return False
    return (facts.points, facts.maker) == (line.facts.points, line.facts.maker)


def _keeping_dealer(line: Line, in_turn: int | None) -> Hand:
    if line.dealer is None:
        return line.hand
    if line.dealer == in_turn:
        return line.hand._replace(dealer_override=None) if line.hand.dealer_override else line.hand
    if in_turn is None:
        return line.hand._replace(dealer=line.dealer)
    return line.hand._replace(dealer=line.dealer, dealer_override=True)
