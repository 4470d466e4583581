"""Writes a league's export a piece at a time, while the league plays on."""

import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from django.core.serializers.json import DjangoJSONEncoder
from django.utils import timezone

from euchre_league.events.archive import dump_night
from euchre_league.exchange.archive import format
from euchre_league.exchange.batches import in_order_of_play
from euchre_league.games.models import Game, SavedPreset
from euchre_league.games.services.dates import stands_for_a_day
from euchre_league.leagues.models import League, PlayerName
from euchre_league.standings.choices import ranking_of
from euchre_league.teams.archive import dump_competition
from scoring import VARIANTS, rules_for
from scoring.hands import PLAYED

Json = dict[str, Any]

_BYTES_A_PIECE = 64 * 1024
_GZIP = 16 + zlib.MAX_WBITS
_SEASON = ("name", "starts_on", "ends_on", "ranking", "kept_ranking", "purse")
_encode = DjangoJSONEncoder(separators=(",", ":")).encode


def export(league: League, *, compressed: bool = False) -> Iterator[bytes]:
    pieces = _gathered(_lines(league))
    return _compressed(pieces) if compressed else pieces


def _lines(league: League) -> Iterator[str]:
    """The export's lines. Each list is read after those that refer to it, so none is missing."""
    defaults = {name: rules_for(name).as_dict() for name in VARIANTS}
    head = {
        "format": format.NAME,
        "version": format.VERSION,
        "exported_at": timezone.now().isoformat(timespec="milliseconds"),
        "league": _settings(league),
        "default_rules": defaults,
    }
    lists: dict[str, Iterable[object]] = {
        "seasons": league.seasons.order_by("starts_on").values(*_SEASON),
        "presets": map(_preset, league.presets.all()),
        "nights": map(dump_night, league.nights.order_by("id")),
        "competitions": map(dump_competition, league.competitions.order_by("id")),
        "games": _games(league, defaults),
        "players": _players(league),
    }
    yield "{" + ",\n".join(f'"{name}":{_encode(value)}' for name, value in head.items())
    for name, items in lists.items():
        yield f',\n"{name}":['
        for number, item in enumerate(items):
            yield f"{',' * bool(number)}\n{_encode(item)}"
        yield "\n]"
    yield "}\n"


def _settings(league: League) -> Json:
    return {
        "name": league.name,
        "kind": league.kind,
        "visibility": league.visibility,
        "time_zone": league.time_zone,
        "notice": league.notice,
        "contact": league.contact,
        "variant": league.usual_variant,
        "rules": rules_for(league.usual_variant, league.usual_rules).as_dict(),
        "ranking": ranking_of(league).as_dict(),
    }


def _preset(preset: SavedPreset) -> Json:
    rules = preset.table_rules.as_dict()
    return {
        "name": preset.name,
        "summary": preset.summary,
        "variant": preset.variant,
        "rules": rules,
    }


def _games(league: League, defaults: dict[str, Json]) -> Iterator[Json]:
    moves = format.merges().games.through.objects
    for games in in_order_of_play(league.games.all()):
        merged = defaultdict(list)
        moved = moves.filter(game__in=games).order_by("merge__duplicate")
        for game_id, duplicate in moved.values_list("game", "merge__duplicate"):
            merged[game_id].append(str(duplicate))
        for game in games:
            yield _game(league, game, defaults[game.variant], merged[game.pk])


def _game(league: League, game: Game, usual: Json, merged: list[str]) -> Json:
    looks_day_only = stands_for_a_day(league, game.played_at)
    seldom = {
        "rules": {
            name: value for name, value in game.said.rules.as_dict().items() if value != usual[name]
        },
        "deleted_at": game.deleted_at and game.deleted_at.isoformat(),
        "substitutes": [str(player.pk) for player in game.substitutes],
        "merged_players": merged,
        "unconfirmed": game.unconfirmed,
        "rematch": game.rematch and str(game.rematch),
        "earlier_games": game.earlier_games,
    }
    return {
        "id": str(game.uuid),
        "played_at": game.played_at.isoformat(),
        **({"day_only": game.day_only} if game.day_only or looks_day_only else {}),
        "players": [str(player.pk) for player in game.players],
        "variant": game.variant,
        "status": game.status,
        "scores": game.scores,
        **({} if game.counts else {"counts": False}),
        **{name: value for name, value in seldom.items() if value},
        **dict(sorted(game.terms.items())),
        "hands": list(map(_hand, game.hands)),
    }


def _hand(entry: Json) -> Json:
    """A stored hand without its id, and without its kind if that is the default."""
    return {
        name: value
        for name, value in entry.items()
        if name != "id" and (name, value) != ("kind", PLAYED)
    }


def _players(league: League) -> Iterator[Json]:
    players, names = list(league.players.order_by("id")), defaultdict(list)
    for each in PlayerName.objects.filter(league=league).order_by("id"):
        names[each.player_id].append(each.name)
    merges = format.merges().objects.filter(duplicate__league=league)
    merged_at = {pk: at.isoformat() for pk, at in merges.values_list("duplicate", "at")}
    for player in players:
        yield {
            **player.as_dict(),
            "names": names[player.pk],
            "guest": player.guest,
            "retired": player.retired,
            "forgotten": player.forgotten,
            "merged_into": player.merged_into_id and str(player.merged_into_id),
            "merged_at": merged_at.get(player.pk),
        }


def _gathered(lines: Iterable[str]) -> Iterator[bytes]:
    held = bytearray()
    for line in lines:
        held += line.encode()
        if len(held) >= _BYTES_A_PIECE:
            yield bytes(held)
            held.clear()
    yield bytes(held)


def _compressed(pieces: Iterable[bytes]) -> Iterator[bytes]:
    packer = zlib.compressobj(wbits=_GZIP)
    yield from map(packer.compress, pieces)
    yield packer.flush()
