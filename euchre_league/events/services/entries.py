"""Changes what is noted about one attendee: their table, fee, adjustment and absent member."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.utils.translation import gettext as _

from euchre_league.base.exceptions import Problem, invalid
from euchre_league.base.text import LONGEST_NAME, clean_name
from euchre_league.events.models import MOST_TABLES, Attendee, Night
from euchre_league.events.services.attendance import let_go
from euchre_league.events.services.locks import LockedNight, change
from euchre_league.events.services.totals import check_points
from euchre_league.leagues import log
from euchre_league.leagues.access import Actor
from euchre_league.leagues.models import Player
from euchre_league.leagues.roster import Who, find_or_add_players

SCORING_FIELDS = ("adjustment", "adjustment_reason", "plays_for")


def change_attendee(
    night: Night, player_id: int, changes: Mapping[str, Any], actor: Actor
) -> Night:
    """Set any of `kept_at`, `paid`, `adjustment`, `adjustment_reason` and `plays_for`.

    All but `kept_at` can change after the night has ended.
    """

    def work(locked: LockedNight) -> None:
        who, values = locked.attendee(player_id), _cleaned(locked, player_id, changes)
        before = locked.entries[player_id]
        _store(locked, who, values)
        if any(values[name] != getattr(before, name) for name in SCORING_FIELDS if name in values):
            league = locked.night.league
            log.note(league, actor, "night_player_changed", night=night.pk, player=player_id)

    return change(night, work)


def mark_paid(night: Night, player_ids: Sequence[int], *, paid: bool) -> Night:
    def work(locked: LockedNight) -> None:
        for player_id in dict.fromkeys(player_ids):
            _store(locked, locked.attendee(player_id), {"paid": paid})

    return change(night, work)


def _store(locked: LockedNight, who: Attendee, values: Mapping[str, Any]) -> None:
    for row in locked.attendees.values():
        if row.person_id == who.person_id:
            # A merge can leave a second row, whose old value would be added to the new.
            for name, value in values.items():
                setattr(row, name, value if row is who else getattr(Attendee(), name))
            row.save(update_fields=list(values))
    # Someone who left before playing was on the list only for their fee.
    if not who.present and not locked.took_part(who):
        let_go(locked, who)


def _cleaned(locked: LockedNight, player_id: int, changes: Mapping[str, Any]) -> dict[str, Any]:
    values = dict(changes)
    if "kept_at" in values:
        locked.check_open()
        if values["kept_at"] is not None:
            _check_table(locked, player_id, values["kept_at"])
    if "adjustment" in values:
        values["adjustment"] = values["adjustment"] or 0
        check_points(values["adjustment"], "adjustment")
        if not values["adjustment"]:
            values.setdefault("adjustment_reason", "")
    if reason := values.get("adjustment_reason"):
        values["adjustment_reason"] = _clean_reason(reason)
    if values.get("plays_for") is not None:
        values["plays_for"] = _absent_member(locked, player_id, values["plays_for"])
    return values


def _clean_reason(typed: str) -> str:
    try:
        return clean_name(typed)
    except Problem:
        detail = _("Give the reason as plain text of %(most)s characters at most.")
        raise invalid("adjustment_reason", detail % {"most": LONGEST_NAME}) from None


def _check_table(locked: LockedNight, player_id: int, table: int) -> None:
    if not 1 <= table <= MOST_TABLES:
        detail = _("Tables are numbered from 1 to %(most)s, not %(table)s.")
        raise invalid("kept_at", detail % {"most": MOST_TABLES, "table": table})
    others = [each.kept_at for each in locked.attendees.values() if each.person_id != player_id]
    if (count := others.count(table) + 1) > 4:
        detail = _("Table %(table)s seats 4, so %(count)s cannot stay there.")
        raise invalid("kept_at", detail % {"table": table, "count": count}, "table_full")


def _absent_member(locked: LockedNight, player_id: int, wanted: Who) -> Player:
    """Return the member, unless they would then have two scores for this night."""
    [member] = find_or_add_players(locked.night.league, [wanted], "plays_for")
    if member.pk == player_id:
        raise invalid("plays_for", _("Choose two different players."))
    if (there := locked.by_player.get(member.pk)) and (there.present or locked.took_part(there)):
        detail = _("%(name)s is on this night's list, so nobody can play for them.")
        raise Problem(409, "not_absent", detail % {"name": member.name}, field="plays_for")
    if (other := locked.stand_ins.get(member.pk)) and other.person_id != player_id:
        detail = _("%(name)s already plays for %(member)s.")
        detail %= {"name": other.name, "member": member.name}
        raise Problem(409, "has_stand_in", detail, field="plays_for")
    return member
