"""A copy of a league, kept through the API as a program would. It works in process or over HTTP."""

# The answers that a copy holds for each type, under the thing's own address.
PARTS = {
    "league": ["", "ranking/"],
    "player": [""],
    "season": [""],
    "night": ["", "players/", "chart/", "results/"],
    "competition": ["", "table/", "rounds/"],
}


class Copy:
    """`held` has each thing's answers, by its type and id."""

    def __init__(self, api, slug):
        self.api, self.slug, self.path = api, slug, f"leagues/{slug}/"
        self.held, self.cursor = {}, ""

    def changes(self):
        """Follow the cursors to the end, and return all that they listed."""
        return [each for page in self._pages() for each in page]

    def follow(self):
        for page in self._pages():
            games = [e["id"] for e in page if e["type"] == "game" and not e["deleted"]]
            for each in page:
                self.held.pop((each["type"], each["id"]), None)
                if each["type"] != "game" and not each["deleted"]:
                    self.held[each["type"], each["id"]] = self.fetch(each["type"], each["id"])
            if games:
                self.held |= self._games(f"?ids={','.join(games)}")
        return self.held

    def fetch(self, kind, id_):
        path = self.path if kind == "league" else f"{self.path}{kind}s/{id_}/"
        return [self.api.call("GET", path + part) for part in PARTS[kind]]

    def league(self):
        """What the copy should hold, read from the league's own lists."""
        found = {("league", self.slug): self.fetch("league", self.slug)} | self._games()
        for kind in ("player", "season"):
            found |= {(kind, each["id"]): [each] for each in self._all(f"{kind}s/")}
        merged = [("player", each["duplicate"]["id"]) for each in self._all("merges/")]
        others = [(k, each["id"]) for k in ("night", "competition") for each in self._all(f"{k}s/")]
        return found | {each: self.fetch(*each) for each in merged + others}

    def _pages(self):
        while True:
            page = self.api.call("GET", f"{self.path}changes/?since={self.cursor}")
            yield page["results"]
            self.cursor = page["cursor"]
            if not page["more"]:
                return

    def _games(self, query=""):
        return {("game", each["id"]): each for each in self._all(f"games/{query}")}

    def _all(self, path):
        page = {"next": self.path + path}
        while page["next"]:
            page = self.api.call("GET", page["next"])
            yield from page["results"]
