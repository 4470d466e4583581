"""Calls about a night as a whole."""

from collections.abc import Callable
from decimal import Decimal
from typing import Any

from django.http import HttpResponseBase
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BooleanField, ChoiceField

from api.calls import Handler, View, call
from api.fields import Strict, Whole, id_from
from api.games.game import IF_NONE_MATCH
from api.nights import schemas
from api.nights.showing import night_json, results_json
from api.paging import PageQuery, page_of, paged
from euchre_league.events import services
from euchre_league.events.models import MOST_MINUTES, Night
from euchre_league.events.results import results_of
from euchre_league.events.selectors import open_night
from euchre_league.events.services.clock import CLOCK_STATES
from euchre_league.events.snapshots import polled, snapshot
from euchre_league.leagues.access import Access
from euchre_league.leagues.models import Role
from euchre_league.leagues.pages import Visit

Declaration = Callable[[Handler], Handler]


class Anyway(Strict):
    anyway = BooleanField(required=False, help_text="Goes on after a 409 that asks first.")


class SetClockSerializer(Strict):
    state = ChoiceField(CLOCK_STATES)
    minutes = Whole(min_value=1, max_value=MOST_MINUTES, required=False, help_text="Starts afresh.")


def watches(summary: str, answer: Any, **more: Any) -> Declaration:
    """Declares a read that may be polled."""
    answers = {200: answer, 304: None}
    return call(summary, key=Role.WATCHER, answer=answers, more=[IF_NONE_MATCH], **more)


def runs(summary: str, answer: Any = schemas.NightSerializer, **more: Any) -> Declaration:
    """Declares an organiser's call."""
    return call(summary, key=Role.ORGANISER, answer=answer, **more)


class NightView(View):
    """A handler gets `(request, night, …)` in place of the slug and the night's id."""

    access: Access

    def open(self, role: Role, path: dict[str, Any]) -> tuple[Access, tuple[Any, ...]]:
        slug, night_id = path.pop("slug"), id_from(path.pop("night")) or 0
        night, self.access = open_night(self.plain_request, slug, night_id, role, path.get("table"))
        return self.access, (night,)

    def answer(self, night: Night) -> Response:
        return Response(night_json(self.request, night))

    def polled(self, night: Night, body: Callable[[], object], *more: object) -> HttpResponseBase:
        return polled(self.request, night, lambda: Response(body()), *more)


def read_settings(given: dict[str, Any]) -> dict[str, Any]:
    if (factor := given.get("three_handed_factor")) is not None:
        given["three_handed_factor"] = Decimal(str(factor))
    return given


class Nights(View):
    @call(
        "List a league's nights",
        key=Role.WATCHER,
        query=PageQuery,
        answer=page_of(schemas.NightSerializer),
    )
    def get(self, request: Request, visit: Visit) -> Response:
        nights = visit.league.nights.all()
        return paged(request, self.query["page"], nights, lambda each: night_json(request, each))

    @runs(
        "Make a night",
        body=schemas.NewNightSerializer,
        statuses=(200, 201),
        about="A setting that is left out is as on the league's last night.",
        example={"name": "Friday night", "rules": {"hands": 8}, "round_count": 6},
    )
    def post(self, request: Request, visit: Visit) -> Response:
        given = read_settings(self.read(schemas.NewNightSerializer))
        night, new = services.create_night(visit.league, given, visit.actor, given.get("uuid"))
        return Response(night_json(request, night), status=201 if new else 200)


class OneNight(NightView):
    @watches("Read a night", schemas.NightSerializer)
    def get(self, request: Request, night: Night) -> HttpResponseBase:
        return self.polled(night, lambda: night_json(request, night))

    @runs(
        "Change a night's settings",
        body=schemas.NightSettingsSerializer,
        example={"round_count": 8},
    )
    def patch(self, request: Request, night: Night) -> Response:
        given = read_settings(self.read(schemas.NightSettingsSerializer))
        return self.answer(services.change_settings(night, given, self.access.actor))

    @runs("Delete a night", about="Its games go to the league's deleted games.")
    def delete(self, request: Request, night: Night) -> Response:
        services.delete_night(night, self.access.actor)
        return self.answer(night)


class Draw(NightView):
    @runs("Draw a night's seats", about="Starting round 1 draws them too.")
    def post(self, request: Request, night: Night) -> Response:
        return self.answer(services.draw_seats(night))


class Clock(NightView):
    @runs(
        "Run, pause or hide the round clock",
        body=SetClockSerializer,
        example={"state": "running", "minutes": 20},
    )
    def put(self, request: Request, night: Night) -> Response:
        return self.answer(services.run_clock(night, **self.read(SetClockSerializer)))


class Finish(NightView):
    @runs("End a night", query=Anyway)
    def post(self, request: Request, night: Night) -> Response:
        return self.answer(services.finish_night(night, self.access.actor, **self.query))


class Reopen(NightView):
    @runs("Reopen a night")
    def post(self, request: Request, night: Night) -> Response:
        return self.answer(services.reopen_night(night, self.access.actor))


class Results(NightView):
    @watches("Read a night's standings and prizes", schemas.NightResultsSerializer)
    def get(self, request: Request, night: Night) -> HttpResponseBase:
        state = snapshot(night)
        return self.polled(
            night, lambda: state.keep("json", lambda: results_json(state.night, results_of(state)))
        )
