"""Nights as the API's answers."""

from typing import Any

from django.http import HttpRequest

from euchre_league.base.addresses import shareable_url
from euchre_league.events.hall import Place, SeatedRound, SeatedTable
from euchre_league.events.models import Attendee, Night
from euchre_league.events.results import Results, Row, plain
from euchre_league.events.services.setup import SETTINGS
from euchre_league.leagues.keys import link_of, token_of
from euchre_league.leagues.models import Key

Json = dict[str, Any]


def night_json(request: HttpRequest, night: Night) -> Json:
    ends_at = night.clock_ends_at and night.clock_ends_at.astimezone(night.league.zone).isoformat()
    return {
        "id": str(night.pk),
        "uuid": str(night.uuid),
        "url": shareable_url(request, night.url("night")),
        "board_url": shareable_url(request, night.url("board")),
        **{name: getattr(night, name) for name in (*SETTINGS, "status", "drawn", "current_round")},
        "day": night.day.isoformat(),
        "three_handed_factor": float(night.factor),
        "clock": {"ends_at": ends_at, "paused_with": night.clock_paused_with},
    }


def player_json(who: Attendee | None) -> dict[str, str] | None:
    return who.person.as_dict() if who and who.person else None


def attendee_json(who: Attendee) -> Json:
    return {"player": player_json(who), "present": who.present, "kept_at": who.kept_at}


def place_json(place: Place) -> Json:
    return {
        "round": place.round,
        "table": place.table and place.table.number,
        "seat": place.seat if place.table else None,
        "partner": player_json(place.partner),
        "opponents": list(map(player_json, place.opponents)),
        "points": place.points,
    }


def table_json(request: HttpRequest, table: SeatedTable) -> Json:
    game = table.game
    return {
        "round": table.round,
        "table": table.number,
        "players": list(map(player_json, table.people)),
        "status": table.status,
        "game": game
        and {
            "id": str(game.uuid),
            "url": shareable_url(request, game.get_absolute_url()),
            "version": game.version,
            "scores": game.scores,
            "hands_recorded": len(game.hands),
        },
        "confirmed_by": player_json(table.confirmer),
    }


def round_json(request: HttpRequest, seated: SeatedRound) -> Json:
    return {
        "number": seated.number,
        "started": seated.started,
        "time_called": seated.row.time_called,
        "mark": seated.mark,
        "swap_undone": seated.row.swap_undone,
        "tables": [table_json(request, table) for table in seated.tables],
        "byes": list(map(player_json, seated.byes)),
    }


def results_json(night: Night, results: Results) -> Json:
    prizes = [
        {
            "kind": prize.kind,
            "place": prize.place,
            "title": prize.title,
            "players": [player.as_dict() for player in prize.players],
            "value": plain(prize.value),
        }
        for prize in results.prizes
    ]
    rows = list(map(_row_json, results.rows))
    return {
        "finished": night.finished,
        "tie_breaks": results.tie_breaks,
        "rows": rows,
        "prizes": prizes,
    }


def _row_json(row: Row) -> Json:
    return {
        "rank": row.rank,
        "player": row.player.as_dict(),
        "event_points": plain(row.event_points),
        **{name: value for name, value in row.record._asdict().items() if name != "lone_games"},
        "byes": len(row.byes),
        "bye_points": plain(row.bye_points),
        "by_round": [None if points is None else plain(points) for points, _bye in row.by_round],
        "tie_break": row.tie_break,
    }


def key_json(request: HttpRequest, table: int | None, key: Key) -> Json:
    url = shareable_url(request, link_of(key))
    return {"table": table, "id": key.pk, "key": token_of(key), "url": url}
