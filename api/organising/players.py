"""A league's players."""

from typing import Any

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from api.calls import View, call
from api.fields import Flag, PlayerSerializer, Strict, Text, id_from
from api.paging import PageQuery, page_of, paged
from euchre_league.leagues.models import Player, Role
from euchre_league.leagues.pages import Visit
from euchre_league.leagues.roster import after_merges, roster_of
from euchre_league.organiser import services
from euchre_league.organiser.selectors import names_of, one_of, other_names
from euchre_league.organiser.services.forget import Forgotten, labels_of
from euchre_league.organiser.services.labels import KINDS

GUEST = "Plays, but isn't ranked."


class NewPlayerSerializer(Strict):
    name = Text()
    guest = Flag(default=False, help_text=GUEST)


class PlayerChangeSerializer(Strict):
    name = Text(required=False, help_text="The old name goes on finding the player.")
    guest = Flag(required=False, help_text=GUEST)
    retired = Flag(required=False, help_text="Not offered for new games.")


class RosterPlayerSerializer(PlayerSerializer):
    other_names = serializers.ListField(child=Text(), help_text="From renames and merges.")
    guest = Flag(help_text=GUEST)
    retired = Flag()
    forgotten = Flag()


class ForgetSerializer(Strict):
    labels = serializers.ListField(
        child=Text(), required=False, help_text="The ids of the labels to change."
    )


class LabelSerializer(serializers.Serializer[Any]):
    id = Text()
    kind = Text(help_text=f"One of: {', '.join(KINDS)}.")
    text = Text()
    replacement = Text()
    changed = Flag()


class ForgottenSerializer(RosterPlayerSerializer):
    labels = LabelSerializer(many=True, help_text="Those that may hold the name.")


def forgotten_json(forgotten: Forgotten) -> dict[str, Any]:
    labels = [
        {
            "id": each.id,
            "kind": each.kind,
            "text": each.text,
            "replacement": each.replacement,
            "changed": each in forgotten.changed,
        }
        for each in forgotten.changed + forgotten.left
    ]
    return player_json(forgotten.player) | {"labels": labels}


def player_json(player: Player, names: list[str] | None = None) -> dict[str, Any]:
    names = names_of(player) if names is None else names
    return player.as_dict() | {
        "other_names": [name for name in names if name != player.name],
        "guest": player.guest,
        "retired": player.retired,
        "forgotten": player.forgotten,
    }


class Players(View):
    @call(
        "List a league's players, by name",
        key=Role.WATCHER,
        query=PageQuery,
        answer=page_of(RosterPlayerSerializer),
    )
    def get(self, request: Request, visit: Visit) -> Response:
        roster, names = roster_of(visit.league), other_names(visit.league)
        return paged(
            request,
            self.query["page"],
            roster,
            lambda each: player_json(each, names.get(each.pk, [])),
        )

    @call(
        "Add a player",
        key=Role.ORGANISER,
        body=NewPlayerSerializer,
        answer=RosterPlayerSerializer,
        statuses=(201,),
        about="A name that the league knows gets 409 `name_taken`.",
        example={"name": "Eve", "guest": True},
    )
    def post(self, request: Request, visit: Visit) -> Response:
        asked = self.read(NewPlayerSerializer)
        added = services.add_players(
            visit.league, visit.actor, [asked["name"]], guest=asked["guest"]
        )
        return Response(player_json(added[0]), status=201)


class OnePlayer(View):
    @call(
        "Read a player",
        key=Role.WATCHER,
        answer=RosterPlayerSerializer,
        about="A merged duplicate's id gives the player who was kept.",
    )
    def get(self, request: Request, visit: Visit, id: str) -> Response:
        return Response(player_json(after_merges(_player(visit, id))))

    @call(
        "Rename or retire a player, or mark a guest",
        key=Role.ORGANISER,
        body=PlayerChangeSerializer,
        answer=RosterPlayerSerializer,
        example={"name": "Ana Lopez"},
    )
    def patch(self, request: Request, visit: Visit, id: str) -> Response:
        player, asked = _player(visit, id), self.read(PlayerChangeSerializer)
        return Response(
            player_json(services.change_player(visit.league, visit.actor, player, **asked))
        )


class Forget(View):
    @call(
        "List the labels that may hold a player's name",
        key=Role.ORGANISER,
        answer=ForgottenSerializer,
        about="It changes nothing.",
    )
    def get(self, request: Request, visit: Visit, id: str) -> Response:
        player = after_merges(_player(visit, id))
        return Response(forgotten_json(Forgotten(player, [], labels_of(visit.league, player))))

    @call(
        "Make a player anonymous, for good",
        key=Role.ORGANISER,
        body=ForgetSerializer,
        answer=ForgottenSerializer,
        about="Every name they had is erased, from the history too. Their games stay. No label "
        "changes unless it is in `labels`. A later call can still change the address and files' "
        "names; rename the others by their own routes.",
        example={"labels": []},
    )
    def post(self, request: Request, visit: Visit, id: str) -> Response:
        player, labels = _player(visit, id), self.read(ForgetSerializer).get("labels", [])
        forgotten = services.forget_player(visit.league, visit.actor, player, labels)
        return Response(forgotten_json(forgotten))


def _player(visit: Visit, id: str) -> Player:
    return one_of(visit.league.players.all(), id_from(id))
