"""Every route, by every method, as everyone."""

import re
from uuid import UUID

import pytest
from django.utils import timezone

from euchre_league.games.models import Game
from euchre_league.games.services import game_key
from euchre_league.leagues.keys import token_of
from euchre_league.leagues.models import Key, League, Role
from tests.guards.furnishing import KEY, MARK, SECRET
from tests.guards.routes import EMBED, ROUTES, STATED
from tests.guards.trying import THOROUGH, Caller, assert_none, told
from tests.support.making import Api, Club

ROLES = ["anyone", "watcher", "scorekeeper", "organiser"]
METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"]
DAY = re.compile(r"/(days|to)/\*")  # A date belongs to no league, as an id does.
FILE = re.compile(r"(tables|templates)/\*\.")  # Its name is no id.
REFUSED = {401, 403, 404}


@pytest.fixture
def other(db):
    return Club("Another league")


@pytest.fixture
def callers(league, other):
    """Each caller, and their role in the furnished league."""
    revoked = Key.objects.filter(league__slug=league.slug, revoked_at__isnull=False)
    revoked = Key.objects.filter(pk=revoked.get().pk)
    revoked.update(revoked_at=None)  # For as long as it takes a browser to open its link.
    found = {
        "a stranger": (Caller(), "anyone"),
        "a revoked organiser": (Caller(league.keys["revoked"]), "anyone"),
        "another league's organiser": (Caller(other.organiser.key), "anyone"),
        **{f"the {role}": (Caller(league.keys[role]), role) for role in ROLES[1:]},
    }
    revoked.update(revoked_at=timezone.now())
    return found


def test_every_route_has_a_rule_in_who_may_toml():
    assert [str(route) for route in ROUTES if route not in STATED] == []
    assert [str(route) for route in STATED if route not in ROUTES] == []
    assert {role for route in ROUTES for role in route.methods.values()} == {*ROLES, "host"}


@pytest.mark.sqlite
@pytest.mark.parametrize("visibility", ["unlisted", "private"])
def test_each_route_lets_in_exactly_those_whom_its_rule_names(league, callers, visibility):
    League.objects.filter(slug=league.slug).update(visibility=visibility)
    least = "watcher" if visibility == "unlisted" else "anyone"
    assert_none(
        f"{name}: {fault}"
        for route in ROUTES
        for name, (caller, role) in callers.items()
        for has in [least if route.pattern == EMBED else max(role, least, key=ROLES.index)]
        for fault in faults_of(league, route, caller, has)
    )


@pytest.mark.sqlite
def test_a_key_to_one_game_table_or_calendar_opens_no_more_of_a_private_league(private):
    game = Game.objects.get(uuid=private.ids["g"][0])
    calendar = f"{private.path}competitions/{private.ids['competitions'][0]}/calendar/"
    feed = Api(private.keys["organiser"]).send("GET", calendar).content
    # The home page lists what a browser holds a key to.
    narrow = [
        (
            token_of(game_key(game, Role.SCOREKEEPER)),
            r"^(g|api/v1/games)/\*/(?!rematch)|^$",
            "scorekeeper",
        ),
        # A night's recap has the whole league's table.
        (private.keys["table"], r"/nights/\*/(?!recap/)|^$", "watcher"),
        (KEY.search(feed)[0].decode(), r"calendar\.ics|^$", "anyone"),
    ]
    faults = []
    for key, opens, role in narrow:
        caller = Caller(key, opens="calendar" not in opens)  # Its key has no link.
        for route in ROUTES:
            has = role if re.search(opens, route.pattern) else "anyone"
            if route.pattern.endswith("substitutions/*/*/") and has == "scorekeeper":
                has = "watcher"  # A game's key changes who sits where, but not who plays.
            if "*" in route.pattern or not route.pattern:
                faults += [f"{opens}: {each}" for each in faults_of(private, route, caller, has)]
    assert_none(faults)


def faults_of(league, route, caller, role):
    address, body = route.address(league), _body(route, league)
    for method, needed in route.methods.items():
        allowed = needed != "host" and ROLES.index(role) >= ROLES.index(needed)
        also_head = method == "GET" and not allowed and (THOROUGH or caller.key is None)
        for sent in [method, "HEAD"] if also_head else [method]:
            answer = caller.send(sent, address, body, bearer=route.is_api)
            if fault := _fault(answer, allowed, hidden=role == "anyone" or needed == "host"):
                yield f"{sent} {route} {fault}: {told(answer)}"


def _body(route, league):
    """An empty one gets past the guard, but for these."""
    return {
        "l/*/nights/*/rounds/*/tables/*/": {"player": league.ids["players"][0]},
        "l/*/nights/*/paper/": {"renew": "1"},
    }.get(route.pattern)


def _fault(answer, allowed, hidden):
    status = answer.status_code
    if status >= 500 and answer.request["PATH_INFO"] != "/health/":  # No worker runs here.
        return "fails"
    if hidden and re.search(f"{SECRET}|{MARK}", answer.body.decode(errors="replace")):
        return "shows a private league"
    if allowed:
        return "is refused" if status in {*REFUSED, 405} else None
    if status not in ({404} if hidden else REFUSED):
        return "is let in, or told that the league exists"
    return "stores something" if answer.stored else None


@pytest.mark.sqlite
def test_a_method_with_no_rule_is_refused_even_to_an_organiser(league, organiser):
    faults = []
    for route in ROUTES:
        for method in sorted({*METHODS} - {*route.methods}):
            answer = organiser.send(method, route.address(league))
            preflight = method == "OPTIONS" and route.is_api
            if answer.stored or not ((answer.status_code == 405 and answer.body) or preflight):
                faults.append(f"{method} {route}: {told(answer)}")
    assert_none(faults)


@pytest.mark.sqlite
def test_a_private_league_reads_exactly_as_one_that_is_not_there(private):
    missing = {private.slug: "no-such-league", private.ids["g"][0]: str(UUID(int=7))}
    missing[private.ids["deleted"][0]] = str(UUID(int=8))
    stranger, faults = Caller(), []
    for route in ROUTES:
        address = route.address(private)
        nowhere = re.sub("|".join(missing), lambda found: missing[found[0]], address)
        for method in METHODS if nowhere != address else ():
            if method in route.methods or method in ("GET", "POST"):
                seen = [stranger.send(method, at, If_None_Match="*") for at in (address, nowhere)]
                if len({(each.status_code, each.body, *each.items()) for each in seen}) > 1:
                    faults.append(f"{method} {route}: {told(seen[0])}, not {told(seen[1])}")
    assert_none(faults)


@pytest.mark.sqlite
def test_an_organiser_reaches_nothing_of_another_league_through_their_own(league, other):
    """Their own slug, with the furnished league's ids."""
    caller, faults = Caller(other.organiser.key), []
    for route in ROUTES:
        address = route.address(league).replace(league.slug, other.slug)
        if (
            other.slug in address
            and DAY.sub("", route.pattern).count("*") > 1
            and not FILE.search(route.pattern)
        ):
            for method in route.methods:
                answer = caller.send(method, address, bearer=route.is_api)
                if answer.status_code != 404 or answer.stored:
                    faults.append(f"{method} {route}: {told(answer)}")
    assert_none(faults)
