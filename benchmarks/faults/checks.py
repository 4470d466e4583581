"""Compares what the server stored with what it acknowledged."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

import scoring
from benchmarks.faults.ledger import Ledger
from benchmarks.phone import Json
from tests.support.processes import wait_for


def faults_in(server: Any, league: Json, ledger: Ledger) -> list[str]:
    """All differences. Standings must catch up before they are compared with a rebuild."""
    faults = faults_of_games(server, league, ledger)
    for imported in ledger.imports:
        faults += _faults_of_import(server, *imported)
    rebuilt = server.manage("rebuild_standings", "--check", check=False)
    if rebuilt.returncode:
        faults.append(f"Standings differ from a rebuild: {rebuilt.stdout}{rebuilt.stderr}")
    return faults


def faults_of_games(server: Any, league: Json, ledger: Ledger) -> list[str]:
    games = {game["id"]: game for game in _games(server, league)}
    faults = [f"Game {each} was never acknowledged." for each in games.keys() - ledger.hands.keys()]
    for game, hands in ledger.hands.items():
        if game not in games:
            faults.append(f"Game {game} is lost.")
        elif [player["name"] for player in games[game]["players"]] != ledger.players[game]:
            faults.append(f"Game {game} has the wrong players.")
        elif not _same_hands(hands, games[game]["hands"]):
            faults.append(f"Game {game} has {games[game]['hands']}, not {hands}.")
    if not faults:
        wins = Counter({row["player"]["name"]: row["wins"] for row in server.standings(league)})
        if +wins != _wins(ledger, games):
            faults.append("The wins in the standings are not the ledger's.")
    return faults


def _games(server: Any, league: Json) -> Iterator[Json]:
    path = f"leagues/{league['slug']}/games/"
    with server.client() as client:
        while path:
            page = wait_for(lambda path=path: client.get(path), "the list of games").json()
            yield from page["results"]
            path = page["next"]


def _same_hands(sent: list[Json], stored: list[Json]) -> bool:
    return len(sent) == len(stored) and all(
        each | hand == each for hand, each in zip(sent, stored, strict=True)
    )


def _wins(ledger: Ledger, games: dict[str, Json]) -> Counter[str]:
    wins: Counter[str] = Counter()
    for game, hands in ledger.hands.items():
        said = [{k: v for k, v in hand.items() if k not in ("id", "number")} for hand in hands]
        body = {name: games[game][name] for name in ("variant", "first_dealer")}
        sheet = scoring.replay(scoring.read_game(body | {"hands": said}))
        if sheet.winner is not None:
            wins.update(ledger.players[game][sheet.winner :: sheet.rules.sides])
    return wins


def _faults_of_import(server: Any, league: Json, made: str, in_file: int) -> Iterator[str]:
    path = f"leagues/{league['slug']}/imports/{made}/"
    with server.client(league["organiser_key"]) as client:
        wait_for(lambda: client.call("GET", path)["status"] != "running", "an import", seconds=600)
        status = client.call("GET", path)["status"]
    seats = [len(game["players"]) for game in _games(server, league)]
    if status != "done" or seats != [4] * in_file:
        yield f"An import of {in_file} games is {status}, with {len(seats)} stored."
    if sum(row["games"] for row in server.standings(league)) != sum(seats):
        yield "An import's games are not all in its standings."
