"""A team competition run through the API, by teams' names. It works in process and over HTTP."""

from html.parser import HTMLParser

from tests.support.nights import crowd
from tests.support.resources import Resource

TEAMS = ["Aces", "Bowers", "Clubs", "Dealers", "Euchres", "Farmers"]


def entries(count):
    """Aces are Ana and Bo, Bowers are Cy and Di, and so on. Sam stands by for the Aces."""
    names = [*TEAMS, *(f"Team {number}" for number in range(len(TEAMS) + 1, count + 1))]
    players = crowd(2 * count)
    return [
        {"name": name, "players": players[2 * at : 2 * at + 2], "substitutes": ["Sam"] * (at == 0)}
        for at, name in enumerate(names[:count])
    ]


class Contest(Resource):
    def __init__(self, api, slug, teams=4, drawn=True, **settings):
        self.api = api
        body = {"name": "Winter pairs", "starts_at": "2026-01-06T19:00"} | settings
        body["teams"] = entries(teams) if isinstance(teams, int) else teams
        made = api.call("POST", f"leagues/{slug}/competitions/", body)
        self.id = made["id"]
        self.ids = {team["name"]: team["id"] for team in made["teams"]}
        self.path = f"leagues/{slug}/competitions/{self.id}/"
        self.page = f"/l/{slug}/teams/{self.id}/"
        if drawn:
            self.do("draw/")

    @property
    def matches(self):
        return [match for each in self.get("rounds/")["results"] for match in each["matches"]]

    def match(self, one, other):
        """These teams' next match, or else their last."""
        between = [each for each in self.matches if set(sides_of(each)) == {one, other}]
        return next((e for e in between if e["status"] in ("ready", "playing")), between[-1])

    def play(self, one, other, *finals, **more):
        """Hand in each score, with `one`'s points first. Returns the last game's path."""
        match = self.match(one, other)
        for final in finals:
            final = list(final if sides_of(match)[0] == one else reversed(final))
            game = self.do(f"matches/{match['id']}/games/", {"final": final, **more})
        return f"games/{game['id']}/"

    def start(self, one, other, **more):
        """Returns the game's path."""
        game = self.do(f"matches/{self.match(one, other)['id']}/games/", more)
        return f"games/{game['id']}/"

    def forfeit(self, team, to):
        path = f"matches/{self.match(team, to)['id']}/forfeit/"
        return self.do(path, {"teams": [self.ids[team]]}, "PUT")

    def withdraw(self, team, results="keep", query=""):
        return self.do(f"teams/{self.ids[team]}/withdraw/{query}", {"results": results})

    def come_back(self, team, query=""):
        return self.do(f"teams/{self.ids[team]}/withdraw/{query}", method="DELETE")

    def play_round_robin(self):
        """The better seed wins each match that is left, 10–5."""
        for match in self.matches:
            if (match["stage"], match["status"]) == ("round_robin", "ready"):
                home, away = map(list(self.ids).index, sides_of(match))
                final = [10, 5] if home < away else [5, 10]
                self.do(f"matches/{match['id']}/games/", {"final": final})

    @property
    def table(self):
        return {row["team"]["name"]: row for row in self.get("table/")["rows"]}

    @property
    def bracket(self):
        return [sides_of(match) for match in self.matches if match["stage"] == "knockout"]

    @property
    def champions(self):
        return [team["name"] for team in self.get()["champions"]]


def sides_of(match):
    return match["home"]["name"], match["away"]["name"]


def dead_tie(api, slug, **settings):
    """Three teams that have each beaten one and lost to one, 10–5."""
    season = Contest(api, slug, 3, **settings)
    for winner, loser in zip(TEAMS[:3], ("Bowers", "Clubs", "Aces"), strict=True):
        season.last_game = season.play(
            winner, loser, *[(10, 5)] * settings.get("games_per_match", 1)
        )
    return season


def whole_season(api, slug, **settings):
    """Four teams, with a substitute, a forfeit, a game of hands, and a final of three games."""
    season = Contest(api, slug, 4, playoff_teams=3, best_of=3, **settings)
    season.forfeit("Dealers", "Clubs")
    game = season.start("Aces", "Dealers", home=["Ana", "Sam"], first_dealer=0)
    for _hand in range(3):
        api.call("POST", f"{game}hands/", {"maker": 0, "alone": True, "tricks": 5})
    season.play_round_robin()
    season.play("Bowers", "Clubs", (10, 3), (10, 8))
    season.play("Aces", "Bowers", (10, 6), (7, 10), (9, 11))
    return season


class OpenForm(HTMLParser):
    """The form that has this field, as a browser holds it until it is sent."""

    def __init__(self, browser, page, field):
        super().__init__()
        self.browser, self.page, self.field = browser, page, field
        self._read(browser.get(page))

    def send(self, **changes):
        """After a refusal, the form is the one that came back."""
        answer = self.browser.post(self.page, self.values | changes)
        if answer.status_code == 400:
            self._read(answer)
        return answer

    def _read(self, answer):
        self.forms, self.inside = [{}], None
        self.feed(answer.text)
        held = next(form for form in self.forms if self.field in form)
        self.names = set(held)
        self.values = {name: value for name, value in held.items() if value is not None}

    def handle_starttag(self, tag, attributes):
        said, form = dict(attributes), self.forms[-1]
        if tag == "form":
            self.forms.append({})
        elif tag in ("select", "textarea"):
            self.inside = tag, said["name"]
            form[said["name"]] = ""
        elif tag == "option" and "selected" in said:
            form[self.inside[1]] = said["value"]
        elif tag == "input" and said.get("type") in ("radio", "checkbox"):
            form.setdefault(said["name"], None)
            if "checked" in said:
                form[said["name"]] = said.get("value", "on")
        elif tag == "input" and "name" in said:
            form[said["name"]] = said.get("value", "")

    def handle_endtag(self, tag):
        if tag in ("select", "textarea"):
            self.inside = None

    def handle_data(self, text):
        if self.inside and self.inside[0] == "textarea":
            self.forms[-1][self.inside[1]] = "\r\n".join(text.removeprefix("\n").splitlines())
