"""A game as JSON, for the API and for the page at the table."""

from typing import Any

from euchre_league.games.models import Game, Status
from euchre_league.games.results import ended_unplayed


def game_as_dict(game: Game) -> dict[str, Any]:
    league = game.league
    return {
        "id": str(game.uuid),
        "league": league and league.slug,
        "played_at": game.played_at.astimezone(game.zone).isoformat(),
        "players": game.players_as_dicts(),
        "counts": game.counts,
        "deleted": game.deleted_at is not None,
        **scores_as_dict(game),
    }


def scores_as_dict(game: Game) -> dict[str, Any]:
    """All that needs no database."""
    said, sheet, unplayed = game.said, game.sheet, ended_unplayed(game)
    return {
        "variant": game.variant,
        "rules": said.rules.as_dict(),
        "status": game.status,
        "scores": game.scores,
        "winner": None if unplayed else game.winner,
        "results": None if unplayed else game.results,
        "first_dealer": said.first_dealer,
        "next_dealer": sheet.next_dealer if game.status == Status.PLAYING else None,
        "start": sheet.start,
        "time_called": said.time_called,
        "no_ties": said.no_ties,
        "final": said.final,
        "lone_marches": said.lone_marches,
        "hands": [
            {
                **entry,
                "number": line.number,
                "dealer": line.dealer,
                "points": line.facts.points,
                "scores": line.scores,
            }
            for entry, line in zip(game.hands, sheet.lines, strict=True)
        ],
    }
