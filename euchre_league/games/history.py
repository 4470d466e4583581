"""A game's changes in words, for its score sheet."""

from collections.abc import Sequence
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
    """The game's changes, latest first."""
    entries = []
    seats = list(range(len(game.players)))
    for change in history_of(game).reverse()[:MOST_SHOWN]:
        if change.action == Action.AMENDED:
            seats = _seats_before(change, seats)
        entries.append(change_in_words(game, change, reader, seats))
    return entries


def change_in_words(
    game: Game, change: Change, reader: Actor | None = None, seats: Sequence[int] = ()
) -> Entry:
    """`seats[n]` is the seat today of the player whom the change knew in seat n."""
    by = key_name(change.key, reader) if change.key else ""
    if change.action in (Action.SUBSTITUTED, Action.SUBSTITUTION_REMOVED):
        return Entry(change.at, by, _substitution(game, change), [])
    return Entry(change.at, by, _what(game, change, seats), _replaced(game, change, seats))


def key_name(key: Key, reader: Actor | None) -> str:
    """The key's name, or only its role for a narrow key, as a name may be a member's."""
    hidden = reader is not None and reader.narrow and key.pk != reader.key_id
    return str(Role(key.role).label if hidden else key)


def _seats_before(change: Change, seats: list[int]) -> list[int]:
    """Where the players of each seat before this change sit today. A corrected name stays so."""
    before, after = ((each or {})["players"] for each in (change.before, change.after))
    order = (change.after or {}).get("order")
    if order is None:  # Older rows have none, and moved calls only among the same players.
        if sorted(before) != sorted(after):
            return seats
        order = [before.index(player) for player in after]
    if len(order) != len(seats):  # An import has since given the game another size of table.
        return seats
    return [seats[order.index(seat)] for seat in range(len(order))]


def _substitution(game: Game, change: Change) -> str:
    """A substitution in words. It names only players who are still in the game."""
    values: dict[str, object] = {"number": change.number}
    if change.action == Action.SUBSTITUTION_REMOVED:
        return _("The substitution at hand %(number)s was taken back.") % values
    names = {str(each.pk): each.name for each in game.players + game.substitutes}
    old, new = (names.get((each or {})["players"][0]) for each in (change.before, change.after))
    if not (old and new):
        return _("A substitute came in at hand %(number)s.") % values
    return _("%(new)s came in for %(old)s at hand %(number)s.") % (
        values | {"old": old, "new": new}
    )


def _what(game: Game, change: Change, seats: Sequence[int]) -> str:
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
        Action.REMATCHED: _("A rematch was started."),
        Action.JOINED: _("The game joined the league."),
    }
    after = change.after or {}
    what = _told(game, after, change.number, seats) if change.number and "id" in after else ""
    return sentences[change.action] % {"number": change.number, "what": what}


def _replaced(game: Game, change: Change, seats: Sequence[int]) -> list[str]:
    before = change.before or {}
    gone = [before] if change.number and before else []
    told = [_told(game, entry, change.number, seats) for entry in gone]
    told += [_told(game, entry, None, seats) for entry in change.dropped or []]
    if before.get("final") and before["final"] != (change.after or {}).get("final"):
        told.append(" – ".join(map(str, before["final"])))
    return told


def _told(game: Game, entry: stored.Json, number: int | None, seats: Sequence[int]) -> str:
    """A stored hand in words. `number` is where it was, for a hand that has since gone."""
    numbers = (at for at, each in enumerate(game.hands, 1) if each["id"] == entry.get("id"))
    names = game.names_at(next(numbers, number or len(game.hands) + 1))
    names = [names[seat] for seat in seats] or names
    hand = stored.hand_of(entry)
    try:
        line = scoring.Sheet(game.said.rules).add(hand)
    except scoring.RuleError:  # Only a stuck hand can leave its maker to the dealer of the time.
        return _("stuck dealer")
    words = hand_in_words(game, line, names)
    details = ", ".join(details_in_words(game, line, names))
    return f"{words} ({details})" if details else words
