"""Merging duplicates, and undoing that."""

from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from api.calls import View, call
from api.fields import Id, Moment, NameOrId, PlayerSerializer, Strict, id_from
from api.organising.players import RosterPlayerSerializer, player_json
from api.paging import PageQuery, page_of, paged
from euchre_league.base.exceptions import invalid
from euchre_league.leagues.models import Player, Role
from euchre_league.leagues.pages import Visit
from euchre_league.leagues.roster import Who, find_players
from euchre_league.organiser import services
from euchre_league.organiser.models import Merge
from euchre_league.organiser.selectors import merges_of, one_of


class NewMergeSerializer(Strict):
    duplicate = NameOrId(help_text="The player who gives up their games.")
    kept = NameOrId()


class MergeSerializer(serializers.Serializer[Any]):
    id = Id()
    at = Moment()
    duplicate = PlayerSerializer()
    kept = PlayerSerializer()


def merge_json(merge: Merge) -> dict[str, Any]:
    return {
        "id": str(merge.pk),
        "at": timezone.localtime(merge.at).isoformat(),
        "duplicate": merge.duplicate.as_dict(),
        "kept": merge.kept.as_dict(),
    }


class Merges(View):
    @call(
        "List the merges that can be undone, latest first",
        key=Role.ORGANISER,
        query=PageQuery,
        answer=page_of(MergeSerializer),
    )
    def get(self, request: Request, visit: Visit) -> Response:
        return paged(request, self.query["page"], merges_of(visit.league), merge_json)

    @call(
        "Merge a duplicate into another player",
        key=Role.ORGANISER,
        body=NewMergeSerializer,
        answer=MergeSerializer,
        statuses=(201,),
        about="Two who sat in one game get 409 `same_game`.",
        example={"duplicate": "Anna", "kept": "Ana"},
    )
    def post(self, request: Request, visit: Visit) -> Response:
        asked = self.read(NewMergeSerializer)
        both = {field: _known(visit, who, field) for field, who in asked.items()}
        merge = services.merge_players(visit.league, visit.actor, **both)
        return Response(merge_json(merge), status=201)


class OneMerge(View):
    @call(
        "Undo a merge",
        key=Role.ORGANISER,
        answer=RosterPlayerSerializer,
        about="Answers with the duplicate, who has back the games that they came with.",
    )
    def delete(self, request: Request, visit: Visit, id: str) -> Response:
        merge = one_of(merges_of(visit.league), id_from(id))
        return Response(player_json(services.undo_merge(visit.league, visit.actor, merge)))


def _known(visit: Visit, who: Who, field: str) -> Player:
    found = find_players(visit.league, [who])
    if who not in found:
        raise invalid(field, _("This league has no such player."), "unknown_player")
    return found[who]
