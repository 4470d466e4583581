"""A game's changes in words, for its score sheet."""

import copy
from dataclasses import dataclass
from datetime import datetime

from django.utils.translation import gettext as _

import scoring
from euchre_league.games import stored
from euchre_league.games.models import Action, Change, Game
from euchre_league.games.selectors import history_of
from euchre_league.games.sides import details_in_words, hand_in_words
from euchre_league.leagues.access import Actor
from euchre_league.leagues.models import Key, Role

MOST_SHOWN = 200


@dataclass(frozen=True)
class Entry:
    at: datetime
    by: str
    what: str
    replaced: list[str]


def history_in_words(game: Game, reader: Actor | None = None) -> list[Entry]:
    """Latest first."""
    entries = []
    for change in history_of(game).reverse()[:MOST_SHOWN]:
        if change.action == Action.AMENDED:
            game = _seated_as_before(game, change)
        entries.append(change_in_words(game, change, reader))
    return entries


def change_in_words(game: Game, change: Change, reader: Actor | None = None) -> Entry:
    by = key_name(change.key, reader) if change.key else ""
    return Entry(change.at, by, _what(game, change), _replaced(game, change))


def key_name(key: Key, reader: Actor | None) -> str:
    """A key's name may be a member's, so a narrow key reads only the role of any other."""
    hidden = reader is not None and reader.narrow and key.pk != reader.key_id
    return str(Role(key.role).label if hidden else key)


def _seated_as_before(game: Game, change: Change) -> Game:
    """Earlier changes name seats by the old seating. A name put right stays put right."""
    before, after = ((each or {})["players"] for each in (change.before, change.after))
    order = (change.after or {}).get("order")
    if order is None:  # Older rows have none, and moved calls only among the same players.
        if sorted(before) != sorted(after):
            return game
        order = [before.index(player) for player in after]
    earlier = copy.copy(game)
    earlier.players = [game.players[order.index(seat)] for seat in range(len(order))]
    return earlier


def _what(game: Game, change: Change) -> str:
    sentences: dict[str, str] = {
        Action.STARTED: _("The game was started."),
        Action.RECORDED: _("Hand %(number)s: %(what)s"),
        Action.CORRECTED: _("Hand %(number)s was corrected: %(what)s"),
        Action.INSERTED: _("Hand %(number)s was inserted: %(what)s"),
        Action.REMOVED: _("Hand %(number)s was taken back."),
        Action.AMENDED: _("The players or the details were put right."),
        Action.DEALER_CHOSEN: _("The dealer was changed."),
        Action.TIME_CALLED: _("Time was called."),
        Action.ABANDONED: _("This game was abandoned"),
        Action.RESUMED: _("The game was resumed."),
        Action.DELETED: _("The game was deleted."),
        Action.RESTORED: _("The game was restored."),
        Action.JOINED: _("The game joined the league."),
    }
    what = _told(game, change.after) if change.number and change.after else ""
    return sentences[change.action] % {"number": change.number, "what": what}


def _replaced(game: Game, change: Change) -> list[str]:
    before = change.before or {}
    gone = [before] if change.number and before else []
    told = [_told(game, entry) for entry in gone + (change.dropped or [])]
    if before.get("final") and before["final"] != (change.after or {}).get("final"):
        told.append(" – ".join(map(str, before["final"])))
    return told


def _told(game: Game, entry: stored.Json) -> str:
    hand = stored.hand_of(entry)
    try:
        line = scoring.Sheet(game.said.rules).add(hand)
    except scoring.RuleError:  # Only a stuck hand can leave its maker to the dealer of the time.
        return _("stuck dealer")
    details = ", ".join(details_in_words(game, line))
    return f"{hand_in_words(game, line)} ({details})" if details else hand_in_words(game, line)
