"""What came before a night or a day, read only as far as a question needs.

Most questions are "has anyone done this before?", and the latest stored totals answer yes. Only a
real record, or a real first, reads on, and then by the year and never by the game.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from datetime import date
from itertools import groupby

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils.functional import cached_property

from euchre_league.events.models import Attendee
from euchre_league.standings.models import CountedNight, NightTotal
from euchre_league.standings.nights import NightTotals, Part, key_of, weeks_of
from euchre_league.standings.rows import Players
from euchre_league.standings.selectors.view import InView
from euchre_league.standings.spans import ALL_TIME, DAYS, Span, parts_of, quarter_of, whole_of
from scoring.season import Card, Subtotal, subtotals
from scoring.stats.totals import Played, Total

RECENT_DAYS = 7
NIGHTS_AT_A_TIME = 4


class GameHistory:
    """Some games, given as the day of each by its id, and all the games before their last."""

    def __init__(self, view: InView, day: date, games: Mapping[int, int]) -> None:
        self.view, self.day, self.games = view, day, games
        self.first_day = min(games.values(), default=day.toordinal())
        self.last_day = max(games.values(), default=day.toordinal())

    @cached_property
    def played(self) -> list[Played]:
        """Each player's part in each game of these days, up to the last of the games."""
        days = Span(DAYS, self.first_day, self.last_day)
        rows = list(self.view.rows().played(days)) if self.games else []
        while rows and rows[-1].game not in self.games:
            rows.pop()
        return [each for each in rows if each.player in self.view.roster]

    @property
    def own(self) -> list[Played]:
        return [each for each in self.played if each.game in self.games]

    @property
    def lone_marches(self) -> Counter[int]:
        made: Counter[int] = Counter()
        for each in self.own:
            made[each.player] += each.counters.get("lone_marches", 0)
        return +made

    def streaks(self) -> dict[int, int]:
        """The wins in a row with which each player ended, for those who ended with a win."""
        players = {each.player for each in self.own}
        results = {who: it for who, it in self._results.items() if who in players}
        for span in self._spans:
            if not (unbeaten := {who for who, it in results.items() if set(it) == {"W"}}):
                break
            for who, total in self._totals(span, players=unbeaten).items():
                results[who] = total.results + results[who]
        return {who: len(it) - len(it.rstrip("W")) for who, it in results.items() if it[-1:] == "W"}

    def is_longest_streak(self, size: int, holders: set[int]) -> bool:
        """Whether nobody has won so many in a row before, and there have been games enough."""
        run, read = "W" * size, {}
        for span in self._cheapest_first:
            read[span] = {who: total.results for who, total in self._totals(span).items()}
            if any(run in results for results in read[span].values()):
                return False
        # A run can reach from one span into the next.
        joined: dict[int, str] = defaultdict(str)
        for part in [*(read[span] for span in reversed(self._spans)), self._results]:
            for who, results in part.items():
                joined[who] += results
        return not any(run in (it[:-1] if who in holders else it) for who, it in joined.items())

    def any_before(self, variant: str, test: Callable[[Total], bool]) -> bool:
        """Whether any player's total over any earlier games of a variant passes a test."""
        return any(any(map(test, each.values())) for each in self._earlier(variant))

    def has_games_before(self, least: int, variant: str = "") -> bool:
        games = self.view.within(variant=variant).rows().games().filter(day__lt=self.first_day)
        return games[:least].count() == least

    def without_lone_march(self, players: set[int]) -> tuple[set[int], set[int]]:
        """The players with none in an earlier game, and those whose cards would have shown one."""
        left, recorded = set(players), set()
        for totals in self._earlier("", left):
            recorded |= {who for who, total in totals.items() if total.record.lone_games}
            left -= {who for who, total in totals.items() if total.record.lone_marches}
            if not left:
                break
        return left, left & recorded

    @cached_property
    def _results(self) -> dict[int, str]:
        return {who: total.results for who, total in _add_up(self.played).items()}

    @cached_property
    def _spans(self) -> list[Span]:
        """The days before the games, latest first: a week, its quarter, and then stored totals."""
        start = quarter_of(self.first_day).first
        week, quarter = max(self.first_day - RECENT_DAYS, start), quarter_of(start - 1)
        days = [Span(DAYS, week, self.first_day - 1), Span(DAYS, start, week - 1)]
        return [*days, quarter, *reversed(parts_of(whole_of(ALL_TIME.first, quarter.first - 1)))]

    @property
    def _cheapest_first(self) -> list[Span]:
        week, days, quarter, *older = self._spans
        return [quarter, week, days, *older]

    def _earlier(self, variant: str, players: Players = None) -> Iterator[dict[int, Total]]:
        """Totals that cover all earlier games. The caller may shrink `players` as it goes."""
        others = [each for each in self.played if each.game not in self.games]
        yield _add_up([each for each in others if variant in ("", each.variant)])
        for span in self._cheapest_first:
            yield self._totals(span, variant, players)

    def _totals(self, span: Span, variant: str = "", players: Players = None) -> dict[int, Total]:
        if span.first > span.last:
            return {}
        return self.view.within(variant=variant).rows(players).add_up([span], with_others=False)


def _add_up(rows: list[Played]) -> dict[int, Total]:
    totals: dict[int, Total] = defaultdict(Total)
    for each in rows:
        totals[each.player].add_game(each)
    return totals


class NightHistory:
    """The finished nights before one."""

    def __init__(self, view: InView, night: CountedNight) -> None:
        self.view, self.night = view, night

    def before(self, view: InView) -> QuerySet[CountedNight]:
        night = self.night
        nights = view.counted_nights().filter(day__lte=night.day)
        return nights.exclude(day=night.day, night__gte=night.night)

    def is_best_score(self, points: float, least_nights: int) -> bool:
        """Whether nobody scored so many at an earlier night of the same kind of game."""
        view = self.view.within(variant=self.night.variant)
        years = _years_of(self.before(view), view)
        if sum(map(len, years.values())) < least_nights:
            return False
        for key in reversed(list(years)):
            if part := _stored_part(view, key):
                if any(each.best and each.best[0] >= points for each in part.values()):
                    return False
                del years[key]
        unread = view.counted_nights().filter(night__in=[pk for it in years.values() for pk in it])
        return not any(card.points >= points for cards in _cards_of(unread) for card in cards)

    def wins_in_a_row(self, winners: set[int]) -> Counter[int]:
        """How many nights in a row each of this night's winners has won."""
        won = Counter(winners)
        for cards in _cards_of(self.before(self.view).reverse()):
            winners = winners & {card.stand_in or card.player for card in cards if card.rank == 1}
            if not winners:
                break
            won.update(winners)
        return won


def on_typed_cards(
    view: InView, players: set[int], day: date, night: int | None
) -> tuple[set[int], set[int]]:
    """Those with a lone march on an earlier typed card, and those whose cards would show one."""
    earlier = Q(night__day__lt=day) | Q(night__day=day, night__lt=night or 0)
    cards = Attendee.objects.filter(
        earlier, night__finished=True, night__counts=True, total__isnull=False
    )
    # A card stays with the duplicate after a merge.
    person = {pk: _after_merges(view, pk) for pk in view.roster}
    theirs = cards.filter(player=OuterRef("pk"))

    def those_with(wanted: QuerySet[Attendee], among: set[int]) -> set[int]:
        found = view.league.players.filter(pk__in=[pk for pk in person if person[pk] in among])
        return {person[pk] for pk in found.filter(Exists(wanted)).values_list("pk", flat=True)}

    made = those_with(theirs.filter(lone_marches__gt=0), players)
    # Where others' cards have lone marches, a blank means none.
    noted = Attendee.objects.filter(night=OuterRef("night"), lone_marches__isnull=False)
    return made, those_with(theirs.filter(Exists(noted)), players - made)


def _after_merges(view: InView, who: int) -> int:
    kept = view.roster[who].merged_into_id
    return _after_merges(view, kept) if kept else who


def night_totals_by_years(view: InView) -> NightTotals:
    """The totals of the nights up to a day, from the years that are stored for all time's."""
    rules, nights = view.ranking.season_rules, view.counted_nights()
    if not (days := list(nights.values_list("day", flat=True))):
        return NightTotals.of_weeks([], rules)
    parts = [
        _stored_part(view, key) or subtotals(weeks_of(nights.filter(night__in=ids)), rules)
        for key, ids in _years_of(nights.filter(day__lt=days[-1]), view).items()
    ]
    last = subtotals(weeks_of(nights.filter(day=days[-1])), rules)
    return NightTotals.of(days, [*parts, last], rules)


def _years_of(nights: QuerySet[CountedNight], view: InView) -> dict[str, list[int]]:
    """The nights of each year, by the key that their subtotals have if they are stored."""
    rows = nights.values_list("day", "night", "digest")
    years = (list(run) for _year, run in groupby(rows, lambda row: date.fromordinal(row[0]).year))
    rules = view.ranking.season_rules
    return {
        key_of(["part", *(digest for *_night, digest in year)], rules): [row[1] for row in year]
        for year in years
    }


def _stored_part(view: InView, key: str) -> Part | None:
    stored = NightTotal.objects.filter(snapshot=view.snapshot, key=key).first()
    return {int(who): Subtotal._make(it) for who, it in stored.totals.items()} if stored else None


def _cards_of(nights: QuerySet[CountedNight]) -> Iterator[list[Card]]:
    """Each night's cards, read a few nights at a time."""
    cards, start = nights.values_list("cards", flat=True), 0
    while some := list(cards[start : start + NIGHTS_AT_A_TIME]):
        yield from (list(map(Card._make, each)) for each in some)
        start += NIGHTS_AT_A_TIME
