"""What the organiser has noted about one player at a night."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from django.utils.translation import gettext as _

from euchre_league.events.models import Attendee
from euchre_league.leagues.models import Player
from euchre_league.leagues.roster import after_merges


@dataclass(frozen=True)
class Entry:
    """A player's typed total, adjustment, fee and absent member."""

    total: Decimal | None = None
    lone_marches: int | None = None
    adjustment: Decimal = Decimal()
    adjustment_reason: str = ""
    plays_for: Player | None = None
    paid: bool = False


def name_with_member(player: Player, member: Player | None) -> str:
    """Return a player's name, or a stand-in's as "Carol (for Marg)"."""
    if member is None:
        return player.name
    return _("%(name)s (for %(member)s)") % {"name": player.name, "member": member.name}


def entry_of(rows: Sequence[Attendee]) -> Entry:
    """Combine a player's attendee rows, of which a merge can leave more than one."""
    typed = next((each for each in rows if each.total is not None), rows[0])
    absent = next((each.plays_for for each in rows if each.plays_for), None)
    return Entry(
        total=typed.total,
        lone_marches=typed.lone_marches,
        adjustment=sum((each.adjustment for each in rows), Decimal()),
        adjustment_reason="; ".join(filter(None, (each.adjustment_reason for each in rows))),
        plays_for=absent and after_merges(absent),
        paid=any(each.paid for each in rows),
    )
