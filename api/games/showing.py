"""Games as the API's answers."""

from typing import Any

from django.http import HttpRequest
from django.utils import timezone
from rest_framework.response import Response

from euchre_league.base.addresses import shareable_url
from euchre_league.games.history import key_name
from euchre_league.games.models import Change, Game
from euchre_league.games.showing import game_as_dict
from euchre_league.leagues.access import Actor


def game_json(request: HttpRequest, game: Game) -> dict[str, Any]:
    return {"url": shareable_url(request, game.get_absolute_url()), **game_as_dict(game)}


def game_answer(request: HttpRequest, game: Game, new: bool = False, **more: object) -> Response:
    body = game_json(request, game) | more
    return Response(body, status=201 if new else 200, headers={"ETag": game.etag})


def change_json(change: Change, reader: Actor) -> dict[str, Any]:
    key = change.key
    return {
        "at": timezone.localtime(change.at).isoformat(),
        "key": key and {"id": key.pk, "name": key_name(key, reader), "role": key.role},
        "action": change.action,
        "number": change.number,
        "replaced": change.before,
        "new": change.after,
        "dropped": change.dropped or [],
    }
