"""Takes out the nights and totals that an import added and no later file lists."""

from collections.abc import Iterator
from typing import Any

from euchre_league.events import services
from euchre_league.events.hall import Hall
from euchre_league.events.models import Night
from euchre_league.exchange.imports.store import step
from euchre_league.exchange.imports.totals.identity import NO_TOTAL, Figures, after_merges
from euchre_league.exchange.imports.totals.store import (
    as_figures,
    figures_at,
    members_at,
    write_night,
)
from euchre_league.exchange.models import Import, ImportedNight, Stage
from euchre_league.leagues.access import Actor


def steps(made: Import) -> Iterator[None]:
    for pk in list(made.nights.order_by("-pk").values_list("pk", flat=True)):
        with step(made):
            record = made.nights.filter(pk=pk).select_related("night").first()
            if record and record.night and not record.night.current_round:
                _take_back(made, record, record.night)
            made.nights.filter(pk=pk).delete()
        yield


def _take_back(made: Import, record: ImportedNight, night: Night) -> None:
    actor = Actor(**made.actor)
    standing = ImportedNight.objects.filter(owner__stage__in=[Stage.DONE, Stage.RUNNING])
    later = list(standing.filter(night=night, pk__gt=record.pk).order_by("pk"))
    if record.created and not later:
        services.delete_night(night, actor)
        return
    changes = _pass_on(made, record, later, figures_at(night))
    members = _pass_on_members(made, record, later, members_at(night))
    if later:
        later[0].created |= record.created
    if record.moved_from and (mover := next((e for e in later if e.day == night.day), None)):
        mover.moved_from = record.moved_from
    elif record.moved_from and night.day == record.day:
        services.change_settings(night, {"day": record.moved_from}, actor)
    ImportedNight.objects.bulk_update(later, ["created", "moved_from", "rows"])
    night = write_night(night, changes, members, actor)
    if changes and not Hall(night).has_totals:
        services.reopen_night(night, actor)
        # Losing a total checks a player out, and these were checked in before the import.
        if waiting := [pk for pk, figures in changes.items() if figures == NO_TOTAL]:
            services.check_in(night, waiting)


def _pass_on(
    made: Import, record: ImportedNight, later: list[ImportedNight], stored: dict[int, Figures]
) -> dict[int, Figures | None]:
    """Give each change to the first later file that lists its player. Returns the rest, undone."""
    roots = after_merges(made.league)
    heirs: dict[int | None, dict[str, Any]] = {}
    for row in (row for each in later for row in each.rows):
        heirs.setdefault(roots.get(row["player"]), row)
    changes = {}
    for row in record.rows:
        if not (row["changed"] and (who := roots.get(row["player"]))):
            continue
        if heir := heirs.get(who):
            if not heir["changed"]:
                heir["figures"] = row["figures"]
            heir |= {"before": row["before"], "changed": True}
        elif row["before"] is None or stored.get(who) == as_figures(row["figures"]):
            changes[who] = as_figures(row["before"])
    return changes


def _pass_on_members(
    made: Import, record: ImportedNight, later: list[ImportedNight], stored: dict[int, int]
) -> dict[int, int | None]:
    """The same as `_pass_on`, for the changes in whom a stand-in played for."""
    roots = after_merges(made.league)
    heirs: dict[int | None, dict[str, Any]] = {}
    for row in (row for each in later for row in each.rows):
        if "member" in row or "member_before" in row:
            heirs.setdefault(roots.get(row["player"]), row)
    changes = {}
    for row in record.rows:
        if "member_before" not in row or not (who := roots.get(row["player"])):
            continue
        if heir := heirs.get(who):
            heir["member_before"] = row["member_before"]
        elif stored.get(who) in (None, roots.get(row.get("member"))):
            changes[who] = roots.get(row["member_before"])
    return changes
