"""What an import does with each game of its file: add it, skip it, or apply it as a correction."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from euchre_league.exchange.archive.roster import Roster
from euchre_league.exchange.imports import identity
from euchre_league.exchange.imports.history import ADD, APPLY, SKIP, Listing
from euchre_league.exchange.imports.identity import CORRECTION, REPEAT, UPDATE, Match
from euchre_league.exchange.models import Import
from euchre_league.exchange.parts import FileGame
from euchre_league.games.models import Game, seat_names
from euchre_league.games.selectors import with_players
from euchre_league.leagues.models import League
from euchre_league.leagues.roster import find_players

Json = dict[str, Any]

REPORT = "report"
FOR_CORRECTIONS, FOR_REPEATS = (REPORT, APPLY, ADD), (SKIP, ADD)
# Each one listed is a field of the preview's form, and Django takes 1,000 of those.
MOST_LISTED = {"corrections": 300, "repeats": 50}


class Plan(NamedTuple):
    listings: list[Listing]
    summary: Json


def make_plan(made: Import, games: Callable[[], Iterable[FileGame]], roster: Roster | None) -> Plan:
    """Compare the file with the league as it is now. `roster` is that of a league's export."""
    local = roster.with_local_names if roster else lambda game: game
    matches = identity.match(made, lambda: map(local, games()))
    if roster:
        ids = {index: match.game for index, match in matches.items() if match.by_id}
        roster.recognise((game, ids.get(index)) for index, game in enumerate(games()))
    listings, differing = [], 0
    listed: dict[str, list[tuple[int, FileGame]]] = {name: [] for name in MOST_LISTED}
    for index, game in enumerate(games()):
        if not (match := matches.get(index)):
            listings.append(Listing(ADD))
            continue
        # Two games can't have one id, so an export's game is never added twice.
        action = _action(made.decisions, index, match, may_add=not (roster and match.by_id))
        mark = game.mark if match.kind == REPEAT else ""
        known = Listing(action, mark, match.game, match.version)
        listings.append(Listing(ADD) if action == ADD else known)
        name = "repeats" if match.kind == REPEAT else "corrections"
        differing += match.kind != REPEAT and action != ADD
        if action != ADD and len(listed[name]) < MOST_LISTED[name]:
            listed[name].append((index, roster.with_names(game) if roster else game))
    summary = {name: _described(made, rows, matches, listings) for name, rows in listed.items()}
    to_apply = sum(each.action == APPLY for each in listings)
    return Plan(listings, summary | {"differing": differing, "to_apply": to_apply})


def _action(decisions: Json, index: int, match: Match, may_add: bool) -> str:
    """A choice made on the preview holds only for the game as the preview showed it."""
    usual = decisions.get("corrections" if match.kind == CORRECTION else "repeats")
    action, *seen = decisions.get("rows", {}).get(str(index), (usual, match.game, match.version))
    if match.kind == UPDATE:
        return APPLY
    if action == APPLY and match.kind == CORRECTION and seen == [match.game, match.version]:
        return APPLY
    return ADD if action == ADD and may_add else SKIP


def _described(
    made: Import,
    rows: list[tuple[int, FileGame]],
    matches: dict[int, Match],
    listings: list[Listing],
) -> list[Json]:
    league, described = made.league, []
    found = league.games.filter(pk__in=[matches[index].game for index, _ in rows])
    stored = {game.pk: game for game in with_players(found)}
    for index, row in rows:
        match = matches[index]
        game, (sheet, number) = stored[match.game], row.more.get("place", ("", index + 1))
        was = {
            "day": league.day_of(game.played_at).isoformat(),
            "players": seat_names(game.credited_players),
        }
        entry = match._asdict() | {"index": index, "sheet": sheet, "row": number}
        entry |= {"id": str(game.uuid), "applied": listings[index].action == APPLY}
        ending = {"scores": game.scores, "results": game.results, "unchecked": game.unchecked}
        entry["was"] = was | ending
        if match.kind != REPEAT:
            named = row._replace(players=corrected_names(league, game, row.players))
            entry["now"] = named.outline(league, league.day_of(game.played_at))
        described.append(entry)
    return described


def corrected_names(league: League, game: Game, names: Sequence[str]) -> list[str]:
    """A correction's names. One that the league doesn't know stays a forgotten player's seat."""
    if not any(player.forgotten for player in game.players):
        return list(names)
    known = find_players(league, names)
    left = (each.name for each in game.players if each.forgotten and each not in known.values())
    return [name if name in known else next(left, name) for name in names]
