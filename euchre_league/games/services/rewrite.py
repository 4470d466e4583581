"""Replacing a game's rules, hands and players in one change, as an import's correction does."""

from uuid import uuid4

from euchre_league.games import stored
from euchre_league.games.models import Action, Game
from euchre_league.games.services import seats
from euchre_league.games.services.changes import Edit, Plan, change, rescored
from euchre_league.games.services.create import NewGame
from euchre_league.games.services.details import summary_of


def rewrite_game(game: Game, new: NewGame, edit: Edit) -> Game:
    """Give a league's game these rules, hands, players and date.

    Unchanged hands keep their ids, unless `new` gives every hand's.
    """
    seats.check_seats(new.said.rules, new.players)
    seats.check_substitutes(new.said, new.substitutes)

    def plan(game: Game) -> Plan:
        pairs = zip(game.hands, game.said.hands, new.said.hands, strict=False)
        kept = {at: entry for at, (entry, old, hand) in enumerate(pairs) if old == hand}
        ids = new.hand_ids or [kept.get(at, {}).get("id") for at in range(len(new.said.hands))]
        after = rescored(
            game,
            new.said,
            abandoned=new.abandoned,
            variant=new.said.rules.variant.name,
            rules=new.said.rules.as_dict(),
            hands=[
                stored.entry_of(hand_id or uuid4(), hand)
                for hand_id, hand in zip(ids, new.said.hands, strict=True)
            ],
        )
        if new.played_at:
            after.played_at, after.day_only = new.played_at, bool(new.day_only)
        dropped = [entry for at, entry in enumerate(game.hands) if at not in kept]
        entry = {"before": summary_of(game), "dropped": dropped or None}

        def seat_players() -> None:
            seats.reseat(game, after, new.players, new.substitutes)
            entry["after"] = summary_of(after)

        return Plan(after, Action.AMENDED, entry, seat_players)

    return change(game, edit, plan)[0]
