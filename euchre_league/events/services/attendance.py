"""Check-in and check-out. Each change reseats the rounds to come, and is safe to send again."""

from collections.abc import Collection, Sequence

from django.utils.translation import gettext as _

from euchre_league.base.exceptions import Problem, invalid
from euchre_league.base.text import clean_name
from euchre_league.events.hall import Hall, Place
from euchre_league.events.models import Attendee, Night
from euchre_league.events.names import Question, questions_about
from euchre_league.events.services.locks import LockedNight, change
from euchre_league.events.services.seats import move_seats
from euchre_league.games.services import Edit
from euchre_league.leagues.access import Actor
from euchre_league.leagues.models import Player
from euchre_league.leagues.roster import Who, find_or_add_players, find_players
from scoring.seating import MAX_PLAYERS

# The limit on attendees includes those who have left.
MOST_ATTENDEES = 2 * MAX_PLAYERS


def check_in(
    night: Night, wanted: Sequence[Who], *, same_people: bool = False, pasted: Collection[str] = ()
) -> Night:
    """Check players in. A known name is refused with questions, unless `same_people` is set.

    So is one of the `pasted` names that only nearly matches another.
    """
    check_list(wanted)

    def work(locked: LockedNight) -> None:
        locked.check_open()
        _admit_names(locked, wanted, same_people, "players", pasted)
        check_room(locked)

    return change(night, work)


def check_self_in(night: Night, who: Who) -> tuple[str, bool]:
    """Check in a player who asks to be. Return their name, and whether they were not in yet."""
    found: list[tuple[str, bool]] = []

    def work(locked: LockedNight) -> None:
        check_open_to_players(locked)
        before = len(locked.present)
        try:
            [admitted] = admit(locked, [who], "name")
        except Problem as problem:
            if problem.code != "has_stand_in":
                raise
            # The refusal names the stand-in, and only the organiser can do what it says.
            raise Problem(409, problem.code, _("Ask the organiser to check you in.")) from None
        check_room(locked, "name")
        found.append((admitted.name, len(locked.present) > before))

    change(night, work)
    return found[-1]


def check_open_to_players(state: Hall) -> None:
    """Refuse self check-in once seats are drawn, since each arrival would then move everyone."""
    night = state.night
    if not night.self_check_in or night.drawn or night.finished:
        raise Problem(409, "check_in_closed", _("Ask the organiser to check you in."))


def check_out(night: Night, player_id: int) -> Night:
    """Check a player out. They keep their points, and their seat in a round that has started."""

    def work(locked: LockedNight) -> None:
        leaver = locked.by_player.get(player_id)
        # Someone who never handed in a card can come off the list after the end, too.
        if leaver not in locked.missing_totals:
            locked.check_open()
        if leaver:
            let_go(locked, leaver)

    return change(night, work)


def replace_player(
    night: Night,
    player_id: int,
    newcomer: Who,
    actor: Actor,
    *,
    this_round: bool = False,
    stage: str | None = None,
) -> Night:
    """Give a leaver's place to a newcomer, from the next round or from `this_round`.

    A game that has ended stays with whoever played it, and so does a bye that has scored.
    """

    def work(locked: LockedNight) -> None:
        locked.check_open()
        if this_round:
            locked.check_stage(stage)
        known = find_players(locked.night.league, [newcomer]).get(newcomer)
        coming = locked.by_player.get(known.pk) if known else None
        leaver = locked.by_player.get(player_id)
        if coming and coming.present:
            if coming is leaver or (leaver and leaver.present):
                detail = _("%(name)s is already playing tonight.") % {"name": coming.name}
                raise Problem(409, "already_in", detail, field="by")
            if this_round and leaver:
                _take_seat(locked, leaver, coming, actor)
            return
        leaver = locked.attendee(player_id)
        [coming] = _admit_names(locked, [newcomer], False, "by")
        if coming is leaver:
            return
        if this_round:
            _take_seat(locked, leaver, coming, actor)
        let_go(locked, leaver)
        check_room(locked)

    return change(night, work)


def check_list(wanted: Sequence[Who]) -> None:
    if not wanted:
        raise invalid("players", _("Give at least one name."))
    if len(wanted) > MOST_ATTENDEES:
        raise too_many()
    for who in wanted:
        if isinstance(who, str):
            clean_name(who, "players")


def _admit_names(
    locked: LockedNight,
    wanted: Sequence[Who],
    same_people: bool,
    field: str,
    pasted: Collection[str] = (),
) -> list[Attendee]:
    wanted = [clean_name(who, field) if isinstance(who, str) else who for who in wanted]
    if questions := [
        q for q in questions_about(locked, wanted, pasted) if q.near or not same_people
    ]:
        raise _same_name(questions, field)
    return admit(locked, wanted, field)


def admit(locked: LockedNight, wanted: Sequence[Who], field: str) -> list[Attendee]:
    """Check players in with no question, and return their attendees."""
    players = find_or_add_players(locked.night.league, wanted, field)
    for player in players:
        check_no_stand_in(locked, player, field)
    number, new = max(locked.attendees, default=0), []
    for player in players:
        if player.pk not in locked.by_player:
            number += 1
            new.append(Attendee(night=locked.night, number=number, player=player))
            locked.by_player[player.pk] = locked.attendees[number] = new[-1]
    admitted = [locked.by_player[player.pk] for player in players]
    back = [each for each in admitted if not each.present]
    Attendee.objects.filter(pk__in=[each.pk for each in back]).update(present=True)
    for each in back:
        each.present = True
    Attendee.objects.bulk_create(new)
    return admitted


def check_no_stand_in(locked: LockedNight, player: Player, field: str) -> None:
    """Refuse a member for whom someone plays, or their season would get the night twice."""
    if other := locked.stand_ins.get(player.pk):
        detail = _("%(name)s plays for %(member)s at this night. Change that first.")
        detail %= {"name": other.name, "member": player.name}
        raise Problem(409, "has_stand_in", detail, field=field)


def _same_name(questions: list[Question], field: str) -> Problem:
    first = questions[0]
    if first.near:
        detail = _(
            "%(name)s is close to %(known)s. Choose that player if it is the same person, "
            "or else send the name in “players”."
        ) % {"name": first.name, "known": first.near[0].name}
    else:
        detail = _(
            "%(name)s is already a name here. Choose that player if it is the same person, "
            "or else give a name that tells them apart."
        ) % {"name": first.name}
    asked = [each.as_dict() for each in questions]
    return Problem(409, "same_name", detail, field=field, questions=asked)


def let_go(locked: LockedNight, leaver: Attendee) -> None:
    """Check an attendee out. One who has neither played nor paid comes off the list."""
    if locked.took_part(leaver) or leaver.paid:
        leaver.present = False
        leaver.save(update_fields=["present"])
    else:
        del locked.attendees[leaver.number]
        leaver.delete()


def open_place(state: Hall, who: Attendee) -> Place | None:
    """Someone's place in the round in play, unless it has a score and so can't be taken over."""
    if not state.night.current_round:
        return None
    seated = state.live_round(state.night.current_round)
    place = next((each for each in seated.places() if each.who == who), None)
    if place and place.table:
        return None if place.table.has_result else place
    return place if seated.open_tables else None


def _take_seat(locked: LockedNight, leaver: Attendee, coming: Attendee, actor: Actor) -> None:
    if open_place(locked, leaver) is None:
        return
    row = locked.rows[locked.night.current_round - 1]
    if coming.person in [locked.attendees[each].person for each in row.seating.players]:
        detail = _("%(name)s already has a place in this round.") % {"name": coming.name}
        raise Problem(409, "already_in", detail, field="by")
    seated = row.seating.renamed(lambda who: coming.number if who == leaver.number else who)
    move_seats(locked, row, seated, Edit(actor))


def check_room(locked: LockedNight, field: str = "players") -> None:
    if len(locked.present) > MAX_PLAYERS or len(locked.attendees) > MOST_ATTENDEES:
        raise too_many(field)


def too_many(field: str = "players") -> Problem:
    detail = _("A night takes %(most)s players at once, and %(ever)s in all.")
    detail %= {"most": MAX_PLAYERS, "ever": MOST_ATTENDEES}
    return invalid(field, detail, "too_many_players")
