"""Recording, correcting, removing and inserting hands."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from uuid import UUID, uuid4

from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

import scoring
from euchre_league.base.problems import Problem
from euchre_league.games import stored
from euchre_league.games.models import Action, Game, Status
from euchre_league.games.services import receipts
from euchre_league.games.services.changing import Edit, Plan, change, line_for, reread, rescored
from euchre_league.games.services.receipts import Said
from scoring import corrections
from scoring.ending import level


def record_hand(game: Game, said: Said, edit: Edit) -> tuple[Game, bool]:
    """Returns the game, and whether the hand was new."""
    entry = stored.entry_of(said.id or uuid4(), said.hand)

    def plan(game: Game) -> Plan | None:
        number = len(game.hands) + 1
        _check_id_is_free(game, said)
        if said.number is not None and said.number != number:
            if said.number > number or not receipts.agrees(game, said.number, said.hand):
                raise receipts.out_of_step(game, said.number)
            _keep_receipt(game, said, game.hands[said.number - 1]["id"], edit)
            return None
        _check_in_play(game, number)
        longer = replace(game.said, hands=(*game.said.hands, said.hand))
        new = rescored(game, longer, hands=[*game.hands, entry])
        return Plan(
            new, Action.RECORDED, {"number": number, "hand_id": entry["id"], "after": entry}
        )

    return _once(game, said, edit, plan)


def correct_hand(game: Game, which: int | UUID, said: Said, edit: Edit) -> Game:
    """The hand keeps its id, unless the correction brings a new one."""

    def plan(game: Game) -> Plan | None:
        number = _expected_number(game, which, said)
        old = game.hands[number - 1]
        ids = [entry["id"] for entry in game.hands]
        new_id = None if said.id == which or str(said.id) == old["id"] else said.id
        if new_id:
            _check_id_is_free(game, said)
            ids[number - 1] = str(new_id)
        entries = corrections.corrected(game.sheet, number, said.hand)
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
    """By id this is safe to send again, as a hand that has gone stays gone."""

    def plan(game: Game) -> Plan | None:
        number = receipts.number_of(game, target)
        if number is None:
            return None
        ids = [entry["id"] for entry in game.hands]
        del ids[number - 1]
        new, line = _replayed(game, corrections.removed(game.sheet, number), ids)
        return Plan(
            new, Action.REMOVED, line | {"number": number, "before": game.hands[number - 1]}
        )

    # Two phones that undo hand 5 at once mean the same hand.
    known = isinstance(which, int) and 1 <= which <= len(game.hands)
    target = UUID(game.hands[int(which) - 1]["id"]) if known else which
    return change(game, edit, plan)[0]


def insert_hand(game: Game, before: int | UUID, said: Said, edit: Edit) -> tuple[Game, bool]:
    entry = stored.entry_of(said.id or uuid4(), said.hand)

    def plan(game: Game) -> Plan:
        _check_id_is_free(game, said)
        number = _expected_number(game, before, said)
        ids = [each["id"] for each in game.hands]
        ids.insert(number - 1, entry["id"])
        new, line = _replayed(game, corrections.inserted(game.sheet, number, said.hand), ids)
        line |= {"number": number, "hand_id": entry["id"], "after": entry}
        return Plan(new, Action.INSERTED, line)

    return _once(game, said, edit, plan)


def _once(
    game: Game, said: Said, edit: Edit, plan: Callable[[Game], Plan | None]
) -> tuple[Game, bool]:
    """A hand sent again is refused somewhere on the way, and only then is its receipt sought."""
    try:
        return change(game, edit, plan)
    except (Problem, IntegrityError):
        if said.id and receipts.was_received(game := reread(game), said):
            return game, False
        raise


def _replayed(
    game: Game, entries: list[scoring.Line | scoring.Hand], ids: list[str]
) -> tuple[Game, dict[str, object]]:
    """The game with these hands, and any that had to go, for its history."""
    said = game.said
    blank = scoring.Sheet(said.rules, said.first_dealer, said.start, said.no_ties)
    sheet = corrections.rescore(blank, entries, drop_later=True)
    hands = tuple(line.hand for line in sheet.lines)
    gone = set(ids[len(hands) :])
    # Calling time stands, unless the rules now end the game or it may not end level.
    plays_on = said.no_ties and level(sheet.scores)
    said = replace(said, hands=hands, time_called=said.time_called and not (sheet.over or plays_on))
    new = rescored(game, said, hands=list(map(stored.entry_of, ids, hands)))
    return new, {"dropped": [entry for entry in game.hands if entry["id"] in gone] or None}


def _expected_number(game: Game, which: int | UUID, said: Said) -> int:
    number = receipts.number_of(game, which)
    if number is None:
        raise receipts.no_such_hand()
    if said.number is not None and said.number != number:
        raise receipts.wrong_number(number, said.number)
    return number


def _check_id_is_free(game: Game, said: Said) -> None:
    if said.id and str(said.id) in {entry["id"] for entry in game.hands}:
        raise receipts.id_taken()


def _check_in_play(game: Game, number: int) -> None:
    if game.status == Status.ABANDONED:
        detail = _("This game was abandoned. Resume it to record more hands.")
    elif game.said.final is not None:
        detail = _("This game was entered as a final score, so it takes no hands.")
    elif game.said.time_called:
        detail = _("Time was called on this game. Resume it to record more hands.")
    else:
        return
    raise Problem(409, "game_over", detail, field="hands", hand=number)


def _keep_receipt(game: Game, said: Said, held_id: str, edit: Edit) -> None:
    """So that this phone's retry can't bring back the hand after the other phone undoes it."""
    if said.id and not receipts.was_received(game, said):
        entry = stored.entry_of(held_id, said.hand)
        with suppress(IntegrityError), transaction.atomic():
            line_for(game, edit.actor, Action.RECEIVED, hand_id=said.id, after=entry).save()
