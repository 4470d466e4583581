"""Checks all of an export but its games, and says what is wrong in a person's words."""

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, date, datetime
from typing import Any, NamedTuple, TypeVar

from euchre_league.base.exceptions import Problem
from euchre_league.base.text import clean_name, is_printable, match_form
from euchre_league.exchange import parts
from euchre_league.exchange.archive import format, parse
from euchre_league.exchange.parsers import limits
from euchre_league.exchange.parsers.results import UnreadableError
from euchre_league.games.services.dates import check_played_at
from euchre_league.games.services.presets import LONGEST_SUMMARY
from euchre_league.leagues.models import Kind, Visibility
from euchre_league.leagues.notices import clean_contact, clean_notice
from euchre_league.leagues.periods import FIRST_DAY, LAST_DAY
from euchre_league.leagues.services import check_time_zone
from euchre_league.standings.choices import read_ranking
from scoring import RuleError, rules_for
from scoring.phrases import Phrase, gettext_noop
from scoring.purse import read_season_purse

Json = dict[str, Any]
T = TypeVar("T")

DAMAGE = (AttributeError, LookupError, OverflowError, TypeError, ValueError)
EVENTS = ("nights", "competitions")
MOST_NAMES = 50_000  # Of all its players together, former names included.
_MARKS = ("guest", "retired", "forgotten")


class Outline(NamedTuple):
    """All of an export but its games. Each of `players` has its id after merges as `root`."""

    settings: Json
    default_rules: dict[str, Json]
    players: dict[str, Json]
    seasons: list[Json]
    presets: list[Json]
    # Each night and competition, packed with the name of its list. They are checked as they load.
    events: list[bytes]
    event_bytes: int
    counts: Counter[str]
    as_of: int  # When it was exported, in milliseconds.


def outline_of(data: bytes) -> Outline:
    found: dict[str, list[Any]] = defaultdict(list)
    counts: Counter[str] = Counter()
    names = event_bytes = 0
    for name, value in parse.members(data):
        counts[name] += 1
        if counts[name] > limits.MOST_IN_EXPORT.get(name, 1) or len(counts) > 100:
            raise _too_many(name, limits.MOST_IN_EXPORT.get(name, 1))
        with _about(name, counts[name] if name in parse.LISTS else None):
            if name in EVENTS:
                found["events"].append(parts.pack([name, value]))
                event_bytes += len(json.dumps(value))
            elif name in _READERS:
                found[name].append(_READERS[name](value))
        names += len(found[name][-1]["names"]) if name == "players" else 0
        if names > MOST_NAMES:
            raise _too_many("names", MOST_NAMES)
    for name in ("version", "league", "default_rules"):
        with _about(name):
            require(bool(found[name]))
    with _about("players"):
        require(bool(found["players"]) or not counts["games"])
        players = _with_roots(found["players"])
    league, defaults = found["league"][0], found["default_rules"][0]
    as_of = max(found["exported_at"], default=0)
    events = found["events"], event_bytes
    return Outline(
        league, defaults, players, found["seasons"], found["presets"], *events, counts, as_of
    )


def require(sound: bool) -> None:
    if not sound:
        raise ValueError("not what this program writes")


def typed(value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise TypeError(kind)
    return value


def moment(text: str) -> str:
    read = datetime.fromisoformat(text)
    require(read.tzinfo is not None)
    check_played_at(read)
    return read.astimezone(UTC).isoformat()


@contextmanager
def _about(name: str, number: int | None = None) -> Iterator[None]:
    try:
        yield
    except UnreadableError:
        raise
    except (*DAMAGE, Problem, RuleError) as error:
        fault: object = Phrase(gettext_noop("Something there is missing, or of the wrong kind."))
        if isinstance(error, Problem | RuleError):
            fault = error.detail if isinstance(error, Problem) else error.phrase
        raise UnreadableError(
            "damaged",
            gettext_noop("This export is damaged, in “%(where)s”. %(fault)s"),
            where=f"{name} {number}" if number else name,
            fault=fault,
        ) from error


def _too_many(name: str, most: int) -> UnreadableError:
    return UnreadableError(
        "too_large" if most > 1 else "damaged",
        gettext_noop("This export has more than %(most)s of “%(name)s”."),
        most=most,
        name=name,
    )


def _version(given: object) -> int:
    if typed(given, int) > format.VERSION:
        raise UnreadableError(
            "later_version",
            gettext_noop("A later version of Euchre League wrote this. Upgrade the server first."),
        )
    return typed(given, int)


def _settings(given: Json) -> Json:
    """An export's settings, keyed by the League model's fields."""
    check_time_zone(typed(given["time_zone"], str))
    rules = rules_for(given["variant"], given["rules"])
    return {
        "kind": Kind(given.get("kind", Kind.FRIENDS)).value,
        "visibility": Visibility(given["visibility"]).value,
        "time_zone": given["time_zone"],
        "notice": clean_notice(typed(given.get("notice", ""), str)),
        "contact": clean_contact(typed(given.get("contact", ""), str)),
        "usual_variant": rules.variant.name,
        "usual_rules": rules.as_dict(),
        "ranking": read_ranking(typed(given["ranking"], dict)).as_dict(),
    }


def _default_rules(given: Json) -> dict[str, Json]:
    return {variant: rules_for(variant, rules).as_dict() for variant, rules in given.items()}


def _player(given: Json) -> Json:
    names, kept = typed(given.get("names", []), list), given.get("merged_into")
    require(len(typed(given["id"], str)) <= 64 and len(names) <= limits.MOST_NAMES_A_PLAYER)
    return {
        "id": given["id"],
        "name": clean_name(given["name"]),
        "names": [clean_name(name) for name in names],
        "merged_into": None if kept is None else typed(kept, str),
        "merged_at": moment(given["merged_at"]) if given.get("merged_at") else None,
        **{mark: typed(given.get(mark, False), bool) for mark in _MARKS},
    }


def _with_roots(listed: list[Json]) -> dict[str, Json]:
    """A root is the player who was kept, after all merges."""
    players = {each["id"]: each for each in listed}
    require(len(players) == len(listed))
    for each in listed:
        line = [each]
        while line[-1]["merged_into"] is not None:
            line.append(players[line[-1]["merged_into"]])
            require(len(line) <= limits.MOST_NAMES_A_PLAYER)
        each["root"] = line[-1]["id"]
    roots: dict[str, str] = {}
    for each in listed:
        names = {match_form(name): name for name in each["names"]}
        require(not any(match in roots for match in names))
        roots |= dict.fromkeys(names, str(each["root"]))
        each["names"] = list(names.values())
    for each in listed:
        # A player may go by a name that is listed under one of their duplicates.
        if each["root"] == each["id"] and (match := match_form(each["name"])):
            each["names"] += [] if match in roots else [each["name"]]
            require(roots.setdefault(match, each["id"]) == each["id"])
    return players


def _season(given: Json) -> Json:
    if (purse := given.get("purse")) is not None:
        read_season_purse(purse)
    first, last = (date.fromisoformat(given[end]) for end in ("starts_on", "ends_on"))
    require(FIRST_DAY <= first <= last <= LAST_DAY)
    return {
        "name": clean_name(given["name"]),
        "starts_on": str(first),
        "ends_on": str(last),
        "ranking": _ranking_or_none(given.get("ranking")),
        "kept_ranking": _ranking_or_none(given.get("kept_ranking")),
        "purse": purse,
    }


def _ranking_or_none(given: object) -> Json | None:
    return None if given is None else read_ranking(typed(given, dict)).as_dict()


def _preset(given: Json) -> Json:
    rules, summary = rules_for(given["variant"], given["rules"]), given.get("summary", "")
    require(len(typed(summary, str)) <= LONGEST_SUMMARY and is_printable(summary))
    name, variant = clean_name(given["name"]), rules.variant.name
    return {"name": name, "summary": summary, "variant": variant, "rules": rules.as_dict()}


_READERS: dict[str, Callable[[Any], object]] = {
    "version": _version,
    "exported_at": lambda text: format.milliseconds(datetime.fromisoformat(moment(text))),
    "league": _settings,
    "default_rules": _default_rules,
    "players": _player,
    "seasons": _season,
    "presets": _preset,
}
