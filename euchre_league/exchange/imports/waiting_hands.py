"""Brings a phone's waiting hands into a league.

The games and their hands keep their ids. So when the phone reaches the server after all, it finds
its hands already there, and sends none again.
"""

import re
from collections.abc import Iterator, Sequence
from typing import Any
from uuid import UUID

import scoring
from euchre_league.exchange.archive.format import mark_of, milliseconds
from euchre_league.exchange.parsers.waiting_hands import WaitingGame
from euchre_league.exchange.parts import FileGame
from euchre_league.games.models import Game, Status
from euchre_league.games.selectors import find_game, id_of_copy
from euchre_league.games.services.create import FROM_A_PHONES_FILE, Draft
from euchre_league.games.services.receipts import agrees
from euchre_league.leagues.models import League
from euchre_league.leagues.roster import find_players
from scoring.substitutions import played_most


def file_games(
    league: League, games: Sequence[WaitingGame], hidden: dict[str, str]
) -> Iterator[FileGame]:
    """`hidden` has the anonymous name for each forgotten one."""
    stored = Game.objects.filter(uuid__in=[game.id for game in games])
    leagues = dict(stored.values_list("uuid", "league"))
    for game in games:
        # The phone may yet send a quick game, or another league's, under its own id.
        is_ours = (
            leagues[game.id] == league.pk if game.id in leagues else game.league == league.slug
        )
        yield _file_game(game, game.id if is_ours else id_of_copy(game.id, league), hidden)


def _file_game(game: WaitingGame, uuid: UUID, hidden: dict[str, str]) -> FileGame:
    starters, substitutes = (
        [hidden.get(name, name) for name in names] for names in (game.players, game.substitutes)
    )
    said = scoring.read_game(game.body)
    sheet, players = scoring.replay(said), list(played_most(said, starters, substitutes))
    ended = Status.FINISHED if sheet.results else Status.PLAYING
    # A quick game calls a seat with no name "Player 1", which is nobody to rank.
    unnamed = [seat for seat, name in enumerate(players) if re.fullmatch(r"\w+ \d", name)]
    more: dict[str, Any] = {
        "id": str(uuid),
        "as_of": milliseconds(game.seen_at) if game.seen_at else 0,
        "place": game.place,
        "status": (Status.ABANDONED if game.abandoned else ended).value,
        "starters": starters,
        "substitutes": substitutes,
        "visitors": [] if game.league else unnamed,
        "hand_ids": list(map(str, game.hand_ids)),
        "saved": game.saved,
    }
    played = game.played_at.isoformat()
    return FileGame(players, played, game.body, list(sheet.scores), mark_of(uuid), more)


def keep_ids(games: Sequence[FileGame], drafts: Sequence[Draft]) -> None:
    """Give the new games their ids, unless the organiser is adding one a second time.

    The hands get no receipts, so that the phone can still send them if the import is undone.
    """
    for row, draft in zip(games, drafts, strict=True):
        if "hand_ids" in row.more and not find_game(uuid := UUID(row.more["id"])):
            draft.game.uuid, draft.game.digest = uuid, FROM_A_PHONES_FILE
            for entry, hand_id in zip(draft.game.hands, row.more["hand_ids"], strict=True):
                entry["id"] = hand_id


def is_in(game: Game, row: FileGame) -> bool:
    """Whether the stored game has all that the phone showed, and perhaps more."""
    hands = scoring.read_game(row.body).hands
    if len(hands) > len(game.hands) or not _agrees_so_far(game, row):
        return False
    if _is_as_seen(game, row):
        return (len(hands), row.more["status"]) == (len(game.hands), game.status)
    return len(hands) < len(game.hands) or row.more["status"] in (game.status, Status.PLAYING)


def continues(row: FileGame, game: Game) -> bool:
    """Whether the phone's version can take the game's place, and undo nobody's change."""
    only_longer = game.status == Status.PLAYING and len(game.hands) >= row.more["saved"]
    return _is_as_seen(game, row) or (only_longer and _agrees_so_far(game, row))


def _is_as_seen(game: Game, row: FileGame) -> bool:
    return bool(milliseconds(game.updated_at) == row.more["as_of"])


def _agrees_so_far(game: Game, row: FileGame) -> bool:
    """Whether the two have the same players, rules and start, and the same hands where both do."""
    said, names = scoring.read_game(row.body), [*row.starters, *row.more["substitutes"]]
    known = find_players(game.league, names) if game.league else {}
    return (
        [known.get(name) for name in names] == [*game.players, *game.substitutes]
        and (said.rules, said.first_dealer) == (game.said.rules, game.said.first_dealer)
        and all(
            agrees(game, number, hand)
            for number, hand in enumerate(said.hands[: len(game.hands)], 1)
        )
    )
