"""A night run through the API, by players' names. It works in this process and over HTTP."""

from html.parser import HTMLParser

from tests.support.resources import Resource

NAMES = "Ana Bo Cy Di Ed Flo Gus Hal Ivy Jo Kim Lou Max Ned Oz Pat".split()  # noqa: SIM905


def crowd(count):
    return [*NAMES, *(f"Player {number}" for number in range(len(NAMES) + 1, count + 1))][:count]


def full_names(count):
    """Up to 100, as long as real ones, and none of them part of another."""
    first = "Ahmed Bernadette Christopher Dolores Eleanor Hank Ingrid Margaret Priya Yvonne"
    last = "Diaz Fitzgerald Kowalski Miller Nguyen Okafor Singh Tremblay Vandenberg Walsh"
    return [f"{given} {family}" for family in last.split() for given in first.split()][:count]


class Evening(Resource):
    def __init__(self, api, slug, players=8, **settings):
        settings = {"name": "Friday", "rules": {"hands": 8}, "round_count": 3} | settings
        self._open(api, slug, api.call("POST", f"leagues/{slug}/nights/", settings)["id"])
        if players:
            self.check_in(*(crowd(players) if isinstance(players, int) else players))

    @classmethod
    def of(cls, api, slug, night_id):
        """A night that is there already."""
        night = cls.__new__(cls)
        night._open(api, slug, night_id)
        return night

    def _open(self, api, slug, night_id):
        self.api, self.id = api, night_id
        self.path = f"leagues/{slug}/nights/{night_id}/"
        self.page = f"/l/{slug}/nights/{night_id}/"

    def check_in(self, *names):
        self.do("players/", {"players": names, "same_people": True})

    def leave(self, name):
        self.do(f"players/{self.ids[name]}/", method="DELETE")

    def start(self, number):
        return self.do(f"rounds/{number}/start/")

    def score(self, number, *finals, **more):
        """From table 1. None skips a table."""
        scores = [{"table": at, "final": f, **more} for at, f in enumerate(finals, 1) if f]
        return self.do(f"rounds/{number}/scores/", {"scores": scores})

    def play(self, number, *finals):
        self.start(number)
        return self.score(number, *finals)

    def seats(self, number):
        """Each table's names, and then the byes."""
        seated = self.get(f"rounds/{number}/")
        groups = [*(table["players"] for table in seated["tables"]), seated["byes"]]
        return [" ".join(player["name"] for player in group) for group in groups]

    def game(self, number, table):
        return f"games/{self.get(f'rounds/{number}/')['tables'][table - 1]['game']['id']}/"

    def key(self, table):
        return self.get("keys/")["tables"][table - 1]["key"]

    @property
    def ids(self):
        return {e["player"]["name"]: e["player"]["id"] for e in self.get("players/")["results"]}

    @property
    def rows(self):
        return {row["player"]["name"]: row for row in self.get("results/")["rows"]}

    @property
    def points(self):
        return {name: row["event_points"] for name, row in self.rows.items()}

    @property
    def prizes(self):
        return [
            (prize["title"], " ".join(each["name"] for each in prize["players"]), prize["value"])
            for prize in self.get("results/")["prizes"]
        ]


class _Forms(HTMLParser):
    """Collects each form's fields as a browser would send them, and its buttons' values."""

    def __init__(self):
        super().__init__()
        self.forms = []

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "form":
            self.forms.append(({}, set()))
        if self.forms and "name" in given and "disabled" not in given:
            fields, marks = self.forms[-1]
            marks.update([given["name"], given.get("value")])
            ticks = given.get("type") in ("checkbox", "radio")
            if tag == "input" and (not ticks or "checked" in given):
                fields[given["name"]] = given.get("value", "on" if ticks else "")


def form_with(page, mark):
    """The inputs of the page's first form that has a field or button of this name or value."""
    parser = _Forms()
    parser.feed(page.text)
    return next(fields for fields, marks in parser.forms if mark in marks)
