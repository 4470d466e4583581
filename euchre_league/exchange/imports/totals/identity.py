"""Finds which of a league's nights each night of a file is."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from django.db.models import Q

from euchre_league.events.models import Attendee
from euchre_league.exchange.models import ImportedNight, Stage
from euchre_league.leagues.models import League
from euchre_league.leagues.roster import Who

# Points and lone marches. A player who is checked in and has no total has None for both.
Figures = tuple[float | None, int | None]
NO_TOTAL: Figures = (None, None)
_FEWEST_TO_MOVE = 3


class FileCard(NamedTuple):
    sheet: str
    row: int
    name: str
    points: float
    lone_marches: int | None
    plays_for: str


class FileNight(NamedTuple):
    day: date | None
    cards: dict[Who, FileCard]  # by the player's id, or by name if they are new
    members: Mapping[Who, int]  # the id of each absent member whom the league knows, by name

    @property
    def iso_day(self) -> str | None:
        return self.day.isoformat() if self.day else None


@dataclass
class KnownNight:
    """A night as it is stored, and as earlier files listed it. `pk` is None if it was deleted."""

    pk: int | None
    day: date | None
    has_games: bool = False
    figures: dict[Who, Figures] = field(default_factory=dict)
    stand_ins: dict[Who, int] = field(default_factory=dict)  # by the absent member
    # The figures with the organiser's adjustment added, as the sheet by week shows them.
    adjusted: dict[Who, Figures] = field(default_factory=dict)
    listed: dict[Who, set[Figures]] = field(default_factory=dict)
    listed_together: list[set[Who]] = field(default_factory=list)  # each file's players
    listed_members: dict[Who, set[Who]] = field(default_factory=dict)  # by the stand-in
    listed_days: set[date | None] = field(default_factory=set)

    @property
    def people(self) -> set[Who]:
        return {*self.figures, *self.listed, *self.stand_ins}

    def was_listed(self, who: Who, card: FileCard) -> bool:
        return any(agrees(card, each) for each in self.listed.get(who, ()))

    def member_of(self, who: Who) -> Who | None:
        return next((member for member, other in self.stand_ins.items() if other == who), None)

    def differs_on_member(self, who: Who, member: Who | None) -> bool:
        """Whether a file newly says for whom someone played.

        One that names nobody overrules only an earlier file, and never the organiser.
        """
        stored, listed = self.member_of(who), self.listed_members.get(who, ())
        return member != stored and (member not in listed if member else stored in listed)

    def totals(self) -> set[tuple[Who, float | None]]:
        listed = {(who, points) for who, own in self.listed.items() for points, _loners in own}
        stored = (*self.figures.items(), *self.adjusted.items())
        return listed | {(who, points) for who, (points, _loners) in stored}


def agrees(card: FileCard, figures: Figures) -> bool:
    """A card that gives no lone marches agrees with any."""
    return card.points == figures[0] and card.lone_marches in (None, figures[1] or 0)


def after_merges(league: League) -> dict[int, int]:
    """The id of the player whom each of the league's players now is."""
    into = dict(league.players.values_list("pk", "merged_into"))
    roots = {}
    for pk in into:
        roots[pk] = pk
        while kept := into[roots[pk]]:
            roots[pk] = kept
    return roots


def stored_figures(total: object, lone_marches: int | None) -> Figures:
    return NO_TOTAL if total is None else (float(str(total)), lone_marches)


def match(league: League, nights: Sequence[FileNight], today: date) -> dict[int, KnownNight]:
    """The known night for each of the file's that has one, by its index. The best fit wins."""
    known = _known_nights(league, {each.day or today for each in nights})
    taken: dict[int, int] = {}
    used = set()
    for *_fit, index, at in sorted(_fits(nights, known, today), key=lambda e: e[:-2], reverse=True):
        if index not in taken and at not in used:
            taken[index] = at
            used.add(at)
    return {index: known[at] for index, at in taken.items()}


def _fits(
    nights: Sequence[FileNight], known: Sequence[KnownNight], today: date
) -> Iterator[tuple[bool, int, bool, int, int, int]]:
    """Each pair that may be one night: how well they fit, and then their two indexes."""
    days = {each.day for each in nights} - {None}
    on_day, with_total = defaultdict(list), defaultdict(list)
    for at, each in enumerate(known):
        own_days = {each.day, *each.listed_days} - {None}
        for day in own_days:
            on_day[day].append(at)
        # A night that the file lists under its own date is not a mistake for another.
        for total in each.totals() if each.listed and days.isdisjoint(own_days) else ():
            with_total[total].append(at)
    for index, night in enumerate(nights):
        totals = {(who, card.points) for who, card in night.cards.items()}
        for at in on_day[night.day or today]:
            people, equal = known[at].people, len(totals & known[at].totals())
            shared = len(people & night.cards.keys())
            is_waiting = not known[at].listed and {*known[at].figures.values()} <= {NO_TOTAL}
            is_same = night.day or is_waiting or 2 * equal > len(totals)
            if is_same and 2 * shared >= min(len(people), len(totals)):
                yield True, equal, bool(known[at].pk), shared, index, at
        for at, equal in Counter(at for each in totals for at in with_total[each]).items():
            fewest, most = sorted((len(totals), len(known[at].listed)))
            if night.day:
                is_same = equal >= _FEWEST_TO_MOVE and 4 * equal >= 3 * most
            else:
                is_same = equal == most or (equal > 1 and 2 * equal > fewest)
            if is_same:
                yield False, equal, bool(known[at].pk), equal, index, at


def _known_nights(league: League, days: set[date]) -> list[KnownNight]:
    """The nights around these days, and all that earlier files listed."""
    roots = after_merges(league)
    records = ImportedNight.objects.filter(owner__league=league, owner__stage=Stage.DONE)
    span = Q(day__range=(min(days), max(days))) if days else Q(pk=None)
    nights = league.nights.filter(span | Q(pk__in=records.values("night"))).order_by("pk")
    known = {
        pk: KnownNight(pk, day, has_games=bool(rounds))
        for pk, day, rounds in nights.values_list("pk", "day", "current_round")
    }
    columns = ("night", "player", "total", "lone_marches", "plays_for", "adjustment")
    attendees = Attendee.objects.filter(night__in=nights, player__isnull=False).order_by("number")
    for pk, player, total, loners, member, extra in attendees.values_list(*columns).iterator():
        if (night := known.get(pk)) and (who := roots.get(player)):
            if night.figures.get(who, NO_TOTAL) == NO_TOTAL:
                night.figures[who] = stored_figures(total, loners)
                if extra and total is not None:
                    night.adjusted[who] = stored_figures(total + extra, loners)
            night.stand_ins |= {roots[member]: who} if member in roots else {}
    for record in records.order_by("pk").iterator():
        night = known.setdefault(record.night_id or -record.pk, KnownNight(None, record.day))
        night.listed_days.add(record.day)
        night.listed_together.append(set())
        for row in record.rows:
            if row["figures"] and (who := roots.get(row["player"])):
                night.listed.setdefault(who, set()).add(tuple(row["figures"]))
                night.listed_together[-1].add(who)
                if member := roots.get(row.get("member")):
                    night.listed_members.setdefault(who, set()).add(member)
    return list(known.values())
