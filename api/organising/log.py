"""Who changed what, and when."""

from typing import Any

from django.utils import timezone
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from api.calls import View, call
from api.fields import Moment, Strict, Text
from api.organising.keys import ListedKeySerializer, key_json
from api.paging import link_with, page_of
from euchre_league.leagues.models import Role
from euchre_league.leagues.pages import Visit
from euchre_league.organiser.log import Line, page_of_log


class LogQuery(Strict):
    routine = serializers.BooleanField(
        default=False, help_text="Also each game started, and each hand recorded."
    )
    cursor = Text(required=False, help_text="Comes with `next`.")


class LogLineSerializer(serializers.Serializer[Any]):
    at = Moment()
    action = Text(help_text="Stable, for programs.")
    text = Text(help_text="For people, in the language of Accept-Language.")
    replaced = serializers.ListField(child=Text(), help_text="What a game said before, in words.")
    game = Text(allow_null=True, help_text="The id of the game that changed.")
    key = ListedKeySerializer(allow_null=True)
    account = Text(allow_null=True, help_text="The account that was signed in.")


def line_json(line: Line) -> dict[str, Any]:
    return {
        "at": timezone.localtime(line.at).isoformat(),
        "action": line.action,
        "text": line.text,
        "replaced": list(line.replaced),
        "game": line.game and str(line.game.uuid),
        "key": line.key and key_json(line.key),
        "account": line.account or None,
    }


class Log(View):
    @call(
        "List the changes to a league and its games, latest first",
        key=Role.ORGANISER,
        query=LogQuery,
        answer=page_of(LogLineSerializer),
    )
    def get(self, request: Request, visit: Visit) -> Response:
        lines, older = page_of_log(visit.league, **self.query)
        following = older and link_with(request, cursor=older)
        return Response({"results": [line_json(line) for line in lines], "next": following})
