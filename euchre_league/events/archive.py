"""A night as JSON for a league's export, and back again."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Any
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db import DataError, IntegrityError, transaction
from django.utils.translation import gettext as _

from euchre_league.base.exceptions import invalid
from euchre_league.base.text import clean_name
from euchre_league.events.hall import Hall
from euchre_league.events.models import MOST_TABLES, Attendee, Night, Round, Table
from euchre_league.events.results import TIE_BREAKS, night_ranking
from euchre_league.events.services.confirmations import mark_unconfirmed
from euchre_league.events.services.setup import SETTINGS, apply_settings
from euchre_league.games.models import Game
from euchre_league.leagues.models import League, Player
from euchre_league.leagues.revisions import raise_revision
from euchre_league.leagues.roster import after_merges

PROGRESS = ("drawn", "current_round", "finished")
DAMAGE = (ArithmeticError, AttributeError, LookupError, TypeError, ValueError, ValidationError)


def dump_night(night: Night) -> dict[str, Any]:
    """Return a night as JSON, with players as ids and games as uuids, and no keys or clock."""
    state = Hall(night)
    factor = night.three_handed_factor
    return {
        "id": str(night.uuid),
        **{name: getattr(night, name) for name in (*SETTINGS, *PROGRESS)},
        "day": night.day.isoformat(),
        "three_handed_factor": factor and str(factor),
        "ranking": night.ranking,
        "dropped_swaps": night.dropped_swaps,
        "attendees": [_dump_attendee(night, each) for each in state.attendees.values()],
        "rounds": [
            {
                "seats": row.seats,
                "byes": row.byes,
                "time_called": row.time_called,
                "swapped": [each for each in row.swapped if each in row.seating.players],
                "swap_undone": row.swap_undone,
                "games": [_dump_table(each) for each in state.tables if each.round_id == row.pk],
            }
            for row in state.rows
        ],
    }


def _dump_attendee(night: Night, who: Attendee) -> dict[str, Any]:
    # With no games to tell by, only this says whose total it is when a merge is undone.
    player_id = who.person_id if night.current_round else who.player_id
    return {
        "number": who.number,
        "player": str(player_id) if player_id else None,
        "present": who.present,
        "kept_at": who.kept_at,
        "total": None if who.total is None else str(who.total),
        "lone_marches": who.lone_marches,
        "adjustment": str(who.adjustment),
        "adjustment_reason": who.adjustment_reason,
        "plays_for": who.plays_for_id and str(who.plays_for_id),
        "paid": who.paid,
    }


def _dump_table(table: Table) -> dict[str, Any]:
    confirmed = {"confirmed_scores": table.confirmed_scores, "confirmed_by": table.confirmed_by}
    return {"table": table.number, "game": str(table.game.uuid), **confirmed}


def load_night(
    league: League,
    data: Mapping[str, Any],
    players: Mapping[str, Player],
    games: Mapping[str, Game],
) -> Night | None:
    """Store an exported night, or return None if the league has it already.

    `players` and `games` are by their ids in `data`.

    A table whose game is missing has none.
    """
    try:
        with transaction.atomic():
            night = Night(league=league, uuid=UUID(data["id"]), variant=data["variant"])
            if league.nights.filter(uuid=night.uuid).exists():
                return None
            apply_settings(night, data)
            for name in PROGRESS:
                setattr(night, name, data[name])
            dropped = data.get("dropped_swaps", ())
            night.dropped_swaps = [n for n in range(1, night.round_count + 1) if n in dropped]
            night.clean_fields()
            night.ranking = _load_ranking(league, data) if night.finished else None
            night.revision = raise_revision(league.pk) if night.finished else 0
            night.save()
            rounds = _load_rounds(night, data["rounds"], _load_people(night, data, players))
            _load_tables(night, rounds, data["rounds"], games)
            mark_unconfirmed(night)
    except (*DAMAGE, DataError, IntegrityError) as error:
        raise invalid("nights", _("A night in this file is damaged."), "damaged") from error
    return night


def _load_ranking(league: League, data: Mapping[str, Any]) -> dict[str, Any]:
    """Return a finished night's tie-breaks. An export without them gets the league's."""
    league.refresh_from_db(fields=["ranking"])
    ranking = night_ranking(league.ranking if data.get("ranking") is None else data["ranking"])
    require(len(ranking["metrics"]) <= len(TIE_BREAKS))
    require(all(type(each) is int and abs(each) < 2**15 for each in ranking["points"].values()))
    return ranking


def _load_people(
    night: Night, data: Mapping[str, Any], players: Mapping[str, Player]
) -> dict[int, int]:
    """Store the attendees, and map their old numbers to new. Two who were merged become one."""
    kept: dict[object, Attendee] = {}
    numbers = {}
    for each in data["attendees"]:
        player = players.get(each["player"])
        require(type(each["number"]) is int and 0 < each["number"] < 2**15)
        require(each["kept_at"] in (None, *range(1, MOST_TABLES + 1)))
        new = Attendee(night=night, number=each["number"], player=player, present=False)
        who = kept.setdefault(player or new.number, new)
        who.present, who.kept_at = who.present or bool(each["present"]), each["kept_at"]
        numbers[each["number"]] = who.number
        _load_entry(who, each, players)
    Attendee.objects.bulk_create(kept.values())
    # A season takes one score a night for each member.
    absent = [after_merges(who.plays_for) for who in kept.values() if who.plays_for]
    require(len(set(absent)) == len(absent))
    require(not set(absent) & {who.person for who in kept.values() if who.present})
    return numbers


def _load_entry(who: Attendee, data: Mapping[str, Any], players: Mapping[str, Player]) -> None:
    """Add what is noted about an attendee. An older export has none of it."""
    if data.get("total") is not None:
        require(not who.night.current_round)
        who.total, who.lone_marches = Decimal(data["total"]), data["lone_marches"]
    who.adjustment += Decimal(data.get("adjustment", 0))
    if reason := data.get("adjustment_reason"):
        who.adjustment_reason = clean_name(reason, "nights")
    who.plays_for = players.get(data.get("plays_for", "")) or who.plays_for
    who.paid |= bool(data.get("paid"))
    empty = [name for name in ("total", "lone_marches", "kept_at") if getattr(who, name) is None]
    who.clean_fields(exclude=["night", "player", "plays_for", *empty])


def _load_rounds(night: Night, listed: list[Any], numbers: dict[int, int]) -> list[Round]:
    require(0 <= night.current_round <= len(listed) <= night.round_count)
    rows = []
    for number, each in enumerate(listed, 1):
        row = Round(night=night, number=number, seats=each["seats"], byes=each["byes"])
        row.seat(row.seating.renamed(numbers.__getitem__))
        row.time_called = bool(each["time_called"])
        row.swapped = sorted({numbers[who] for who in each.get("swapped", ())})
        row.swap_undone = bool(each.get("swap_undone"))
        require(0 < len(row.seats) <= MOST_TABLES and {*map(len, row.seats)} <= {3, 4})
        require(len(set(row.seating.players)) == len(row.seating.players))
        rows.append(row)
    return Round.objects.bulk_create(rows)


def _load_tables(
    night: Night, rows: list[Round], listed: list[Any], games: Mapping[str, Game]
) -> None:
    entries = [(row, e) for row, each in zip(rows, listed, strict=True) for e in each["games"]]
    tables = []
    for row, each in entries:
        if game := games.get(each["game"]):
            require(row.number <= night.current_round and each["table"] > 0)
            seats, rules = len(row.seats[each["table"] - 1]), game.said.rules
            require((rules.seats, rules.sides) == (seats, night.rules_at(seats).sides))
            require(not game.said.substitutions)
            game.source = night.scope_of(each["table"])
            confirmed = {name: each[name] for name in ("confirmed_scores", "confirmed_by")}
            tables.append(Table(round=row, number=each["table"], game=game, **confirmed))
    Table.objects.bulk_create(tables)
    Game.objects.bulk_update([table.game for table in tables], ["source"], batch_size=200)


def require(sound: bool) -> None:
    """Raise ValueError, one of `DAMAGE`, unless the condition holds."""
    if not sound:
        raise ValueError("not a file that this program could have written")
