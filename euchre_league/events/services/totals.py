"""Totals typed from paper cards, for a night that has no games."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from django.utils.translation import gettext as _

from euchre_league.base.exceptions import Problem, invalid
from euchre_league.base.text import clean_name
from euchre_league.events.models import MOST_LONE_MARCHES, MOST_POINTS, Attendee, Night
from euchre_league.events.services.attendance import (
    admit,
    check_no_stand_in,
    check_room,
    let_go,
    too_many,
)
from euchre_league.events.services.locks import LockedNight, change
from euchre_league.leagues import log
from euchre_league.leagues.access import Actor
from euchre_league.leagues.roster import Who, find_or_add_players
from scoring.seating import MAX_PLAYERS


@dataclass(frozen=True)
class Total:
    """One card: the whole night's points, byes included."""

    player: Who
    # None takes the total away, and the player off the list unless more is noted about them.
    points: Decimal | int | None
    # None where the card doesn't say.
    lone_marches: int | None = None


def store_totals(
    night: Night, totals: Sequence[Total], actor: Actor, *, keep_others: bool = False
) -> Night:
    """Store totals, all or none, and check their players in. The night may have ended.

    Unless `keep_others` is set, anyone else who had a total loses it and is checked out.
    A refusal's `problems` lists every row at fault, by its index.
    """
    if len(totals) > 2 * MAX_PLAYERS:
        raise too_many("rows")

    def work(locked: LockedNight) -> None:
        check_no_games(locked.night)
        before = _typed(locked)
        wanted = _by_player(locked, totals)
        admit(locked, [pk for pk, each in wanted.items() if each.points is not None], "rows")
        changed = []
        for who in list(locked.attendees.values()):
            total = wanted.get(who.person.pk) if who.person else None
            if total is None and keep_others:
                continue
            if who.total is None and (total is None or total.points is None):
                continue
            who.total = who.lone_marches = None
            if total and total.points is not None and locked.by_player[who.person_id] is who:
                who.total, who.lone_marches = Decimal(total.points), total.lone_marches
            changed.append(who)
        Attendee.objects.bulk_update(changed, ["total", "lone_marches"])
        for who in changed:
            if who.total is None and (who.person_id not in wanted or _only_had_total(locked, who)):
                let_go(locked, who)
        check_room(locked, "rows")
        if locked.night.finished and _typed(locked) != before:
            log.note(locked.night.league, actor, "totals_corrected", night=night.pk)

    return change(night, work)


def _only_had_total(locked: LockedNight, who: Attendee) -> bool:
    seated = locked.night.drawn and not locked.night.finished
    return not (seated or who.paid or who.adjustment or who.plays_for_id)


def check_no_games(night: Night) -> None:
    if night.current_round:
        detail = _("This night has games, so its points come from their scores.")
        raise Problem(409, "has_games", detail)


def check_total(total: Total) -> None:
    """Refuse a name, points or lone marches that can't be stored."""
    if isinstance(total.player, str):
        clean_name(total.player, "player")
    if total.points is not None:
        check_points(total.points, "points")
    if not 0 <= (total.lone_marches or 0) <= MOST_LONE_MARCHES:
        detail = _("Loners made go from 0 to %(most)s.") % {"most": MOST_LONE_MARCHES}
        raise invalid("lone_marches", detail)


def check_points(points: Decimal | int, field: str) -> None:
    points = Decimal(points)
    if not points.is_finite() or abs(points) > MOST_POINTS or points != round(points, 2):
        detail = _("Points go from -%(most)s to %(most)s, with two decimals at most.")
        raise invalid(field, detail % {"most": MOST_POINTS})


def _typed(locked: LockedNight) -> dict[int, object]:
    rows = locked.attendees.values()
    return {who.number: (who.total, who.lone_marches) for who in rows if who.total is not None}


def _by_player(locked: LockedNight, totals: Sequence[Total]) -> dict[int, Total]:
    """Return the totals by their players' ids, adding new names to the league."""
    problems: dict[int, Problem] = {}
    for index, total in enumerate(totals):
        try:
            check_total(total)
        except Problem as problem:
            problems[index] = problem
    sound = {index: each for index, each in enumerate(totals) if index not in problems}
    players = find_or_add_players(locked.night.league, [t.player for t in sound.values()], "rows")
    wanted: dict[int, Total] = {}
    for (index, total), player in zip(sound.items(), players, strict=True):
        try:
            if player.pk in wanted:
                detail = _("%(name)s is listed twice.") % {"name": player.name}
                raise invalid("player", detail, "listed_twice")
            if total.points is not None:
                check_no_stand_in(locked, player, "player")
        except Problem as problem:
            problems[index] = problem
        wanted[player.pk] = total
    if problems:
        raise _refusal(sorted(problems.items()))
    return wanted


def _refusal(problems: list[tuple[int, Problem]]) -> Problem:
    index, first = problems[0]
    detail = _("Row %(row)s: %(detail)s") % {"row": index + 1, "detail": first.detail}
    listed = [{"index": at, "code": each.code, "detail": each.detail} for at, each in problems]
    return Problem(first.status, first.code, detail, field="rows", problems=listed)
