"""Drawing the seats, and moving people by hand."""

from django.utils.translation import gettext as _

from euchre_league.base.exceptions import Problem, invalid
from euchre_league.events.describe import points_text
from euchre_league.events.hall import SeatedRound, SeatedTable, mark_of
from euchre_league.events.models import Night, Round, Seating
from euchre_league.events.services.locks import LockedNight, change
from euchre_league.games.services import Edit, amend_game
from euchre_league.leagues import log
from euchre_league.leagues.access import Actor
from scoring.seating import MIN_PLAYERS


def draw_seats(night: Night) -> Night:
    """Draw the seats before the first round, so that cards can be printed."""
    return change(night, draw)


def draw(locked: LockedNight) -> None:
    locked.check_open()
    if len(locked.present) < MIN_PLAYERS:
        detail = _("A round needs at least four players. Check more in first.")
        raise Problem(409, "too_few_players", detail)
    locked.night.drawn = True
    locked.reseat()


def swap_seats(
    night: Night,
    number: int,
    players: tuple[int, int],
    actor: Actor,
    seen: str | None = None,
    *,
    anyway: bool = False,
) -> Night:
    """Swap two players in a round. With `seen`, the round's `mark`, it is safe to send again.

    A swap that changes anyone's score in a game that has ended needs `anyway`.
    """

    def work(locked: LockedNight) -> None:
        before = locked.live_round(number)
        row = before.row
        one, other = (_in_round(locked, row, player) for player in players)
        if one == other:
            raise invalid("players", _("Choose two different players."))
        swapped = row.seating.swapped(one, other)
        if seen == mark_of(swapped):
            return
        if seen not in (None, mark_of(row.seating)):
            detail = _("The seats have changed since you last saw them. Look again.")
            raise Problem(409, "stale", detail, field="seen")
        row.swapped, row.swap_undone = sorted({*row.swapped, one, other}), False
        move_seats(locked, row, swapped, Edit(actor, drop_later=True))
        if not anyway:
            _ask_about_scores(before, locked.live_round(number))
        log.note(locked.night.league, actor, "seats_swapped", night=night.pk, round=number)

    return change(night, work)


def move_seats(locked: LockedNight, row: Round, seated: Seating, edit: Edit) -> None:
    """Store a new seating of the same tables, and reseat the games that have begun."""
    before = row.seating.tables
    row.seat(seated)
    row.save()
    moved = [at + 1 for at, seats in enumerate(seated.tables) if seats != before[at]]
    for table in row.tables.filter(number__in=moved).select_related("game__league"):
        people = [locked.attendees[each].person for each in seated.tables[table.number - 1]]
        amend_game(table.game, edit, players=[each.pk for each in people if each])


def _ask_about_scores(before: SeatedRound, after: SeatedRound) -> None:
    """Refuse, naming the new scores, if a swap changed a finished game or dropped any hand."""
    changed = [
        new
        for old, new in zip(before.tables, after.tables, strict=True)
        if _outcome(old) != _outcome(new)
    ]
    if changed:
        told = [_("This swap changes a score."), *map(_score_in_words, changed)]
        tables = [table.number for table in changed]
        raise Problem(409, "changes_score", " ".join(told), tables=tables)


def _outcome(table: SeatedTable) -> object:
    """Return the game's count of hands, and each player's score and result once it is over."""
    if (game := table.game) is None:
        return None
    ended = zip(table.lines, game.results, strict=True) if table.has_result and game.results else ()
    by_player = {who.number: (score, result) for (side, score), result in ended for who in side}
    return len(game.hands), by_player


def _score_in_words(table: SeatedTable) -> str:
    scores = (table.game and table.game.scores) or []
    sides = ", ".join(" & ".join(who.name for who in side) for side in table.sides)
    told = {"table": table.number, "sides": sides, "scores": "–".join(map(points_text, scores))}
    if table.game and table.game.scores is None:
        told["scores"] = _("No score")
    if table.has_result:
        return _("Table %(table)s becomes %(scores)s (%(sides)s).") % told
    return _("Table %(table)s becomes %(scores)s (%(sides)s), and its game is not over.") % told


def _in_round(locked: LockedNight, row: Round, player_id: int) -> int:
    for number in row.seating.players:
        if (person := locked.attendees[number].person) and person.pk == player_id:
            return number
    raise invalid("players", _("That player is not in this round."), "not_in_round")
