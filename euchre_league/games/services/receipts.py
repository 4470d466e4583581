"""Receipts: telling a hand that is sent again, or by a second phone, from a new one."""

from dataclasses import dataclass
from uuid import UUID

from django.utils.translation import gettext as _

import scoring
from euchre_league.base.exceptions import Problem
from euchre_league.games import stored
from euchre_league.games.models import Change, Game

_UNKNOWN: tuple[object, ...] = (None, frozenset())


@dataclass(frozen=True)
class HandInput:
    """A hand as a client sends it, with its own id and the number that it expects."""

    hand: scoring.Hand
    id: UUID | None = None
    number: int | None = None


def was_received(game: Game, sent: HandInput) -> bool:
    """Whether this very hand came before. Refuses a known id on another hand."""
    if sent.id is None:
        return False
    receipt = Change.objects.filter(hand_id=sent.id).first()
    versions = [entry for entry in game.hands if entry["id"] == str(sent.id)]
    if receipt is None and not versions:
        return False
    if receipt and receipt.game_id == game.pk and receipt.after:
        versions.append(receipt.after)
    if not any(_was_sent_as(stored.hand_of(each), sent.hand) for each in versions):
        raise id_taken()
    return True


def _was_sent_as(held: scoring.Hand, sent: scoring.Hand) -> bool:
    """Whether the two are one hand, but for a chosen dealer that was added as it was stored."""
    if held.dealer_override and sent.dealer in (None, held.dealer):
        sent = sent._replace(dealer=held.dealer, dealer_override=True)
    return held == sent


def id_taken() -> Problem:
    return Problem(409, "conflict", _("Another hand already has this id."), field="id")


def wrong_number(number: int, said: int) -> Problem:
    detail = _("That is hand %(number)s, not hand %(said)s.") % {"number": number, "said": said}
    return Problem(409, "conflict", detail, field="number", hand=number, expected=number)


def no_such_hand() -> Problem:
    return Problem(404, "not_found", _("This game has no such hand. It may have been removed."))


def number_of(game: Game, which: int | UUID) -> int | None:
    """The number of a hand given by number or id. None is for one that has been removed."""
    if isinstance(which, int):
        if not 1 <= which <= len(game.hands):
            raise no_such_hand()
        return which
    numbers = {entry["id"]: number for number, entry in enumerate(game.hands, 1)}
    if str(which) in numbers:
        return numbers[str(which)]
    # A second phone knows a hand by its own id, and that receipt names the one that was kept.
    if (receipt := game.changes.filter(hand_id=which).first()) and receipt.after:
        return numbers.get(receipt.after["id"])
    if game.changes.filter(before__id=str(which)).exists():
        return None
    raise no_such_hand()


def agrees(game: Game, number: int, hand: scoring.Hand) -> bool:
    """Whether a hand is the one that holds this number. Either may say more than the other."""
    held = game.sheet.lines[number - 1]
    try:
        other = scoring.Sheet(game.said.rules, held.dealer).add(hand)
    except scoring.RuleError:
        return False
    pairs = [
        *zip(held.facts, other.facts, strict=True),
        # The facts have a special call's name, in one spelling.
        *zip(held.hand._replace(call=None), other.hand, strict=True),
        (held.dealer, other.dealer),
    ]
    same_defence = held.hand.lone_defender == hand.lone_defender or not (
        held.hand.has_outcome and hand.has_outcome
    )
    return same_defence and all(a in _UNKNOWN or b in _UNKNOWN or a == b for a, b in pairs)


def out_of_step(game: Game, number: int) -> Problem:
    following = len(game.hands) + 1
    if number >= following:
        detail = _("The next hand is number %(next)s, not %(number)s.")
        what = ""
    else:
        held = game.sheet.lines[number - 1]
        detail = _("Hand %(number)s is already recorded, and differently: %(what)s.")
        what = scoring.tell(game.said.rules, held.hand, held.facts).say(game.names_at(number), _)
    detail %= {"next": following, "number": number, "what": what}
    return Problem(409, "conflict", detail, field="number", hand=number, expected=following)
