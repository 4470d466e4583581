"""An export's settings, seasons and saved rules. Only an empty league takes the settings."""

import hashlib
from collections.abc import Iterator
from datetime import date
from typing import Any

from django.db.models import F
from django.utils import timezone

from euchre_league.base.text import match_form
from euchre_league.exchange.archive.validate import Json
from euchre_league.exchange.parsers.limits import MOST_IN_EXPORT
from euchre_league.games.models import SavedPreset
from euchre_league.games.services.presets import MOST_PRESETS
from euchre_league.leagues.models import League, Season, Visibility
from euchre_league.leagues.revisions import raise_revision
from euchre_league.standings.choices import ranking_of

# These may name people. A file only fills them where they are empty, and no copy is kept.
TEXTS = ("notice", "contact")


def changes(league: League, settings: Json) -> Json:
    """Each setting that changes, as [now, the file's]. A file can't make a league more open."""
    if league.games.exists() or league.nights.filter(finished=True).exists():
        return {}
    closed = max(league.visibility, settings["visibility"], key=Visibility.values.index)
    wanted = settings | {"visibility": closed}
    wanted |= {name: getattr(league, name) or settings.get(name, "") for name in TEXTS}
    pairs = {name: [getattr(league, name), value] for name, value in wanted.items()}
    return {name: pair for name, pair in pairs.items() if pair[0] != pair[1]}


def make(league: League, changed: Json) -> None:
    _set(league, {name: after for name, (_, after) in changed.items()})


def kept_for_undo(changed: Json) -> Json:
    return {name: [before, _mark(name, after)] for name, (before, after) in changed.items()}


def _mark(name: str, value: Any) -> Any:
    return hashlib.sha256(value.encode()).hexdigest() if name in TEXTS else value


def take_back(league: League, changed: Json) -> None:
    """Restores the settings, except for visibility and those changed since the import."""
    now = {name: _mark(name, getattr(league, name)) for name in changed}
    standing = {name for name, (_, after) in changed.items() if now[name] == after}
    rules = {"usual_variant", "usual_rules"} & changed.keys()
    undone = standing - {"visibility"} - (set() if rules <= standing else rules)
    _set(league, {name: changed[name][0] for name in undone})


def _set(league: League, values: Json) -> None:
    League.objects.filter(pk=league.pk).update(**values, roster_version=F("roster_version") + 1)
    raise_revision(league.pk, rebuild=bool(values))


def keep_champions(league: League, seasons: list[Season], ranking: Json) -> None:
    """An ended season keeps the file's `ranking` where the league ranks in another way."""
    if ranking_of(league).as_dict() != ranking:
        for season in seasons:
            if season.ranking is None and season.ends_on < league.day_of(timezone.now()):
                season.kept_ranking = season.kept_ranking or ranking


def seasons_to_add(league: League, listed: list[Json]) -> Iterator[Season]:
    """The file's seasons that neither overlap the league's nor share a name with them."""
    seasons = list(league.seasons.all())
    names = {match_form(each.name) for each in seasons}
    for each in listed:
        first, last = date.fromisoformat(each["starts_on"]), date.fromisoformat(each["ends_on"])
        clash = any(other.starts_on <= last and first <= other.ends_on for other in seasons)
        room = len(seasons) < MOST_IN_EXPORT["seasons"]
        if room and not clash and match_form(each["name"]) not in names:
            seasons.append(Season(league=league, name=each["name"], starts_on=first, ends_on=last))
            seasons[-1].ranking = each.get("ranking")
            seasons[-1].kept_ranking = each.get("kept_ranking")
            seasons[-1].purse = each.get("purse")
            names.add(match_form(each["name"]))
            yield seasons[-1]


def presets_to_add(league: League, listed: list[Json]) -> list[SavedPreset]:
    """The saved rules whose names are free, as far as there is room for them."""
    taken = set(league.presets.values_list("match", flat=True))
    free = {match: each for each in listed if (match := match_form(each["name"])) not in taken}
    presets = [SavedPreset(league=league, match=match, **each) for match, each in free.items()]
    return presets[: max(MOST_PRESETS - len(taken), 0)]


def presets_left_out(league: League, listed: list[Json]) -> list[str]:
    """The names of the saved rules that the league will not have as the file gives them."""
    after = [*league.presets.all(), *presets_to_add(league, listed)]
    rules = {each.match: each.table_rules.as_dict() for each in after}
    return [each["name"] for each in listed if rules.get(match_form(each["name"])) != each["rules"]]
