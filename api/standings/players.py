"""Calls about one player, two, or those who turned up."""

from django.utils.translation import gettext as _
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import ChoiceField

from api.calls import View, call
from api.fields import Strict, Text, id_from
from api.filters import PeriodQuery
from api.standings import player_shapes
from api.standings.showing import (
    Json,
    answer,
    form_json,
    rate_json,
    rating_json,
    record_json,
    stat_line_json,
    view_of,
)
from euchre_league.base.exceptions import invalid
from euchre_league.leagues.models import Player, Role
from euchre_league.leagues.pages import Visit
from euchre_league.standings.selectors.meetings import head_to_head
from euchre_league.standings.selectors.partnerships import suggest
from euchre_league.standings.selectors.player import Company, InVariant, player_in, profile
from euchre_league.standings.selectors.standings import FORM_GAMES, places
from euchre_league.standings.selectors.view import InView
from scoring import VARIANTS
from scoring.stats.company import steadied
from scoring.stats.lanes import SPLITS, record_in
from scoring.stats.stats import Split
from scoring.stats.totals import FEATS


class PlayerStats(View):
    @call(
        "Read one player's record, stats, partners and ratings",
        key=Role.WATCHER,
        query=PeriodQuery,
        answer=player_shapes.ProfileSerializer,
    )
    def get(self, request: Request, visit: Visit, id: str) -> Response:
        view = view_of(visit, self.query)
        found = profile(view, player_in(view, id_from(id)))
        total, place = found.total, places(view).get(found.player.pk)
        return answer(
            view,
            variants=found.line.stats.variants,
            points_variant=found.points_variant,
            player=found.player.as_dict(),
            rank=place and place.rank,
            **record_json(total.record, found.scored),
            **rating_json(found.rating),
            form=form_json(total.results[-FORM_GAMES:]),
            streak=total.streak,
            winning_streak=total.longest("W"),
            losing_streak=total.longest("L"),
            stats=stat_line_json(found.line),
            by_variant=[_in_variant(each) for each in found.variants],
            best_partner=_named(found.partners.best),
            worst_partner=_named(found.partners.worst),
            favourite_opponent=_named(found.opponents.best),
            nemesis=_named(found.opponents.worst),
            partners=_company(found.partners),
            opponents=_company(found.opponents),
            ratings=[
                {"game": each.number, "day": each.day, **rating_json(each.rating)}
                for each in found.ratings
            ],
        )


class HeadToHead(View):
    @call(
        "Compare two players",
        key=Role.WATCHER,
        query=PeriodQuery,
        answer=player_shapes.HeadToHeadSerializer,
    )
    def get(self, request: Request, visit: Visit, id: str, other: str) -> Response:
        view = view_of(visit, self.query)
        met = head_to_head(view, *(player_in(view, id_from(each)) for each in (id, other)))
        return answer(
            view,
            players=[stat_line_json(each.line) | rating_json(each.rating) for each in met.rivals],
            points_variant=met.points_variant,
            against=record_json(met.against, met.scored_against),
            together=record_json(met.together, met.scored_together),
            latest_games=[str(game.uuid) for game in met.latest],
        )


class PresentQuery(Strict):
    players = Text(help_text="The ids of 4 to 200 players, with commas between.")
    variant = ChoiceField(list(VARIANTS), required=False, help_text="Whose ratings to go by.")


class Partnerships(View):
    @call(
        "Suggest the most even partnerships",
        key=Role.WATCHER,
        query=PresentQuery,
        answer=player_shapes.PartnershipsSerializer,
    )
    def get(self, request: Request, visit: Visit) -> Response:
        view = view_of(visit, self.query)
        ids = self.query["players"].split(",")
        seating, ratings = suggest(view, [_present(view, each.strip()) for each in ids])
        tables = [
            {
                "players": [
                    player.as_dict() | rating_json(ratings[player]) for player in table.in_seats
                ],
                "odds": [round(table.chance, 4), round(1 - table.chance, 4)],
            }
            for table in seating.tables
        ]
        return answer(view, tables=tables, sitting_out=[*map(_named, seating.sitting_out)])


def _present(view: InView, id: str) -> Player:
    if (number := id_from(id)) not in view.roster:
        raise invalid("players", _("No player has this id."), "unknown_player")
    return player_in(view, number)


def _named(player: Player | None) -> Json | None:
    return player.as_dict() if player else None


def _company(company: Company) -> list[Json]:
    return [
        {
            "player": who.as_dict(),
            **record_json(record, record_in(company.scored.get(who.pk, 0))),
            "steadied": steadied(record),
        }
        for who, record in company.records.items()
    ]


def _in_variant(each: InVariant) -> Json:
    stats = each.line.stats
    feats = {name: {"size": size, "game": str(at.uuid)} for name, (size, at) in each.feats.items()}
    return {
        "variant": each.variant,
        **record_json(stats.record, stats.record),
        "stats": stat_line_json(each.line),
        **{f"by_{by}": [*map(_split, stats.split(by))] for by in SPLITS},
        **{name: feats.get(name) for name in FEATS},
    }


def _split(split: Split) -> Json:
    return {
        "value": str(split.value),
        "hands": split.hands,
        "calls": split.calls,
        "set": split.success.out_of - split.success.times,
        "success": rate_json(split.success),
    }
