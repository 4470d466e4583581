"""Putting right what a game says apart from its hands: who sat where, when, and its terms."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime

from django.utils.translation import gettext as _

import scoring
from euchre_league.base.problems import Problem
from euchre_league.games import stored
from euchre_league.games.models import Action, Game, Seat
from euchre_league.games.services import seats
from euchre_league.games.services.changing import Edit, Plan, change, rescored
from euchre_league.games.services.starting import check_played_at
from euchre_league.leagues.models import Key, League, Player
from euchre_league.leagues.roster import Who, find_or_add_players, find_players
from scoring import corrections
from scoring.reseating import reseated


def amend_game(
    game: Game,
    edit: Edit,
    *,
    players: Sequence[Who] | None = None,
    played_at: datetime | None = None,
    terms: Mapping[str, object] | None = None,
) -> Game:
    """`terms` are some of `stored.TERMS`, as JSON; None takes one away.

    The same players in another order take their calls with them. Otherwise the hands stay with
    the seats, which is how a wrong name is put right.
    """
    if played_at:
        check_played_at(played_at)

    def plan(game: Game) -> Plan | None:
        said = game.said
        if players is not None:
            seats.check_seats(said.rules, players)
            if order := _reordering(game, players):
                said = reseated(said, order)
        said = _with_terms(said, terms or {})
        hands = [stored.entry_of(e["id"], h) for e, h in zip(game.hands, said.hands, strict=False)]
        abandoned = False if said.final else None
        when = played_at or game.played_at
        new = rescored(game, said, abandoned=abandoned, hands=hands, played_at=when)
        same_seats = players is None or _reordering(game, players) == list(range(len(players)))
        if same_seats and (new.terms, when) == (game.terms, game.played_at):
            return None
        entry = {"before": summary_of(game), "dropped": game.hands[len(hands) :] or None}

        def seat_players() -> None:
            _seat(new, game.players, players or [player.pk for player in game.players])
            entry["after"] = summary_of(new)

        return Plan(new, Action.AMENDED, entry, seat_players)

    return change(game, edit, plan)[0]


def join_league(game: Game, league: League, players: Sequence[Who], edit: Edit) -> Game:
    """Move a quick game into a league. Its keys still work, and an organiser can revoke them."""

    def plan(game: Game) -> Plan | None:
        if game.league_id == league.pk:
            return None
        if game.league_id:
            raise Problem(409, "conflict", _("This game is already in a league."))
        seats.check_seats(game.said.rules, players)
        new = rescored(game, game.said, league=league)

        def move() -> None:
            _seat(new, game.players, players)
            Key.objects.filter(league=None, scope=str(game.uuid)).update(league=league)
            game.changes.update(league=league)

        return Plan(new, Action.JOINED, also=move)

    return change(game, edit, plan)[0]


def _seat(game: Game, seated: Sequence[Player], wanted: Sequence[Who]) -> None:
    if game.league:
        players = find_or_add_players(game.league, wanted)
    else:
        players = seats.passers_by(wanted, seated)
    game.seats.all().delete()
    Seat.objects.bulk_create(seats.seats_for(game, players))
    left = [player.pk for player in seated if player not in players]
    Player.objects.filter(pk__in=left, league=None).delete()


def _reordering(game: Game, wanted: Sequence[Who]) -> list[int] | None:
    """For each seat, the one that its player had, if these are the players who already sit."""
    known: dict[Who, Player] = {player.name: player for player in game.players if player.name}
    known |= {player.pk: player for player in game.players}
    if game.league:
        known = find_players(game.league, wanted)
    order = [game.players.index(known[who]) for who in wanted if known.get(who) in game.players]
    return order if len(set(order)) == len(game.players) else None


def _with_terms(said: scoring.Game, terms: Mapping[str, object]) -> scoring.Game:
    read = scoring.read_game(dict(terms))
    new = replace(said, **{name: getattr(read, name) for name in terms})
    if "final" in terms and "winner" not in terms:
        new = replace(new, winner=None)
    if (new.first_dealer, new.start) == (said.first_dealer, said.start) or not said.hands:
        return new
    lines = scoring.replay(said).lines
    if said.first_dealer is not None and new.first_dealer not in (None, said.first_dealer):
        # The deals that followed from the wrong first dealer now follow from the right one.
        lines = [
            line
            if line.hand.dealer_override
            else line._replace(dealer=None, hand=line.hand._replace(dealer=None))
            for line in lines
        ]
    blank = scoring.Sheet(new.rules, new.first_dealer, new.start, new.no_ties)
    sheet = corrections.rescore(blank, lines, drop_later=True)
    return replace(new, hands=tuple(line.hand for line in sheet.lines))


def summary_of(game: Game) -> dict[str, object]:
    players = [str(player.pk) for player in game.players]
    when = game.played_at.isoformat()
    return {"players": players, "played_at": when, **game.terms, "hands": game.hands}
