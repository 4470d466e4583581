"""The OpenAPI document's examples of answers. Those of requests stand beside their calls."""

from typing import Any

import scoring
from api.games.serializers import GAME_EXAMPLE
from euchre_league.games.serializers import scores_as_dict
from euchre_league.games.services import NewGame, draft_game

SITE = "https://euchre.example.org"
SLUG = "tuesday-euchre-k3xq7mw2ab"
GAME_ID = "4b31078d-f0b2-41cb-9575-c535eedbbbef"
HAND_ID = "072b988f-6612-43c9-8c8f-2960178d5de2"
PROBLEM = {
    "status": 400,
    "code": "wrong_points",
    "title": "Bad Request",
    "detail": "Ana and Cy took all five tricks together, which scores 2, not 4.",
    "field": "points",
    "hand": 3,
    "expected": [2, 0],
}
LEAGUE = {
    "slug": SLUG,
    "url": f"{SITE}/l/{SLUG}/",
    "name": "Tuesday Euchre",
    "visibility": "unlisted",
    "time_zone": "America/Toronto",
}


def add_examples(result: dict[str, Any], **others: Any) -> dict[str, Any]:
    """A postprocessing hook of drf-spectacular's, which adds the examples."""
    keys = {"organiser_key": "KEY", "scorekeeper_key": "ANOTHER KEY"}
    examples = {"Problem": PROBLEM, "League": LEAGUE, "Founded": LEAGUE | keys, "Game": _game()}
    for name, example in examples.items():
        result["components"]["schemas"][name]["example"] = example
    return result


def _game() -> dict[str, Any]:
    """Returns the answer to the example of a new game."""
    body: dict[str, Any] = dict(GAME_EXAMPLE)
    names = body.pop("players")
    scored = scores_as_dict(draft_game(None, NewGame(scoring.read_game(body), names)).game)
    return {
        "id": GAME_ID,
        "url": f"{SITE}/g/{GAME_ID}/",
        "league": SLUG,
        "played_at": "2026-03-06T19:30:00-05:00",
        "players": [{"id": str(number), "name": name} for number, name in enumerate(names, 1)],
        "updated_at": "2026-03-06T19:34:00-05:00",
        "substitutions": [],
        **dict.fromkeys(("night", "match", "rematch")),
        "counts": True,
        "deleted": False,
        **scored,
        "hands": [hand | {"id": HAND_ID} for hand in scored["hands"]],
    }
