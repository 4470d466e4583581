"""Standings and stats as the API's answers."""

from typing import Any

from rest_framework.response import Response

from api.filters import period_in
from euchre_league.leagues.pages import Visit
from euchre_league.standings.selectors.pairs import Pair
from euchre_league.standings.selectors.standings import Standing
from euchre_league.standings.selectors.stats import StatLine
from euchre_league.standings.selectors.view import InView
from scoring.ranking import HEAD_TO_HEAD, OPPONENTS, Record
from scoring.ratings import Rating
from scoring.stats.games import RESULTS
from scoring.stats.stats import Rate

Json = dict[str, Any]
_FIGURES = ("league_points", "points_per_game", "point_difference", "lone_marches")


def view_of(visit: Visit, query: Json) -> InView:
    return InView(visit.league, period_in(visit.league, query), query.get("variant"))


def answer(view: InView, **body: object) -> Response:
    return Response({"up_to_date": view.up_to_date, **body})


def record_json(record: Record, scored: Record) -> Json:
    """`scored` is the part of the record whose points count."""
    has_points = scored.games or not record.games
    return {
        "games": record.games,
        "wins": record.wins,
        "losses": record.losses,
        "ties": record.ties,
        "win_rate": record.win_rate,
        "points_for": scored.points_for if has_points else None,
        "points_against": scored.points_against if has_points else None,
    }


def rating_json(rating: Rating | None) -> Json:
    return {
        "rating": rating and rating.value,
        "rating_band": rating and rating.band,
        "provisional": rating and rating.provisional,
    }


def rate_json(rate: Rate) -> Json:
    return {"count": rate.times, "out_of": rate.out_of, "rate": rate.share}


def form_json(letters: str) -> list[str]:
    return [RESULTS[letter] for letter in letters]


def standing_json(row: Standing) -> Json:
    return {
        "player": row.player.as_dict(),
        **_ranked_json(row),
        **{name: row.figures.get(name) for name in (HEAD_TO_HEAD, OPPONENTS)},
        **rating_json(row.rating),
        "unranked": row.unranked,
        "retired": row.player.retired,
        "games_played": row.games_played,
        "form": form_json(row.form),
        "movement": row.movement,
    }


def pair_json(row: Pair) -> Json:
    return {"players": [player.as_dict() for player in row.players], **_ranked_json(row)}


def stat_line_json(line: StatLine) -> Json:
    return {
        "player": line.player.as_dict(),
        "games": line.stats.record.games,
        **line.counts,
        **{name: rate_json(rate) for name, rate in line.rates.items()},
        "net_points_per_call": line.net_points_per_call,
        "average_bid": line.stats.average_bid,
    }


def _ranked_json(row: Standing | Pair) -> Json:
    return {
        "rank": row.rank,
        **record_json(row.record, row.scored),
        **{name: row.figures[name] for name in _FIGURES},
        "ahead_by": row.place and row.place.ahead_by,
        "behind_by": row.place and row.place.behind_by,
    }
