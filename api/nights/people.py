"""Calls about who is at a night."""

from typing import Any

from django.http import HttpResponseBase
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import ListField, Serializer

from api.fields import Flag, NameOrId, Strict, Text, Whole, id_from
from api.nights import schemas
from api.nights.night import NightView, runs, watches
from api.nights.showing import attendee_json, place_json
from euchre_league.base.exceptions import not_found
from euchre_league.events import services
from euchre_league.events.hall import Hall, by_name
from euchre_league.events.models import MOST_TABLES, Night
from euchre_league.events.services.attendance import MOST_ATTENDEES
from euchre_league.events.snapshots import snapshot
from euchre_league.leagues.name_lists import LONGEST_LIST, read_names


class CheckInSerializer(Strict):
    players = ListField(child=NameOrId(), max_length=MOST_ATTENDEES, required=False)
    pasted = Text(max_length=LONGEST_LIST, required=False, help_text="More names, one a line.")
    same_people = Flag(default=False, help_text="Takes each known name to be that player.")


class KeepAtTableSerializer(Strict):
    kept_at = Whole(min_value=1, max_value=MOST_TABLES, allow_null=True)


class ReplacementSerializer(Strict):
    by = NameOrId()
    this_round = Flag(default=False, help_text="They also take over this round, unless it is over.")


class NightPlayersSerializer(Serializer[Any]):
    results = schemas.NightPlayerSerializer(many=True)
    next = Text(allow_null=True, help_text="Null: they all fit on one page.")
    swaps_undone = ListField(
        child=Whole(), help_text="The rounds to come in which a reseating could not keep a swap."
    )


def _everyone(state: Hall) -> dict[str, Any]:
    people = list(map(attendee_json, by_name(state.by_player.values())))
    return {"results": people, "next": None, "swaps_undone": state.undone_swaps}


def _player_id(text: str) -> int:
    if (player := id_from(text)) is None:
        raise not_found()
    return player


class Players(NightView):
    @watches("List who came to a night", NightPlayersSerializer)
    def get(self, request: Request, night: Night) -> HttpResponseBase:
        return self.polled(night, lambda: _everyone(snapshot(night)))

    @runs(
        "Check players in",
        NightPlayersSerializer,
        body=CheckInSerializer,
        statuses=(200, 201),
        about="A name that is already there gets 409 `same_name`, with `questions`. Answer by "
        "sending that player's id, or a name that tells the two apart. So does a new name in "
        "`pasted` that nearly matches another. If it is someone else's, send it in `players`.",
        example={"players": ["Ana", "Bob K."]},
    )
    def post(self, request: Request, night: Night) -> Response:
        given, before = self.read(CheckInSerializer), night.attendees.filter(present=True).count()
        pasted = read_names(given["pasted"], night.league, "players") if "pasted" in given else []
        wanted, same = [*given.get("players", []), *pasted], given["same_people"]
        state = Hall(services.check_in(night, wanted, same_people=same, pasted=pasted))
        return Response(_everyone(state), status=201 if len(state.present) > before else 200)


class OnePlayer(NightView):
    @watches("Read where a player sits, and with whom", schemas.NightCardSerializer)
    def get(self, request: Request, night: Night, player: str) -> HttpResponseBase:
        state, player_id = snapshot(night), _player_id(player)
        if player_id not in state.by_player:
            raise not_found()
        who, places = state.by_player[player_id], state.places.get(player_id, [])
        return self.polled(
            night, lambda: attendee_json(who) | {"seats": list(map(place_json, places))}, player_id
        )

    @runs(
        "Keep a player at one table",
        NightPlayersSerializer,
        body=KeepAtTableSerializer,
        example={"kept_at": 1},
    )
    def patch(self, request: Request, night: Night, player: str) -> Response:
        table = self.read(KeepAtTableSerializer)["kept_at"]
        return Response(_everyone(Hall(services.keep_at_table(night, _player_id(player), table))))

    @runs("Check a player out", NightPlayersSerializer, about="They keep their points.")
    def delete(self, request: Request, night: Night, player: str) -> Response:
        return Response(_everyone(Hall(services.check_out(night, _player_id(player)))))


class Replace(NightView):
    @runs(
        "Replace a player",
        NightPlayersSerializer,
        body=ReplacementSerializer,
        example={"by": "Zoe"},
    )
    def post(self, request: Request, night: Night, player: str) -> Response:
        given, actor = self.read(ReplacementSerializer), self.access.actor
        night = services.replace_player(
            night, _player_id(player), given["by"], actor, this_round=given["this_round"]
        )
        return Response(_everyone(Hall(night)))
