"""A game's changes in words, for its score sheet."""

from dataclasses import dataclass
from datetime import datetime

from django.utils.translation import gettext as _

import scoring
from euchre_league.games import stored
from euchre_league.games.finding import history_of
from euchre_league.games.models import Action, Change, Game
from euchre_league.games.sides import details_in_words, hand_in_words

MOST_SHOWN = 200


@dataclass(frozen=True)
class Entry:
    at: datetime
    by: str
    what: str
    replaced: list[str]


def history_in_words(game: Game) -> list[Entry]:
    """Latest first."""
    return [change_in_words(game, each) for each in history_of(game).reverse()[:MOST_SHOWN]]


def change_in_words(game: Game, change: Change) -> Entry:
    return Entry(change.at, str(change.key or ""), _what(game, change), _replaced(game, change))


def _what(game: Game, change: Change) -> str:
    sentences: dict[str, str] = {
        Action.STARTED: _("The game was started."),
        Action.RECORDED: _("Hand %(number)s: %(what)s"),
        Action.CORRECTED: _("Hand %(number)s was corrected: %(what)s"),
        Action.INSERTED: _("Hand %(number)s was inserted: %(what)s"),
        Action.REMOVED: _("Hand %(number)s was taken back."),
        Action.AMENDED: _("The players or the details were put right."),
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
    """A hand that was legal where it stood is also legal with no dealer known."""
    line = scoring.Sheet(game.said.rules).add(stored.hand_of(entry))
    details = ", ".join(details_in_words(game, line))
    return f"{hand_in_words(game, line)} ({details})" if details else hand_in_words(game, line)
