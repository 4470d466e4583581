"""Nights and totals of an import, in the reader's language."""

from datetime import date
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from euchre_league.base.dates import date_format
from euchre_league.events.describe import points_text
from euchre_league.exchange.imports.totals.plan import COUNTS
from euchre_league.exchange.models import Import, Stage
from euchre_league.exchange.parsers.roles import TOTALS

Json = dict[str, Any]


def counts(made: Import) -> dict[str, int] | None:
    """What a sheet of totals adds, skips and corrects. None for any other file."""
    if made.summary.get("shape") != TOTALS:
        return None
    found = dict.fromkeys(COUNTS, 0) | made.summary.get("totals", {})
    is_asking = any(each["required"] for each in made.summary["questions"])
    if is_asking or made.stage in (Stage.UNDONE, Stage.FAILED):
        found |= {"nights_added": 0, "added": 0, "corrected": 0}
    return {**found, "left_out": made.summary["left_out"]}


def sentence(entry: Json) -> str:
    """A night, or one total of it, as in "October 2, 2025: Ana, 54 points"."""
    said = {"day": date_format(date.fromisoformat(entry["day"])), "name": entry.get("name")}
    if "players" in entry:
        return _night(entry, said["day"])
    if member := entry.get("member"):
        said["name"] = _("%(name)s (for %(member)s)") % {"name": entry["name"], "member": member}
    if not entry["figures"]:
        return _("%(day)s: no total for %(name)s") % said
    points, loners = entry["figures"]
    total = _("%(day)s: %(name)s, %(points)s points") % (said | {"points": points_text(points)})
    if loners is None:
        return total
    more = ngettext("%(total)s, %(count)s loner made", "%(total)s, %(count)s loners made", loners)
    return more % {"total": total, "count": loners}


def _night(entry: Json, day: object) -> str:
    count = entry["players"]
    text = ngettext("%(day)s: %(count)s player", "%(day)s: %(count)s players", count)
    templates = {
        "played": _("%(night)s. It was scored here game by game, and keeps those scores."),
        "deleted": _("%(night)s. It was imported before, and then deleted."),
    }
    night = text % {"day": day, "count": count}
    return templates.get(entry.get("state", ""), "%(night)s") % {"night": night}


def first_nights(made: Import) -> list[Json]:
    """The first nights that the import adds to, each with its sentence and its best totals."""
    return [
        {
            "sentence": sentence(each),
            "best": ", ".join(f"{name} {points_text(points)}" for name, points in each["first"])
            + "…" * (each["players"] > len(each["first"])),
        }
        for each in made.summary.get("nights", ())
    ]
