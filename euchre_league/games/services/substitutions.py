"""Giving a seat to another player in mid-game, and taking that back."""

from collections.abc import Callable
from dataclasses import replace

from django.utils.translation import gettext as _

from euchre_league.base.exceptions import Problem, invalid
from euchre_league.base.text import match_form
from euchre_league.games.models import Action, Game, Status
from euchre_league.games.services import seats
from euchre_league.games.services.changes import Edit, Plan, change, rescored
from euchre_league.leagues.models import Player
from euchre_league.leagues.roster import Who, find_players
from scoring.game import Substitution
from scoring.substitutions import check_substitutions

# Each substitution of a game, with its player.
Substitutions = list[tuple[Substitution, Who]]
Check = Callable[[Game, int, Player, Edit], None]
_checks: dict[str, Check] = {}


def check_substitution(kind: str, check: Check) -> None:
    """Call `check(game, seat, player, edit)` before a substitute joins a game of this kind.

    It runs in the change's transaction, with the league locked, and refuses by raising a Problem.
    """
    _checks[kind] = check


def substitute(
    game: Game, seat: int, player: Who, edit: Edit, from_hand: int | None = None
) -> tuple[Game, bool]:
    """Give the seat to this player from a hand on, by default the next.

    Returns the game, and whether it changed: it doesn't if the player has the seat by then.
    Another substitution of the same seat and hand is replaced.
    """
    _refuse_narrow_key(edit)

    def plan(game: Game) -> Plan | None:
        if from_hand is None and game.status == Status.FINISHED and game.hands:
            detail = _("This game is over. Say at which hand the substitute came in.")
            raise Problem(409, "game_over", detail, field="from_hand")
        number = len(game.hands) + 1 if from_hand is None else from_hand
        _check_place(game, seat, number)
        who, place = _identify(game, player), Substitution(seat, number)
        if game.players_at(number)[seat].pk == who:
            return None
        _check_newcomer(game, seat, who)
        # One that waits for an undone hand is overtaken by this.
        kept = [
            (each, other)
            for each, other in _without(game, place)
            if each.seat != seat or each.from_hand <= len(game.hands) + 1
        ]
        # Giving the seat back to the one who had it only takes the substitution away.
        if game.players_at(number - 1)[seat].pk != who:
            kept.append((place, who))
        return _plan(game, kept, Action.SUBSTITUTED, place, edit)

    return change(game, edit, plan)


def remove_substitution(game: Game, seat: int, from_hand: int, edit: Edit) -> Game:
    """Take back the seat's substitution at this hand. Safe to send again."""
    _refuse_narrow_key(edit)

    def plan(game: Game) -> Plan | None:
        place = Substitution(seat, from_hand)
        kept = _without(game, place)
        if len(kept) == len(game.substitutes):
            return None
        return _plan(game, kept, Action.SUBSTITUTION_REMOVED, place, edit)

    return change(game, edit, plan)[0]


def _refuse_narrow_key(edit: Edit) -> None:
    # Before any name is looked up, so that the answer says nothing about the roster.
    if edit.actor.narrow:
        detail = _("Your link can change who sits where, but not who plays. Ask the organiser.")
        raise Problem(403, "forbidden", detail, field="player")


def _identify(game: Game, who: Who) -> Who:
    """The player's id if the league or the quick game knows them, or else `who` unchanged."""
    if game.league:
        found = find_players(game.league, [who])
        return found[who].pk if found else who
    named = {match_form(each.name): each.pk for each in seats.everyone_in(game) if each.name}
    return named.get(match_form(who), who) if isinstance(who, str) else who


def _check_place(game: Game, seat: int, number: int) -> None:
    check_substitutions(replace(game.said, substitutions=(Substitution(seat, number),)))
    if game.status == Status.FINISHED and number > len(game.hands):
        detail = _("This game ended before hand %(number)s.") % {"number": number}
        raise invalid("from_hand", detail, "bad_substitution")


def _check_newcomer(game: Game, wanted: int, who: Who) -> None:
    """Refuse a player who sat in another seat, as they could end with two results."""
    sat = [*enumerate(game.players), *((each.seat, each.player) for each in game.substitutions)]
    for seat, player in sat:
        if player.pk == who and seat != wanted:
            detail = _("%(name)s can't sit in two seats.") % {"name": player.name}
            raise invalid("player", detail, "bad_players")


def _without(game: Game, place: Substitution) -> Substitutions:
    pairs = zip(game.said.substitutions, game.substitutes, strict=True)
    return [(each, player.pk) for each, player in pairs if each != place]


def _plan(game: Game, kept: Substitutions, action: Action, place: Substitution, edit: Edit) -> Plan:
    kept = sorted(kept, key=lambda each: each[0].from_hand)
    said = replace(game.said, substitutions=tuple(each for each, _who in kept))
    substitutes = [who for _each, who in kept]
    seats.check_substitutes(said, substitutes)
    new = rescored(game, said)
    entry = {"number": place.from_hand, "before": _sitter(game, place)}

    def save_seats() -> None:
        seats.reseat(game, new, [player.pk for player in game.players], substitutes)
        entry["after"] = _sitter(new, place)
        check = _checks.get(game.source.partition(":")[0])
        if check and action == Action.SUBSTITUTED:
            check(game, place.seat, new.players_at(place.from_hand)[place.seat], edit)

    return Plan(new, action, entry, save_seats)


def _sitter(game: Game, place: Substitution) -> dict[str, object]:
    """Who has the seat for that hand, as the history keeps it."""
    player = game.players_at(place.from_hand)[place.seat]
    return {"seat": place.seat, "players": [str(player.pk)]}
