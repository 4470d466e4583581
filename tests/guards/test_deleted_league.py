"""A deleted league: hidden on every route, then removed from every table."""

import re
from datetime import timedelta
from uuid import UUID

import pytest
from django.apps import apps
from django.contrib.auth.models import User
from django.db import connection, models
from django.utils import timezone

from euchre_league.accounts.models import Claim
from euchre_league.games.models import Game
from euchre_league.games.services import game_key
from euchre_league.leagues.keys import token_of
from euchre_league.leagues.models import League, Role
from euchre_league.organiser.services import purge
from tests.guards.furnishing import MARK, SECRET
from tests.guards.routes import ROUTES
from tests.guards.trying import Caller, assert_none, told
from tests.support.making import Api, Club

# Tables that hold nothing of any league.
OF_NO_LEAGUE = {"base.FormReceipt", "server.Heartbeat", "host.HostLink"}
DJANGOS = {"auth", "contenttypes", "sessions"}


def delete(league):
    League.objects.filter(slug=league.slug).update(visibility="public")
    Api(league.keys["organiser"]).call("DELETE", league.path)


def _whole(answer):
    return answer.status_code, answer.body, *answer.items()


@pytest.mark.sqlite
def test_a_deleted_league_reads_exactly_as_one_that_is_not_there(league):
    game = Game.objects.get(uuid=league.ids["g"][0])
    member = Caller(league.keys["scorekeeper"])
    for key in (league.keys["table"], token_of(game_key(game, Role.SCOREKEEPER))):
        member.client.get(f"/k/{key}/")
    account = Caller(league.keys["scorekeeper"], account="bo")
    account.post("/account/keys/", {"keys": league.keys["scorekeeper"][:16]})
    program = Caller(league.keys["organiser"])
    missing = {league.slug: "no-such-league", league.ids["k"][0]: "a" * 48}
    missing |= {league.ids["g"][0]: str(UUID(int=7)), league.ids["deleted"][0]: str(UUID(int=8))}
    missing[league.queries["check-in/"]] = "key=none"
    faults, addresses = [], {route: route.addresses(league)[0] for route in ROUTES}
    for route, address in addresses.items():
        if "GET" in route.methods and re.match(r"g/|l/\*/[^/]*\.|api/v1/games/", route.pattern):
            member.send("GET", address, If_None_Match="*")  # Fills the caches of polls and files.
    delete(league)
    not_there = set()
    for route, address in addresses.items():
        nowhere = re.sub("|".join(missing), lambda found: missing[found[0]], address)
        callers = [member] if nowhere != address else [member, account]
        if route.is_api and route.pattern != "api/v1/leagues/*/restore/":
            callers = [*callers, program]
        for caller, method in ((each, method) for each in callers for method in route.methods):
            asking = {"bearer": caller is program, "If_None_Match": "*"}
            seen = caller.send(method, address, **asking)
            if re.search(f"{SECRET}|{MARK}|{league.slug}", seen.body.decode(errors="replace")):
                faults.append(f"{method} {route} shows it")
            # Nearly every route gives one of the same two 404s, which need no second asking.
            if nowhere != address and _whole(seen) not in not_there:
                expected = caller.send(method, nowhere, **asking)
                if _whole(seen) != _whole(expected):
                    faults.append(f"{method} {route}: {told(seen)}, not {told(expected)}")
                elif seen.status_code == 404:
                    not_there.add(_whole(seen))
    assert_none(faults)


def _leads_to_a_league(model, seen=()):
    return model is League or any(
        _leads_to_a_league(field.related_model, (*seen, model))
        for field in model._meta.concrete_fields
        if field.is_relation and field.remote_field.on_delete is models.CASCADE
        if field.related_model not in seen
    )


def _ours():
    return [
        model
        for model in apps.get_models()
        if model._meta.app_label not in DJANGOS and model._meta.label not in OF_NO_LEAGUE
    ]


def test_every_table_leads_to_a_league_by_foreign_keys_that_the_purge_follows():
    assert [model._meta.label for model in _ours() if not _leads_to_a_league(model)] == []


def test_the_sweep_removes_all_of_a_league_and_nothing_else(league, run_background, monkeypatch):
    def rows():
        return {(m._meta.label, pk) for m in _ours() for pk in m.objects.values_list("pk")}

    doomed = League.objects.get(slug=league.slug)
    user = User.objects.create(username="claimer")
    Claim.objects.create(user=user, league=doomed, player=doomed.players.first())
    delete(league)
    run_background()
    its_own = rows()
    assert len({label for label, _ in its_own}) > 25
    Club("Stays").play(final=[10, 3])
    Api().call("POST", "games/", {})
    run_background()
    others = rows() - its_own

    League.objects.filter(pk=doomed.pk).update(deleted_at=timezone.now() - timedelta(days=30))
    monkeypatch.setattr(purge, "TURN_SECONDS", 0)
    purge.purge_some(doomed.pk)
    assert 0 < len(its_own - rows()) <= purge.ROWS_A_BATCH
    monkeypatch.setattr(purge, "TURN_SECONDS", 0.1)
    run_background()
    assert rows() == others
    assert User.objects.filter(pk=user.pk).exists()
    connection.check_constraints()
