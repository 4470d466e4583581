"""Stores an import's totals, a night at a time. Each night is whole or absent."""

import json
from collections.abc import Iterator, Mapping
from datetime import date
from decimal import Decimal

from django.db.models import Max

from euchre_league.events import services
from euchre_league.events.hall import Hall
from euchre_league.events.models import Night
from euchre_league.exchange import parts
from euchre_league.exchange.imports.store import OvertakenError, note_added, step
from euchre_league.exchange.imports.totals.identity import NO_TOTAL, Figures, stored_figures
from euchre_league.exchange.imports.totals.plan import NightPlan, Write, make_plan
from euchre_league.exchange.models import Import, ImportedNight, Part, Stage
from euchre_league.exchange.parsers import cells
from euchre_league.leagues.access import Actor
from euchre_league.leagues.roster import Who, find_or_add_players, find_players


def steps(made: Import) -> Iterator[None]:
    """Yields after each night, so that the task can stop there."""
    if not made.parts.filter(kind=Part.Kind.WRITES).exists():
        _plan(made)
    while data := parts.fetch(made, Part.Kind.WRITES, made.position):
        with step(made):
            _store(made, NightPlan(*json.loads(data)))
            made.position += 1
        yield
    with step(made):
        made.stage = Stage.DONE
        made.parts.exclude(kind=Part.Kind.PROBLEMS).delete()


def _plan(made: Import) -> None:
    """The plan is made anew, as the league may have changed since the preview."""
    plan = make_plan(made, list(parts.items_of(made, Part.Kind.NIGHTS)))
    packed = list(map(parts.pack, plan.nights))
    with step(made, "summary"):
        if made.parts.filter(kind=Part.Kind.WRITES).exists():
            raise OvertakenError
        parts.keep(made, Part.Kind.WRITES, packed)
        made.summary |= plan.summary


def _store(made: Import, plan: NightPlan) -> None:
    league, actor = made.league, Actor(**made.actor)
    day = date.fromisoformat(plan.day) if plan.day else None
    if plan.night is None:
        settings = {"day": day or made.day, "purse": None, "self_check_in": False}
        named = {"name": name} if (name := made.summary.get("night_name")) else {}
        night = services.create_night(league, settings | named, actor)[0]
    elif found := league.nights.filter(pk=plan.night, current_round=0).first():
        night = found
    else:
        return  # It was deleted, or begun, a moment ago.
    record = ImportedNight(owner=made, night=night, day=day, created=plan.night is None)
    stored, played_for = figures_at(night), members_at(night)
    wanted: dict[int, Figures | None] = {}
    members: dict[int, int | None] = {}
    writes = [Write(*each) for each in plan.writes]
    _player_ids(made, [w.plays_for for w in writes if w.plays_for and w.changes_member])
    absent = find_players(league, [write.plays_for for write in writes if write.plays_for])
    for write, pk in zip(writes, _player_ids(made, [w.player for w in writes]), strict=True):
        figures, seen = as_figures(write.figures), as_figures(write.seen)
        changes = write.changes and stored.get(pk) == seen
        member = absent[write.plays_for].pk if write.plays_for in absent else None
        members |= {pk: member} if write.changes_member and stored.get(pk) == seen else {}
        wanted |= {pk: figures} if changes else {}
        record.rows.append({"player": pk, "figures": figures, "before": seen, "changed": changes})
        record.rows[-1] |= {"member": member} if member else {}
    if plan.moves:
        record.moved_from = night.day
        services.change_settings(night, {"day": day}, actor)
    if wanted or members:
        night = write_night(night, wanted, members, actor)
        now = members_at(night)
        for row in record.rows:
            if (before := played_for.get(row["player"])) != now.get(row["player"]):
                row["member_before"] = before
        had_totals = any(points is not None for points, _ in stored.values())
        if wanted and not had_totals and not Hall(night).missing_totals:
            services.finish_night(night, actor)
    record.save()


def _player_ids(made: Import, wanted: list[Who]) -> list[int]:
    players = made.league.players
    newest = players.aggregate(pk=Max("pk"))["pk"] or 0
    found = find_or_add_players(made.league, wanted)
    added = [each for each in dict.fromkeys(found) if each.pk > newest]
    visitors = [each.pk for each in added if cells.is_visitor(each.name)]
    players.filter(pk__in=visitors).update(guest=True)
    note_added(made, added)
    return [each.pk for each in found]


def as_figures(listed: Figures | None) -> Figures | None:
    """Figures that have been through JSON."""
    return listed and (listed[0], listed[1])


def figures_at(night: Night) -> dict[int, Figures]:
    return {pk: stored_figures(e.total, e.lone_marches) for pk, e in Hall(night).entries.items()}


def members_at(night: Night) -> dict[int, int]:
    """The absent member's id for each stand-in's."""
    return {who.person_id: member for member, who in Hall(night).stand_ins.items()}


def write_night(
    night: Night,
    totals: Mapping[int, Figures | None],
    members: Mapping[int, int | None],
    actor: Actor,
) -> Night:
    """Change some totals, and for whom some players stood in.

    A member has one stand-in, so any other lets go first. One who has a total keeps it.
    """
    for pk, member in members_at(night).items() if members else ():
        if pk in members or member in members.values():
            night = services.change_attendee(night, pk, {"plays_for": None}, actor)
    night = _write_totals(night, totals, actor) if totals else night
    here = {who.person_id for who in Hall(night).present} if members else set()
    for pk, wanted in members.items():
        if wanted and pk in here and wanted not in here:
            night = services.change_attendee(night, pk, {"plays_for": wanted}, actor)
    return night


def _write_totals(night: Night, changes: Mapping[int, Figures | None], actor: Actor) -> Night:
    """Change some of a night's totals. A player who is given None is also checked out."""
    kept = {pk: each for pk, each in figures_at(night).items() if each != NO_TOTAL}
    totals = [
        services.Total(pk, None if each[0] is None else Decimal(str(each[0])), each[1])
        for pk, each in {**kept, **changes}.items()
        if each
    ]
    return services.store_totals(night, totals, actor)
