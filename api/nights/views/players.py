"""Views of who is at a night."""

from typing import Any

from django.http import HttpResponseBase
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from api.fields import id_from
from api.nights.serializers import requests, responses
from api.nights.views.base import NightView, polled_schema
from api.schema import example
from euchre_league.base.exceptions import not_found
from euchre_league.events import services
from euchre_league.events.hall import Hall
from euchre_league.events.snapshots import snapshot
from euchre_league.leagues.models import Role
from euchre_league.leagues.name_lists import read_names


class PlayersView(NightView):
    serializer_class = responses.NightPlayersSerializer

    @property
    def player_id(self) -> int:
        if (player := id_from(self.kwargs["player"])) is None:
            raise not_found()
        return player

    def described(self, state: Hall, player_id: int) -> dict[str, Any]:
        """Return what is told of one player. Only an organiser is told who has paid."""
        entry = state.entries[player_id]
        money = {"paid": entry.paid} if self.access.can_organise else {}
        return {"who": state.by_player[player_id], "entry": entry, **money}

    def listed(self, state: Hall) -> dict[str, Any]:
        people = [self.described(state, who.person_id) for who in state.people]
        return {"results": people, "swaps_undone": state.undone_swaps}


class PlayerList(PlayersView):
    roles = {"GET": Role.WATCHER, "POST": Role.ORGANISER}
    body_serializers = {"POST": requests.CheckInSerializer}

    @polled_schema("List who came to a night", responses.NightPlayersSerializer)
    def get(self, request: Request, **path: Any) -> HttpResponseBase:
        return self.respond_if_changed(
            lambda: self.serialized(self.listed(snapshot(self.night))), self.access.can_organise
        )

    @extend_schema(
        summary="Check players in",
        description="A name that is already there gets 409 `same_name`, with `questions`. Answer "
        "by sending that player's id, or a name that tells the two apart. So does a new name in "
        "`pasted` that nearly matches another. If it is someone else's, send it in `players`.",
        responses=dict.fromkeys((200, 201), responses.NightPlayersSerializer),
        examples=example({"players": ["Ana", "Bob K."]}),
    )
    def post(self, request: Request, **path: Any) -> Response:
        night, given = self.night, self.validated_body()
        before = night.attendees.filter(present=True).count()
        pasted = read_names(given["pasted"], night.league, "players") if "pasted" in given else []
        wanted, same = [*given.get("players", []), *pasted], given["same_people"]
        state = Hall(services.check_in(night, wanted, same_people=same, pasted=pasted))
        return self.respond(self.listed(state), 201 if len(state.present) > before else 200)


class PlayerDetail(PlayersView):
    roles = {"GET": Role.WATCHER, "PATCH": Role.ORGANISER, "DELETE": Role.ORGANISER}
    body_serializers = {"PATCH": requests.ChangeAttendeeSerializer}

    @polled_schema("Read where a player sits, and with whom", responses.NightCardSerializer)
    def get(self, request: Request, **path: Any) -> HttpResponseBase:
        state, player_id = snapshot(self.night), self.player_id
        if player_id not in state.by_player:
            raise not_found()
        card = self.described(state, player_id) | {"seats": state.places.get(player_id, [])}
        return self.respond_if_changed(
            lambda: responses.NightCardSerializer(card).data, player_id, self.access.can_organise
        )

    @extend_schema(
        summary="Change a player's table, adjustment, absent member or fee",
        description="All but `kept_at` can change after the night has ended.",
        examples=example({"adjustment": -2, "adjustment_reason": "Reneged", "paid": True}),
    )
    def patch(self, request: Request, **path: Any) -> Response:
        changes = self.validated_body()
        night = services.change_attendee(self.night, self.player_id, changes, self.actor)
        return self.respond(self.listed(Hall(night)))

    @extend_schema(summary="Check a player out", description="They keep their points.")
    def delete(self, request: Request, **path: Any) -> Response:
        return self.respond(self.listed(Hall(services.check_out(self.night, self.player_id))))


class Replace(PlayersView):
    roles = {"POST": Role.ORGANISER}
    body_serializers = {"POST": requests.ReplacementSerializer}

    @extend_schema(summary="Replace a player", examples=example({"by": "Zoe"}))
    def post(self, request: Request, **path: Any) -> Response:
        given = self.validated_body()
        night = services.replace_player(
            self.night, self.player_id, given["by"], self.actor, this_round=given["this_round"]
        )
        return self.respond(self.listed(Hall(night)))
