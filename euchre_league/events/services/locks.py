"""`change`, which applies every write to a night in one transaction under its league's lock.

Seating can take a second or two, which is too long to hold the league's lock. So a change that
needs new seats is rolled back, the seats are found, and the change is made again with them at hand.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from random import Random

from django.db import transaction
from django.utils.translation import gettext as _

from euchre_league.base.exceptions import Problem, rules_in_words
from euchre_league.events.hall import Hall
from euchre_league.events.models import Movement, Night, Round, Seating
from euchre_league.events.selectors import find_night
from euchre_league.leagues.revisions import lock_league, raise_revision
from scoring import seating

MOST_TRIES = 12


@dataclass(frozen=True)
class SeatingNeeds:
    """The attendees, pins and settings that the rounds to come must be seated for."""

    present: tuple[int, ...]
    pins: tuple[tuple[int, int], ...]
    three_handed: bool


@dataclass(frozen=True)
class ReseatRequest:
    """The input to a search for seats, which is also the key of its result."""

    needs: SeatingNeeds
    played: tuple[Seating, ...]
    planned: tuple[Seating, ...]
    count: int
    earlier_nights: int

    def solve(self) -> tuple[Seating, ...]:
        present = list(self.needs.present)
        # Otherwise the same list pasted every week would give the same partners and byes.
        if self.earlier_nights and not self.played:
            Random(self.earlier_nights).shuffle(present)
        with rules_in_words():
            return seating.reseat(
                self.played,
                present,
                self.count,
                planned=self.planned,
                pins=dict(self.needs.pins),
                three_handed=self.needs.three_handed,
            )


class _SeatsNeededError(Exception):
    """Rolls a change back, so that the search for seats runs with no lock held."""

    def __init__(self, request: ReseatRequest) -> None:
        self.request = request


class LockedNight(Hall):
    """A night read under its league's lock. Keep `attendees` and `rows` in step with any write."""

    def __init__(self, night: Night, solved: dict[ReseatRequest, tuple[Seating, ...]]) -> None:
        super().__init__(night)
        self._solved = solved
        self._seated_for = self.needs

    @property
    def needs(self) -> SeatingNeeds:
        present = self.present
        pins = tuple((each.number, each.kept_at) for each in present if each.kept_at)
        return SeatingNeeds(tuple(each.number for each in present), pins, self.night.three_handed)

    def check_open(self) -> None:
        if self.night.finished:
            detail = _("This night is over. Reopen it first.")
            raise Problem(409, "night_over", detail)

    def check_stage(self, seen: str | None) -> None:
        """Refuse a request made for another `stage` of the night. None is for any."""
        if seen not in (None, self.stage):
            detail = _("The night has moved on since that page was shown. Nothing was changed.")
            raise Problem(409, "stale", detail)

    def reseat(self) -> None:
        """Reseat the rounds not yet started for those who are present."""
        done, needs, count = self.night.current_round, self.needs, self._rounds_to_plan()
        planned = tuple(row.seating for row in self.rows[done:])
        fits = all(set(each.players) == set(needs.present) for each in planned)
        if len(planned) == count and fits and (needs == self._seated_for or not count):
            return
        played = tuple(row.seating for row in self.rows[:done])
        earlier = self.night.league.nights.filter(pk__lt=self.night.pk).count()
        kept = {r.number: new for r in self.rows[done:][:count] if (new := self._with_swaps(r))}
        # The kept rounds count as played, so that the others don't repeat their partners.
        free = tuple(row.seating for row in self.rows[done:] if row.number not in kept)
        request = ReseatRequest(needs, (*played, *kept.values()), free, count - len(kept), earlier)
        if request.count and request not in self._solved:
            raise _SeatsNeededError(request)
        solved = iter(self._solved.get(request, ()))
        numbers = range(done + 1, done + 1 + count)
        self.plan(tuple(kept.get(number) or next(solved) for number in numbers), kept)
        self._seated_for = needs

    def plan(self, rounds: tuple[Seating, ...], kept: Collection[int] = ()) -> None:
        """Replace the rounds to come. Swaps still stand in those that are `kept`."""
        done, here = self.night.current_round, set(self.needs.present)
        before = {row.number: row for row in self.rows[done:]}
        self.night.rounds.filter(number__gt=done).delete()
        rows = [Round(night=self.night, number=done + 1 + at) for at in range(len(rounds))]
        for row, seated in zip(rows, rounds, strict=True):
            row.seat(seated)
            if old := before.get(row.number):
                swapped = [each for each in old.swapped if each in here]
                row.swapped = swapped if row.number in kept else []
                row.swap_undone = old.swap_undone or row.swapped != swapped
            row.swap_undone |= row.number in self.night.dropped_swaps
        if len(here) < seating.MIN_PLAYERS:
            swapped_in = [n for n, old in before.items() if old.swapped or old.swap_undone]
            self.night.dropped_swaps = sorted({*self.night.dropped_swaps, *swapped_in})
        else:
            self.night.dropped_swaps = []
        self.rows[done:] = Round.objects.bulk_create(rows)

    def _with_swaps(self, row: Round) -> Seating | None:
        """A round with swaps, seated for who is here. None if it has none, or they can't stand."""
        needs = self.needs
        swapped = [each for each in row.swapped if each in needs.present]
        if not swapped:
            return None
        old = row.seating
        new = seating.refit(old, needs.present, three_handed=needs.three_handed)
        if any(new.place_of(each) != old.place_of(each) for each in swapped):
            return None
        for who, table in needs.pins:
            place = new.place_of(who)
            # A swap may itself have moved someone away from the table that they are kept at.
            as_arranged = (who, table) in self._seated_for.pins and place == old.place_of(who)
            if place and place[0] != table and not as_arranged:
                return None
        return new

    def _rounds_to_plan(self) -> int:
        night = self.night
        if not night.drawn or len(self.present) < seating.MIN_PLAYERS:
            return 0
        if night.movement == Movement.WINNERS_UP:
            return 0 if night.current_round else 1
        return night.round_count - night.current_round


def change(night: Night, work: Callable[[LockedNight], object]) -> Night:
    """Call `work` on the locked night, reseat it, and return the night as it then is."""
    solved: dict[ReseatRequest, tuple[Seating, ...]] = {}
    for _try in range(MOST_TRIES):
        try:
            with transaction.atomic():
                locked = LockedNight(find_night(lock_league(night.league_id), night.pk), solved)
                was_finished = locked.night.finished
                work(locked)
                locked.reseat()
                if was_finished or locked.night.finished:
                    locked.night.revision = raise_revision(night.league_id)
                locked.night.version += 1
                locked.night.save()
        except _SeatsNeededError as needed:
            solved[needed.request] = needed.request.solve()
        else:
            locked.night.league.refresh_from_db()
            return locked.night
    raise Problem(503, "busy", _("Too many are changing this night. Try again."), retry_after=1)
