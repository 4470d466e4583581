"""Applies a row to the stored game that it corrects, and takes that back."""

from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any
from uuid import UUID

from django.db import transaction

import scoring
from euchre_league.base.exceptions import Problem
from euchre_league.exchange.imports.history import Correction, Listing
from euchre_league.exchange.imports.plan import corrected_names
from euchre_league.exchange.models import Import
from euchre_league.exchange.parts import FileGame
from euchre_league.games.models import Game, Status, seat_names
from euchre_league.games.services import Edit, NewGame
from euchre_league.games.services.rewrite import rewrite_game
from euchre_league.leagues.access import Actor
from scoring.reseat import reseated, seat_order


def apply(made: Import, listing: Listing, row: FileGame, new: NewGame) -> Correction | None:
    """Returns None if the game has changed since the plan, or its night or match refuses."""
    league = made.league
    game = league.games.filter(pk=listing.game or 0, version=listing.version).first()
    if game is None:
        return None
    if "seats" not in row.more:
        new = replace(new, players=corrected_names(league, game, row.starters))
    if not row.played or (not row.has_time and _same_day(made, game, row)):
        new = replace(new, played_at=None)
    before = _snapshot(game)
    if "hand_ids" in row.more:
        new = replace(new, played_at=None, hand_ids=list(map(UUID, row.more["hand_ids"])))
    else:
        new = _keeping_hands(game, row, new)
    after = _rewrite(made, game, new)
    return Correction(game.pk, row.mark, before, _snapshot(after)) if after else None


def take_back(made: Import, correction: Correction) -> None:
    """A game that someone has changed since then stays as it is."""
    game = made.league.games.filter(pk=correction.game).first()
    if game and _snapshot(game) == correction.after:
        was: dict[str, Any] = dict(correction.before)
        players, moment = was.pop("players"), datetime.fromisoformat(was.pop("played_at"))
        abandoned, day_only = was.pop("abandoned"), was.pop("day_only")
        substitutes = was.pop("substitutes", ())
        new = NewGame(scoring.read_game(was), players, moment, substitutes=substitutes)
        _rewrite(made, game, replace(new, abandoned=abandoned, day_only=day_only))


def _same_day(made: Import, game: Game, row: FileGame) -> bool:
    return made.league.day_of(game.played_at).isoformat() == row.played


def _keeping_hands(game: Game, row: FileGame, new: NewGame) -> NewGame:
    """Lets a row with less detail mend a name or a date, and leave the game its hands and score."""
    has_more = game.hands if row.scores else game.scores
    if row.body.get("hands") or not has_more or len(row.players) != len(game.names):
        return new
    credited = game.credited_players
    order = seat_order(seat_names(credited), row.players)
    with suppress(scoring.RuleError):
        said = reseated(game.said, order)
        sheet, sides = scoring.replay(said), said.rules.sides
        scores = [game.sheet.scores[seat % sides] for seat in order[:sides]]
        agrees = scores == list(row.scores) if row.scores else sheet.winner == new.said.winner
        if agrees and scores == list(sheet.scores):
            renamed = {credited[old].pk: who for old, who in zip(order, new.players, strict=True)}
            starters = [renamed.get(pk := game.players[old].pk, pk) for old in order]
            substitutes = [renamed.get(each.pk, each.pk) for each in game.substitutes]
            return replace(new, said=said, players=starters, substitutes=substitutes)
    return new


def _rewrite(made: Import, game: Game, new: NewGame) -> Game | None:
    # For a knock-out's game, `drop_later` would also undo the later matches.
    is_free = game.source.partition(":")[0] in ("", "import")
    try:
        with transaction.atomic():
            return rewrite_game(game, new, Edit(Actor(**made.actor), drop_later=is_free))
    except Problem:
        return None


def _snapshot(game: Game) -> dict[str, Any]:
    return {
        "players": [player.pk for player in game.players],
        "played_at": game.played_at.astimezone(UTC).isoformat(),
        "day_only": game.day_only,
        "abandoned": game.status == Status.ABANDONED,
        "variant": game.variant,
        "rules": game.rules,
        "hands": [{key: v for key, v in hand.items() if key != "id"} for hand in game.hands],
        **game.terms,
        **({"substitutes": [each.pk for each in game.substitutes]} if game.substitutes else {}),
    }
