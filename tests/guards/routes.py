"""Every route of the product, and its addresses in the furnished league."""

import re
import tomllib
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from django.urls import URLResolver, get_resolver, resolve

ARGUMENT = re.compile(r"<[^>]*>|\{[^}]*\}")
API = "api/v1/"
EMBED = "l/*/embed/"
# `@` marks the argument in question.
KINDS = {
    r"substitutions/\*/@": "from_hand",
    r"reset/\*/@": "token",
    r"\.@": "extension",
    r"tables/@\.": "spreadsheet",
    r"(?<!leagues/)@/restore/": "deleted",
    r"^l/\*/teams/@": "competitions",
    r"rounds/@/\*": "stage",
    r"rounds/\*/@": "rounds",
}


@dataclass(frozen=True)
class Route:
    """`pattern` has `*` for each argument, as in `l/*/nights/*/board/`."""

    pattern: str

    @classmethod
    def of(cls, path):
        """From a path as Django or the OpenAPI document writes it."""
        return cls(ARGUMENT.sub("*", path.removeprefix("/")))

    @classmethod
    def at(cls, address):
        return cls.of(resolve(address.partition("?")[0]).route)

    def __str__(self):
        return f"/{self.pattern}"

    @property
    def is_api(self):
        return self.pattern.startswith(API)

    @property
    def methods(self):
        """The least role for each method, as who_may.toml states it."""
        rules = [rule.split() for rule in STATED.get(self, "").split(",") if rule]
        return {method: role for *methods, role in rules for method in methods}

    def arguments(self, league):
        """For each argument, the values that the league has."""
        places = [at for at, letter in enumerate(self.pattern) if letter == "*"]
        kinds = [_kind(f"{self.pattern[:at]}@{self.pattern[at + 1 :]}") for at in places]
        assert {*kinds} <= {*league.ids}, f"furnishing.py has no id for one of {kinds} in {self}"
        return [league.ids[kind] for kind in kinds]

    def fill(self, values):
        return str(self).replace("*", "{}").format(*values)

    def address(self, league):
        return self.fill(values[0] for values in self.arguments(league))

    def addresses(self, league):
        """The usual one, then others of its last argument, its file's name or its query."""
        found = self.arguments(league)
        usual = len(found) - (2 if self.pattern.endswith("*.*") else 1)
        found = [values[:1] if at < usual else values for at, values in enumerate(found)]
        bare = [self.fill(values) for values in product(*found)]
        query = league.queries.get(self.pattern)
        return [f"{bare[0]}?{query}", *([] if self.is_api else bare)] if query else bare


def _kind(marked):
    """The word before an argument says what it is, but for those in KINDS."""
    usual = marked.partition("/@")[0].rpartition("/")[2]
    return next((kind for sign, kind in KINDS.items() if re.search(sign, marked)), usual)


def _paths(patterns, start=""):
    for each in patterns:
        if isinstance(each, URLResolver):
            yield from _paths(each.url_patterns, start + str(each.pattern))
        else:
            yield start + str(each.pattern)


ROUTES = list(dict.fromkeys(map(Route.of, _paths(get_resolver().url_patterns))))
STATED = {
    Route(start + rest): rule
    for start, rules in tomllib.loads((Path(__file__).parent / "who_may.toml").read_text()).items()
    for rest, rule in rules.items()
}
READABLE = [route for route in ROUTES if "GET" in route.methods]
