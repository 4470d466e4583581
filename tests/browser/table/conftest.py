import pytest

from euchre_league.leagues.keyring import COOKIE
from scoring import rules_for
from tests.support.making import FOUR
from tests.support.server import LAN_HOST
from tests.support.table import Table
from tests.support.wifi import Wifi

EIGHT = [*FOUR, "Ed", "Flo", "Gus", "Hal"]
SAID = (
    *("kind", "maker", "alone", "stuck", "bid", "tricks", "result", "trump", "offender", "reason"),
    *("partner", "call", "conceded", "tricks_by_side", "upcard", "note"),
)


class Room:
    """A league on a real server, as its organiser sees it through the API."""

    def __init__(self, server, **fields):
        self.league = server.make_league(**fields)
        self.slug, self.key = self.league["slug"], self.league["scorekeeper_key"]
        self.api = server.client(self.league["organiser_key"])

    def deal(self, variant="standard", names=EIGHT, **body):
        """Start a game in which the first player deals, and return its id."""
        players = names[: rules_for(variant, body.get("rules")).seats]
        body = {"variant": variant, "players": players, "first_dealer": 0, **body}
        return self.api.call("POST", f"leagues/{self.slug}/games/", body)["id"]

    def sit(self, page, game=None, **body):
        """Open a game, or a new one, as a scorekeeper."""
        if not page.context.cookies():
            self.hand_key_to(page)
        page.goto(f"/g/{game or self.deal(**body)}/")
        return Table(page)

    def hand_key_to(self, page):
        """The cookie that the key's link gives, without the cost of the page that it leads to."""
        given = self.api.get(f"/k/{self.key}/", allow_redirects=False).cookies
        self.api.cookies.clear()
        cookie = {"name": COOKIE, "value": given[COOKIE], "path": "/", "httpOnly": True}
        page.context.add_cookies([cookie | {"domain": host} for host in ("127.0.0.1", LAN_HOST)])

    def game(self, table):
        return self.api.call("GET", f"games/{table.id}/")

    def hands(self, table):
        """What the server has of each hand, in the terms of `Table.play`."""
        return [
            {name: hand[name] for name in SAID if hand.get(name, "played") != "played"}
            for hand in self.game(table)["hands"]
        ]

    def record(self, table, hand):
        self.api.call("POST", f"games/{table.id}/hands/", hand)

    def replace_scorekeepers_key(self):
        """Revoke it, and return the new one."""
        keys = self.api.call("GET", f"leagues/{self.slug}/keys/")["results"]
        [key] = [each for each in keys if each["role"] == "scorekeeper"]
        return self.api.call("POST", f"leagues/{self.slug}/keys/{key['id']}/replace/")["key"]


@pytest.fixture
def open_room(server):
    rooms = []

    def open_room(server=server, **fields):
        rooms.append(Room(server, **fields))
        return rooms[-1]

    yield open_room
    for each in rooms:
        each.api.close()


@pytest.fixture
def room(open_room):
    return open_room()


@pytest.fixture
def wifi(server):
    network = Wifi(server)
    yield network
    network.close()


@pytest.fixture(
    params=[pytest.param(False, marks=pytest.mark.sqlite), True], ids=["localhost", "plain-http"]
)
def lan(request):
    return request.param


@pytest.fixture
def phone(open_page, wifi, lan):
    """On the failing network, with a service worker and without."""
    return open_page(server=wifi, lan=lan)


@pytest.fixture
def plain(open_page):
    """Opens a device on plain http, which spares the cost of a service worker."""
    return lambda *size, **options: open_page(*size, lan=True, **options)
