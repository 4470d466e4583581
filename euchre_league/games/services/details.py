"""Correcting a game's players, seating, date and terms."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime

from django.db import transaction
from django.utils.translation import gettext as _

import scoring
from euchre_league.base.exceptions import Problem
from euchre_league.games import stored
from euchre_league.games.models import Action, Game, Status
from euchre_league.games.services import dates, seats
from euchre_league.games.services.changes import Edit, Plan, Question, change, rescored
from euchre_league.games.sides import sides_of
from euchre_league.leagues.roster import Who
from scoring import corrections
from scoring.reseat import reseated, seat_order
from scoring.substitutions import within


def amend_game(
    game: Game,
    edit: Edit,
    *,
    players: Sequence[Who] | None = None,
    played_at: datetime | None = None,
    day_only: bool = False,
    terms: Mapping[str, object] | None = None,
    ask_first: bool = True,
) -> Game:
    """Correct a game's players, date or terms.

    `terms` are some of `stored.TERMS`, as JSON and by the new seats; None takes one away.

    Players who stay take their calls with them. A newcomer takes over those of a player who
    leaves, which is how a wrong name is put right. With `ask_first`, a new seating that changes
    a finished game's score needs `edit.drop_later`.
    """
    if played_at:
        dates.check_played_at(played_at)
    question: Question | None = None

    def plan(game: Game) -> Plan | None:
        nonlocal question
        question = None
        seated = [player.pk for player in game.players]
        wanted = seated if players is None else seats.identify(game, players, edit.actor)
        order = seat_order(seated, wanted)
        moved = reseated(game.said, order, drop_later=True)
        said = _with_terms(moved, terms or {})
        hands = [stored.entry_of(e["id"], h) for e, h in zip(game.hands, said.hands, strict=False)]
        typed = said.final is not None or not said.has_score
        new = rescored(game, said, abandoned=False if typed else None, hands=hands)
        if played_at and played_at != game.played_at:
            new.played_at, new.day_only = played_at, day_only
        if edit.actor.narrow:
            _check_for_narrow_key(game, new, moved)
        if wanted == seated and (new.terms, new.played_at) == (game.terms, game.played_at):
            return None
        entry = {"before": summary_of(game), "dropped": game.hands[len(hands) :] or None}
        substitutes = [player.pk for player in game.substitutes] if said.substitutions else []

        def seat_players() -> None:
            nonlocal question
            seats.reseat(game, new, wanted, substitutes)
            entry["after"] = summary_of(new) | ({} if order == sorted(order) else {"order": order})
            question = _question_about_score(game, new, order)

        return Plan(new, Action.AMENDED, entry, seat_players)

    if players is None or edit.drop_later or not ask_first:
        return change(game, edit, plan)[0]
    return _write_unless_questioned(lambda: change(game, edit, plan)[0], lambda: question)


def _check_for_narrow_key(game: Game, new: Game, moved: scoring.Game) -> None:
    """Refuse what would move points or games in a league that the key doesn't open.

    `moved` is the game as it was, by the new seats.
    """
    if new.sheet.start != (moved.start or new.said.rules.start):
        field, detail = "start", _("Your link can't change the starting score. Ask the organiser.")
    elif new.played_at != game.played_at:
        field, detail = "played_at", _("Your link can't change the date. Ask the organiser.")
    elif new.unchecked and _result(new.said) != _result(moved):
        field, detail = (
            "unchecked",
            _("Your link can't keep an unchecked score. Ask the organiser."),
        )
    else:
        return
    raise Problem(403, "forbidden", detail, field=field)


def _result(said: scoring.Game) -> tuple[object, ...]:
    return said.unchecked, said.final, said.winner, said.lone_marches


def _question_about_score(game: Game, new: Game, order: Sequence[int]) -> Question | None:
    """The question to ask if a new seating changes any player's score or result after the end."""
    if game.status != Status.FINISHED or not game.hands or list(order) == sorted(order):
        return None
    was = _outcomes(game)
    if [was[seat] for seat in order] == _outcomes(new):
        return None
    if new.status == Status.FINISHED:
        detail = _("This game ended %(old)s. With these seats it ends %(new)s (%(sides)s).")
    else:
        detail = _("This game ended %(old)s. With these seats it goes on at %(new)s (%(sides)s).")
    detail %= {
        "old": "–".join(map(str, game.sheet.scores)),
        "new": "–".join(map(str, new.sheet.scores)),
        "sides": " – ".join(map(str, sides_of(new))),
    }
    return Question(409, "changes_score", detail, scores=new.scores)


def _outcomes(game: Game) -> list[tuple[int, str | None]]:
    """Each seat's score and result."""
    sides = map(game.said.rules.side_of, range(len(game.players)))
    return [(game.sheet.scores[side], game.results and game.results[side]) for side in sides]


@transaction.atomic
def _write_unless_questioned(
    write: Callable[[], Game], question: Callable[[], Question | None]
) -> Game:
    """Roll the change back if it raised a question. `drop_later` confirms all, so ask together."""
    try:
        game = write()
    except Problem as other:
        if (asked := question()) and (isinstance(other, Question) or other.code == "ends_earlier"):
            detail = f"{other.detail} {asked.detail}"
            raise Question(409, other.code, detail, **asked.more | other.more) from None
        raise
    if asked := question():
        raise asked
    return game


def _with_terms(said: scoring.Game, terms: Mapping[str, object]) -> scoring.Game:
    read = scoring.read_game(dict(terms))
    new = replace(said, **{name: getattr(read, name) for name in terms})
    if "final" in terms and "winner" not in terms:
        new = replace(new, winner=None)
    if "final" in terms and "unchecked" not in terms:
        new = replace(new, unchecked=False)
    if not said.hands and (new.final is not None or not new.has_score):
        new = replace(new, substitutions=())
    if new.first_dealer != said.first_dealer and not said.hands:
        new = replace(new, chosen_dealer=None)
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
    hands = tuple(line.hand for line in sheet.lines)
    if len(hands) < len(lines):
        new = replace(new, substitutions=within(new.substitutions, len(hands)))
    return replace(new, hands=hands)


def summary_of(game: Game) -> dict[str, object]:
    """The players and terms, for the history. Hands that go are in the change's `dropped`."""
    players = [str(player.pk) for player in game.players]
    return {"players": players, "played_at": game.played_at.isoformat(), **game.terms}
