"""Recording, correcting, removing and inserting hands, and choosing who deals the next."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from uuid import UUID, uuid4

from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

import scoring
from euchre_league.base.exceptions import Problem
from euchre_league.games import stored
from euchre_league.games.models import Action, Change, Game, Status
from euchre_league.games.services import receipts
from euchre_league.games.services.changes import Edit, Plan, change, line_for, reread, rescored
from euchre_league.games.services.receipts import HandInput
from scoring import corrections
from scoring.game import Substitution
from scoring.game_end import is_level
from scoring.substitutions import after_inserting, after_removing, within


def record_hand(game: Game, sent: HandInput, edit: Edit) -> tuple[Game, bool]:
    """Add a hand at the end. Returns the game, and whether the hand was new."""
    hand_id = sent.id or uuid4()

    def plan(game: Game) -> Plan | None:
        number = len(game.hands) + 1
        _check_id_is_free(game, sent)
        if sent.number is not None and sent.number != number:
            if sent.number > number or not receipts.agrees(game, sent.number, sent.hand):
                raise receipts.out_of_step(game, sent.number)
            _keep_receipt(game, sent, game.hands[sent.number - 1]["id"], edit)
            return None
        _check_in_play(game, number)
        hand, chosen = sent.hand, game.said.chosen_dealer
        if chosen is not None and hand.dealer in (None, chosen):
            hand = hand._replace(dealer=chosen, dealer_override=True)
        entry = stored.entry_of(hand_id, hand)
        longer = replace(game.said, hands=(*game.said.hands, hand), chosen_dealer=None)
        new = rescored(game, longer, hands=[*game.hands, entry])
        return Plan(
            new, Action.RECORDED, {"number": number, "hand_id": entry["id"], "after": entry}
        )

    return _change_once(game, sent, edit, plan)


def correct_hand(game: Game, which: int | UUID, sent: HandInput, edit: Edit) -> Game:
    """Replace a hand, which keeps its id unless the correction brings a new one."""

    def plan(game: Game) -> Plan | None:
        number = _expected_number(game, which, sent)
        old = game.hands[number - 1]
        ids = [entry["id"] for entry in game.hands]
        new_id = None if sent.id == which or str(sent.id) == old["id"] else sent.id
        if new_id:
            _check_id_is_free(game, sent)
            ids[number - 1] = str(new_id)
        entries = corrections.corrected(game.sheet, number, sent.hand)
        new, line = _replayed(game, entries, ids)
        if new.hands == game.hands:
            return None
        line |= {"number": number, "before": old, "after": new.hands[number - 1]}
        return Plan(new, Action.CORRECTED, line | {"hand_id": new_id})

    try:
        return change(game, edit, plan)[0]
    except IntegrityError:
        raise receipts.id_taken() from None


def remove_hand(game: Game, which: int | UUID, edit: Edit) -> Game:
    """Remove a hand. By id this is safe to send again, as a hand that has gone stays gone.

    A second phone's own id undoes the hand that it agreed with, but only while that is the last.
    """

    def plan(game: Game) -> Plan | None:
        number = receipts.number_of(game, target)
        if number is None:
            return None
        ids = [entry["id"] for entry in game.hands]
        is_last = number == len(ids)
        if ids.pop(number - 1) != str(target) and not is_last:
            return None
        entries = corrections.removed(game.sheet, number)
        # The last hand is undone to be entered again, so a substitute who came after it waits.
        moved = game.said.substitutions
        moved = moved if is_last else after_removing(moved, number)
        new, line = _replayed(
            game, entries, ids, keep_chosen_dealer=not is_last, substitutions=moved
        )
        if moved:  # For `restore_hand` to put back.
            line["after"] = {"substitutions": game.terms["substitutions"]}
        return Plan(
            new, Action.REMOVED, line | {"number": number, "before": game.hands[number - 1]}
        )

    # Two phones that undo hand 5 at once mean the same hand.
    known = isinstance(which, int) and 1 <= which <= len(game.hands)
    target = UUID(game.hands[int(which) - 1]["id"]) if known else which
    return change(game, edit, plan)[0]


def insert_hand(game: Game, before: int | UUID, sent: HandInput, edit: Edit) -> tuple[Game, bool]:
    entry = stored.entry_of(sent.id or uuid4(), sent.hand)

    def plan(game: Game) -> Plan:
        _check_id_is_free(game, sent)
        number = _expected_number(game, before, sent)
        ids = [each["id"] for each in game.hands]
        ids.insert(number - 1, entry["id"])
        entries = corrections.inserted(game.sheet, number, sent.hand)
        moved = after_inserting(game.said.substitutions, number)
        new, line = _replayed(game, entries, ids, substitutions=moved)
        line |= {"number": number, "hand_id": entry["id"], "after": entry}
        return Plan(new, Action.INSERTED, line)

    return _change_once(game, sent, edit, plan)


def restore_hand(game: Game, hand_id: UUID, edit: Edit) -> Game:
    """Undo a removal: the hand returns to its place, with any later hands that went with it."""

    def plan(game: Game) -> Plan | None:
        ids = [entry["id"] for entry in game.hands]
        if str(hand_id) in ids:
            return None
        removal = undoable_removal(game, hand_id)
        if removal is None or removal.number is None or removal.before is None:
            detail = _("The sheet has changed since. To bring the hand back, insert it again.")
            raise Problem(409, "conflict", detail)
        number, entry, dropped = removal.number, removal.before, removal.dropped or []
        ids.insert(number - 1, entry["id"])
        entries = corrections.inserted(game.sheet, number, stored.hand_of(entry))
        entries += map(stored.hand_of, dropped)
        ids += [each["id"] for each in dropped]
        earlier = (removal.after or {}).get("substitutions", ())
        moved = tuple(Substitution(**each) for each in earlier)
        new, line = _replayed(game, entries, ids, substitutions=moved)
        return Plan(new, Action.INSERTED, line | {"number": number, "after": entry})

    return change(game, edit, plan)[0]


def undoable_removal(game: Game, hand_id: UUID) -> Change | None:
    """The change that removed this hand, unless the hands or the seats have moved since."""
    moves = (
        Action.REMOVED,
        Action.INSERTED,
        Action.AMENDED,
        Action.SUBSTITUTED,
        Action.SUBSTITUTION_REMOVED,
    )
    last = game.changes.filter(action__in=moves).order_by("id").last()
    if last is None or last.action != Action.REMOVED:
        return None
    same_hand = (last.before or {}).get("id") == str(hand_id)
    return last if same_hand and len(game.hands) >= (last.number or 0) - 1 else None


def choose_dealer(game: Game, seat: int, edit: Edit) -> Game:
    """Say who deals the next hand. Safe to send again."""

    def plan(game: Game) -> Plan | None:
        game.said.rules.check_seat("seat", seat)
        if game.status != Status.PLAYING:
            raise Problem(409, "game_over", _("This game is over, so nobody deals."))
        if seat == game.sheet.next_dealer:
            return None
        new = rescored(game, replace(game.said, chosen_dealer=None))
        if seat != new.sheet.next_dealer:
            new = rescored(game, replace(game.said, chosen_dealer=seat))
        return Plan(new, Action.DEALER_CHOSEN)

    return change(game, edit, plan)[0]


def _change_once(
    game: Game, sent: HandInput, edit: Edit, plan: Callable[[Game], Plan | None]
) -> tuple[Game, bool]:
    """Make the change unless this hand came before. Only a refused hand's receipt is looked up."""
    try:
        return change(game, edit, plan)
    except (Problem, IntegrityError):
        if sent.id and receipts.was_received(game := reread(game), sent):
            return game, False
        raise


def _replayed(
    game: Game,
    entries: list[scoring.Line | scoring.Hand],
    ids: list[str],
    *,
    keep_chosen_dealer: bool = True,
    substitutions: tuple[Substitution, ...] | None = None,
) -> tuple[Game, dict[str, object]]:
    """The game with these hands, and any that had to go, for its history."""
    said = game.said
    blank = scoring.Sheet(said.rules, said.first_dealer, said.start, said.no_ties)
    sheet = corrections.rescore(blank, entries, drop_later=True)
    hands = tuple(line.hand for line in sheet.lines)
    gone = set(ids[len(hands) :])
    # Calling time stands, unless the rules now end the game or it may not end level.
    plays_on = said.no_ties and is_level(said.rules, sheet.scores)
    said = replace(said, hands=hands, time_called=said.time_called and not (sheet.over or plays_on))
    kept = substitutions or said.substitutions
    said = replace(said, substitutions=within(kept, len(hands)) if gone else kept)
    if sheet.over or not keep_chosen_dealer:
        said = replace(said, chosen_dealer=None)
    new = rescored(game, said, hands=list(map(stored.entry_of, ids, hands)))
    return new, {"dropped": [entry for entry in game.hands if entry["id"] in gone] or None}


def _expected_number(game: Game, which: int | UUID, sent: HandInput) -> int:
    number = receipts.number_of(game, which)
    if number is None:
        raise receipts.no_such_hand()
    if sent.number is not None and sent.number != number:
        raise receipts.wrong_number(number, sent.number)
    return number


def _check_id_is_free(game: Game, sent: HandInput) -> None:
    if sent.id and str(sent.id) in {entry["id"] for entry in game.hands}:
        raise receipts.id_taken()


def _check_in_play(game: Game, number: int) -> None:
    if game.status == Status.ABANDONED:
        detail = _("This game was abandoned. Resume it to record more hands.")
    elif game.said.final is not None or not game.said.has_score:
        detail = _("This game was entered as a final score, so it takes no hands.")
    elif game.said.time_called:
        detail = _("Time was called on this game. Resume it to record more hands.")
    else:
        return
    raise Problem(409, "game_over", detail, field="hands", hand=number)


def _keep_receipt(game: Game, sent: HandInput, held_id: str, edit: Edit) -> None:
    """Store a second phone's id for a hand, so that its retry can't bring an undone hand back."""
    if sent.id and not receipts.was_received(game, sent):
        entry = stored.entry_of(held_id, sent.hand)
        with suppress(IntegrityError), transaction.atomic():
            line_for(game, edit.actor, Action.RECEIVED, hand_id=sent.id, after=entry).save()
